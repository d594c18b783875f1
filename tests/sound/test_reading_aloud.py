import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.shared_types.events import event
from companion.speech.fragments import fragments
from companion.speech.phrasebook import Phrasebook
from companion.speech.reading_aloud import as_read
from companion.speech.reply import Reply

READINGS = {
    "It is *very* dark, and **cold**.": "It is very dark, and cold.",
    "A _tiny_ ~sparkly~ `key` [shh] <gasp>": "A tiny sparkly key shh gasp",
    "# The End ***": "The End",
    "A dragon 🐉! Hooray 👍🏽 👨‍👩‍👧 🇬🇧 ❤️ ★": "A dragon! Hooray",
    "Well done :) see you <3": "Well done see you",
    "Henry VIII's hat, and Queen Zelda I sleeps.": "Henry the eighth's hat, and Queen Zelda the first sleeps.",
    "Meet Gobbo III and Henry V.": "Meet Gobbo the third and Henry the fifth.",
    "Chapter IV: World War II, Part I": "Chapter 4: World War 2, Part 1",
    "Dr. Owl met Prof. Plum and Mrs Fox.": "Doctor Owl met Professor Plum and Missus Fox.",
    "Visit St. George on Baker St. today.": "Visit Saint George on Baker Street today.",
    "He lives on Elm Dr.": "He lives on Elm Drive.",
    "Bob Jr. climbs Mt. Doom.": "Bob Junior climbs Mount Doom.",
    "Fruit, e.g. figs, etc. Cats vs. dogs": "Fruit, for example figs, et cetera. Cats versus dogs",
    "3/4 of a pie, 1/2 of a bun, 2 2/3 cups": "3 quarters of a pie, a half of a bun, 2 and 2 thirds cups",
    "1½ miles and ¼ more": "1 and a half miles and a quarter more",
    "10/10, open 24/7, his/her": "10 out of 10, open 24 7, his her",
    "Room #4, No. 7, costs $1 or £20.": "Room number 4, number 7, costs 1 dollar or 20 pounds.",
    "10 ft. tall, 1kg, 20°C, 3-5 hrs": "10 feet tall, 1 kilo, 20 degrees, 3 to 5 hours",
    "2*3 rats & mice at 3:00 in 1066": "2 times 3 rats and mice at 3 o'clock in 10 66",
    "J. R. R. Toad wakes at 6 a.m. daily.": "J R R Toad wakes at 6 A-M daily.",
}
PLAIN = [
    "Then I ran. Tell George I said so. May I?",
    "Planet X has a Big X-ray. The MIX is done.",
    "No. Mimo's 2 dice: 4 and 6!",
    "Gen is here, and so is Col.",
    "Zoë's café is plan B. Run!",
]


@pytest.mark.parametrize(("written", "read"), [*READINGS.items(), *zip(PLAIN, PLAIN, strict=True)])
def test_it_reads_as_a_parent_would(written, read):
    assert as_read(written) == read


def test_an_abbreviation_makes_no_pause():
    told = Phrasebook("fig").sentences([event("did_you_say", sentence="Capt. Hook meets St. George")])
    assert [part.text for part in fragments(Reply(told))][-1].endswith("Captain Hook meets Saint George?")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*" ./*0", "1", "XIV", "I", "St", "e.g", "Al ", "$", "m", "½"]) | st.characters()))
def test_any_text_can_be_read(parts):
    assert not set(as_read("".join(parts))) & set("*_#/🐉")
