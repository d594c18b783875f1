"""What the children bring into a story: animals, pets, and the shapes that their heroes take."""

from companion.english.language import language
from companion.shared_types.events import Unconfirmed
from companion.shared_types.moves import Move
from companion.story import lexicon, matching
from companion.story.lexicon import NamedThing
from companion.story.narrator import turns
from companion.story.narrator.reply_builder import ROOMY, SHORT, ReplyBuilder

_KEPT = 6
_COMPANY = frozenset({"animal", "creature"})
_JOKE_REST = 100
_RETURNED = "a return"


def bring(builder: ReplyBuilder, thing: NamedThing) -> None:
    """Keep an idea's animal or creature, so that it can come back. One whose idea failed may have gone home."""
    quest = builder.quest
    if thing.entry.properties & _COMPANY and quest.success is not False and not builder.script.mentions(thing):
        quest.brought = [*(each for each in quest.brought if each != thing.noun), thing.noun][-_KEPT:]


def come_back(builder: ReplyBuilder, coming: str) -> str:
    """Once in a story, how an animal from an earlier turn helps with the problem that is `coming`."""
    quest = builder.quest
    earlier = [noun for noun in quest.brought if noun not in (*quest.spent, quest.idea.thing)]
    if _RETURNED in quest.spent or not (earlier and (thing := lexicon.thing_in(earlier[0]))):
        return ""
    cast = cast_of(builder, thing)
    line = builder.line("friend_back", **cast)
    if builder.script.mentions(thing) or not builder.has_room(line, coming, within=ROOMY):
        return ""
    quest.spent += [thing.noun, _RETURNED]
    quest.helper = cast["the_thing"]
    return line


def say_goodbye(builder: ReplyBuilder, *, within: int) -> None:
    """Only to one who has been seen again, since any other is long forgotten."""
    if (friend := builder.script.companion) and friend.noun in (*builder.quest.spent, *builder.progress.pets):
        occasion = "friend_sleeps" if builder.quest.bedtime else "friend_cheered"
        builder.tell(builder.line(occasion, **cast_of(builder, friend)), within=within)


def cast_of(builder: ReplyBuilder, thing: NamedThing) -> dict[str, str]:
    return thing.cast("thing", builder.progress.pets.get(thing.name, ""))


def joke(builder: ReplyBuilder, thing: NamedThing) -> str:
    """One of the thing's own that has not been heard lately. They are written for one of it, with no name."""
    quiet = builder.rowdy.isdisjoint(matching.tags_of(thing))
    plain = quiet and not thing.several and thing.name not in builder.progress.pets
    return (plain and builder.context.deck("outcomes").draw(thing.entry.jokes, rest=_JOKE_REST)) or ""


def tell_joke(builder: ReplyBuilder, thing: NamedThing) -> None:
    builder.tell(joke(builder, thing), within=SHORT)


def sound_of(builder: ReplyBuilder, thing: NamedThing) -> str:
    """A mark for the sound that goes with its name, or else with one of its properties."""
    sounds, tags = builder.library.properties.sounds.items(), matching.tags_of(thing)
    named = [sound for sound, words in sounds if thing.name in words]
    return next((f"[{sound}] " for sound in named or [sound for sound, words in sounds if tags & words]), "")


def become(builder: ReplyBuilder, wish: Move) -> None:
    turns.give_turn(builder)
    hero, thing = builder.state.turn, lexicon.thing_in(wish.text("thing"), builder.state.heroes)
    if not (hero and thing):
        return builder.say("became_something")
    builder.quest.shapes[hero] = thing.name
    one = NamedThing(thing.name, thing.entry)
    builder.tell(f"{builder.line('became', hero=hero, **one.cast('thing'))} {thing.entry.noise}".strip())
    return None


def name_pet(builder: ReplyBuilder, naming: Move) -> None:
    """A name that is not one of ours may be only talk, so it is neither said nor kept until after a yes."""
    name = naming.text("name").title()
    kind = lexicon.thing_in(naming.text("thing")) if naming.has("thing") else builder.script.companion
    if not (name and kind):
        return builder.say("pet_unknown")
    if not (naming.has("confirmed") or name.lower() in language().given_names or name.lower() in lexicon.things()):
        raise Unconfirmed("really_pet_name", thing=kind.name)
    pets = {other: known for other, known in builder.progress.pets.items() if other != kind.name}
    builder.progress.pets = dict([*pets.items(), (kind.name, name)][-_KEPT:])
    bring(builder, pet := NamedThing(kind.name, kind.entry))
    builder.tell(f"{builder.line('pet_named', **cast_of(builder, pet))} {pet.entry.noise}".strip())
    return None
