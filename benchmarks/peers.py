"""Other offline recognisers, each set up as a careful user would, and each on one thread.

A peer turns samples into the nearest sentence of the grammar and a confidence. They all get the sound trimmed and
levelled as the companion does it, numbers as words or digits alike, and the same sound-alike words.
"""

import functools
import heapq
import itertools
import json
import math
import os

import numpy
from rapidfuzz import fuzz

from companion.english.language import language
from companion.english.sounds import in_words
from companion.english.words import phrase
from companion.hearing.recognizer import RATE
from companion.model_store import installed


def spoken(words):
    return " ".join(in_words(int(word)) if word.isdigit() else word for word in words)


@functools.cache
def steps(place, grammar):
    """What may be said next, and where it leads."""
    found = [(spoken([word]), target) for word, target in place.words.items() if "'" not in word]
    found += [(word + end, to) for word, at in found for end, to in at.words.items() if "'" in end]
    for slot, target in place.slots.items():
        choices = grammar.lists[slot.source]
        found += [(spoken(words), target) for words in [*choices.phrases, *((str(n),) for n in choices.numbers)]]
    return found


def places(grammar):
    found = [grammar.start]
    for place in found:
        found += dict.fromkeys(target for _, target in steps(place, grammar) if target not in found)
    return found


def nearest(transcript, grammar):
    """The sentence that is fewest letters away from a transcript, and rapidfuzz's score for the pair."""
    words = [part for word in phrase(transcript) for part in _as_spoken(word)][:40]
    order, done = itertools.count(), set()
    queue = [(0.0, next(order), 0, grammar.start, "")]
    while queue:
        cost, _, at, place, text = heapq.heappop(queue)
        if at == len(words) and place.endings:
            return text.strip(), fuzz.ratio(text.strip(), " ".join(words))
        if (at, place) in done:
            continue
        done.add((at, place))
        if at < len(words):
            heapq.heappush(queue, (cost + len(words[at]), next(order), at + 1, place, text))
        for said, target in steps(place, grammar):
            for end in range(at, min(at + said.count(" ") + 3, len(words)) + 1):
                wanted, got = said.replace(" ", ""), "".join(words[at:end])
                distance = (len(wanted) + len(got)) * (1 - fuzz.ratio(wanted, got) / 100)
                heapq.heappush(queue, (cost + distance, next(order), end, target, f"{text} {said}"))
    return "", 0


def _as_spoken(word):
    twin = language().sounds_like.get(word, [""])[0]
    if word.isdigit() and (len(word) > 2 or word[0] == "0"):
        return spoken(word).split()  # "0351" was said digit by digit
    return spoken([twin if twin.isdigit() else word]).split() if word.isascii() else []


def pcm(samples):
    return (samples * 32767).astype("<i2").tobytes()


class StockMoonshine:
    def __init__(self):
        if hasattr(os, "sched_setaffinity"):  # it has no setting for threads
            os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        from moonshine_voice import ModelArch, Transcriber

        # The sound is trimmed already, and its own detector would drop the shortest clips.
        self._transcriber = Transcriber(str(installed("moonshine")), ModelArch.TINY, options={"vad_threshold": "0"})

    def __call__(self, samples, grammar):
        transcript = self._transcriber.transcribe_without_streaming(samples.tolist(), RATE)
        return nearest(" ".join(line.text for line in transcript.lines), grammar)


class Whisper:
    """Greedy, told that the speech is English, and prompted with the grammar's own words."""

    def __init__(self):
        import onnxruntime
        from huggingface_hub import hf_hub_download
        from tokenizers import Tokenizer

        fetch, options = functools.partial(hf_hub_download, "Xenova/whisper-tiny"), onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._encoder = onnxruntime.InferenceSession(fetch("onnx/encoder_model.onnx"), options)
        self._decoder = onnxruntime.InferenceSession(fetch("onnx/decoder_model_merged_quantized.onnx"), options)
        self._tokenizer, self._filters = Tokenizer.from_file(fetch("tokenizer.json")).compile(), _mel_filters()

    def __call__(self, samples, grammar):
        sound = self._encoder.run(None, {"input_features": self._log_mel(samples)})[0]
        caches = [node.name for node in self._decoder.get_inputs() if node.name.startswith("past")]
        inputs = {name: numpy.zeros((1, 6, 0, 64), "f") for name in caches} | {"encoder_hidden_states": sound}
        end, tokens, latest = self._tokenizer.token_to_id("<|endoftext|>"), [], self._prompt(grammar)
        while latest != [end] and len(tokens) < 8 + 7 * len(samples) / RATE:
            inputs |= {"input_ids": numpy.array([latest]), "use_cache_branch": numpy.array([bool(tokens)])}
            logits, *present = self._decoder.run(None, inputs)
            inputs |= {name: cache for name, cache in zip(caches, present, strict=False) if len(cache)}
            tokens += (latest := [int(logits[0, -1, : end + 1].argmax())])
        return nearest(self._tokenizer.decode(tokens), grammar)

    def _prompt(self, grammar):
        words = dict.fromkeys(w for place in places(grammar) for said, _ in steps(place, grammar) for w in said.split())
        text = f"<|startofprev|> {', '.join(words)}.<|startoftranscript|><|en|><|transcribe|><|notimestamps|>"
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def _log_mel(self, samples):
        padded = numpy.pad(numpy.pad(samples, (0, 30 * RATE - len(samples))), 200, mode="reflect")
        frames = numpy.lib.stride_tricks.sliding_window_view(padded, 400)[::160][:3000] * numpy.hanning(401)[:-1]
        mel = numpy.log10(numpy.maximum(self._filters @ numpy.square(abs(numpy.fft.rfft(frames))).T, 1e-10))
        return ((numpy.maximum(mel, mel.max() - 8) + 4) / 4)[None].astype("f")


