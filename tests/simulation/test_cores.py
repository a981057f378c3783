import os
from collections import Counter

import pytest

from slaphappy.simulation import cores
from slaphappy.simulation.plan import Plan
from slaphappy.simulation.tally import Tally


@pytest.fixture(autouse=True)
def share_any_job(monkeypatch):
    monkeypatch.setattr(cores, "BATCH_SECONDS", 0.001)
    monkeypatch.setattr(cores, "WORTH_SHARING_SECONDS", 0)


@pytest.mark.parametrize("game", ["crap-or-slap", "slap-dem-cheeks"])
def test_a_seed_gives_one_result_on_any_number_of_cores(game):
    plan = Plan(game, players=3, games=31, seed=7)
    alone = cores.play_all(plan.play, 31, cores=1)
    assert alone.games == 31
    assert cores.play_all(plan.play, 31, cores=3) == alone
    assert cores.play_all(Plan(game, players=3, games=31, seed=-7).play, 31, cores=1) != alone


def games_by_process(numbers):
    return Tally(Counter({os.getpid(): len(numbers)}), Counter(numbers))


def test_workers_play_each_game_once_and_progress_counts_up():
    told = []
    tally = cores.play_all(games_by_process, 5000, cores=2, progress=told.append)
    assert tally.lengths == Counter(range(5000))
    assert tally.wins.keys() - {os.getpid()}
    assert told == sorted(told)
    assert told[-1] == 5000


def test_a_system_with_no_worker_processes_plays_alone(monkeypatch):
    def refuse(*_):
        raise NotImplementedError

    monkeypatch.setattr(cores, "ProcessPoolExecutor", refuse)
    assert cores.play_all(games_by_process, 5000, cores=2).wins == {os.getpid(): 5000}
