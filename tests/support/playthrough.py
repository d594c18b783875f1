"""Print a story as it is played: `python -m tests.support.playthrough STORY [IDEA...]`.

STORY is an adventure's file name, or a theme's, or `theme/N` for its Nth plot, or `wish:DEED:THING`.
An idea is a child's words, or `verb,thing,target`. One that ends in `-` fails. They are used in turn, round and round.
"""

import argparse
from itertools import cycle

from companion.story import runner
from tests.support.narrating import Evenings
from tests.support.stories import HEROES, LIBRARY

IDEAS = ["give,sardine", "dig,shovel-", "tickle", "ride,walrus", ",butter-", "shout-", "ask,birds", "build,rocket"]


def begin(night, story):
    key, _, plot = story.partition("/")
    if story.startswith("wish:"):
        _, deed, thing = story.split(":")
        return night.start(wish=thing, wished_deed=deed)
    if key in LIBRARY.adventures and not plot:
        return night.start(title=key)
    theme = LIBRARY.themes[key]
    wanted = theme.plots[int(plot or 1) - 1]
    wish = {"wishes": "a castle" if wanted.wish_as == "place" else "a walrus", "anything": "jam"}.get(
        key, theme.about[0]
    )
    deed = {"foe": "fight", "hero": "be"}.get(wanted.wish_as)
    for _ in range(2 * len(theme.plots)):
        opening = night.start(made=True, another=True, wish=wish, wished_deed=deed, bedtime=wanted.bedtime or None)
        if night.progress.adventure.making.plot == wanted.title:
            return opening
    raise SystemExit(f"A wish for {wish} never brings {wanted.title}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("story")
    parser.add_argument("ideas", nargs="*", default=IDEAS)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_intermixed_args()
    night, ideas = Evenings(HEROES[:1], seed=options.seed, face=5), cycle(options.ideas)
    reply = begin(night, options.story)
    while print(f"({len(reply.split())}) {reply}") or night.progress.adventure:
        if night.awaited == "choice":
            reply = night.answer()
        elif runner.current(LIBRARY, night.story_context).activity:
            print("  > a sausage")
            reply = night("attempt", thing="sausage")
        else:
            print(f"  > {(idea := next(ideas))}")
            night.face = 2 if idea.endswith("-") else 5
            slots = zip(("deed", "thing", "target"), idea.removesuffix("-").split(","), strict=False)
            reply = night("attempt", **{slot: words for slot, words in slots if words})


if __name__ == "__main__":
    main()
