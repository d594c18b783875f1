"""Kill `companion play` at random moments, and check that no spoken move is lost.

Run it as `python -m benchmarks.kills`. It stops with an error at the first loss, or the first save that won't open.
"""

import argparse
import os
import tempfile
from pathlib import Path

from tests.support.kills import kill_at_random


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder  # The user's own settings play no part.
        tally = kill_at_random(Path(folder), options.kills, options.seed)
    print(
        f"{tally['kills']} kills: {tally['opening']} while opening the save, {tally['playing']} in play "
        f"and {tally['closing']} after its last reply. Every save opened, with all {tally['spoken']:,} spoken moves. "
        f"{tally['unspoken']} more were saved but not yet spoken."
    )


if __name__ == "__main__":
    main()
