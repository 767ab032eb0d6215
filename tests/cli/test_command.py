"""The `blof` command at a terminal: asked its version, typed in capitals, and stopped."""

import os
import signal
import subprocess
import sys
import tomllib

import psutil
import pytest

import blof
from blof.cli import main
from tools import ROOT

HANGING = """
import os
class Bot:
    def __init__(self, game, seed): pass
    def choose(self, view):
        os.write(2, b"%d\\n" % os.getpid())
        while True: pass
"""


def test_it_tells_the_packages_version(capsys):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"blof {version}\n"


def test_a_game_and_its_bots_may_be_typed_on_a_turkish_keyboard(capsys):
    assert main(["arena", "ENTRİKA", "Easy", "--against", "LİAR", "--games", "1"]) == 0
    assert capsys.readouterr().out.startswith("easy in entrika")


def test_a_message_with_a_code_in_it_is_replayed(capsys):
    assert (
        main(["replay", f"Oda B2 de oynadık: {blof.new_game('guns', 4).record().to_link()}"]) == 0
    )
    assert capsys.readouterr().out.startswith("Ca$h 'n Guns")


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_an_arena_whose_bot_hangs_can_be_stopped_and_leaves_no_worker(tmp_path, stop, code):
    (tmp_path / "hanging.py").write_text(HANGING)
    # A test run in the background may have been told to ignore Ctrl-C.
    start = (
        "import signal, sys; from blof.cli import main;"
        "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"
    )
    command = [sys.executable, "-c", start, "arena", "entrika", "hanging:Bot", "--jobs", "2"]
    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    with subprocess.Popen(command, cwd=tmp_path, env=env, stderr=subprocess.PIPE) as arena:
        workers = [psutil.Process(int(arena.stderr.readline())) for _ in range(2)]
        try:
            arena.send_signal(stop)
            # Each worker holds this pipe open for as long as it lives.
            assert b"Traceback" not in arena.communicate(timeout=30)[1]
            assert arena.returncode == code
        except subprocess.TimeoutExpired:
            for process in (arena, *workers):
                process.kill()
            raise
