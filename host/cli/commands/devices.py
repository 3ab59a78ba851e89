"""`gamehost devices`: the names that --microphone and --loudspeaker take."""

import argparse

from host.audio.devices import list_devices
from host.messages import translated


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Choose one with --microphone NAME or --loudspeaker NAME. Part of a name is enough."


def run(args: argparse.Namespace) -> int:
    devices = list_devices()
    for kind in ("microphone", "loudspeaker"):
        found = [device for device in devices if device.kind == kind]
        names = [device.name for device in found]
        print(f"{translated('Microphones' if kind == 'microphone' else 'Loudspeakers')} (--{kind} NAME):")
        for device in found:
            twin = f" [{device.id}]" if names.count(device.name) > 1 else ""
            print(f"  {device.name}{twin}{translated(' (default)') if device.default else ''}")
        if not found:
            print(" ", translated("none found; 'gamehost doctor' helps"))
    return 0
