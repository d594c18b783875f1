"""Answers that are no attempt: questions, "I don't know", fright, and a lack of time."""

from companion.shared_types.events import event
from companion.shared_types.moves import Move, move
from companion.story import adventures, lexicon
from companion.story.lexicon import NamedThing
from companion.story.lines import lines
from companion.story.narrator import activities, attempts, bag, brought, journey, opening, outcomes, turns
from companion.story.narrator.reply_builder import MOST_WORDS, ReplyBuilder
from companion.story.picking import stems
from companion.story.progress import Offer

TWO_IDEAS = "two_ideas"


def answer_question(builder: ReplyBuilder, question: Move) -> None:
    script, topic = builder.script, question.text("topic")
    problem, hero = script.problem, builder.state.heroes.get(builder.state.turn or "")
    items = hero.items if hero else []
    thing = lexicon.thing_in(question.text("thing"), builder.state.heroes)
    elsewhere = thing and not script.is_about(thing) and not stems(thing.name) & stems(problem.text if problem else "")
    if topic == "remark" and script.activity:
        return activities.answer(builder, question)
    about = stems(f"{question.text('thing')} {thing.name if thing else ''}")
    ways = [path for path in script.choices if about & stems(" ".join([path.name, *path.like]))]
    if topic == "why":
        builder.say_text(_reason(builder, about, unknown=bool(elsewhere)))
    elif ways and topic != "remark" and not (thing and topic == "what"):
        seen = script.with_wish(ways[0].who or ways[0].what)
        is_news = not stems(seen) <= stems(ways[0].name)
        builder.say("peek" if is_news else "cannot_see_yet", seen=seen)
    elif thing and (topic == "what" or (elsewhere and topic in ("look", "remark"))):
        _describe(builder, thing, explain=topic != "remark")
    elif topic == "where" and script.place:
        builder.say("you_are_at", place=script.place)
    elif topic == "bag":
        builder.say("bag_holds" if items else "bag_empty", things=bag.listed(items or [""]))
    elif topic in ("remark", "better"):
        builder.say("agreed" if topic == "remark" else "glad")
    elif topic == "danger":
        builder.say("quite_safe")
    else:
        if topic == "who" and script.who:
            builder.say("that_is", who=script.who)
        elif topic == "whether":
            builder.say("maybe")
        if problem and problem.look:
            builder.say_text(script.say(problem.look))
        elif script.choices:
            builder.say("cannot_see_yet")
        else:
            builder.say("look_someone" if script.who else "look_something")
    return turns.ask_again(builder)


def _reason(builder: ReplyBuilder, about: set[str], *, unknown: bool) -> str:
    """From the scene in hand, an earlier one or the hook, whichever has what is asked `about`. Else from the goal."""
    script = builder.script
    here, hook = script.problem, script.say(script.adventure.hook, beat=0)
    own = here.why or here.look if here and not script.choices else ""
    if own and here and (not about or about & stems(script.say(f"{script.who} {here.what} {here.text} {own}"))):
        return script.say(own)
    for problem in script.settled:
        if problem.why and about & stems(script.with_wish(f"{problem.who} {problem.what}")):
            return script.say(problem.why)
    if about & stems(hook):
        return turns.without_question(hook)[0] or hook
    if own and not unknown:
        return script.say(own)
    in_the_way = here and about & stems(here.text)
    if script.adventure.goal and (in_the_way or not unknown):
        return builder.line("your_goal", goal=script.say(script.adventure.goal, beat=0, sentence=False))
    return builder.line("why_unknown")


def _describe(builder: ReplyBuilder, thing: NamedThing, *, explain: bool) -> None:
    kinds = builder.library.properties.kinds
    kind = next((words for name, words in kinds.items() if name in thing.entry.properties), None)
    if explain and kind and thing.entry.form != "name":
        builder.say_text(builder.line("thing_is", kind=kind, **NamedThing(thing.name, thing.entry).cast("thing")))
    else:
        builder.say("agreed")
    builder.say_text(brought.joke(builder, thing) or thing.entry.noise)


