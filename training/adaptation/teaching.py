"""Teach the encoder to hear a roughened clip as it hears the clean one, and to hear nothing in noise alone."""

import sys

import numpy
import torch

from companion.hearing.recognizer import RATE
from training.adaptation.lessons import MARGIN, silence
from training.adaptation.network import Decoder
from training.adaptation.roughening import Roughener

_LENGTHS = [round(seconds * RATE) for seconds in (1.25, 1.75, 2.25, 2.75, 3.5, 4.5)]
_BATCH_SAMPLES = 24 * RATE
_HOP = 384  # samples for each of the encoder's frames
_LEARNING_RATE, _WARM_UP = 3e-3, 30
_LIKENESS = 10.0  # the weight of the encoder's own output, beside the words
_NOBODY = 0.08


def teach(encoder, lessons, steps):
    chance, decoder = numpy.random.default_rng(1), Decoder()
    batches = _batches(lessons, Roughener([lesson.clip for lesson in lessons], chance), chance)
    optimiser = torch.optim.AdamW(encoder.learned, _LEARNING_RATE, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / _WARM_UP, 1.02 - step / steps))
    recent = []
    for step, batch in zip(range(1, steps + 1), batches, strict=False):
        words, likeness = _losses(encoder, decoder, batch)
        (words + _LIKENESS * likeness).backward()
        torch.nn.utils.clip_grad_norm_(encoder.learned, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        pace.step()
        recent.append((words.item(), likeness.item()))
        if step % 50 == 0:
            print(step, *numpy.mean(recent[-50:], axis=0).round(3), file=sys.stderr, flush=True)


def _batches(lessons, roughener, chance):
    """Clips of about one length go together, and the rest of each row is its background."""
    natural = numpy.array([2.0 if lesson.voice.startswith("piper") else 1.0 for lesson in lessons])
    waiting = {length: [] for length in _LENGTHS}
    while True:
        lesson, speed = lessons[chance.choice(len(lessons), p=natural / natural.sum())], roughener.tape_speed()
        spoken = round(len(lesson.clip) / speed)
        needed = spoken + RATE * (0.4 + chance.exponential(0.25))
        if not (length := next((length for length in _LENGTHS if length >= needed), 0)):
            continue
        if chance.random() < _NOBODY:
            waiting[length].append((silence(), roughener.nobody(length), 0, 1))
        else:
            start = round((length - spoken) * chance.uniform(0.3, 0.85))
            waiting[length].append((lesson, roughener.speech(lesson.clip, speed, start, length), start, speed))
        if len(waiting[length]) == _BATCH_SAMPLES // length:
            yield waiting[length]
            waiting[length] = []
            roughener.refresh()


def _losses(encoder, decoder, batch):
    lessons, samples, _, _ = zip(*batch, strict=True)
    sounds = encoder(torch.from_numpy(numpy.stack(samples)))
    tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(lesson.tokens) for lesson in lessons], batch_first=True)
    scores = decoder(tokens, sounds, tokens > 0)
    choices, chances = (torch.cat([getattr(lesson, part) for lesson in lessons]) for part in ("choices", "chances"))
    # All the other tokens count as one more choice, or it would learn to be surer than its teacher.
    given = torch.cat([scores.gather(1, choices), scores.scatter(1, choices, -1e4).logsumexp(1, keepdim=True)], 1)
    wanted = torch.cat([chances, 1 - chances.sum(1, keepdim=True)], 1).clamp(min=1e-9)
    words = (wanted * (wanted.log() - given)).sum(1).mean()
    targets, weights = torch.zeros(sounds.shape), torch.zeros(sounds.shape[:2])
    for row, (lesson, _, start, speed) in enumerate(batch):
        if len(lesson.clip):
            at = ((torch.arange(sounds.shape[1]) + 1) * _HOP - start) * speed + MARGIN
            weights[row] = (at >= MARGIN) & (at < MARGIN + len(lesson.clip))
            targets[row] = lesson.sound[(at / _HOP - 1).round().long().clamp(0, len(lesson.sound) - 1)]
    return words, ((sounds - targets).square().mean(2) * weights).sum() / weights.sum().clamp(min=1)
