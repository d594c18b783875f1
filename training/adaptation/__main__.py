"""Adapt Moonshine's encoder to raised voices, rooms and noise, and write the change that play loads."""

import argparse
from pathlib import Path

import torch

from companion.hearing.moonshine.adaptation import LEARNED
from training.adaptation.lessons import lessons
from training.adaptation.network import Encoder
from training.adaptation.speech import synthesise
from training.adaptation.teaching import teach

_CLIPS, _STEPS, _RANK = 3000, 800, 16


def main():
    parser = argparse.ArgumentParser(prog="scripts/adapt", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the synthesised speech is kept")
    folder = parser.parse_args().folder
    torch.manual_seed(1)
    synthesise(folder, _CLIPS)
    encoder = Encoder(_RANK)
    teach(encoder, list(lessons(sorted(folder.glob("*.flac")))), _STEPS)
    encoder.save(LEARNED)


main()
