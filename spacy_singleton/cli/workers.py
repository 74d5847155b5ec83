"""Run a job's pieces here, in several processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from ..core.errors import InputError, require
from .jobs import Job

Task = TypeVar("Task")
Result = TypeVar("Result")
_AHEAD = 3  # Tasks for each process that are read before their turn.
_CONNECT_SECONDS = 10


def in_processes(
    work: Callable[[Job, Task], Result], job: Job, tasks: Iterable[Task], processes: int
) -> Iterator[Result]:
    """The results in the order of the tasks."""
    if processes == 1:
        yield from (work(job, task) for task in tasks)
        return
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _start_worker)
    pending: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(work, job, task))
            while pending and (pending[0].done() or len(pending) >= _AHEAD * processes):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool:
        raise InputError(
            "A worker process died, most likely for lack of memory. Lower --n-process."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def on_dask(
    work: Callable[[Job, Task], Result], job: Job, tasks: list[Task], address: str
) -> Iterator[Result]:
    """The results as they come. Dask gives a lost worker's tasks to the others."""
    distributed = require("distributed", "dask")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {address} ({error}). Start one, or check the address."
        ) from None
    with client:
        futures = [client.submit(work, job, task, pure=False) for task in tasks]
        try:
            for _, result in distributed.as_completed(futures, with_results=True):
                yield result
        except distributed.KilledWorker:
            raise InputError(
                "One input kept killing its worker, most likely for lack of memory. Give the "
                "workers more, and run again to do what is missing."
            ) from None
        except distributed.client.CancelledError:
            raise InputError("The cluster went away. Run again to do what is missing.") from None
