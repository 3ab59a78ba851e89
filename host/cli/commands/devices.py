"""`gamehost devices`: the names that --microphone and --loudspeaker take."""

import argparse

from host.audio.devices import list_devices


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Choose one with --microphone NAME or --loudspeaker NAME. Part of a name is enough."


def run(args: argparse.Namespace) -> int:
    devices = list_devices()
    for kind in ("microphone", "loudspeaker"):
        found = [device for device in devices if device.kind == kind]
        names = [device.name for device in found]
        print(f"{kind.capitalize()}s (--{kind} NAME):")
        for device in found:
            twin = f" [{device.id}]" if names.count(device.name) > 1 else ""
            print(f"  {device.name}{twin}{' (default)' if device.default else ''}")
        if not found:
            print("  none found; 'gamehost doctor' helps")
    return 0