def offer_ideas(builder: ReplyBuilder, asked: Move) -> None:
    """Two ideas to pick from. At a fork it names the ways, and when asked again, it takes one."""
    script, quest = builder.script, builder.quest
    match turns.asking(script):
        case "hero" if asked.intent != "nudge":
            opening.name_heroes(builder, asked)
        case "choice" if quest.reminded and asked.intent != "nudge":
            journey.choose(builder, Move("choose_path"))
        case "choice":
            quest.reminded = quest.reminded or asked.intent != "nudge"
            builder.say("no_wrong_way")
            turns.ask_again(builder)
        case "attempt" if script.activity and asked.intent == "nudge":
            turns.ask_again(builder)
        case "attempt" if script.activity:
            activities.answer(builder, asked)
        case "attempt":
            one, two = _two_ideas(builder)
            builder.say("two_ideas", one=one, two=two)
            builder.add(event("asked", text=turns.to_hero(script, builder.line("which_idea"))))
        case _:
            turns.ask_again(builder)


def explain(builder: ReplyBuilder, asked: Move) -> None:
    if turns.asking(builder.script) != "attempt" or builder.script.activity:
        return opening.go_on_from_here(builder)
    builder.say("how_to_play")
    return offer_ideas(builder, asked)


def nudge(builder: ReplyBuilder, asked: Move) -> None:
    builder.say("soft_nudge" if builder.quest.bedtime else "nudge")
    offer_ideas(builder, asked)


def pick_idea(builder: ReplyBuilder, picked: Move) -> None:
    """One of the two ideas, by its position. With none, or with no ideas offered yet, the narrator picks."""
    if turns.asking(builder.script) != "attempt" or builder.script.activity:
        return offer_ideas(builder, picked)
    offer = builder.context.habits.offer
    ideas = offer.options if offer.kind == TWO_IDEAS and offer.options else _two_ideas(builder)
    idea = ideas[min(picked.number("position") or builder.context.random.randint(1, len(ideas)), len(ideas)) - 1]
    approach = _ideas_for(builder).get(idea, "other")
    return attempts.attempt(
        builder, move("attempt", approach=approach, deed=idea, hero=picked.texts("hero")), suggestion=idea
    )


def not_caught(builder: ReplyBuilder, heard: Move) -> None:
    """An idea where a way was asked for. A child who insists goes their own way, which comes out at one of ours."""
    if (awaited := turns.asking(builder.script)) == "hero":
        return turns.ask_again(builder)
    if awaited != "choice":
        return offer_ideas(builder, heard)
    if builder.quest.reminded:
        return journey.choose(builder, Move("choose_path"), unchosen="own_way")
    builder.quest.reminded = True
    builder.say("way_first")
    return turns.ask_again(builder)


def wait_and_see(builder: ReplyBuilder, asked: Move) -> None:
    """ "What happens next?" moves on, but a problem that nobody tries to solve goes badly."""
    quest, last = builder.quest, builder.context.journal(1)
    just_rolled = any(each.kind == "outcome" for step in last for each in step)
    awaited = turns.asking(builder.script)
    quest.nameless = quest.nameless or not builder.state.party
    if awaited == "choice":
        journey.choose(builder, Move("choose_path"))
    elif awaited != "attempt" or builder.state.question:
        opening.go_on_from_here(builder)
    elif builder.script.activity:
        activities.answer(builder, asked)
    elif just_rolled and not quest.reminded:  # as the family would ask it, to hear what the roll led to
        quest.reminded = True
        turns.pose(builder)
    else:
        builder.say("waiting")
        outcomes.settle(builder, None, "", success=False)


def remind(builder: ReplyBuilder, asked: Move) -> None:
    builder.add(adventures.heading(builder.script))
    opening.go_on_from_here(builder)


