"""The plan of a playtest. A game's number fixes its seed and seats, on any worker."""

import shlex
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from tobago_tools.model.chance import Stream
from tobago_tools.model.content import Table
from tobago_tools.model.sections import Sections

BASELINE_FIRST = 100
BASELINE_EVERY = 10
"""The default island plays along for the first hundred games, then for one in ten."""
FIRST_LOOK = 125
MOST_LOOKS = 8
"""`until_sure` looks after at least 125 games, and then after twice as many, eight times in all."""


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
    """Content to play, with the arguments that select it in `tobago simulate`."""

    content: Table | Sections
    arguments: tuple[str, ...] = ()
    name: str = ""

    @property
    def deck_and_rules(self) -> str:
        deck, rules = self.content.deck, self.content.rules
        return f"deck {deck.name or 'of its own'}, rules {rules.name or 'of its own'}"

    def command_for(self, deal: Deal) -> str:
        """The command that replays this game, or "" if no arguments can select the content."""
        if not self.arguments:
            return ""
        bots = ",".join(deal.bots) if len(set(deal.bots)) > 1 else deal.bots[0]
        seats = ["--players", str(len(deal.bots)), "--bots", bots]
        return shlex.join(["tobago", "simulate", *self.arguments, "--seed", str(deal.seed), *seats])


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
