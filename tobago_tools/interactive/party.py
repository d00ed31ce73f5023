"""Friends on devices of their own: which device holds which seat, and who asks to take back."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

LONGEST_NAME = 20


class Friend(NamedTuple):
    device: str
    name: str


class Plea(NamedTuple):
    """A wish to take back the last move of one of `seats`, and the seats that have given leave."""

    seats: tuple[int, ...]
    agreed: frozenset[int]


@dataclass
class Party:
    """`denied` are the seats that were refused leave, and may not ask again before a move."""

    friends: dict[int, Friend] = field(default_factory=dict)
    plea: Plea | None = None
    denied: set[tuple[int, ...]] = field(default_factory=set)

    def seat_of(self, device: str) -> int | None:
        return next((seat for seat, it in self.friends.items() if it.device == device), None)

    def has_name(self, name: str) -> bool:
        return any(it.name.casefold() == name.casefold() for it in self.friends.values())

    def keep_only(self, seats: Container[int]) -> None:
        self.friends = {seat: it for seat, it in self.friends.items() if seat in seats}

    def drop_pleas(self) -> None:
        self.plea = None
        self.denied.clear()
