"""What the unchanged model makes of each clean clip: the answers that it should still give in a noisy room."""

from dataclasses import dataclass

import numpy
import soundfile
import torch

from companion.hearing.moonshine.model import embedded_folder
from companion.hearing.moonshine.tokens import END, START, Tokens
from companion.hearing.preprocessing import levelled
from companion.hearing.recognizer import RATE
from training.adaptation.network import Decoder, Encoder

MARGIN = RATE // 4
_CHOICES = 12
_TRUTH = 0.4  # the rest of each answer is the model's own, which keeps its habits of spelling and its doubts
_PLAUSIBLE = 0.15  # pressed to write what it finds less likely, it learns to spell every accent by ear


@dataclass
class Lesson:
    voice: str
    clip: numpy.ndarray
    tokens: list[int]
    sound: torch.Tensor
    """The encoder's output, with `MARGIN` samples of silence at each end."""
    choices: torch.Tensor
    chances: torch.Tensor


@torch.no_grad()
def lessons(paths):
    encoder, decoder, vocabulary = Encoder(), Decoder(), Tokens(embedded_folder() / "tokenizer.bin")
    for path in paths:
        with soundfile.SoundFile(path) as file:
            clip, tokens, voice = file.read(dtype="float32"), [START, *_tokens(file.title, vocabulary)], file.artist
        # A few lengths only, since each new shape makes PyTorch prepare its kernels again.
        padded = numpy.pad(clip, (MARGIN, MARGIN + -len(clip) % MARGIN))
        sound = encoder(torch.from_numpy(levelled(padded))[None])
        chances = decoder(torch.tensor([tokens]), sound, torch.ones(1, len(tokens), dtype=bool)).exp()
        chances, choices = chances.topk(_CHOICES)
        true = (choices == torch.tensor([*tokens[1:], END])[:, None]) & (chances > _PLAUSIBLE)
        chances = torch.where(true.any(1, keepdim=True), chances * (1 - _TRUTH) + true * _TRUTH, chances)
        yield Lesson(voice, clip, tokens, sound[0], choices, chances)


def silence():
    """The answer for noise alone: the transcript ends at once."""
    chances = torch.zeros(1, _CHOICES)
    chances[0, 0] = 1
    return Lesson("", numpy.zeros(0, "f"), [START], torch.zeros(0), torch.arange(END, END + _CHOICES)[None], chances)


def _tokens(text, vocabulary):
    """Byte-pair encoding. The vocabulary lists its merges in order."""
    pieces = list(" " + text)
    while merges := [
        (vocabulary.ids[pair], at)
        for at in range(len(pieces) - 1)
        if (pair := pieces[at] + pieces[at + 1]) in vocabulary.ids
    ]:
        _, at = min(merges)
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return [vocabulary.ids[piece] for piece in pieces]
