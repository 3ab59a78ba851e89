"""`gamehost models`: list, fetch, add and remove models."""

import argparse
from pathlib import Path

from host.embeddings.files import EMBEDDINGS, model_for
from host.engines import models
from host.engines.piper import PIPER, piper_voice
from host.engines.registry import ENGINE_CHOICES, choose_model, find_model, find_second_opinion, model_names
from host.errors import GamehostError, Message
from host.messages import translated
from host.models.downloads import models_dir
from host.paths import check_language, languages
from host.storage.settings import default_language


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show the installed models (the default)")
    fetch = actions.add_parser("fetch", help="download a model now, to play without a network later")
    fetch.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"{model_names()}, or a Piper voice; without one, all that the language needs",
    )
    fetch.add_argument("--lang", metavar="L", help="default: the language that you play in")
    fetch.add_argument("--engine", choices=ENGINE_CHOICES, default="auto")
    fetch.set_defaults(action=_fetch)
    add = actions.add_parser("add", help="install models from a folder or zip, without a network")
    add.add_argument("source", type=Path, metavar="FOLDER", help="a model, or a folder of models")
    add.set_defaults(action=_add)
    remove = actions.add_parser("remove", help="delete a model")
    remove.add_argument("names", nargs="+", metavar="NAME")
    remove.set_defaults(action=_remove)


def run(args: argparse.Namespace) -> int:
    args.action(args)
    return 0


def _list(_: argparse.Namespace) -> None:
    chosen = {lang: choose_model(lang) for lang in languages()}
    print(translated("Models are kept in {}", models_dir()))
    for folder in models.installed():
        megabytes = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
        hears = ", ".join(lang for lang, choice in chosen.items() if choice == folder.resolve())
        use = Message("hears {}", hears) if hears else "a voice" if PIPER.holds(folder) else ""
        print(f"  {folder.name:<30} {megabytes:5.0f} MB  {translated(use)}".rstrip())
    for lang, choice in chosen.items():
        if isinstance(choice, str):
            print(
                f"  {choice:<30} ",
                translated("missing  would hear {}: gamehost models fetch --lang {}", lang, lang),
            )


def _fetch(args: argparse.Namespace) -> None:
    lang = check_language(args.lang or default_language())
    for name in args.names or [None, model_for(lang)]:
        # Piper's voices start with a locale, as in en_US-john-medium.
        if name and "_" in name.partition("-")[0] and not Path(name).exists():
            folder = piper_voice(name).parent
        elif name in EMBEDDINGS.models:
            folder = EMBEDDINGS.fetch(name)
        else:
            folder = find_model(lang, args.engine, name)
            if name is None and (second := find_second_opinion(lang, folder.name)):
                print(translated("{} is ready.", second.name))
        if folder.resolve().parent != models_dir().resolve():
            raise GamehostError("{} is a folder. 'gamehost models add {}' installs it.", name, name)
        print(translated("{} is ready.", folder.name))


def _add(args: argparse.Namespace) -> None:
    for folder in models.add(args.source):
        print(translated("{} is ready.", folder.name))


def _remove(args: argparse.Namespace) -> None:
    for name in args.names:
        models.remove(name)
        print(translated("{} is removed.", name))
