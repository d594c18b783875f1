"""The narrator follows the child: their ideas, wishes, questions and complaints."""

import re

import pytest

from companion.campaign import overheard
from companion.cli.main import main
from companion.shared_types.events import Unconfirmed, event
from companion.shared_types.moves import move
from companion.story import lexicon, runner, voices
from companion.story.library import STORY, Extra, load_library
from companion.story.lines import lines
from companion.story.schema import Adventure, Beat
from tests.support.narrating import Evenings
from tests.support.stories import HEROES, LIBRARY

DRAGON = LIBRARY.adventures["dragon"]


def begun(title="dragon", heroes=HEROES[:1], face=5, **options):
    night = Evenings(heroes, face=face, **options)
    night.start(title=title)
    return night


def script_of(night):
    return runner.current(night.library, night.story_context)


def rolled(night):
    return night.story_context.state.last_roll is not None


@pytest.mark.parametrize("face", [2, 5])
def test_whatever_the_deed_the_outcome_names_the_thing(face):
    night, names = Evenings(HEROES[:1], face=face), sorted(lexicon.things())
    for family in [*lexicon.families(), None]:
        night.start(title="dragon", another=True)
        name = night.random.choice([name for name in names if name != "toast"])
        reply = night("attempt", deed=next(iter(lexicon.families()[family].verbs)) if family else None, thing=name)
        assert name.lower() in night.progress.adventure.last_outcome.lower(), reply
        assert night.progress.last_attempt.thing == name and len(reply.split()) <= 60


@pytest.mark.parametrize(("slots", "own"), [({"deed": "pull"}, True), ({"deed": "sing"}, False), ({}, False)])
def test_a_scenes_own_outcome_is_told_only_for_its_idea(slots, own):
    reply = begun()("attempt", **slots)
    assert ("legs stretch" in reply) == own and "Out pops the cook" in reply


def test_the_problem_itself_is_no_thing_brought_in():
    night = begun()
    night("attempt", deed="I eat the toast")
    assert night.progress.last_attempt.thing is None


def test_an_idea_aimed_elsewhere_is_told_of_that():
    assert "the wall" in begun()("attempt", deed="lick", target="a wall").lower()


def test_a_familys_adventure_gains_the_general_outcomes():
    beats = (Beat(text="A gate. What do you do?", ways={"bold": "Our own way."}), Beat(text="A dog. What now?"))
    library = load_library(Extra(adventures={"ours": Adventure(title="Ours", hook="Go!", beats=beats, ending="Home.")}))
    reply = begun("ours", library=library)("attempt", deed="kick")
    assert "kick" in reply and "Our own way." in reply


@pytest.mark.parametrize("title", ["dragon", "socks", "whale"])
def test_no_three_turns_in_a_row_are_rolled_and_the_first_is(title):
    night, turns = begun(title), ""
    while night.progress.adventure:
        if night.awaited == "attempt":
            activity, before = script_of(night).activity, night.progress.last_attempt
            night("attempt", deed="jump")
            assert (night.progress.last_attempt is before) == bool(activity)
            turns += "a" if activity else "o"
        else:
            night.answer()
    assert turns.startswith("o") and "ooo" not in turns


def test_a_bedtime_story_has_no_dice_and_names_things_back():
    night = begun("dormouse", face=1)
    assert "bucket" in night("attempt", deed="scoop", thing="bucket")
    assert "puppies" in night("attempt", deed="some puppies")
    assert night.finish()[-1].endswith("Good night.") and not rolled(night)


@pytest.mark.parametrize(
    ("guess", "told"), [("a nellyphant", "an elephant"), ("elephants", "(Yes|got it), an elephant")]
)
def test_any_guess_ends_a_riddle(guess, told):
    night = begun()
    night.progress.adventure.interlude = next(text for text, it in LIBRARY.interludes.items() if "eleph" in it.answer)
    assert re.search(told, night("attempt", deed=guess)) and not script_of(night).activity and not rolled(night)


def test_what_a_child_brings_in_comes_back():
    night = begun()
    night("attempt", deed="ride", thing="walrus")
    assert "walrus" in " ".join(night.finish("other"))


@pytest.mark.parametrize(("thing", "face"), [("pocket", 5), ("photo", 5), ("daddy", 5), ("goldfish", 2)])
def test_an_ordinary_thing_or_a_failed_helper_is_not_heard_of_again(thing, face):
    night = begun(face=face)
    night("attempt", deed="get", thing=thing)
    assert thing not in " ".join(night.finish("other")).lower()


def at_the_fork():
    night = begun()
    while night.awaited != "choice":
        night.answer("other")
    return night


@pytest.mark.parametrize(
    ("slots", "told"),
    [
        ({"topic": "why", "thing": "toast"}, "Four hundred slices"),
        ({"topic": "why"}, "You're trying to"),
        ({"topic": "why", "thing": "ice"}, "mystery|wonder|puzzle"),
        ({"topic": "look", "thing": "stairs"}, "ghost"),
    ],
)
def test_a_question_at_a_fork_is_answered_and_chooses_nothing(slots, told):
    night = at_the_fork()
    assert re.search(told, night("ask_about", **slots)) and night.awaited == "choice"


def test_a_child_who_insists_at_a_fork_goes_their_own_way():
    night = at_the_fork()
    assert night("not_caught").endswith("or the vine?")
    assert "your way" in night("not_caught").lower() and night.awaited == "attempt"


def test_a_way_is_not_named_twice_running():
    assert at_the_fork()("choose_path", position=2).startswith("The vine is ticklish")


def test_praise_at_bedtime_is_soft():
    night = begun("dormouse")
    night.progress.adventure.interlude = "Here comes a yawn. How does yours sound?"
    assert night("make_noise").startswith(lines()["welcome_whisper"])


