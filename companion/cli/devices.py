"""`companion devices`: list the microphones and speakers."""

import argparse

from companion import settings
from companion.audio.devices import choose, list_devices, without_card_number
from companion.audio.sound_server import Role


def add_arguments(parser: argparse.ArgumentParser) -> None:
    settings.add_arguments(parser, "mic", "speaker")


def run(options: argparse.Namespace) -> int:
    chosen, devices = settings.from_options(options), list_devices()
    names: dict[Role, str | None] = {"microphone": chosen.mic, "speaker": chosen.speaker}
    for role, name in names.items():
        in_use = choose(devices, role, name)
        rows = [
            f"{'*' if device is in_use else ' '} {without_card_number(device.name)}  ({device.rate} Hz)"
            for device in devices
            if device.channels(role)
        ]
        print(f"{role.capitalize()}s:", *rows or ["  none; plug one in"], sep="\n  ")
    print("* marks the ones that will be used. Choose others with --mic NAME and --speaker NAME.")
    return 0
