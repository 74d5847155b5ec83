"""Run a job's pieces here, in several processes, or on a Dask cluster."""

import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from ..core.errors import InputError, require
from .common import say
from .jobs import Job

Task = TypeVar("Task")
Result = TypeVar("Result")
_AHEAD = 3  # Tasks for each process that are read before their turn.
_CONNECT_SECONDS = 10
_POLL_SECONDS = 2
NO_WORKER_SECONDS = 120  # A cluster that grows on demand needs a while.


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


class _Call:
    """Unpickling it makes the call. The scheduler sees only bytes, and needs none of our code."""

    def __init__(self, function: Callable, *arguments: object) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple:
        return self._call


def _as_they_finish(distributed: Any, client: Any, futures: set) -> Iterator[Any]:
    alone_since = None
    while futures:
        try:
            done, futures = distributed.wait(futures, _POLL_SECONDS, "FIRST_COMPLETED")
        except (TimeoutError, asyncio.TimeoutError):
            done = ()
        yield from (future.result() for future in done)
        if done or client.nthreads():
            alone_since = None
        elif alone_since is None:
            alone_since = time.monotonic()
            say(f"The cluster has no workers. Waiting up to {NO_WORKER_SECONDS} seconds for one.")
        elif time.monotonic() - alone_since > NO_WORKER_SECONDS:
            raise InputError(
                "No Dask worker came. Start some, and run again to do what is missing."
            )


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
        calls = (pickle.dumps(_Call(work, job, task)) for task in tasks)
        futures = {client.submit(pickle.loads, call, pure=False) for call in calls}
        try:
            yield from _as_they_finish(distributed, client, futures)
        except (ModuleNotFoundError, AttributeError) as error:
            raise InputError(
                f"A Dask worker cannot run the job ({error}). Install this release of "
                "spacy-singleton on every worker."
            ) from None
        except distributed.KilledWorker:
            raise InputError(
                "One input kept killing its worker, most likely for lack of memory. Give the "
                "workers more, and run again to do what is missing."
            ) from None
        except (distributed.client.CancelledError, distributed.comm.CommClosedError):
            raise InputError("The cluster went away. Run again to do what is missing.") from None
