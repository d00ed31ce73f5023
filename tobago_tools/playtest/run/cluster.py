"""Playing batches on a Dask cluster. Dask plays a lost worker's batches again elsewhere."""

import gc
import importlib.metadata
import logging
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from tobago_tools.model.findings import UsageError
from tobago_tools.model.progress import WATCHER, Stage, Wait
from tobago_tools.model.version import VERSION
from tobago_tools.playtest.run.workers import BATCHES_AHEAD, Workers
from tobago_tools.workers.pool import WorkersLostError

T = TypeVar("T")
RECOUNT_SECONDS = 5.0
_PACKAGE = "tobago-tools"
_UNDER_WAY: set[Stage] = set()  # on a worker, the stages of all its threads


class _Cluster:
    def __init__(self, distributed: Any, client: Any, mismatch: str = "") -> None:
        self._client, self._mismatch = client, mismatch
        self._losses = (distributed.KilledWorker, CancelledError, OSError)
        self._threads, self._counted_at = 0, -RECOUNT_SECONDS

    def capacity(self) -> int:
        if time.monotonic() - self._counted_at >= RECOUNT_SECONDS:  # workers come and go
            with self._noticing_a_loss():
                self._threads = sum(self._client.nthreads().values())
            self._counted_at = time.monotonic()
        return max(1, self._threads) * BATCHES_AHEAD

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        with self._noticing_a_loss():
            future = self._client.submit(_run_on_version, VERSION, task, pure=False)

        def result() -> T:
            with self._noticing_a_loss():
                value: T = future.result()
                return value

        return result

    def waits(self) -> list[Wait]:
        try:
            answers = self._client.run(_waits, on_error="ignore", callback_timeout=RECOUNT_SECONDS)
        except OSError:
            return []
        return [wait for waits in answers.values() for wait in waits]

    def check_versions(self) -> None:
        with self._noticing_a_loss():
            machine, has = next(_other_versions(self._client), ("", ""))
        if machine:
            raise UsageError(
                f"the whole cluster needs {_PACKAGE} {VERSION}, but {machine} has {has}"
            )

    @contextmanager
    def _noticing_a_loss(self) -> Iterator[None]:
        try:
            yield
        except UsageError as error:
            raise UsageError(f"on a worker of the cluster, {error}") from None
        except Exception as error:
            if self._mismatch and not isinstance(error, WorkersLostError):
                raise WorkersLostError(f"the cluster failed, and {self._mismatch}") from None
            if self._client.status != "running":
                raise WorkersLostError("the connection to the scheduler was lost") from None
            if isinstance(error, self._losses):
                raise WorkersLostError(f"the cluster gave up ({type(error).__name__})") from None
            raise


def _run_on_version(version: str, task: Callable[[], T]) -> T:
    if version != VERSION:
        raise WorkersLostError(f"a worker joined with {_PACKAGE} {VERSION}, not {version}")
    token = WATCHER.set(_listed)
    try:
        return task()
    finally:
        WATCHER.reset(token)


@contextmanager
def _listed(stage: Stage) -> Iterator[None]:
    _UNDER_WAY.add(stage)
    try:
        yield
    finally:
        _UNDER_WAY.remove(stage)


def _waits() -> list[Wait]:
    return [(stage.seconds, stage.doing) for stage in _UNDER_WAY.copy()]


@contextmanager
def cluster_workers(address: str, say: Callable[[str], object]) -> Iterator[Workers]:
    """Connect to a Dask scheduler and yield its workers. The scheduler is left running."""
    try:
        distributed = importlib.import_module("distributed")
    except ImportError:
        raise UsageError(f"--scheduler needs Dask: pip install '{_PACKAGE}[cluster]'") from None
    for log in ("distributed", "distributed.client"):  # a loss is reported in plain words instead
        logging.getLogger(log).setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", "Mismatched versions")  # said below, in one line
    with _connected(distributed, address) as client:
        if not client.nthreads():
            say("The scheduler has no workers yet; waiting for one.")
            client.wait_for_workers(1)
        if mismatch := _dask_mismatch(client.get_versions()):
            say(f"Warning: {mismatch}.")
        cluster = _Cluster(distributed, client, mismatch)
        cluster.check_versions()
        yield cluster


def _connected(distributed: Any, address: str) -> Any:
    try:
        return distributed.Client(address, set_as_default=False)
    except TypeError as error:  # the scheduler's own answer to a request that it does not know
        refusal = (
            f"the scheduler at {address} seems to run another version of Dask ({error}): "
            f"install this machine's, {distributed.__version__}, on the whole cluster"
        )
    except (OSError, ValueError, RuntimeError) as error:
        refusal = f"no Dask scheduler answers at {address}: {error}"
    gc.collect()  # a half-made client that is left until Python exits waits there for ever
    raise UsageError(refusal)


def _dask_mismatch(versions: Mapping[str, Any]) -> str:
    """The first difference that can break Dask, in words. Some are harmless, so none is refused."""
    for machine, theirs in {"the scheduler": versions["scheduler"], **versions["workers"]}.items():
        for name, parts in (("distributed", 3), ("dask", 3), ("python", 2)):
            here, there = (
                ".".join(str(each["packages"].get(name)).split(".")[:parts])
                for each in (versions["client"], theirs)
            )
            if here != there:
                return (
                    f"{machine} has {name} {there}, but this machine has {here}; "
                    "Dask needs the same version on all"
                )
    return ""


def _other_versions(client: Any) -> Iterator[tuple[str, str]]:
    """Each machine that lacks this version of ours, with what it has."""
    ask = partial(importlib.metadata.version, _PACKAGE)
    answers = client.run(ask, on_error="return")
    try:
        answers["the scheduler"] = client.run_on_scheduler(ask)
    except importlib.metadata.PackageNotFoundError as error:
        answers["the scheduler"] = error
    for machine, answer in answers.items():
        if answer != VERSION and not isinstance(answer, OSError):  # OSError: it just left
            yield machine, f"version {answer}" if isinstance(answer, str) else "none"
