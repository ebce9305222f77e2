"""Sharing numbered jobs between the machine's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

Result = TypeVar("Result")
_job: Callable[[int], Any]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def shared_out(job: Callable[[int], Result], count: int, workers: int) -> Iterator[Iterator[Result]]:
    """The results of jobs 0 to `count` - 1, in order. Leaving the block ends every worker."""
    if min(count, workers) < 2:
        yield map(job, range(count))
        return
    with ExitStack() as stack:
        with _interrupts_held():
            pool = stack.enter_context(multiprocessing.Pool(min(count, workers), _take, (job,)))
        yield pool.imap(_run, range(count))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl+C reaches workers too, and one that is still starting would print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _take(job: Callable[[int], Any]) -> None:
    global _job
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _job = job


def _run(number: int) -> Any:
    return _job(number)
