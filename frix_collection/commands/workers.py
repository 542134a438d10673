"""Runs a command's work in several processes, and leaves none of them behind."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import TypeVar

from .terminal import CommandError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Windows can wait for no more than this.
MOST_WORKERS = 61
SECONDS_BETWEEN_LOOKS = 0.05


@contextmanager
def in_workers(
    jobs: int, work: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[list[Future[Result]]]:
    """A future for each item. Work that is unfinished at the end of the block is stopped."""
    others = set(active_children())
    pool = ProcessPoolExecutor(min(jobs, MOST_WORKERS), initializer=_follow_the_parent)
    try:
        with _ctrl_c_put_off():
            futures = [pool.submit(work, item) for item in items]
        yield futures
    except BrokenProcessPool as error:
        cause = "a worker process was ended, perhaps for lack of memory"
        raise CommandError(f"{cause}; try fewer --jobs or less --memory") from error
    finally:
        with _ctrl_c_put_off():
            for worker in set(active_children()) - others:
                worker.terminate()
            pool.shutdown()


def awaited(future: Future[Result], meanwhile: Callable[[], None]) -> Result:
    while not wait([future], SECONDS_BETWEEN_LOOKS).done:
        meanwhile()
    return future.result()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """New workers inherit this, so that none is interrupted before it can ignore Ctrl+C."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_the_parent() -> None:
    """A terminal sends Ctrl+C to every process. The parent alone answers it, and ends the rest."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_if_the_parent_is_killed, daemon=True).start()


def _exit_if_the_parent_is_killed() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
