import pytest

from slaphappy.store.shared_clock import SharedClock


class Local:
    ms = 0

    def __call__(self):
        return self.ms


@pytest.fixture
def clock():
    clock = SharedClock(Local())
    clock.start([(-500, 9_990, -2), (-2, 9_999, 0)])
    return clock


def test_it_starts_from_the_quickest_reading(clock):
    assert clock.now() == 10_000


def test_a_slow_answer_moves_nothing(clock):
    clock.correct(0, 10_001, 900)
    clock.local.ms = 60_000
    assert clock.now() == 70_000


@pytest.mark.parametrize("error", [-50, 50])
def test_drift_is_made_up_gradually(clock, error):
    clock.correct(0, 10_000 + error, 0)
    assert clock.now() == 10_000
    clock.local.ms = 100
    assert clock.now() == pytest.approx(10_100 + error / 50)
    clock.local.ms = 60_000
    assert clock.now() == 70_000 + error


def test_a_machine_that_slept_catches_up_at_once(clock):
    clock.correct(0, 3_600_000, 0)
    assert clock.now() == 3_600_000
