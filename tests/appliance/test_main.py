"""The frame of the command line: help, usage errors and ways of ending."""

import os
import signal
import subprocess
import sys

import pytest

from companion.cli.main import SUBCOMMANDS, main

TYPED_PLAY = [sys.executable, "-m", "companion", "--text", "--mute", "--json"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_every_subcommand_is_listed_and_has_help(name, capsys):
    for arguments, expected in (["--help"], f"  {name} "), ([name, "--help"], f"usage: companion {name}"):
        with pytest.raises(SystemExit, match="0"):
            main(arguments)
        assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["--loud\nand clear" * 10_000], "unrecognized arguments"),
        (["--voice", "robot"], "--voice: must be auto, piper or pyttsx3; see `companion play --help`"),
        (["models", "get"], "see `companion models get --help`"),
    ],
    ids=["command", "flag", "value", "nested"],
)
def test_a_wrong_command_line_is_one_short_line(arguments, complaint, capsys):
    assert main(arguments) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert complaint in output.err
    assert len(output.err) < 400


def test_ctrl_c_ends_it_quietly():
    def heed_ctrl_c():  # A test run in the background inherits "ignore".
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(TYPED_PLAY, preexec_fn=heed_ctrl_c, **PIPES) as game:
        game.stdin.write(b"roll a die\n")
        game.stdin.flush()
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read()) == (130, b"")


def test_a_reader_that_leaves_ends_it_quietly():
    with subprocess.Popen(TYPED_PLAY, **PIPES) as game:
        game.stdout.close()
        assert (game.communicate(b"roll a die\n")[1], game.returncode) == (b"", 141)


def in_a_shell(line, **streams):
    command = ["sh", "-c", f'"$0" -m companion {line}', sys.executable]
    return subprocess.run(command, input="roll a die\n", text=True, **{"stderr": subprocess.PIPE} | streams)


@pytest.mark.parametrize(
    ("line", "stream"), [("--text --mute <&-", "stdin"), ("import - <&-", "stdin"), ("--text --json >&-", "stdout")]
)
def test_a_closed_stream_that_is_needed_gets_one_line(line, stream):
    done = in_a_shell(line)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"{stream} is closed" in done.stderr


def test_a_game_with_nowhere_to_write_is_still_played_and_saved(capsys):
    assert in_a_shell("--text --mute >&- 2>&-").returncode == 0
    assert main(["export"]) == 0
    assert '"roll"' in capsys.readouterr().out


@pytest.mark.parametrize(("line", "status"), [("--help", 0), ("dance 2>&1", 2)])
def test_help_or_a_complaint_that_nobody_reads_ends_quietly(line, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = in_a_shell(line, stdout=pipe)
    assert (done.returncode, done.stderr) == (status, "")


def test_windows_is_told_what_is_supported(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    assert main(["play"]) == 1
    assert "this is Windows, and the companion needs 64-bit Linux" in capsys.readouterr().err
