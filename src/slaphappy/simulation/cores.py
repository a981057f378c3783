"""Sharing numbered games out among the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from threading import Thread
from time import perf_counter

from slaphappy.engine.errors import BadInput
from slaphappy.simulation.tally import Tally

# Short, so that the cores finish together and Ctrl-C is obeyed at once.
BATCH_SECONDS = 0.1
# Less work than this is done sooner than workers would start.
WORTH_SHARING_SECONDS = 0.5
# Windows allows no more.
MOST_WORKERS = 61

# Plays the games with these numbers. It must be picklable.
Batch = Callable[[range], Tally]


class WorkerLost(BadInput):
    def __init__(self) -> None:
        super().__init__("A worker process was stopped, perhaps for lack of memory, so there is no result.")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(
    batch: Batch, games: int, cores: int | None = None, progress: Callable[[int], None] = lambda games: None
) -> Tally:
    """Play games 0 to `games` - 1, telling `progress` how many are done."""
    total, done = Tally(), 0

    def count(part: Tally) -> None:
        nonlocal done
        total.add(part)
        done += part.games
        progress(done)

    # The first few are played here, to learn how many make a batch.
    began = perf_counter()
    while done < games and perf_counter() - began < BATCH_SECONDS:
        count(batch(range(done, done + 1)))
    size = max(1, done)
    batches = (range(start, min(start + size, games)) for start in range(done, games, size))
    workers = min(cores or usable_cores(), MOST_WORKERS, (games - done) // size)
    if workers > 1 and games - done > size * WORTH_SHARING_SECONDS / BATCH_SECONDS:
        _share(batch, batches, workers, count)
    for numbers in batches:
        count(batch(numbers))
    return total


def _share(batch: Batch, batches: Iterator[range], workers: int, count: Callable[[Tally], None]) -> None:
    try:
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_worker)
    except (NotImplementedError, OSError):
        # Some systems have no semaphores to share. The caller plays the batches that are left.
        return
    running: set[Future[Tally]] = set()
    try:
        while True:
            with _interrupts_held():
                running |= {pool.submit(batch, each) for each in islice(batches, 2 * workers - len(running))}
            if not running:
                return
            # On Windows, Ctrl-C cannot break into a wait, so each is short.
            finished, running = wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
            for future in finished:
                count(future.result())
    except BrokenProcessPool:
        raise WorkerLost from None
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot catch it halfway through its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed parent cannot dismiss its workers, which would wait for it for ever."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
