"""A game in progress: legal actions, apply and a cheap copy.

    state = State(GameSetup(PreparedTable(table), players=4, seed=7), Luck(7), log=Log())
    while state.phase != OVER:
        state.apply(state.legal_actions()[0])      # `state.player` is the one to decide

The game waits at every step, even where one action alone is legal, such as `END`. It begins
with each seat placing its car; the deal follows the last car. `drive` makes a whole move
along a given path. `refusals.why_illegal` names the rule that an action breaks. A `Log`
hears events and a `Tally` counts; without them neither costs anything, and a copy has neither.
"""

from collections.abc import Sequence

from tobago_tools.game.actions import (
    AMULET,
    CLUE,
    END,
    EXCHANGE,
    KIND_BITS,
    MAP_SHIFT,
    MOVE,
    PASS,
    RAISE,
    REMOVE,
    STAY,
    SUBJECT_SHIFT,
    TAKE,
    raise_treasure,
    remove,
)
from tobago_tools.game.geometry import bits
from tobago_tools.game.phases import ACTED, ACTING, DRIVING, PLACING, RESTARTING, SHARING
from tobago_tools.game.pieces import MAPS, Pieces
from tobago_tools.game.rules import driving, opening, sharing
from tobago_tools.game.rules.ending import STALLED, TURN_LIMIT, finish, is_stalled
from tobago_tools.game.rules.refusals import (
    IllegalActionError,
    plain_int,
    why_illegal,
    why_illegal_path,
)

_ONLY_END = (END,)
_TAKE_OR_PASS = (TAKE, PASS)


class State(Pieces):
    """The pieces, and the rules that move them."""

    __slots__ = ()

    def legal_actions(self) -> tuple[int, ...]:
        """What `player` may do now, always in the same order. Empty once the game is over."""
        phase, player = self.phase, self.player
        car = self.cars[player]
        if phase == ACTING:
            legal = self.setup.drives.turn_actions[car]
            if self._plays[player] != ():  # most often, there are known to be none
                legal += self.clue_plays(player)
            if self.lying and self.lying >> car & 1:
                legal += driving.round_trip(self, self.setup.rules.legs)
        elif phase == ACTED:
            legal = _ONLY_END
        else:
            return self._other_phase_actions()
        if self.located >> car & 1:
            for treasure_map in MAPS:
                if self.sites[treasure_map] == 1 << car and self.clues[treasure_map]:
                    legal += (raise_treasure(treasure_map),)
        return legal + self._amulet_actions() if self.amulets[player] else legal

    def apply(self, action: int) -> None:
        """Take an action, or raise IllegalActionError and leave the game as it was."""
        action = plain_int(action)
        if reason := why_illegal(self, action):
            raise IllegalActionError(reason)
        self.step(action)

    def drive(self, path: Sequence[int], by_amulet: bool = False) -> None:
        """Make a whole move whose legs end on `path`, or raise IllegalActionError."""
        if reason := why_illegal_path(self, path, by_amulet):
            raise IllegalActionError(reason)
        self._pay(MOVE | AMULET * by_amulet)
        driving.drive_path(self, path, by_amulet)

    def step(self, action: int) -> None:
        """`apply` without the check, for an action that is known to be legal."""
        kind = action & KIND_BITS
        if kind <= STAY:
            goal = action >> SUBJECT_SHIFT if kind == MOVE else None
            if self.phase == DRIVING:
                driving.drive_on(self, goal)
            elif action & AMULET:
                self._pay(action)
                driving.set_off(self, goal, True)
            else:
                self.phase = ACTED
                driving.set_off(self, goal, False)
        elif kind == CLUE:
            self._play_clue(action)
        elif kind == TAKE:
            sharing.take(self)
        elif kind == PASS:
            sharing.decline(self)
        elif kind == END:
            self.begin_turn((self.mover + 1) % self.setup.players)
        elif kind == RAISE:
            sharing.begin(self, action >> MAP_SHIFT)
        elif kind == EXCHANGE:
            self._exchange(action)
        elif kind == REMOVE:
            self._remove_marker(action)
        elif opening.place_car(self, action >> SUBJECT_SHIFT):
            self.begin_turn(0)

    def begin_turn(self, player: int) -> None:
        if not self.located and is_stalled(self, player):
            return finish(self, STALLED)
        if self.turns >= self.setup.rules.turn_limit:
            return finish(self, TURN_LIMIT)
        self.turns += 1
        self.player = self.mover = player
        self.phase = ACTING
        if tally := self.tally:
            plays = self._plays[player]
            tally.turn_hands.append(self.hands[player])
            tally.turn_plays.append(self.clue_plays(player) if plays is None else plays)
        if self.log:
            self.log.turn(player)
        if self.lying and self.lying >> (car := self.cars[player]) & 1:
            self.pick_up(car)
            if self.log:
                self.log.pickup(player, car)
        return None

    def _other_phase_actions(self) -> tuple[int, ...]:
        phase = self.phase
        if phase == SHARING:
            return _TAKE_OR_PASS
        if phase == RESTARTING:
            return sharing.restarts(self, self.player)
        if phase == DRIVING:
            return self.setup.drives.moves_on[driving.legs_left(self)][self.cars[self.player]]
        return self.setup.prepared.placings if phase == PLACING else ()

    def _amulet_actions(self) -> tuple[int, ...]:
        player, rules = self.player, self.setup.rules
        car = self.cars[player]
        legal = [play | AMULET for play in self.clue_plays(player)]
        for treasure_map in MAPS:
            if self.can_lose_marker(treasure_map):
                removal = remove(0, treasure_map)
                legal += [removal | at << SUBJECT_SHIFT for at in bits(self.sites[treasure_map])]
        if rules.amulet_move_picks_up and self.lying >> car & 1:
            legal += [trip | AMULET for trip in driving.round_trip(self, rules.legs)]
        return self.setup.drives.amulet_actions[car] + tuple(legal)

    def _pay(self, action: int) -> None:
        """Use up an amulet or the turn's action."""
        if action & AMULET:
            self.amulets[self.player] -= 1
            self.supply += 1
            if self.tally:
                self.tally.spend(action & KIND_BITS)
        else:
            self.phase = ACTED

    def _play_clue(self, action: int) -> None:
        player, restarts = self.player, self.phase == RESTARTING
        card, treasure_map = action >> SUBJECT_SHIFT, action >> MAP_SHIFT & 3
        if restarts:
            sharing.resume_turn(self)
        else:
            self._pay(action)
        hand = self.hands[player]
        at = hand.index(card)
        self.hands[player] = hand[:at] + hand[at + 1 :]
        self.add_clue(player, treasure_map, card)
        drew = self.fill_hand(player)
        if self.tally:
            self.tally.played[card] += 1
        if self.log:
            by = "restart" if restarts else _paid_by(action)
            self.log.clue(player, treasure_map, card, self.sites[treasure_map], drew, by)

    def _exchange(self, action: int) -> None:
        player = self.player
        self._pay(action)
        self.discards += self.hands[player]
        self.hands[player] = ()
        drew = self.fill_hand(player)
        if self.log:
            self.log.exchange(player, drew, _paid_by(action))

    def _remove_marker(self, action: int) -> None:
        space, treasure_map = action >> SUBJECT_SHIFT, action >> MAP_SHIFT & 3
        self._pay(action)
        self.set_sites(treasure_map, self.sites[treasure_map] ^ 1 << space)
        if self.log:
            self.log.remove(self.player, treasure_map, space)


def _paid_by(action: int) -> str:
    return "amulet" if action & AMULET else "turn"
