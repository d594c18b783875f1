"""Whole evenings with the narrator: what they are made of, and what is left of them the next day."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from companion.rules import games
from companion.story import lexicon, proofreading, runner
from companion.story.library import STORY, Extra, load_library
from companion.story.lines import lines
from companion.story.narrator import bag, consequences, turns
from companion.story.narrator.reply_builder import ReplyBuilder
from companion.story.progress import Acquaintance
from companion.story.schema import Adventure, Beat, Promise
from tests.support.narrating import Evenings
from tests.support.stories import HEROES, LIBRARY, aloud

WISHES = {"wishes": "a hedgehog", "anything": "jam"}
LONGEST_IDEA = "ride a fire engine"
DRAGON = LIBRARY.adventures["dragon"]
BROKEN = re.compile(r"[{}<>_*]|\bNone\b|  | [,.!?]|[.!?] [a-z]|\b(a|the|your) (a|the|your)\b|\.\.")


def is_fit_to_say(replies):
    assert [reply for reply in replies if BROKEN.search(reply) or len(reply.split()) > 60] == []
    assert [reply for reply in replies[:-1] if not re.search(r"(^|[.!?] )[^.!?]*(Mimo|Luna)[^.!?]*\?$", reply)] == []


@pytest.mark.parametrize("theme", LIBRARY.themes)
def test_made_up_adventures_are_played_to_their_end(theme):
    """Twenty on each theme, in all four games: three hundred in all."""
    cover, routes = LIBRARY.themes.covers[theme], set()
    for game in games.NAMES:
        night = Evenings(game=game, seed=len(routes))
        for number in range(5):
            bedtime = number == 4
            opening = night.start(made=True, wish=WISHES.get(theme, cover.about[0]), bedtime=bedtime or None)
            making = night.progress.adventure.making
            replies = night.finish(deed=LONGEST_IDEA if number % 2 else None)
            assert making.theme == theme
            assert len(replies) >= (5 if bedtime else 7)
            assert ("Good night" in replies[-1]) == bedtime
            is_fit_to_say([opening, *replies])
            routes.add((game, making.plot, str(making.route)))
    assert len(routes) >= 19, "a family hears the same story again"


def test_a_month_of_written_adventures_is_played_to_the_end_in_fair_turns():
    night, goes = Evenings(), Counter()
    for key in LIBRARY.adventures:
        replies = [night.start(title=key)]
        while night.progress.adventure:
            goes[night.story_context.state.turn] += night.awaited == "attempt"
            replies.append(night.answer(deed=LONGEST_IDEA))
        is_fit_to_say(replies)
    assert abs(goes["Mimo"] - goes["Luna"]) <= 1
    assert all(len(hero.items) <= bag.PRIZES_KEPT + 3 for hero in night.story_context.state.party)


@pytest.mark.parametrize("game", games.NAMES)
def test_no_turn_of_a_proofread_story_is_over_sixty_words(game):
    night, things = Evenings(game=game), sorted(lexicon.things())
    deeds = [doing for family in lexicon.families().values() for doing in family.verbs]
    for asked in [{"title": "dragon"}, {"title": "dormouse"}, {"wish": "a hedgehog"}, {"wish": "a fire station"}] * 2:
        replies = [night.start(another=True, **asked)]
        while night.progress.adventure:
            replies.append(night.answer(deed=night.random.choice(deeds), thing=night.random.choice(things)))
        assert [reply for reply in replies if len(reply.split()) > 60] == []


def test_a_month_of_evenings_has_no_story_twice():
    night, titles = Evenings(), []
    for _ in range(31):
        night.start(another=True)
        titles.append(night.progress.adventure.title)
    assert len(set(titles)) == 31


@pytest.mark.parametrize("path", proofreading.files_under(STORY), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_what_we_ship_passes_the_proofreader(path):
    assert proofreading.faults(LIBRARY, path) == []


def test_the_narrators_own_lines_are_suitable():
    assert [
        line
        for pile in lines().values()
        for line in pile
        if proofreading.UNSUITABLE.search(line.replace("Extra die", ""))
    ] == []


def test_success_fills_the_bag_and_the_prize_helps_later():
    night = Evenings(HEROES[:1], face=5)
    night.start(title="dragon")
    assert "a jar of jam" in night.answer("bold")
    assert night.story_context.state.heroes["Pip"].items == ["jar of jam"]
    night.finish("bold")
    night.start(title="socks")
    assert "your jar of jam" in night.answer("kind")
    assert night.progress.last_attempt.used == ["jar of jam"] and len(night.story_context.state.last_roll.dice) == 2


def test_failure_moves_on_with_no_prize_and_a_bumpy_ending():
    night = Evenings(face=2)
    night.start(title="dragon")
    assert aloud(DRAGON.bumpy_ending) in night.finish("kind")[-1]
    assert night.progress.prizes == night.progress.acquaintances == []


def test_only_asking_what_happens_next_does_not_win():
    night = Evenings()
    night.start(title="dragon")
    replies = [night("next_beat") for _ in range(9) if night.progress.adventure]
    assert aloud(DRAGON.bumpy_ending) in replies[-1]


@pytest.mark.parametrize(("approach", "fate"), [("kind", "friend"), ("sneaky", "tricked")])
def test_the_ending_and_the_next_night_remember_how_the_dragon_was_treated(approach, fate):
    short = Adventure(title="Short", hook="Go!", beats=(Beat(text="A gate."),), ending="Home.")
    night = Evenings(face=5, library=load_library(Extra(adventures={"short": short})))
    night.start(title="dragon")
    ending = next(line.text for line in DRAGON.endings if line.when == f"{fate} the dragon")
    assert aloud(ending) in night.finish(approach)[-1]
    opening = night.start(title="short")
    assert opening.startswith(f"Last time, {DRAGON.recap}.")
    assert any(line.replace("{who}", "the dragon") in opening for line in lines()[f"recall_{fate}"])


@pytest.mark.parametrize(("setting", "comes"), [("castle", True), ("space", False)])
def test_a_friend_from_another_night_comes_to_help_only_in_their_own_world(setting, comes):
    beats = (Beat(text="A gate."), Beat(text="A wall."), Beat(text="A moat."))
    ours = Adventure(title="Ours", hook="Go!", beats=beats, ending="Home.", setting=setting)
    night = Evenings(face=5, library=load_library(Extra(adventures={"ours": ours})))
    night.progress.acquaintances = [Acquaintance("the cook", "friend", "The cook brings a ladle.", "Old", "castle")]
    night.start(title="ours")
    assert ("A wall." in (reply := night.answer("other"))) and ("The cook brings a ladle." in reply) == comes
    night.answer("other")
    assert len(night.story_context.state.last_roll.dice) == 1 + comes


@pytest.mark.parametrize(
    ("success", "words"), [(True, "joy|bow|victory|cheer"), (False, "muddle|fuss|flustered|out of it")]
)
def test_something_bad_follows_from_how_the_idea_went(success, words):
    night = Evenings()
    night.start(title="dragon")
    builder = ReplyBuilder(LIBRARY, night.story_context, night.game, night.dice, False)
    runner.settle(builder.script, success=success)
    runner.advance(LIBRARY, builder.script)
    assert all(re.search(words, consequences.happen(builder, "Mimo", "bad")) for _ in range(12))


def test_nine_evenings_have_no_fork_put_in_the_same_words_twice():
    night, forks = Evenings(), []
    for _ in range(9):
        night.start(made=True, another=True)
        beats = runner.current(LIBRARY, night.story_context).adventure.beats
        forks += [turns.sentences(beat.text)[0] for beat in beats if beat.choice]
    assert len(set(forks)) == len(forks) > 9


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("What does a proper boo sound like?", "Can you say, goodbye?", "taken for a command"),
        ("What does a proper boo sound like?", "Can you shout for help?", "taken for a command"),
        (f"title: {DRAGON.title}", "title: The Royal Dragon", "said twice running"),
    ],
)
def test_the_proofreader_finds_what_would_go_wrong_aloud(tmp_path, old, new, fault):
    (path := tmp_path / "adventures" / "dragon.yaml").parent.mkdir()
    path.write_text((STORY / "adventures" / "dragon.yaml").read_text().replace(old, new))
    assert fault in " ".join(proofreading.faults(LIBRARY, path))


def test_something_bad_and_something_good_leave_their_marks():
    night, marks = Evenings(HEROES[:1], face=1), set()
    for _ in range(6):
        night.start(made=True)
        while night.progress.adventure:
            marks |= {"lost"} if night.progress.adventure.dropped else set()
            marks |= {"bumped"} if night.story_context.state.party[0].injuries else set()
            night.answer("other")
    assert marks == {"lost", "bumped"}
    night.start(title="socks")
    night.progress.adventure.dropped, night.face = ["hat"], 3
    assert "hat" in night.answer("other", deed="go") and night.progress.adventure.dropped == []


def test_a_gentle_story_hurts_nobody():
    night = Evenings(HEROES[:1], face=1)
    for _ in range(4):
        night.start(made=True)
        night("too_scary")
        night.finish()
        assert night.story_context.state.party[0].injuries == 0


def test_too_scary_retells_the_problem_at_once():
    night = Evenings(face=5)
    night.start(title="dragon")
    night.answer("bold")
    assert "Soft popcorn" in night("too_scary")


def test_a_scene_that_the_story_has_earned_is_played():
    night, earned = Evenings(face=5), {scene.place for scene in LIBRARY.themes["dinosaurs"].scenes if scene.when}
    visited = set()
    for _ in range(6):
        night.start(made=True, wish="dinosaurs")
        quest = night.progress.adventure
        assert not earned & {place for stop in quest.making.route for place in stop}
        night.finish("kind")
        visited |= {place for stop in quest.making.route for place in stop}
    assert earned & visited


@pytest.mark.parametrize(("asked", "answers"), [({"minutes": 5}, 1), (None, 2)])
def test_five_minutes_still_reach_an_ending(asked, answers):
    night = Evenings()
    night.start(title="dragon", short=None if asked else True)
    if asked:
        night("hurry", **asked)
    replies = night.finish()
    assert len(replies) == answers and replies[-1].endswith("The end!")


@pytest.mark.parametrize("game", games.NAMES)
def test_a_hero_who_always_fails_still_gets_every_turn_and_wakes_rested(game):
    night = Evenings(HEROES[:1], game=game, face=1)
    night.start(title="dragon")
    assert len(night.finish("bold")) >= 7
    night.start(title="socks")
    assert not night.game.attempts.is_hurt(night.story_context.state.party[0])


def test_a_save_outlives_changes_to_its_theme():
    night = Evenings()
    night.start(made=True, wish="trains")
    night.progress.adventure.making.route[0] = ["a place that was cut"]
    assert night.finish()[-1].endswith(("The end!", "last word!"))


def test_a_familys_adventure_makes_a_promise_that_is_kept_on_a_later_night():
    own = replace(LIBRARY.adventures["socks"], promise=Promise("water the fern", "The fern is watered."))
    night = Evenings(face=2, library=load_library(Extra(adventures={"socks": own})))
    night.start(title="socks")
    assert "You promise to water the fern." in night.finish("other")[-1]
    assert "The fern is watered." in " ".join([night.start(title="dragon"), *night.finish("other")])
    assert night.progress.promises == []
