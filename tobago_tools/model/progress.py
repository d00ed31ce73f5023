"""How long work says what it is doing. It costs next to nothing while nobody watches.

    for space in tracked(spaces, "Finding chains"):
        ...
    with stage("Playing games", total=1000) as playing:
        playing.done += 1

Stages may nest. Print nothing inside one, since the progress line may be on the screen.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import monotonic
from typing import TypeVar

T = TypeVar("T")
Wait = tuple[float, str]
"""How many seconds a stage has lasted, and what it is doing."""
_NOTICEABLE_SECONDS = 0.1


@dataclass(eq=False)
class Stage:
    """A piece of work under way. `total` is None where the number of steps is not known."""

    doing: str
    total: int | None = None
    done: int = 0
    started: float = field(default_factory=monotonic)

    @property
    def seconds(self) -> float:
        return monotonic() - self.started


Watcher = Callable[[Stage], AbstractContextManager[object]]
WATCHER: ContextVar[Watcher] = ContextVar("watcher", default=nullcontext)
"""Entered for as long as each stage of this thread lasts."""


@contextmanager
def stage(doing: str, total: int | None = None) -> Iterator[Stage]:
    """Report the work of a `with` block, or of a function that this decorates."""
    current = Stage(doing, total)
    with WATCHER.get()(current):
        yield current


def tracked(items: Collection[T], doing: str) -> Iterator[T]:
    """The items, each of which is one step of a stage."""
    with stage(doing, len(items)) as current:
        for item in items:
            yield item
            current.done += 1


def note_longest_wait(interrupt: KeyboardInterrupt, waits: Iterable[Wait]) -> None:
    """Add a note to a Ctrl-C that says what was holding up the work, if anything was."""
    seconds, doing = max(waits, default=(0, ""))
    if seconds >= _NOTICEABLE_SECONDS:
        interrupt.add_note(f"{doing}: stopped after {seconds:.1f} s.")
