"""Answers that are no attempt: questions, "I don't know", fright, and a lack of time."""

from companion.seams.events import event
from companion.seams.moves import Move, move
from companion.story import adventures
from companion.story.lines import lines
from companion.story.narrator import asking, bag, journey, opening, outcomes, trying
from companion.story.narrator.evening import MOST_WORDS, Evening
from companion.story.tale import Offer

TWO_IDEAS = "two_ideas"


def answer_question(evening: Evening, question: Move) -> None:
    script, topic = evening.script, question.text("topic")
    problem, goal = script.problem, script.say(script.adventure.goal, beat=0, sentence=False)
    hero = evening.state.heroes.get(evening.state.turn or "")
    items = bag.items_of(evening.stage, evening.rules, hero) if hero else []
    if topic == "where" and script.place:
        evening.say("you_are_at", place=script.place)
    elif topic == "why" and goal:
        evening.say("your_goal", goal=goal)
    elif topic == "bag":
        evening.say("bag_holds" if items else "bag_empty", things=bag.listed(items or [""]))
    elif topic in ("remark", "better"):
        evening.say("agreed" if topic == "remark" else "glad")
    elif topic == "danger":
        evening.say("quite_safe")
    else:
        if topic == "who" and script.who:
            evening.say("that_is", who=script.who)
        elif topic == "whether":
            evening.say("maybe")
        if problem and problem.look:
            evening.add(event("told", text=script.say(problem.look)))
        elif script.choices:
            evening.say("cannot_see_yet")
        else:
            evening.say("look_someone" if script.who else "look_something")
    asking.ask_again(evening)


def offer_ideas(evening: Evening, asked: Move) -> None:
    """Two ideas to pick from. At a fork it names the ways, and when asked again, it takes one."""
    script, quest = evening.script, evening.quest
    match asking.asking(script):
        case "hero" if asked.intent != "nudge":
            opening.name_heroes(evening, asked)
        case "choice" if quest.reminded and asked.intent != "nudge":
            journey.choose(evening, Move("choose_path"))
        case "choice":
            quest.reminded = quest.reminded or asked.intent != "nudge"
            evening.say("no_wrong_way")
            asking.ask_again(evening)
        case "attempt":
            one, two = _two_ideas(evening)
            evening.say("two_ideas", one=one, two=two)
            evening.add(event("asked", text=asking.to_hero(script, evening.line("which_idea"))))
        case _:
            asking.ask_again(evening)


def explain(evening: Evening, asked: Move) -> None:
    if asking.asking(evening.script) != "attempt":
        return opening.go_on_from_here(evening)
    evening.say("how_to_play")
    return offer_ideas(evening, asked)


def nudge(evening: Evening, asked: Move) -> None:
    evening.say("soft_nudge" if evening.quest.bedtime else "nudge")
    offer_ideas(evening, asked)


def pick_idea(evening: Evening, picked: Move) -> None:
    """One of the two ideas, by its position. With none, or with no ideas offered yet, the narrator picks."""
    if asking.asking(evening.script) != "attempt":
        return offer_ideas(evening, picked)
    offer = evening.stage.habits.offer
    ideas = offer.options if offer.kind == TWO_IDEAS and offer.options else _two_ideas(evening)
    idea = ideas[min(picked.number("position") or evening.stage.random.randint(1, len(ideas)), len(ideas)) - 1]
    approach = _ideas_for(evening).get(idea, "other")
    return trying.attempt(evening, move("attempt", approach=approach, hero=picked.texts("hero")), suggestion=idea)


def not_caught(evening: Evening, heard: Move) -> None:
    """Something was said to it that answers nothing. A second such answer at a fork is left to the narrator."""
    if (awaited := asking.asking(evening.script)) == "hero":
        return asking.ask_again(evening)
    if awaited != "choice":
        return offer_ideas(evening, heard)
    if evening.quest.reminded:
        return journey.choose(evening, Move("choose_path"))
    evening.quest.reminded = True
    evening.say("way_first")
    return asking.ask_again(evening)