def test_a_shape_holds_for_the_story():
    night = begun()
    assert "Pip is a cat" in night("become", thing="kitty cat") and not rolled(night)
    assert all("Pip the cat, " in reply for reply in night.finish()[:-1])


def test_a_pet_keeps_its_name_and_a_strange_name_needs_a_yes():
    night = begun()
    with pytest.raises(Unconfirmed):
        night("name_pet", thing="dog", name="overdraft")
    assert "Biscuit the dog" in night("name_pet", thing="doggy", name="biscuit")
    night.start(title="socks", another=True)
    assert "Biscuit the dog" in night("attempt", deed="call", thing="Biscuit")


@pytest.mark.parametrize(
    ("intent", "slots", "told"),
    [
        ("make_noise", {}, "noise"),
        ("ask_about", {"topic": "why", "thing": "toast"}, "Four hundred slices"),
        ("ask_about", {"topic": "why", "thing": "curtains"}, "every hiccup toasts something"),
        ("ask_about", {"topic": "what", "thing": "walrus"}, "A walrus is a kind of animal."),
        ("ask_about", {"topic": "look"}, "Only his feet"),
        ("become", {"thing": "solicitor"}, "So you are"),
        ("claim_turn", {}, "your"),
        ("go_back", {}, "no other way"),
        ("encore", {}, "burnt toast"),
    ],
)
def test_what_is_no_idea_is_answered_and_the_question_stays(intent, slots, told):
    night = begun()
    reply = night(intent, **slots)
    assert told in reply and reply.endswith("how do you get him out?") and not rolled(night)


def test_boredom_skips_a_problem_and_then_most_of_the_story():
    night = begun()
    assert "popcorn" in night("bored") and night.progress.prizes == []
    assert "Medicine" in night("bored") and not rolled(night)


def test_a_quarrel_passes_the_turn():
    night = begun(heroes=HEROES[:3])
    assert night("claim_turn").endswith("Mimo, how do you get him out?")
    assert night("claim_turn", hero="Luna").endswith("Luna, how do you get him out?")


def test_a_player_is_called_by_their_own_name():
    night = begun()
    night.story_context.state.players["Rosie"] = "Pip"
    assert night("make_noise").endswith("Rosie, how do you get him out?")


def test_again_tells_the_last_outcome_and_after_the_end_the_story():
    night = begun()
    night("attempt", deed="pull")
    assert "legs stretch" in night("encore")
    night.finish()
    assert DRAGON.title in night("encore")


def test_going_back_takes_the_other_way():
    night = begun()
    while night.awaited != "choice":
        night.answer()
    night("choose_path", position=1)
    night("make_noise")
    assert "The vine is ticklish" in night("go_back") and "little ghost" in night("go_back")


@pytest.mark.parametrize(
    ("wish", "deed", "told"),
    [
        ("a dragon", "fight", "There's the dragon.*Fight me"),
        ("sharks", "catch", "There's the shark"),
        ("a walrus", "be", "you're a walrus.*Pip the walrus, "),
        ("pirates", "I'm", "Pip the pirate, "),
        ("my submarine", "meet", "There's a submarine at your door"),
        ("a volcano", "go to", "At last, the volcano!"),
        ("jam", None, "jam"),
    ],
)
def test_the_wish_is_the_plot(wish, deed, told):
    night = Evenings(HEROES[:1])
    story = " ".join([night.start(wish=wish, wished_deed=deed), *night.finish()])
    assert re.search(told, story, re.I) and "{" not in story


def test_marks_become_sounds_and_voices():
    told = voices.performed([event("beat", text=voices.in_voice('[roar] Look. "Go!" [robot] "No." Run.', "gruff"))])
    assert [(each.kind, *each.facts.values()) for each in told if any(each.facts.values())] == [
        ("sound_effect", "roar"),
        ("tale", "Look."),
        ("character_says", "gruff", "Go!"),
        ("character_says", "robot", "No."),
        ("tale", "Run."),
    ]


@pytest.mark.parametrize(
    "made",
    [
        move("attempt", deed="remortgage", thing="overdraft", target="solicitor"),
        move("become", thing="solicitor"),
        move("name_pet", thing="overdraft", name="solicitor"),
        move("ask_about", thing="overdraft"),
        move("start_adventure", wish="overdraft dragon", wished_deed="remortgage"),
    ],
)
def test_only_our_own_words_are_saved(made):
    assert not re.search("remortgage|overdraft|solicitor", str(overheard.to_save(made, [])))


def test_check_passes_our_general_files():
    assert main(["check", str(STORY / "outcomes"), str(STORY / "activities")]) == 0


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ("is: [hungry], outcomes: [{deeds: feed, thing: food, success: '{the_thing} {thing:goes/go} down.'}]", None),
        ("is: [hungary]", "hungry"),
        ("outcomes: [{deeds: [feeed], success: [Yum.]}]", 'no deed "feeed"'),
        ("outcomes: [{deeds: [feed], success: ['{thing}!']}]", "needs `thing:`"),
        ("success: '{thing}!'", "no placeholder {thing}"),
        ("ask: riddle", "go together"),
    ],
)
def test_check_reads_a_familys_outcomes(tmp_path, capsys, keys, problem):
    path = tmp_path / "adventure.yaml"
    path.write_text(f"title: Ours\nhook: Go!\nending: Home.\nbeats:\n  - {{text: A troll., {keys}}}\n")
    assert main(["check", str(path)]) == bool(problem)
    assert not problem or re.search(f"adventure.yaml:5: .*{re.escape(problem)}", capsys.readouterr().err)
