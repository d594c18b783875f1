"""The reader's training loop."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from companion.understanding.reader.inputs import ReaderInput
from companion.understanding.reader.model import WordVectors
from companion.understanding.reader.spans import Tags
from training.reader.examples import Example, ExampleMaker
from training.reader.lines import Line
from training.reader.network import ReaderNetwork

_RATE, _RATE_FOR_NEW_WEIGHTS = 2e-4, 1.5e-3
_BATCH_TOKENS = 640
_WARM_UP = 0.04
_LEARNT_SHARE, _UNLEARNT = 0.25, 0.5
"""An epoch shows this share of the lines that had no loss when last shown, rising to all of those with this loss."""
_EMPTY_WEIGHT, _VALUE_WEIGHT = 2.0, 5.0
"""Against a label's 1. Few words hold a value, and one that is missed spoils the whole move."""
_MASK, _MASKED_SHARE = 103, 0.02
_NO_TAG = -100

_Row = tuple[Line, ReaderInput, numpy.ndarray]


def learn(
    network: ReaderNetwork,
    vectors: WordVectors,
    lines: Sequence[Line],
    epochs: int,
    checkpoint: Path,
    last_losses: dict[str, float],
) -> None:
    """`last_losses` has each line's loss by its text, from the run that this one resumes."""
    random, began = Random(0), time.monotonic()
    maker = ExampleMaker(lines, random)
    old = [weights for part in (network.layers, network.norm) for weights in part.parameters()] + [network.positions]
    groups = [(old, _RATE), ([*network.head.parameters()], _RATE_FOR_NEW_WEIGHTS), ([network.context.weight], _RATE)]
    optimizer = torch.optim.AdamW([{"params": weights, "peak": rate} for weights, rate in groups], fused=True)
    for epoch in range(epochs):
        chances = (_LEARNT_SHARE + last_losses.get(line.text, _UNLEARNT) / _UNLEARNT for line in lines)
        shown = [line for line, chance in zip(lines, chances, strict=True) if random.random() < chance]
        batches = list(_batches(shown, maker, vectors, network.tags, random))
        random.shuffle(batches)
        network.train()
        for index, batch in enumerate(batches):
            done = (epoch + index / len(batches)) / epochs
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            each = _losses(network, vectors, batch)
            (each.sum() * len(batch[0][1].ids) ** 0.5 / 200).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            last_losses |= {line.text: loss for (line, _, _), loss in zip(batch, each.tolist(), strict=True)}
        torch.save({"tags": vars(network.tags), "weights": network.state_dict(), "losses": last_losses}, checkpoint)
        loss, minutes = numpy.mean([*last_losses.values()]), (time.monotonic() - began) / 60
        print(f"epoch {epoch + 1}: {len(shown):,} lines, loss {loss:.3f}, {minutes:.0f} min", flush=True)


def _batches(
    lines: Sequence[Line], maker: ExampleMaker, vectors: WordVectors, tags: Tags, random: Random
) -> Iterator[list[_Row]]:
    by_length: dict[int, list[_Row]] = defaultdict(list)
    for line in random.sample(lines, len(lines)):
        if (example := maker.make(line)).words:
            tokens = vectors.pieces.tokens(example.words, example.situation)
            by_length[len(tokens.ids)].append((line, tokens, _targets(example, tokens, tags)))
    for length, rows in by_length.items():
        count = -(-len(rows) * length // _BATCH_TOKENS)
        yield from (rows[first::count] for first in range(min(count, len(rows))))


def _targets(example: Example, tokens: ReaderInput, tags: Tags) -> numpy.ndarray:
    """For each token: its label, its slot, whether a move begins there, and whether a value does."""
    by_word = numpy.zeros((len(example.words), 4), numpy.int64)
    for span in example.spans:
        by_word[span.start : span.end, 0], by_word[span.start, 2] = tags.labels.index(span.label), 1
        for slot, start, end in span.values:
            by_word[start:end, 1], by_word[start, 3] = tags.slots.index(slot), 1
    targets = numpy.full((len(tokens.ids), 4), _NO_TAG)
    targets[tokens.firsts] = by_word
    return targets


def _losses(network: ReaderNetwork, vectors: WordVectors, batch: list[_Row]) -> Tensor:
    """Each line's mean over its words."""
    ids = torch.tensor([tokens.ids for _, tokens, _ in batch])
    ids[torch.rand(ids.shape) < _MASKED_SHARE] = _MASK  # as a word that was misheard
    features = torch.from_numpy(numpy.stack([tokens.features for _, tokens, _ in batch]))
    targets = torch.from_numpy(numpy.stack([targets for _, _, targets in batch]))
    with torch.autocast("cpu", enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
        labels, slots, begins = network.scores(torch.from_numpy(vectors[ids.tolist()]), features)
    weights = torch.tensor([_EMPTY_WEIGHT] + [_VALUE_WEIGHT] * (len(network.tags.slots) - 1))
    tagged = targets[..., 0] != _NO_TAG
    loss = cross_entropy(labels.transpose(1, 2), targets[..., 0], reduction="none")
    loss = loss + cross_entropy(slots.transpose(1, 2), targets[..., 1], weights, reduction="none")
    loss = loss + binary_cross_entropy_with_logits(begins, targets[..., 2:].float(), reduction="none").sum(-1) * tagged
    return loss.sum(1) / tagged.sum(1)
