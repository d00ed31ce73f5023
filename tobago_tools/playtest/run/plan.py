"""The plan of a playtest. A game's number fixes its seed and seats, on any worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import oslex

from tobago_tools.model.chance import Stream
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Table
from tobago_tools.model.sections import Sections

BASELINE_FIRST = 100
BASELINE_EVERY = 10
"""The default island plays along for the first hundred games, then for one in ten."""
FIRST_LOOK = 125
MOST_LOOKS = 10
"""`until_sure` looks after at least 125 games, and then after twice as many, ten times in all."""


class Role(StrEnum):
    TESTED = "tested"
    AGAINST = "against"
    BASELINE = "baseline"


class Deal(NamedTuple):
    """One game's seed and its bot in each seat. Games are numbered from 0."""

    number: int
    seed: int
    bots: tuple[str, ...]


@dataclass(frozen=True)
class Variant:
    """Content to play, with the arguments that select it on a command line.

    `named_by` is what `--against` was given.
    """

    content: Table | Sections
    arguments: tuple[str, ...] = ()
    name: str = ""
    named_by: str = ""

    @property
    def title(self) -> str:
        named = self.content.board if isinstance(self.content, Table) else self.content
        return named.name or self.name

    @cached_property
    def card_named(self) -> dict[str, Clue]:
        """Each card, by its name in figures."""
        return {str(card): card for card in self.content.deck.clues}

    def command(self, name: str, seed: int, *flags: str) -> list[str] | None:
        """A whole command on this content, or None if no arguments can select it."""
        seeded = ["--seed", str(seed)] if seed >= 0 else [f"--seed={seed}"]
        return ["tobago", name, *self.arguments, *seeded, *flags] if self.arguments else None

    def replay_command(self, deal: Deal) -> list[str] | None:
        return self.command("simulate", deal.seed, *seat_arguments(deal.bots))

    def command_for(self, deal: Deal) -> str:
        """The command that replays this game, as a shell takes it, or "" if there is none."""
        return oslex.join(self.replay_command(deal) or ())


def seat_arguments(bots: Sequence[str]) -> list[str]:
    names = ",".join(bots) if len(set(bots)) > 1 else bots[0]
    return ["--players", str(len(bots)), "--bots", names]


@dataclass(frozen=True)
class Plan:
    """The games to play. `variants` always has the tested one; `bots` has a name per seat.

    Plans with the same `seed` but another `seed_set` have no game in common.
    """

    variants: dict[Role, Variant]
    bots: tuple[str, ...]
    games: int
    seed: int
    seed_set: int = 0
    until_sure: bool = False
    skill: bool = False
    card_worth: bool = False

    @property
    def tested(self) -> Variant:
        return self.variants[Role.TESTED]

    @property
    def looks(self) -> int:
        """How many times the verdict on the seats may be looked at."""
        return MOST_LOOKS if self.until_sure else 1

    @property
    def bot_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.bots))

    def deal(self, role: Role, number: int) -> Deal | None:
        """The game that this role plays at this step of the run, if it plays one."""
        first_seed, first_baseline_seed = self._first_seeds
        if role is Role.BASELINE:
            first_seed = first_baseline_seed
            if number > BASELINE_FIRST:
                later, skipped = divmod(number - BASELINE_FIRST, BASELINE_EVERY)
                if skipped:
                    return None
                number = BASELINE_FIRST + later
        turned = -number % len(self.bots)
        return Deal(number, first_seed + number, self.bots[turned:] + self.bots[:turned])

    @cached_property
    def _first_seeds(self) -> tuple[int, int]:
        # Far apart, so that `--seed 2` does not play all but one of the games of `--seed 1`.
        stream, span = Stream(self.seed, "playtest"), 10**9
        start = 3 * span * self.seed_set
        return start + stream.below(span), start + span + stream.below(span)
