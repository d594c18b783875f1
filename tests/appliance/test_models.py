"""`companion models`, against a web server on this machine."""

import dataclasses
import fcntl
import hashlib
import io
import random
import stat
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from huggingface_hub import constants, file_download

from companion import folders, limits, model_store
from companion.cli.main import main
from companion.errors import CompanionError
from companion.model_store import download, install
from companion.model_store.manifest import Download, manifest

VOSK_FILES = {f"vosk-model/{name}": name.encode() * 50 for name in manifest()["vosk"].needs}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = self.server.files.get(self.path)
        if content is None:
            self.send_error(404)
            return
        start = int(self.headers.get("Range", "0").strip("bytes=-")) if self.server.resumes else 0
        self.server.starts.append(start)
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        self.server.send(self.wfile, content[start:])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Every download in this file goes to this server, whatever the manifest says."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.send = {}, [], lambda line, content: line.write(content)
        server.starts, server.resumes = [], True
        monkeypatch.setattr(file_download, "time", SimpleNamespace(sleep=lambda _seconds: None))  # between tries
        monkeypatch.setenv(download.MIRROR, f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        yield server
        server.shutdown()


@pytest.fixture
def publish(server, monkeypatch):
    """Make these contents a model's true files, in the manifest and on the server."""

    def publish(name, *contents):
        model, downloads = manifest()[name], []
        for real, content in zip(model.downloads, contents, strict=True):
            server.files["/" + real.name] = content
            downloads.append(Download(real.url, len(content), hashlib.sha256(content).hexdigest()))
        monkeypatch.setitem(manifest(), name, dataclasses.replace(model, downloads=tuple(downloads)))

    return publish


@pytest.fixture
def refusal(capsys):
    """Run a command that must fail in one line and change no model, and return that line."""

    def refusal(*arguments):
        before = stored()
        capsys.readouterr()
        assert main(["models", *map(str, arguments)]) == 1
        output = capsys.readouterr()
        assert (output.out, output.err.count("\n")) == ("", 1)
        assert stored() == before
        return output.err

    return refusal


def stored():
    files = [path for path in folders.data().parent.rglob("*") if path.is_file() and path.name != ".lock"]
    files = [path for path in files if not path.parent.name.endswith("-download")]
    return {str(path.relative_to(folders.models())): path.read_bytes() for path in files}


def status_of(name, capsys):
    capsys.readouterr()
    assert main(["models"]) == 0
    return next(line[11:24].strip() for line in capsys.readouterr().out.splitlines() if line.startswith(name))


def test_a_model_is_got_listed_and_removed(publish, server, capsys):
    publish("vosk", zipped(VOSK_FILES))
    assert status_of("vosk", capsys) == "not installed"

    assert main(["models", "get", "vosk"]) == main(["models", "get", "Vosk"]) == 0
    assert len(server.asked) == 1
    assert stored() == {name.replace("vosk-model", "vosk"): data for name, data in VOSK_FILES.items()}
    assert model_store.installed("vosk") == folders.models() / "vosk"
    assert status_of("vosk", capsys) == "installed"

    assert main(["models", "remove", "vosk"]) == main(["models", "remove", "vosk"]) == 0
    assert (stored(), model_store.installed("vosk")) == ({}, None)


def test_moonshine_is_built_in(refusal, capsys):
    assert status_of("moonshine", capsys) == "built in"
    assert (model_store.installed("moonshine") / "encoder_model.ort").stat().st_size > 1e6
    assert "--model DIR" in refusal("remove", "moonshine")


def test_a_terminal_gets_a_progress_bar(publish, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    publish("piper", bytes(300_000), b"{}")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stdout", terminal := Terminal())
    assert main(["models", "get", "piper"]) == 0
    assert "300.0/300.0 kB" in terminal.getvalue()


def test_half_a_voice_is_never_installed(publish, server, refusal):
    publish("piper", b"weights", b"{}")
    del server.files["/en_US-ljspeech-medium.onnx.json"]
    assert "404" in refusal("get", "piper")


@pytest.mark.parametrize(
    ("send", "cause"),
    [
        (lambda line, content: line.write(content[::-1]), "checksum"),
        (lambda line, content: line.write(content[:100]), "closed connection"),
        (lambda line, content: threading.Event().wait(0.2), "timed out"),
    ],
)
def test_a_failed_download_keeps_the_installed_model(publish, server, refusal, monkeypatch, send, cause):
    publish("vosk", zipped(VOSK_FILES))
    assert main(["models", "get", "vosk"]) == 0
    server.send = send
    if cause == "timed out":
        monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.05)
    assert cause in refusal("get", "vosk", "--again")


def test_a_download_resumes_each_time_the_connection_drops(publish, server, capsys):
    archive = zipped(VOSK_FILES | {"vosk-model/noise": (noise := random.Random(1).randbytes(1_000_000))})
    publish("vosk", archive)
    server.send = lambda line, content: line.write(content[:100_000])
    assert main(["models", "get", "vosk", "--quiet"]) == 0
    assert (stored()["vosk/noise"], capsys.readouterr()) == (noise, ("", ""))
    assert len(server.starts) > 10 and server.starts == sorted(set(server.starts))
    assert sorted(path.name for path in folders.models().iterdir()) == [".lock", "vosk"]


@pytest.mark.parametrize("resumes", [True, False])
def test_the_next_try_carries_on_from_a_failed_one_if_the_server_can(publish, server, refusal, resumes):
    publish("piper", weights := random.Random(2).randbytes(500_000), b"{}")
    server.send = lambda line, content: line.write(content[:200_000] if content == weights else b"")
    assert "try again" in refusal("get", "piper")
    server.starts, server.resumes, server.send = [], resumes, lambda line, content: line.write(content)
    assert main(["models", "get", "piper"]) == 0
    assert (server.starts[0] > 100_000, stored()["piper/en_US-ljspeech-medium.onnx"]) == (resumes, weights)


def test_a_spoilt_download_is_not_resumed(publish, server, refusal):
    publish("piper", b"weights", b"{}")
    server.send = lambda line, content: line.write(content.upper())
    assert "checksum" in refusal("get", "piper")
    server.send = lambda line, content: line.write(content)
    assert main(["models", "get", "piper"]) == 0


def test_no_other_command_loads_the_download_library():
    script = (
        "import sys; from companion.cli.main import main; main(['models']); print('huggingface_hub' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("False\n")


def test_no_download_follows_a_branch():
    assert [each for model in manifest().values() for each in model.downloads if "/resolve/main/" in each.url] == []


def test_a_download_stops_at_the_size_in_the_manifest(publish, server):
    publish("piper", bytes(100_000), b"{}")
    server.files["/en_US-ljspeech-medium.onnx"] = bytes(400_000)
    counts = []
    with pytest.raises(CompanionError, match="checksum"):
        install.get(manifest()["piper"], counts.append)
    assert 0 < max(counts) <= 100_000


def test_ctrl_c_installs_nothing(publish):
    def interrupt(_count):
        raise KeyboardInterrupt

    publish("vosk", zipped(VOSK_FILES))
    with pytest.raises(KeyboardInterrupt):
        install.get(manifest()["vosk"], interrupt)
    assert stored() == {}


def test_what_a_killed_install_left_is_cleared(publish):
    publish("piper", b"weights", b"{}")
    for leftover in (".partial/new/half.onnx", "piper/en_US-ljspeech-medium.onnx"):
        (folders.models() / leftover).parent.mkdir(parents=True)
        (folders.models() / leftover).write_text("half")
    assert main(["models", "get", "piper"]) == 0
    assert sorted(stored().values()) == [b"weights", b"{}"]


def test_one_install_runs_at_a_time(refusal):
    folders.models().mkdir(parents=True)
    with (folders.models() / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "wait for it" in refusal("get", "vosk")


def test_the_real_piper_voice_matches_the_manifest(server):
    from tests.support.voices import voice_files

    assert main(["models", "import", "piper", str(voice_files("ljspeech"))]) == 0
    assert model_store.installed("piper")
    assert server.asked == []


def test_another_model_is_imported_only_when_asked_for(refusal, tmp_path):
    archive = tmp_path / "other.zip"
    archive.write_bytes(zipped({"__MACOSX/._junk": b"", **VOSK_FILES}))
    assert "--unchecked" in refusal("import", "vosk", archive)
    assert main(["models", "import", "vosk", str(archive), "--unchecked"]) == 0
    assert sorted(path.name for path in model_store.installed("vosk").iterdir()) == ["am", "conf", "graph"]


def test_import_names_the_missing_file(refusal, tmp_path):
    assert "is not a file" in refusal("import", "vosk", tmp_path)
    (tmp_path / "voice.onnx").touch()
    assert "voice.onnx.json is missing" in refusal("import", "piper", tmp_path / "voice.onnx")


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "no zip file"),
        (lambda: zipped(VOSK_FILES)[:-30], "no zip file"),
        (lambda: zipped({}), "lacks am/final.mdl"),
        (lambda: zipped({name: b"" for name in VOSK_FILES if "HCLr" not in name}), "lacks graph/HCLr.fst"),
        (lambda: zipped({**VOSK_FILES, "../../escaped": b""}), "outside its folder"),
        (lambda: zipped({**VOSK_FILES, str(folders.data() / "escaped"): b""}), "outside its folder"),
        (lambda: zipped({**VOSK_FILES, link("vosk-model/link"): b".."}), "is a link"),
        (lambda: zipped({**VOSK_FILES, "vosk-model/am/final.mdl/inside": b""}), "one name twice"),
        (lambda: zipped(VOSK_FILES, zipfile.ZIP_BZIP2), "unusual"),
        (lambda: zipped({**VOSK_FILES, "zeros": bytes(4_000_000)}), "unpacks to over"),
        (lambda: zipped({str(n): b"" for n in range(limits.ARCHIVE_FILES + 1)}), "over 1,000 files"),
        (lambda: zipped({str(n) * 30_000: b"" for n in range(10, 30)}), "over 1,000 files"),
    ],
)
def test_a_bad_archive_is_refused(refusal, tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 3_000_000)
    (tmp_path / "model.zip").write_bytes(content())
    assert cause in refusal("import", "vosk", tmp_path / "model.zip", "--unchecked")


def test_a_damaged_archive_is_installed_intact_or_refused_in_a_line(tmp_path, capsys):
    chance, archive = random.Random(1), tmp_path / "model.zip"
    for _ in range(150):
        content = bytearray(zipped(VOSK_FILES))
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.randrange(256)
        archive.write_bytes(content)
        if main(["models", "import", "vosk", str(archive), "--unchecked"]) == 0:
            assert sorted(stored().values()) == sorted(VOSK_FILES.values())
        else:
            assert capsys.readouterr().err.count("\n") == 1
