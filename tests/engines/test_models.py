"""Getting and keeping models. Every download here comes from a server on loopback."""

import io
import shutil
import sys
import threading
import zipfile
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from host.audio.child import Child, import_module
from host.cli.main import main
from host.engines import models, vosk
from host.engines.registry import choose_model, find_model, load_recogniser
from host.errors import GamehostError
from host.models.downloads import models_dir
from tests.models.hub import point_hub_at

ENGLISH = "vosk-model-small-en-us-0.15"


def zipped(*names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, "weights" * 100)
    return data.getvalue()


WHOLE = zipped(f"{ENGLISH}/am/final.mdl", f"{ENGLISH}/conf/model.conf")


@pytest.fixture(autouse=True)
def makers(monkeypatch, tmp_path):
    state = SimpleNamespace(status=200, body=WHOLE, missing=0, asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append(self.path)
            self.send_response(state.status)
            self.send_header("Content-Length", str(len(state.body) + state.missing))
            self.end_headers()
            self.wfile.write(state.body)

        def do_HEAD(self):
            state.asked.append(self.path)
            self.send_error(state.status)

        def log_message(self, *_):
            pass

    state.server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=state.server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setattr(vosk, "ADDRESS", f"http://127.0.0.1:{state.server.server_port}")
    point_hub_at(vosk.ADDRESS, monkeypatch)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("GAMEHOST_CACHE", str(tmp_path / "cache"))
    yield state
    state.server.shutdown()
    state.server.server_close()


def install(name):
    (models_dir() / name).mkdir(parents=True)
    for file in ("weights.safetensors", "config.json", "tokenizer.json"):
        (models_dir() / name / file).touch()
    return (models_dir() / name).resolve()


def test_a_model_in_an_earlier_format_is_fetched_again_or_can_be_removed(makers):
    (folder := install("whisper-base.en")).joinpath("weights.safetensors").rename(folder / "model.bin")
    assert choose_model("en") == "whisper-base.en"
    assert main(["models", "remove", "whisper-base.en"]) == 0
    assert not folder.exists()


def test_with_no_model_to_be_had_the_next_start_tries_the_default_again(makers):
    makers.status = 403
    for _ in range(2):
        with pytest.raises(GamehostError, match=r"Cannot download whisper-base\.en"):
            find_model("en")


def test_vosk_is_fetched_once_and_hears_unasked_only_while_whisper_cannot(makers, capsys, monkeypatch):
    assert choose_model("en") == "whisper-base.en"
    folder = find_model("en", "vosk")
    assert "Downloading" in capsys.readouterr().err
    assert (folder / "conf" / "model.conf").is_file()
    assert find_model("en", "vosk") == folder.resolve()
    assert makers.asked == [f"/{ENGLISH}.zip"]
    assert choose_model("en") == "whisper-base.en"
    makers.status = 403
    assert find_model("en") == folder.resolve()
    with pytest.raises(GamehostError, match="Cannot download whisper"):
        find_model("de")
    whisper = install("whisper-base.en")
    assert find_model("en") == whisper
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert find_model("en") == folder.resolve()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"status": 404}, "answers 404"),
        ({"missing": 500}, "connection failed"),
        ({"body": b"<html>Log in to the hotel's network</html>"}, "damaged or no zip"),
        ({"body": zipped("README")}, "no complete model"),
    ],
)
def test_a_failed_download_names_its_cause_and_leaves_nothing(makers, fault, cause):
    vars(makers).update(fault)
    with pytest.raises(GamehostError, match=cause):
        find_model("en", "vosk")
    assert list(models.models_dir().iterdir()) == []
    vars(makers).update(status=200, body=WHOLE, missing=0)
    assert models.kind_of(find_model("en", "vosk")) == "vosk"


def test_without_a_network_the_message_tells_the_way_round(makers, capsys):
    makers.server.shutdown()
    makers.server.server_close()
    for arguments in (["--engine", "vosk"], ["whisper-tiny"], ["en_US-john-medium"]):
        assert main(["models", "fetch", *arguments]) == 2
        assert "gamehost models add FOLDER" in capsys.readouterr().err
    assert list(models.models_dir().iterdir()) == []


