import re
import shutil
import subprocess

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.audio.speaker import RATE
from companion.shared_types.events import event
from companion.speech.fragments import Noise, fragments, parts
from companion.speech.phrasebook import Phrasebook
from companion.speech.reading_aloud import as_read
from companion.speech.reply import Reply
from companion.yaml_files import INTENTS, read_yaml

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
    "2*3 rats & mice at 3:00 in 1066": "2 times 3 rats and mice at 3 o'clock in ten sixty-six",
    "J. R. R. Toad wakes at 6 a.m. daily.": "J R R Toad wakes at 6 A-M daily.",
    "$5, $2.50, £1.01": "5 dollars, 2 dollars and 50 cents, 1 pound and 1 penny",
    "$0.99, €3,50": "99 cents, 3 euros and 50 cents",
    "50p, 5€, $1,000.00 or $1.5m": "50 pence, 5 euros, 1,000 dollars or 1.5 million dollars",
    "A $5 note buys £2-3 of it.": "A 5 dollar note buys 2 pounds to 3 pounds of it.",
    "12:05, 07:30, 7:00pm, 7.45 AM, 14:00": "12 oh 5, 7 30, 7 P-M, 7 45 A-M, 14 hundred",
    "Open 9:00-9:30, at 2:1": "Open 9 o'clock to 9 30, at 2 to 1",
    "On 3 May, the 4th of June or Dec. 25th": "On the third of May, the fourth of June or December the twenty-fifth",
    "May 3, 1999": "May the third, nineteen ninety-nine",
    **dict.fromkeys(["25/12/2024", "12/25/2024", "2024-12-25"], "the twenty-fifth of December, twenty twenty-four"),
    "In 1905, the 1990s and the '80s": "In nineteen oh-five, the nineteen nineties and the eighties",
    "50%, 2.5 %, -5°C": "50 percent, 2.5 percent, minus 5 degrees",
    "1st, 22nd and 103RD": "first, twenty-second and one hundred third",
    "Sooo looong! Nooo, heeelp, pleeease!": "So long! No, help, please!",
    "Mooo, wheee, BOOOOM, hisss, grrreat, yummmy": "Moo, whee, Boom, hiss, great, yummy",
    "Grrr! Brr, BRRRM, vwoop": "Grur! Brur, Brurm, vawoop",
}
PLAIN = [
    "Then I ran. Tell George I said so. May I?",
    "Planet X has a Big X-ray. The MIX is done.",
    "No. Mimo's 2 dice: 4 and 6!",
    "Gen is here, and so is Col.",
    "Zoë's café is plan B. Run!",
    "March 3 steps, in 2000 years.",
    "McDonald, Gwen and Schmidt threw sphinxes through the Xbox.",
]


@pytest.mark.parametrize(("written", "read"), [*READINGS.items(), *zip(PLAIN, PLAIN, strict=True)])
def test_it_reads_as_a_parent_would(written, read):
    assert as_read(written) == read


def test_an_abbreviation_makes_no_pause():
    told = Phrasebook("fig").sentences([event("did_you_say", sentence="Capt. Hook meets St. George")])
    assert [part.text for part in fragments(Reply(told))][-1].endswith("Captain Hook meets Saint George?")


def said(text):
    return [f"<{part.word}>" if isinstance(part, Noise) else part.text for part in parts(Reply((text,)))]


def test_a_noise_with_no_vowel_is_made_and_initials_are_left_to_the_voice():
    assert said('"Shhh," said Mo. He went zzz all day. Mm-hmm! PFFT.') == [
        *["<Shhh>", "said Mo.", "He went", "<zzz>", "all day."],
        *["<Mm>", "<hmm>", "<PFFT>"],
    ]
    assert said("BBC TV, 3 HP, CSS, www, XXX") == ["BBC TV, 3 HP, CSS, www, XXX"]


def test_a_hiss_is_high_a_hum_is_low_and_both_last_as_they_are_written():
    def centre(sound):
        return numpy.average(numpy.fft.rfftfreq(len(sound), 1 / RATE), weights=abs(numpy.fft.rfft(sound)) ** 2)

    hum, hush, hiss = (centre(Noise(word).sound()) for word in ("mmm", "shhh", "ssss"))
    assert hum < 400 < 2500 < hush < 4000 < hiss
    assert (
        RATE / 4
        < len(Noise("shh").sound())
        < len(Noise("shhhh").sound())
        < len(Noise("sh" + "h" * 99).sound())
        < 2 * RATE
    )


def lexicon_noises(data):
    if isinstance(data, dict):
        yield from re.findall(r"[A-Za-z]+", noise) if isinstance(noise := data.get("noise"), str) else ()
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from lexicon_noises(each)


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_no_noise_is_spelt_out():
    """Both voices get their phonemes from eSpeak, which shows a spelt word by the name of its first letter."""

    def phonemes(words):
        lines = subprocess.check_output(["espeak-ng", "-q", "-x"], input="!\n".join(words) + "!", text=True)
        return re.sub("[',_:;!]", "", lines).split()

    written = {"Grrr", "Brrrm", "Prrr", "Vrrrr", "Hrmph", "Mwahaha", "Bzzap", "Fwoosh", "Kthunk", "Shhhlurp", "Zzzoom"}
    written |= {*lexicon_noises([read_yaml(file) for file in (INTENTS / "story" / "lexicon").glob("*.yaml")])}
    words = sorted({part.text.lower() for word in written for part in fragments(Reply((word,)))})
    letters = "bcdfghjklmnpqrstvwxz"
    names = dict(zip(letters, phonemes(letters), strict=True))
    spelt = [
        word
        for word, sounds in zip(words, phonemes(words), strict=True)
        if re.match(f"[{letters}]{{2}}", word) and sounds.startswith(names[word[0]])
    ]
    assert not spelt
    assert phonemes(["grrr"])[0].startswith(names["g"])


PIECES = [*" ./*0:-", "1", "12", "XIV", "I", "St", "e.g", "Al ", "$", "m", "½", "May ", "pm", "th", "s", "rrr", "zz"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters()))
def test_any_text_can_be_read(pieces):
    assert not set(as_read(text := "".join(pieces))) & set("*_#/🐉")
    assert all(numpy.isfinite(part.sound()).all() for part in parts(Reply((text,))) if isinstance(part, Noise))
