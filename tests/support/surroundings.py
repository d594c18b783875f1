"""Rooms and noises, made from random numbers. No two are alike, and none is a recording."""

import numpy

RATE = 16_000


def mixed(speech, noise, decibels):
    """Lay speech in the middle of a longer noise, so many decibels above it by mean power."""
    start = (len(noise) - len(speech)) // 2
    sound = noise * (speech.std() / noise.std() / 10 ** (decibels / 20))
    sound[start : start + len(speech)] += speech
    return sound.astype("f")


def in_a_room(samples, chance, seconds=0.4, decibels=0.0):
    """Add echoes that fade by 60 dB in `seconds`, and together are `decibels` below the direct sound."""
    time = numpy.arange(round(seconds * RATE)) / RATE
    echoes = coloured(len(time), chance, tilt=chance.uniform(-2, 0.5), ripple=2) * 10 ** (-3 * time / seconds)
    echoes[: round(chance.uniform(0.002, 0.015) * RATE)] = 0
    echoes *= 10 ** (-decibels / 20) / numpy.linalg.norm(echoes)
    echoes[0] = 1
    size = _roomy(len(samples) + len(echoes))
    return numpy.fft.irfft(numpy.fft.rfft(samples, size) * numpy.fft.rfft(echoes, size))[: len(samples)].astype("f")


def filtered(samples, chance, tilt=0.0, ripple=4.0, highest=RATE):
    """Slope the spectrum by `tilt` dB an octave, and bend it at random by about `ripple` dB."""
    size = _roomy(len(samples))
    hertz = numpy.fft.rfftfreq(size, 1 / RATE).astype("f")
    octaves, knots = numpy.log2(numpy.maximum(hertz, 50) / 500), numpy.linspace(-3.4, 4, 10)
    decibels = tilt * octaves + numpy.interp(octaves, knots, chance.normal(0, ripple, len(knots))).astype("f")
    gains = 10 ** (decibels / 20) * (hertz < highest)
    return numpy.fft.irfft(numpy.fft.rfft(samples, size) * gains)[: len(samples)].astype("f")


def coloured(length, chance, tilt=-3.0, ripple=4.0):
    return _unit(filtered(chance.standard_normal(length, "f"), chance, tilt, ripple))


def wind(length, chance):
    bands = (coloured(length, chance, chance.uniform(-12, -3), 6) * _swell(length, chance, 1.5, 5) for _ in range(2))
    return _unit(sum(bands))


def traffic(length, chance):
    """Tyres, and an engine or a horn."""
    tyres = coloured(length, chance, chance.uniform(-6, -1)) * _swell(length, chance, 0.7, 2)
    turns = numpy.cumsum(chance.choice([35, 60, 110, 400]) * _swell(length, chance, 1, 1)) / RATE
    engine = _unit(filtered((turns % 1 - 0.5).astype("f"), chance, ripple=7)) * _swell(length, chance, 1, 8)
    return _unit(tyres + chance.uniform(0, 0.5) * _unit(engine))


def clatter(length, chance):
    """Cups, dice, footsteps and birds, over a hiss."""
    sound, time = 0.02 * coloured(length, chance), numpy.arange(RATE // 4, dtype="f") / RATE
    for start in chance.integers(length, size=1 + chance.poisson(3 * length / RATE)):
        glide = chance.choice([0, 0, chance.uniform(-2, 2)])
        ring = sum(
            numpy.sin(2 * numpy.pi * hertz * time * (1 + glide * time)) for hertz in chance.uniform(300, 5500, 3)
        )
        knock = ring if chance.random() < 0.5 else coloured(len(time), chance, chance.uniform(-6, 2))
        knock = knock * numpy.exp(-time / chance.uniform(0.004, 0.06)) * chance.lognormal(0, 0.7)
        sound[start : start + len(time)] += knock[: length - start]
    return _unit(sound)


def crowd(length, chance, talk, talkers=8):
    """People at other tables. `talk()` gives a clip of speech."""
    sound = numpy.zeros(length, "f")
    for _ in range(talkers):
        at, loudness = -chance.integers(RATE), chance.uniform(0.4, 1)
        while at < length:
            clip = _unit(talk())
            part = clip[max(-at, 0) : length - at]
            sound[max(at, 0) : max(at, 0) + len(part)] += loudness * part
            at += len(clip) + chance.integers(RATE // 3)
    far = in_a_room(sound, chance, chance.uniform(0.4, 1), chance.uniform(-12, -2))
    return _unit(filtered(far, chance, chance.uniform(-2, 1), 3))


def _swell(length, chance, hertz, decibels):
    """A gain that wanders."""
    knots = chance.normal(0, decibels, 2 + round(hertz * length / RATE))
    return numpy.interp(numpy.linspace(0, len(knots) - 1, length), range(len(knots)), 10 ** (knots / 20)).astype("f")


def _unit(samples):
    return (samples / max(samples.std(), 1e-9)).astype("f")


def _roomy(length):
    """A length that the FFT is quick at."""
    return -(-length // 4096) * 4096
