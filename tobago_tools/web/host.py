"""What a host gives to the handlers: a store that keeps work, and a runner for slow work."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeVar

from tobago_tools.interactive.keeping import GameFile
from tobago_tools.interactive.party import Party
from tobago_tools.model.artwork import Artwork
from tobago_tools.model.findings import TobagoError

if TYPE_CHECKING:
    from tobago_tools.web.editor.draft import Draft

T = TypeVar("T")
Lane = Literal["findings", "study", "job", "playtest", "share"]
"""A kind of slow work. One task of each runs at a time, and is cancelled by this name."""


class OvertakenError(TobagoError):
    def __init__(self) -> None:
        super().__init__("You changed the island meanwhile, so it was left as you made it.")


class CancelledError(TobagoError):
    def __init__(self) -> None:
        super().__init__("Cancelled. The island is as it was.")


class StoppedError(TobagoError):
    def __init__(self) -> None:
        super().__init__("That stopped before it was done; try again.")


class Runner(Protocol):
    async def run(
        self, lane: Lane, task: Callable[[], T], wanted: Callable[[], bool] = lambda: True
    ) -> T:
        """Do a task elsewhere: it and its result are pickled, and it can reach no file.

        Only here may z3 run or a PDF be drawn. Work that drags on ends with OvertakenError once
        it is no longer `wanted`.
        """

    async def think(self, task: Callable[[], T]) -> T:
        """Let a bot decide, on the live game. One does so at a time."""

    def cancel(self, lane: Lane) -> None:
        """End the lane's tasks so far with CancelledError."""

    def doing(self) -> dict[Lane, str]:
        """What each lane's work says that it is busy with."""


class Store(Protocol):
    def game_file(self) -> GameFile:
        """Where a new game is kept."""


class DraftStore(Protocol):
    def keep(self, draft: "Draft") -> None:
        """Called after each change of a draft."""

    async def add_picture(self, draft: "Draft", name: str, data: bytes) -> Artwork:
        """Keep a PNG or JPEG of the terrain or kind `name` beside the draft."""


class Invitation(NamedTuple):
    """`code` is the link as a QR code, in a `data:` address."""

    link: str
    code: str


class Door(Protocol):
    """How friends' devices reach a game. A host that has none offers no seat to a friend."""

    def open(self) -> Invitation:
        """It may be open already. Raises TobagoError."""

    def close(self) -> None: ...

    def keep(self, party: Party, file: GameFile) -> None:
        """Remember who sits where, for when the game in this file is resumed."""
