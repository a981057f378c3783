import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest

from slaphappy.simulation.cores import usable_cores

pytestmark = pytest.mark.slow
COMMAND = [sys.executable, "-m", "slaphappy", "simulate"]
needs_workers = pytest.mark.skipif(
    sys.platform == "win32" or usable_cores() < 2, reason="needs two cores and Unix's process groups"
)


def simulate(line, *python_options, **env):
    command = [COMMAND[0], *python_options, *COMMAND[1:], *line.split()]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | env, check=False)


@contextmanager
def long_run():
    """Gives the command and its workers, once it has reported progress."""
    command = [*COMMAND, "slap-dem-cheeks", "--games", "1000000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            assert "of 1,000,000 games" in process.stderr.readline()
            children = psutil.Process(process.pid).children()
            yield process, [child for child in children if "spawn_main" in " ".join(child.cmdline())]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def complaints(process):
    """The pipes close only when every worker has ended too."""
    out, errors = process.communicate(timeout=30)
    assert out == ""
    return [line for line in errors.splitlines() if not line.startswith("Played")]


def test_json_has_a_count_for_each_seat_and_the_mock_hand_last():
    report = json.loads(simulate("crap-or-slap --players 2 --games 12 --seed 1 --json").stdout)
    assert report["games"] == sum(report["wins"]) == sum(bar["games"] for bar in report["histogram"]) == 12
    assert len(report["wins"]) == 3
    assert 8 <= report["mean_turns"] <= 22


def test_the_result_follows_the_seed_and_the_level_and_nothing_else():
    line = "slap-dem-cheeks --players 2 --games 8 --json --seed"
    runs = [("1", "1"), ("1", "2"), ("2", "1"), ("1 --level easy", "1")]
    first, *others = (
        json.loads(simulate(f"{line} {rest}", PYTHONHASHSEED=salt).stdout) for rest, salt in runs
    )
    assert [other["mean_turns"] == first["mean_turns"] for other in others] == [True, False, False]


@pytest.mark.parametrize(("encoding", "block"), [("utf-8", "█"), ("ascii", "#")])
def test_a_person_gets_wins_and_a_histogram_that_their_terminal_can_show(encoding, block):
    out = simulate("crap-or-slap --players 2 --games 5", PYTHONIOENCODING=encoding).stdout
    wins, lengths = out.split("Length in turns")
    assert "mock hand" in wins
    assert block * 40 in lengths


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("whist", "unknown game 'whist'"),
        ("crap-or-slap --players 1", "2 to 10 players, not 1"),
        ("slap-dem-cheeks --players 99999999999", "2 to 10 players"),
        ("slap-dem-cheeks --games 0", "number of games"),
        ("slap-dem-cheeks --level godlike", "easy, normal, hard"),
        ("slap-dem-cheeks --seed x", "--seed"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(line, cause):
    result = simulate(line)
    assert result.returncode in (1, 2)
    assert result.stdout == ""
    (complaint,) = result.stderr.splitlines()
    assert cause in complaint


def test_it_imports_no_server():
    imported = simulate("slap-dem-cheeks --games 1", "-X", "importtime").stderr
    assert "slaphappy.simulation" in imported
    assert not any(name in imported for name in ("slaphappy.server", "aiohttp", "sqlite3"))


@needs_workers
def test_ctrl_c_ends_it_and_its_workers_without_a_word():
    with long_run() as (process, workers):
        assert len(workers) > 1
        os.killpg(process.pid, signal.SIGINT)
        assert complaints(process) == []
        assert process.returncode == 130


@needs_workers
def test_workers_do_not_outlive_a_killed_command():
    with long_run() as (process, workers):
        process.kill()
        complaints(process)
        assert workers
        assert all(has_ended(worker) for worker in workers)


@needs_workers
def test_a_killed_worker_is_reported_rather_than_waited_for():
    with long_run() as (process, workers):
        workers[0].kill()
        (complaint,) = complaints(process)
        assert "worker process was stopped" in complaint


def has_ended(process):
    """With no parent to collect it, it may linger as a zombie."""
    try:
        process.wait(timeout=3)
    except psutil.TimeoutExpired:
        return process.status() == psutil.STATUS_ZOMBIE
    return True
