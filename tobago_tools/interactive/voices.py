"""A game as one device tells it: in its own language, with the players' names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from tobago_tools.bots.registry import BUILT_IN
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.party import Party
from tobago_tools.interactive.session import FRIEND, PERSON, Session
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.render.replay.story import Narrator

_PLAYER_SLOTS = ("player", "passers", "winners")
_MARK = "\0"


def own_names(session: Session, party: Party, words: Phrasebook) -> dict[int, str]:
    """By seat, of those who are more than a number: friends, and bots."""
    bots = (seat for seat in range(len(session.seats)) if seat not in session.people)
    return {
        **{seat: words.say(f"play.robot_{seat + 1}") for seat in bots},
        **{seat: friend.name for seat, friend in party.friends.items()},
    }


def title(session: Session, seat: int, name: str | None, is_own: bool, words: Phrasebook) -> str:
    """Such as `Ada (you)` or `Robot Coco (easy)`."""
    sitter = session.seats[seat]
    plain = name or words.say("table.player", player=seat + 1)
    if sitter == FRIEND and not name:
        return words.say("play.seat_free")
    if sitter in (PERSON, FRIEND):
        return words.say("play.named_you", name=plain) if is_own else plain
    level = words.say(f"play.level_{sitter}") if sitter in BUILT_IN else sitter
    return words.say("play.named_bot", name=plain, level=level)


@dataclass(frozen=True, eq=False)
class _Naming(Phrasebook):
    players: Mapping[str, str] = field(default_factory=dict)

    def say(self, key: str, /, **slots: object) -> str:
        named = {it: str(slots[it]) for it in _PLAYER_SLOTS if str(slots.get(it)) in self.players}
        # The mark tells a player's number from the same number elsewhere in the sentence.
        text = super().say(key, **slots | {slot: it + _MARK for slot, it in named.items()})
        for number in named.values():
            usual = re.escape(super().say("table.player", player=number + _MARK))
            text = self.players[number].join(re.split(usual, text, flags=re.IGNORECASE))
        return text.replace(_MARK, "")


def naming(words: Phrasebook, names: Mapping[int, str]) -> Phrasebook:
    """Words that say a seat's name wherever they would say `player 2`."""
    same = {it.name: getattr(words, it.name) for it in fields(words)}
    return _Naming(**same, players={str(seat + 1): name for seat, name in names.items()})


def told_by(narrator: Narrator, game: Game) -> Game:
    twin = game.copy()
    twin.narrator, twin.words = narrator, narrator.words
    return twin
