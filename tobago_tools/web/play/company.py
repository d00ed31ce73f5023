"""Who plays on which device: taking and freeing seats, and the others' leave to take back."""

from collections.abc import Sequence

from tobago_tools.interactive.party import LONGEST_NAME, Friend, Party, Plea
from tobago_tools.interactive.session import FRIEND, PERSON, Session
from tobago_tools.model.words import printable
from tobago_tools.web.handling import HOST, Who
from tobago_tools.web.host import Door, Invitation
from tobago_tools.web.play.live import LiveGame


class RefusedError(Exception):
    """Its argument names a sentence under `play`, to be said in the asker's language."""


class Company:
    def __init__(self, live: LiveGame) -> None:
        self._live, self.party = live, Party()
        self.door: Door | None = None
        self.invitation: Invitation | None = None
        live.on_change = self._keep

    def welcome(self, door: Door, party: Party) -> None:
        """Let friends in through this door, whenever a game has a seat for one."""
        self.door, self.party = door, party
        if self._live.has_begun:
            self.prepare_for(self._live.session.seats)
            self._live.announce(retell=True)
        if self.invitation:
            self._live.let_bots_play()

    def begin(self, session: Session) -> None:
        """Friends keep their seats from game to game."""
        self.prepare_for(session.seats)
        self._live.begin(session)

    def prepare_for(self, seats: Sequence[str]) -> None:
        """Raises TobagoError, and then has changed nothing."""
        if self.door and FRIEND in seats:
            self.invitation = self.door.open()
        elif self.door:
            self.door.close()
            self.invitation = None
        self.party.keep_only([seat for seat, sitter in enumerate(seats) if sitter == FRIEND])
        self.party.drop_pleas()

    def guest(self, device: str) -> Who:
        seat = self.party.seat_of(device)
        return Who("onlooker" if seat is None else "seat", seat, device)

    def seats_of(self, who: Who) -> tuple[int, ...]:
        if who == HOST:
            return tuple(self._live.session.seats_of(PERSON))
        return () if who.seat is None else (who.seat,)

    def waiting_for(self, who: Who) -> str:
        """bot, hand-over, person at this device, friend at another, or nobody after the game."""
        session = self._live.session
        if session.game.over:
            return "nobody"
        if session.waits_for_bot:
            return "bot"
        if session.game.player not in self.seats_of(who):
            return "friend"
        return "hand-over" if who == HOST and self._live.screen.must_hand_over else "person"

    def is_free(self, seat: int) -> bool:
        return seat in self._live.session.seats_of(FRIEND) and seat not in self.party.friends

    def join(self, who: Who, seat: int, typed_name: str) -> None:
        name = " ".join(typed_name.split())
        if who.role == "seat":
            return  # a second tap, or the first answer was lost
        if not who.device:
            raise RefusedError("needs_cookie")
        if not self.is_free(seat):
            raise RefusedError("seat_taken")
        if not 0 < len(name) <= LONGEST_NAME or printable(name) != name:
            raise RefusedError("bad_name")
        if self.party.has_name(name):
            raise RefusedError("name_taken")
        self.party.friends[seat] = Friend(who.device, name)
        self._live.announce(retell=True)

    def reseat(self, seat: int, sitter: str) -> None:
        """Whoever held the seat becomes an onlooker."""
        session = self._live.session
        self.prepare_for([sitter if n == seat else it for n, it in enumerate(session.seats)])
        self.party.friends.pop(seat, None)
        session.reseat(seat, sitter)
        self._live.revise(retell=True)

    def can_take_back(self, who: Who) -> bool:
        """A player takes back a move of their own; a host without a seat, anybody's."""
        session, seats = self._live.session, self.seats_of(who)
        if who.role == "onlooker" or self.party.plea or seats in self.party.denied:
            return False
        return session.has_moved(seats or session.people)

    def undecided(self) -> set[int]:
        """The seats whose leave the plea still needs."""
        present = {*self.party.friends, *self._live.session.seats_of(PERSON)}
        return present - self.party.plea.agreed if self.party.plea else set()

    def ask_to_take_back(self, who: Who) -> None:
        if not self.can_take_back(who):
            raise RefusedError("nothing_to_take_back")
        self.party.plea = Plea(self.seats_of(who), frozenset())
        self.answer(who, agrees=True)

    def answer(self, who: Who, agrees: bool) -> None:
        """The asker's own no withdraws the plea."""
        plea, seats = self.party.plea, self.seats_of(who)
        if not plea or who.role == "onlooker":
            raise RefusedError("stale")
        self.party.plea = Plea(plea.seats, plea.agreed.union(seats)) if agrees else None
        if not agrees and seats != plea.seats:
            self.party.denied.add(plea.seats)
        if agrees and not self.undecided():
            self.party.drop_pleas()
            self._live.session.take_back(plea.seats)
            self._live.revise(retell=True)
        else:
            self._live.announce()

    def _keep(self) -> None:
        """The links must outlive the program even before the first move."""
        if self.door and self.invitation:
            session = self._live.session
            if not session.file.saved:
                session.file.keep(session.game)
            self.door.keep(self.party, session.file)
