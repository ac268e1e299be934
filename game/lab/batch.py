"""Many games, on as many cores as asked. The trials come back in the order of their seeds, whoever played them."""

import os
import signal
import sys
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor

from game.bots.roster import seating
from game.engine import Setup
from game.files.disk import SaveFailed
from game.files.saves import decode_setup, encode_setup
from game.lab.trial import Plan, Trial, play

QUEUED_PER_JOB = 16
"""Enough that one long game leaves no core idle, and few enough that memory stays flat."""
MOST_WINDOWS_JOBS = 61

_worker_setup: Setup


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_batch(setup: Setup, plan: Plan, seeds: range, jobs: int) -> Generator[Trial, None, None]:
    seating(setup, plan.bots)  # Refuses unknown bots before anything is written.
    if plan.keep:
        try:
            plan.keep.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SaveFailed(plan.keep, error) from None
    jobs = min(jobs, len(seeds), MOST_WINDOWS_JOBS if sys.platform == "win32" else jobs)
    if jobs <= 1:
        yield from (play(setup, plan, seed) for seed in seeds)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_prepare_worker, initargs=(encode_setup(setup),))
    try:
        queued: deque[Future[Trial]] = deque()
        for seed in seeds:
            queued.append(pool.submit(_play_in_worker, plan, seed))
            if len(queued) >= jobs * QUEUED_PER_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker(encoded_setup: bytes) -> None:
    global _worker_setup
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and keeps the results so far.
    _worker_setup = decode_setup(encoded_setup)


def _play_in_worker(plan: Plan, seed: int) -> Trial:
    return play(_worker_setup, plan, seed)
