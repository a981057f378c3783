"""The command line, run as people run it."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

from slaphappy import __version__

pytestmark = pytest.mark.slow

COMMAND = [sys.executable, "-m", "slaphappy"]
RECORDS = Path(__file__).parents[1] / "examples" / "records"


def run(*args, **more):
    return subprocess.run([*COMMAND, *map(str, args)], capture_output=True, text=True, timeout=120, **more)


def refusal(*args):
    done = run(*args)
    assert done.returncode in (1, 2)
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    return line


@contextmanager
def serving(data, *args, **env):
    env = {
        **os.environ,
        "SLAPHAPPY_PORT": "0",
        "SLAPHAPPY_DATA": str(data),
        "PYTHONIOENCODING": "utf-8",
        **env,
    }
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, *args], env=env, **pipes) as process:
        try:
            shown = ""
            while "Ctrl-C" not in shown:
                line = process.stdout.readline()
                assert line, process.stderr.read()
                shown += line
            yield process, shown
        finally:
            process.kill()


def test_version_and_help():
    assert run("--version").stdout == f"slaphappy {__version__}\n"
    shown = run("--help").stdout
    assert all(command in shown for command in ("serve", "replay", "simulate", "deck", "rules", "ask"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("args", "stop"), [((), "SIGINT"), (("serve",), "SIGTERM")])
def test_serve_shows_an_address_and_a_qr_code_and_stops_cleanly(tmp_path, args, stop):
    with serving(tmp_path, *args) as (process, shown):
        assert "▄" in shown
        with urllib.request.urlopen(re.search(r"http://127\S+", shown)[0] + "/healthz") as response:
            assert response.status == 200
        process.send_signal(getattr(signal, stop))
        assert process.wait(30) == 0
        assert process.stderr.read() == ""


def test_a_console_without_block_characters_still_gets_a_qr_code(tmp_path):
    with serving(tmp_path, PYTHONIOENCODING="cp1252") as (_, shown):
        assert "##  ##" in shown


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in refusal("serve", "--port", port, "--data", tmp_path)


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "file" in refusal("serve", "--port", 0, "--data", tmp_path / "file" / "data")


def test_a_second_server_on_one_data_folder_gets_one_line(tmp_path):
    with serving(tmp_path):
        assert str(tmp_path) in refusal("serve", "--port", 0, "--data", tmp_path)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--port", "70000"], "--port"),
        (["--keep-days", "0"], "--keep-days"),
        (["--keep-days", "nan"], "--keep-days"),
        (["--public-url", "games.example.org"], "--public-url"),
        (["--trusted-proxy", "nginx"], "--trusted-proxy"),
        (["--database", "mysql://me:hunter2@127.0.0.1/x"], "postgresql://"),
        (["--deck", "missing.csv"], "missing.csv"),
        (["--colour"], "--colour"),
    ],
)
def test_a_bad_option_gets_one_line(tmp_path, args, cause):
    line = refusal("serve", "--data", tmp_path, *args)
    assert cause in line
    assert "hunter2" not in line


@pytest.mark.parametrize("name", ["s01-whole-game", "c13-mock-hand-wins"])
def test_replay_prints_the_position(name):
    path = RECORDS / f"{name}.json"
    assert json.loads(run("replay", path, "--json").stdout) == json.loads(path.read_text())["expect"]


def test_replay_tells_a_person_who_won():
    assert "Winner: The mock hand" in run("replay", RECORDS / "c13-mock-hand-wins.json").stdout


def test_a_name_in_a_record_cannot_steer_the_terminal():
    game = {
        **json.loads((RECORDS / "s06-double.json").read_text()),
        "players": ["\x1b[2JAnn", "Bo\nWinner: Bo"],
    }
    shown = run("replay", "-", input=json.dumps(game)).stdout
    assert "\x1b" not in shown
    assert [line for line in shown.splitlines() if line.startswith("Winner")] == ["Winner: nobody"]


def test_replay_names_the_illegal_moves_number_and_rule():
    assert re.search(r"move 5\b.*S9", refusal("replay", RECORDS / "s09-sitting-out.json", "--json"))


def test_replay_names_a_file_that_it_cannot_read(tmp_path):
    assert "no such file" in refusal("replay", tmp_path / "missing.json")
    assert str(tmp_path) in refusal("replay", tmp_path)


@pytest.mark.parametrize(
    "args",
    [
        ["--help"],
        ["replay", RECORDS / "s06-double.json"],
        ["simulate", "crap-or-slap", "--players", "3", "--games", "1", "--seed", "1"],
        ["deck", "check"],
        ["rules", "crap-or-slap"],
        ["ask", "crap-or-slap", "who judges next"],
    ],
    ids=lambda args: args[0],
)
def test_a_command_that_needs_no_server_imports_none(args):
    done = run(*args, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "slaphappy.cli" in imported
    assert not imported & {"aiohttp", "uvloop", "asyncpg", "slaphappy.server", "slaphappy.store"}