def wait_and_see(evening: Evening, asked: Move) -> None:
    """ "What happens next?" moves on, but a problem that nobody tries to solve goes badly."""
    quest, last = evening.quest, evening.stage.journal(1)
    just_rolled = any(each.kind == "outcome" for step in last for each in step)
    awaited = asking.asking(evening.script)
    quest.nameless = quest.nameless or not evening.state.party
    if awaited == "choice":
        journey.choose(evening, Move("choose_path"))
    elif awaited != "attempt" or evening.state.question:
        opening.go_on_from_here(evening)
    elif just_rolled and not quest.reminded:  # as the family would ask it, to hear what the roll led to
        quest.reminded = True
        asking.pose(evening)
    else:
        evening.say("waiting")
        outcomes.settle(evening, None, "", success=False)


def remind(evening: Evening, asked: Move) -> None:
    evening.add(adventures.heading(evening.script))
    opening.go_on_from_here(evening)


def soften(evening: Evening, asked: Move) -> None:
    script = evening.script
    script.quest.gentle = True
    evening.say("only_pretend")
    if asking.asking(script) == "attempt" and script.problem and script.problem.gentle and not evening.state.question:
        return asking.pose(evening)
    evening.say("tamed_someone" if script.who else "tamed_something", who=script.who)
    return opening.go_on_from_here(evening) if evening.state.question else asking.ask_again(evening)


def comfort(evening: Evening, sadness: Move) -> None:
    """No question follows, so that the child can go on talking to somebody else."""
    evening.say("comfort")
    if evening.stage.leading:
        evening.quest.gentle = True


def turn_aside(evening: Evening, idea: Move) -> None:
    """A cruel or dangerous idea gets no praise and no roll."""
    evening.say("turn_aside")
    if evening.stage.leading:
        asking.ask_again(evening)


def hurry(evening: Evening, asked: Move) -> None:
    script, quest = evening.script, evening.quest
    minutes, last = asked.number("minutes", 0), len(script.adventure.beats)
    if minutes < adventures.BEAT_MINUTES and not (script.is_last and minutes):
        evening.state.turn = None
        return evening.add(*adventures.cliffhanger(evening.library, asked, evening.stage))
    if minutes >= (last - script.number + 1) * adventures.BEAT_MINUTES and not script.is_last:
        evening.say("time_enough")
        return asking.ask_again(evening)
    quest.short, evening.tale.cliffhanger = True, ""
    if script.is_last or evening.state.question or asking.asking(script) == "hero":
        evening.say("nearly_there")
        return opening.go_on_from_here(evening)
    evening.say("shortcut", within=MOST_WORDS)
    return journey.enter(evening, last)


def wind_down(evening: Evening, asked: Move) -> None:
    """Any story can become a bedtime one: calm, and nearly over."""
    script, quest = evening.script, evening.quest
    quest.bedtime = quest.gentle = quest.short = True
    evening.say("winding_down")
    if script.is_last or evening.state.question or asking.asking(script) == "hero":
        return opening.go_on_from_here(evening)
    return journey.enter(evening, len(script.adventure.beats))


def finish(evening: Evening, asked: Move) -> None:
    evening.add(event("skip_to_end"))
    journey.end(evening)


def _two_ideas(evening: Evening) -> list[str]:
    """The problem's own come first. Asked again, it thinks of others."""
    offer = evening.stage.habits.offer
    heard = offer.options if offer.kind == TWO_IDEAS else []
    ideas = [idea for idea in _own_ideas(evening) if idea not in heard][:2]
    while len(ideas) < 2:
        spare = [idea for idea in _ideas_for(evening) if idea not in (*ideas, *heard)]
        ideas.append(evening.stage.deck("narrator").draw(spare) or spare[0])
    evening.stage.habits.offer = Offer(TWO_IDEAS, options=ideas)
    return ideas


def _own_ideas(evening: Evening) -> dict[str, str]:
    script = evening.script
    tries = script.problem.tries if script.problem else ()
    pairs = tries.items() if isinstance(tries, dict) else (("other", text) for text in tries)
    return {script.say(text, sentence=False): approach for approach, text in pairs}


def _ideas_for(evening: Evening) -> dict[str, str]:
    """Each idea that suits the problem, with its approach."""
    suffix = "_someone" if evening.script.who else "_something"
    general = {
        text: occasion.removeprefix("try_").removesuffix(suffix)
        for occasion, texts in lines().items()
        if occasion.startswith("try_") and occasion.endswith(suffix)
        for text in texts
    }
    return general | _own_ideas(evening)
