"""What one device is sent: in its own language, and with no more than it may know."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache

from tobago_tools.files.phrasebooks import load_phrasebook
from tobago_tools.interactive import screen, voices
from tobago_tools.interactive.game import Game
from tobago_tools.interactive.session import Session
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook
from tobago_tools.model.phrasebook.book import main_language
from tobago_tools.render.replay.story import Narrator
from tobago_tools.web.handling import HOST, Json, Who
from tobago_tools.web.play import pictures
from tobago_tools.web.play.company import Company
from tobago_tools.web.play.live import LiveGame

_Names = tuple[tuple[int, str], ...]


class Tongue:
    """One game in one language. Its pictures are drawn once, however often guests ask."""

    def __init__(self, session: Session, words: Phrasebook) -> None:
        self.words, table = words, session.game.script.table
        game = voices.told_by(Narrator(table, words), session.game)
        self.setting = cache(lambda: pictures.setting(game))
        self.card_face = cache(lambda card: pictures.card_face(game, card))
        self.narrator: Callable[[_Names], Narrator] = lru_cache(1)(
            lambda names: Narrator(table, voices.naming(words, dict(names)))
        )


class Answers:
    """For one game."""

    def __init__(self, live: LiveGame, company: Company) -> None:
        self._live, self._company, self._session = live, company, live.session
        own = self._session.game.words
        self._tongues = {own.language: Tongue(self._session, own)}
        others = (code for code in LANGUAGES if code != main_language(own.language))
        self.languages = (own.language, *others)
        # All onlookers of one version see the same.
        self._for_onlookers = lru_cache(8)(lambda _, *rest: self._screen(Who("onlooker"), *rest))

    def tongue(self, wanted: list[str]) -> Tongue:
        """The first of the `wanted` languages that is on offer, or else the host's."""
        offered = {main_language(code): code for code in self.languages}
        found = (offered.get(main_language(code.lower())) for code in wanted)
        code = next(filter(None, found), self.languages[0])
        if code not in self._tongues:
            words = bundled_phrasebook(code)
            with suppress(TobagoError):  # a fault in the pack's own words is not for a guest
                words = load_phrasebook(code, self._session.origin.files)
            self._tongues[code] = Tongue(self._session, words)
        return self._tongues[code]

    def game(self, tongue: Tongue) -> Game:
        names = voices.own_names(self._session, self._company.party, tongue.words)
        return voices.told_by(tongue.narrator(tuple(names.items())), self._session.game)

    def screen(self, who: Who, tongue: Tongue, first_event: int | None) -> Json:
        if who.role == "onlooker":
            return self._for_onlookers(self._live.version, tongue, first_event)
        return self._screen(who, tongue, first_event)

    def _screen(self, who: Who, tongue: Tongue, first_event: int | None) -> Json:
        live, company, game = self._live, self._company, self.game(tongue)
        viewer = live.screen.viewer if who == HOST else who.seat
        waiting = company.waiting_for(who)
        answer = {
            **screen.shown(game, viewer, waiting == "person", first_event),
            "version": live.version,
            "revision": live.revision,
            "begun": live.begun,
            "pace": live.pace,
            "role": who.role,
            "waiting": waiting,
            "seats": self._seats(who, tongue.words),
            "can_take_back": company.can_take_back(who),
            "is_denied": who.role != "onlooker" and company.seats_of(who) in company.party.denied,
            "plea": self._plea(who),
            "winners": game.state.winners if game.over else None,
        }
        return answer | self._for_the_host() if who == HOST else answer

    def _for_the_host(self) -> Json:
        session, game, invitation = self._session, self._session.game, self._company.invitation
        return {
            "seed": str(game.seed) if game.over else None,
            "trouble": session.file.trouble,
            "resume": session.resuming if session.file.is_current else "",
            "fault": self._live.fault,
            "invitation": invitation and invitation._asdict(),
        }

    def _seats(self, who: Who, words: Phrasebook) -> list[Json]:
        session, company = self._session, self._company
        names, own = voices.own_names(session, company.party, words), company.seats_of(who)
        return [
            {
                "sitter": sitter,
                "name": names.get(seat) or words.say("table.player", player=seat + 1),
                "title": voices.title(session, seat, names.get(seat), own == (seat,), words),
                "is_free": company.is_free(seat),
            }
            for seat, sitter in enumerate(session.seats)
        ]

    def _plea(self, who: Who) -> Json | None:
        company = self._company
        if not (plea := company.party.plea) or who.role == "onlooker":
            return None
        own, undecided = company.seats_of(who), company.undecided()
        return {
            "by": plea.seats[0] if len(plea.seats) == 1 else None,
            "is_own": own == plea.seats,
            "is_asked": not undecided.isdisjoint(own),
            "undecided": sorted(undecided),
        }
