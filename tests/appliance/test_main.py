"""The frame of the command line: help, usage errors and ways of ending."""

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
