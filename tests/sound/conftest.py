import pytest

from tests.support import sound_card


@pytest.fixture
def card(monkeypatch):
    """A running virtual sound card, which is also this process's own."""
    if not sound_card.AVAILABLE:
        pytest.skip("needs pulseaudio, pulseaudio-utils and libasound2-plugins")
    with sound_card.SoundCard() as running:
        for name, value in running.variables.items():
            monkeypatch.setenv(name, value)
        yield running