def _mel_filters():
    """Slaney's scale: linear to 1 kHz, logarithmic above."""
    step = math.log(6.4) / 27
    mels = numpy.linspace(0, 15 + math.log(8) / step, 82)
    edges = numpy.where(mels < 15, mels * 200 / 3, 1000 * numpy.exp(step * (mels - 15)))
    bins, triples = numpy.linspace(0, 8000, 201), numpy.lib.stride_tricks.sliding_window_view(edges, 3)
    return numpy.array([numpy.interp(bins, edge, [0, 2 / (edge[2] - edge[0]), 0]) for edge in triples])


class PocketSphinx:
    """With the grammar as a finite-state grammar, and pronunciations for the words that it lacks."""

    PRONUNCIATIONS = {  # noqa: RUF012
        "tazzle": "T AE Z AH L",
        "fizzwick": "F IH Z W IH K",
        "orla": "AO R L AH",
        "grumbo": "G R AH M B OW",
        "americano": "AH M EH R IH K AA N OW",
    }

    def __init__(self):
        from pocketsphinx import Decoder

        beams = {"beam": 1e-80, "pbeam": 1e-80, "wbeam": 1e-60}
        # Scoring every senone makes the path's score a confidence: its distance from the best sound in each frame.
        self._decoder = Decoder(lm=None, loglevel="FATAL", compallsen=True, bestpath=False, wip=1e-3, **beams)
        for word, phones in self.PRONUNCIATIONS.items():
            if not self._decoder.lookup_word(word):
                self._decoder.add_word(word, phones)
        self._grammar = None

    def __call__(self, samples, grammar):
        if grammar is not self._grammar:
            self._load(grammar)
        self._decoder.start_utt()
        self._decoder.process_raw(pcm(samples), full_utt=True)
        self._decoder.end_utt()
        best = self._decoder.hyp()
        return (best.hypstr, math.log(max(best.score, 1e-300)) / self._decoder.n_frames()) if best else ("", -math.inf)

    def _load(self, grammar):
        states, spare = (
            {place: n for n, place in enumerate(places(grammar), 1)},
            itertools.count(len(places(grammar)) + 1),
        )
        arcs = [(state, 0, 1.0) for place, state in states.items() if place.endings]
        for place, state in states.items():
            for said, target in steps(place, grammar):
                chain = [state, *(next(spare) for _ in said.split()[1:]), states[target]]
                arcs += [
                    (a, b, 1.0, word) for (a, b), word in zip(itertools.pairwise(chain), said.split(), strict=True)
                ]
        self._decoder.add_fsg("grammar", self._decoder.create_fsg("grammar", 1, 0, arcs))
        self._decoder.activate_search("grammar")
        self._grammar = grammar


class PlainVosk:
    """With the grammar's phrases and [unk]."""

    def __init__(self):
        import vosk

        vosk.SetLogLevel(-2)
        self._decoder = functools.partial(vosk.KaldiRecognizer, vosk.Model(str(installed("vosk"))), RATE)

    def __call__(self, samples, grammar):
        phrases = sorted({said for place in places(grammar) for said, _ in steps(place, grammar)})
        decoder = self._decoder(json.dumps([*phrases, "[unk]"]))
        results = [decoder.Result()] if decoder.AcceptWaveform(pcm(samples)) else []
        return nearest(" ".join(json.loads(result)["text"] for result in [*results, decoder.FinalResult()]), grammar)