def test_models_travel_in_a_folder_are_listed_and_removed(makers, tmp_path, capsys):
    stick = tmp_path / "stick"
    (stick / "en_US-x-low").mkdir(parents=True)
    for name in ("en_US-x-low.onnx", "en_US-x-low.onnx.json"):
        (stick / "en_US-x-low" / name).write_text("{}")
    (stick / f"{ENGLISH}.zip").write_bytes(WHOLE)
    (stick / "notes.txt").write_text("for Gran")
    assert main(["models", "add", str(stick)]) == 0
    shutil.rmtree(stick)
    capsys.readouterr()
    assert main(["models"]) == 0
    listed = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in listed if "vosk" in line or "a voice" in line] == [
        "en_US-x-low",
        ENGLISH,
    ]
    assert main(["models", "remove", ENGLISH]) == 0
    assert [folder.name for folder in models.models_dir().iterdir()] == ["en_US-x-low"]
    assert makers.asked == []


def test_a_half_deleted_model_is_fetched_again():
    (find_model("en", "vosk") / "am" / "final.mdl").unlink()
    assert models.installed() == []
    assert models.kind_of(find_model("en", "vosk")) == "vosk"


@pytest.mark.parametrize(
    "files", [["am/final.mdl"], ["weights.safetensors", "config.json", "tokenizer.json"]]
)
def test_a_damaged_model_gets_a_message(tmp_path, files):
    for name in files:
        (tmp_path / "model" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "model" / name).write_text("not a model")
    with pytest.raises(GamehostError, match="is damaged"):
        load_recogniser("en", model=str(tmp_path / "model"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fetch", "gigantic"], "no model 'gigantic'"),
        (["fetch", "base", "--engine", "vosk"], "for whisper, not for vosk"),
        (["fetch", "--lang", "xx"], "no language"),
        (["remove", ".."], "No model '..' is installed"),
        (["add", "{folder}/nowhere"], "no file or folder"),
        (["add", "{folder}"], "holds no"),
        (["fetch", "{folder}"], "holds no"),
    ],
)
def test_bad_usage_gets_one_message(arguments, cause, capsys, tmp_path):
    assert main(["models", *(each.format(folder=tmp_path) for each in arguments)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("medium", "whisper-medium"),
        ("whisper-base.en", "whisper-base.en"),
        ("openai/whisper-large-v3-turbo", "whisper-large-v3-turbo"),
        ("openai/whisper-large-v9", "whisper-large-v9"),
    ],
)
def test_any_of_openais_whispers_can_be_named(text, name):
    assert choose_model("en", model=text) == name


@pytest.mark.parametrize("text", ["whisper-bsae", "openai/whisper-../x", "other/whisper-base"])
def test_a_slip_is_no_whisper(text):
    with pytest.raises(GamehostError, match="no model"):
        choose_model("en", model=text)


def test_vosk_loads_from_a_folder_with_an_umlaut(tmp_path, monkeypatch):
    from host.engines.vosk import recogniser

    def kaldi_on_windows(path):
        """It hands UTF-8 to functions that expect the system's code page."""
        return Path(path.encode().decode("cp1252"), "final.mdl").read_text()

    (folder := tmp_path / "Jürgen" / "model").mkdir(parents=True)
    (folder / "final.mdl").write_text("weights")
    monkeypatch.setattr(recogniser, "_Model", kaldi_on_windows)
    before = Path.cwd()
    assert load_recogniser("en", model=str(folder)).model == "weights"
    assert Path.cwd() == before


@pytest.mark.parametrize(
    ("module", "failure"),
    [
        ("onnxruntime", "FileNotFoundError(\"Could not find module 'x.dll' (or one of its dependencies).\")"),
        ("onnxruntime", "ImportError('DLL load failed while importing onnxruntime_pybind11_state')"),
    ],
)
def test_a_missing_runtime_is_named_before_anything_is_downloaded(
    makers, tmp_path, monkeypatch, module, failure
):
    (tmp_path / f"{module}.py").write_text(f"raise {failure}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, module, raising=False)
    with pytest.raises(GamehostError, match=r"Visual C\+\+ runtime.*vc_redist"):
        find_model("en", "whisper")
    assert makers.asked == []
    with closing(Child(import_module)) as child, pytest.raises(GamehostError, match="vc_redist"):
        child.send(module)
        child.receive(60)