def soften(builder: ReplyBuilder, asked: Move) -> None:
    script = builder.script
    script.quest.gentle = True
    builder.say("only_pretend")
    if turns.asking(script) == "attempt" and script.problem and script.problem.gentle and not builder.state.question:
        return turns.pose(builder)
    tamed = "tamed_ways" if script.choices else "tamed_someone" if script.who else "tamed_something"
    builder.say(tamed, who=script.who)
    return opening.go_on_from_here(builder) if builder.state.question else turns.ask_again(builder)


def comfort(builder: ReplyBuilder, sadness: Move) -> None:
    """No question follows, so that the child can go on talking to somebody else."""
    builder.say("comfort")
    if builder.context.leading:
        builder.quest.gentle = True


def turn_aside(builder: ReplyBuilder, idea: Move) -> None:
    """A cruel or dangerous idea gets no praise and no roll."""
    builder.say("turn_aside")
    if builder.context.leading:
        turns.ask_again(builder)


def hurry(builder: ReplyBuilder, asked: Move) -> None:
    script, quest = builder.script, builder.quest
    minutes, last = asked.number("minutes", 0), len(script.adventure.beats)
    if minutes < adventures.BEAT_MINUTES and not (script.is_last and minutes):
        builder.state.turn = None
        return builder.add(*adventures.cliffhanger(builder.library, asked, builder.context))
    if minutes >= (last - script.number + 1) * adventures.BEAT_MINUTES and not script.is_last:
        builder.say("time_enough")
        return turns.ask_again(builder)
    quest.short, builder.progress.cliffhanger = True, ""
    if script.is_last or builder.state.question or turns.asking(script) == "hero":
        builder.say("nearly_there")
        return opening.go_on_from_here(builder)
    builder.say("shortcut", within=MOST_WORDS)
    return journey.enter(builder, last)


def wind_down(builder: ReplyBuilder, asked: Move) -> None:
    """Any story can become a bedtime one: calm, and nearly over."""
    script, quest = builder.script, builder.quest
    quest.bedtime = quest.unrolled = quest.gentle = quest.short = True
    builder.say("winding_down")
    if script.is_last and script.interlude:
        return journey.resume(builder)
    if script.is_last or builder.state.question or turns.asking(script) == "hero":
        return opening.go_on_from_here(builder)
    return journey.enter(builder, len(script.adventure.beats))


def finish(builder: ReplyBuilder, asked: Move) -> None:
    builder.add(event("skip_to_end"))
    journey.end(builder)


def _two_ideas(builder: ReplyBuilder) -> list[str]:
    """The problem's own come first. Asked again, it thinks of others."""
    offer = builder.context.habits.offer
    heard = offer.options if offer.kind == TWO_IDEAS else []
    ideas = [idea for idea in _own_ideas(builder) if idea not in heard][:2]
    while len(ideas) < 2:
        spare = [idea for idea in _ideas_for(builder) if idea not in (*ideas, *heard)]
        ideas.append(builder.context.deck("narrator").draw(spare) or spare[0])
    builder.context.habits.offer = Offer(TWO_IDEAS, options=ideas)
    return ideas


def _own_ideas(builder: ReplyBuilder) -> dict[str, str]:
    script = builder.script
    tries = script.problem.tries if script.problem else ()
    pairs = tries.items() if isinstance(tries, dict) else (("other", text) for text in tries)
    return {script.say(text, sentence=False): approach for approach, text in pairs}


def _ideas_for(builder: ReplyBuilder) -> dict[str, str]:
    """Each idea that suits the problem, with its approach."""
    suffix = "_someone" if builder.script.who else "_something"
    general = {
        text: occasion.removeprefix("try_").removesuffix(suffix)
        for occasion, texts in lines().items()
        if occasion.startswith("try_") and occasion.endswith(suffix)
        for text in texts
    }
    return general | _own_ideas(builder)
