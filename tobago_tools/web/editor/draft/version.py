"""A board, its cards and its rules as separate parts, so that two versions can be merged."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from tobago_tools.design.edits.resizing import Slide
from tobago_tools.design.edits.trail import Trail, trail_between
from tobago_tools.model.board import Board
from tobago_tools.model.clues import Clue
from tobago_tools.model.content import Deck, Table
from tobago_tools.model.hexes import Hex
from tobago_tools.model.island import OCEAN_LETTER, STANDARD_TERRAINS, Island, Region, Terrain
from tobago_tools.model.landmarks import STANDARD_LANDMARKS, STATUE
from tobago_tools.model.rules import Rules
from tobago_tools.model.texts import Credit, translations
from tobago_tools.model.words import plural

Part = tuple[str, Any]
"""What it is and which one, such as ("hex", place), ("terrain", "W") or ("card", clue)."""
Changes = dict[Part, tuple[Any, Any]]
"""Each part's value before and after. None stands for a part that is not there."""

_NAME, _FRAME = ("name", None), ("frame", None)
_PINNED = "pinned"


class _Frame(NamedTuple):
    """Parts keep their places when the map is resized. `slide` leads from those to the map."""

    slide: Slide
    width: int
    height: int


class _Text(NamedTuple):
    """A text that has gained a translation still equals its plain self, but is a change."""

    text: str
    translated: bool

    @classmethod
    def of(cls, text: str) -> "_Text":
        return cls(text, bool(translations(text)))


class _Landmark(NamedTuple):
    """Names one landmark wherever it is moved: the nth of its kind to be put on some place."""

    kind: str
    first_place: Hex
    number: int


@dataclass(frozen=True)
class Version:
    """`retired` are removed terrains, which hexes painted on the other side may still need."""

    parts: Mapping[Part, Any]
    retired: Mapping[str, Terrain] = field(default_factory=dict, compare=False)

    @classmethod
    def first(cls, table: Table) -> "Version":
        return cls({_FRAME: _Frame(Slide(), 0, 0), _NAME: _Text.of("")}).followed_by(table, Trail())

    def followed_by(self, table: Table, trail: Trail | None = None) -> "Version":
        """The version that this one has become. Without a trail, the likeliest is taken."""
        board, island = table.board, table.board.island
        trail = trail or trail_between(self.board, board)
        frame = _Frame(self._frame.slide.then(trail.slide), island.width, island.height)
        fixed = frame.slide.backwards
        parts: dict[Part, Any] = {
            _NAME: _Text.of(board.name),
            **{("credit", key): _Text.of(text) for key, text in vars(board.credit).items() if text},
            **{("title", clue): _Text.of(text) for clue, text in table.deck.titles.items()},
            _FRAME: self.parts[_FRAME] if frame == self._frame else frame,
            **{("hex", fixed(place)): letter for place, letter in island.drawn.items()},
            **{("region", (it.name, fixed(at))): True for it in island.regions for at in it.hexes},
            **{("terrain", terrain.letter): terrain for terrain in island.legend},
            **{("count", kind): number for kind, number in board.counts.items()},
            **{("count", kind): _PINNED for kind in board.pinned},
            **{("habits", kind): habits for kind, habits in board.habits.items()},
            **{("picture", kind): picture for kind, picture in board.pictures.items()},
            **{("card", clue): copies for clue, copies in Counter(table.deck.cards).items()},
            **{("rule", key): value for key, value in table.rules.settings.items()},
        }
        known = {
            (landmark.kind, trail.landmarks.get((landmark.kind, space))): landmark
            for landmark, space in self._landmarks.items()
        }
        taken = {landmark for (_, space), landmark in known.items() if space}
        for kind, spaces in board.pinned.items():
            for space in spaces:
                fresh = (_Landmark(kind, fixed(space), number) for number in count())
                landmark = known.get((kind, space)) or next(it for it in fresh if it not in taken)
                parts["landmark", landmark] = fixed(space)
                if kind == STATUE and space in board.facings:
                    parts["facing", landmark] = board.facings[space]
        return Version(parts)

    def changes_to(self, other: "Version") -> Changes:
        pairs = {part: (self.parts.get(part), other.parts.get(part)) for part in self.parts}
        pairs |= {part: (None, value) for part, value in other.parts.items() if part not in pairs}
        return {part: pair for part, pair in pairs.items() if pair[0] != pair[1]}

    def with_values(self, values: Mapping[Part, Any]) -> "Version":
        if not values:
            return self
        parts = {
            part: value for part, value in {**self.parts, **values}.items() if value is not None
        }
        return Version(parts, {**self.retired, **self._all("terrain")})

    def trail_to(self, other: "Version") -> Trail:
        return Trail(
            self._frame.slide.backwards.then(other._frame.slide),
            {
                (landmark.kind, space): other._landmarks[landmark]
                for landmark, space in self._landmarks.items()
                if landmark in other._landmarks
            },
        )

    @cached_property
    def table(self) -> Table:
        """Its deck has no name or credit, and spells cards as the version that added them did."""
        titles = {clue: it.text for clue, it in self._all("title").items() if clue in self.cards}
        deck = Deck(tuple(self.cards.elements()), titles=titles)
        return Table(self.board, deck, Rules(**self._all("rule")))

    @cached_property
    def cards(self) -> Counter[Clue]:
        return Counter(self._all("card"))

    @cached_property
    def board(self) -> Board:
        slide, width, height = self._frame
        letters = {slide(place): letter for place, letter in self._all("hex").items()}
        rows = tuple(
            "".join(letters.get(Hex(row, column), OCEAN_LETTER) for column in range(width))
            for row in range(height)
        )
        numbers, habits = self._all("count"), self._all("habits")
        pinned: dict[str, set[Hex]] = {kind: set() for kind in numbers if numbers[kind] == _PINNED}
        for landmark, space in self._landmarks.items():
            pinned.setdefault(landmark.kind, set()).add(space)
        named = {name for each in habits.values() for name in each.terrains}
        kinds = {*STANDARD_LANDMARKS, *numbers, *pinned}
        return Board(
            Island(rows, self._legend({*letters.values(), *named}), self._regions),
            self.parts[_NAME].text,
            credit=Credit(**{key: each.text for key, each in self._all("credit").items()}),
            counts=numbers,
            habits={kind: each for kind, each in habits.items() if kind in kinds},
            pictures={kind: each for kind, each in self._all("picture").items() if kind in kinds},
        ).with_landmarks(
            pinned,
            {
                self._landmarks[landmark]: facing
                for landmark, facing in self._all("facing").items()
                if landmark in self._landmarks
            },
        )

    def places_of(self, changes: Changes) -> Iterator[Hex]:
        """The hexes of this version's map that the changes touch."""
        for (what, which), pair in changes.items():
            if what == "hex":
                yield self._frame.slide(which)
            elif what == "region":
                yield self._frame.slide(which[1])
            elif what == "landmark":
                yield from (self._frame.slide(place) for place in pair if place)
            elif what == "facing" and which in self._landmarks:
                yield self._landmarks[which]

    def words_for(self, part: Part) -> str:
        """A part as a message names it."""
        what, which = part
        if what == "hex":
            return str(self._frame.slide(which))
        if what in ("landmark", "facing"):
            space = self._landmarks.get(which)
            return f"the {which.kind} on {space}" if space else f"a removed {which.kind}"
        if what in ("count", "habits", "picture"):
            return f"the {plural(which)}"
        if what == "terrain":
            return f"the terrain {self.parts[part].name if part in self.parts else which}"
        if what == "region":
            return f"the region {which[0]}"
        if what == "credit":
            return f"the {which}"
        if what in ("card", "title"):
            return f"the card '{which}'"
        return {"name": "the name", "rule": "the rules", "frame": "the size of the map"}[what]

    def _legend(self, used: set[str]) -> tuple[Terrain, ...]:
        """With each retired terrain whose letter or name is still `used`."""
        legend = self._all("terrain")
        missing = (
            used - {it.name for it in legend.values()} - {it.letter for it in STANDARD_TERRAINS}
        )
        for letter, terrain in self.retired.items():
            if {letter, terrain.name} & missing:
                legend.setdefault(letter, terrain)
        return tuple(legend.values())

    @property
    def _regions(self) -> tuple[Region, ...]:
        hexes: dict[str, list[Hex]] = {}
        for name, place in self._all("region"):
            hexes.setdefault(name, []).append(self._frame.slide(place))
        return tuple(Region(name, tuple(sorted(hexes[name]))) for name in sorted(hexes))

    def _all(self, what: str) -> dict[Any, Any]:
        return {which: value for (each, which), value in self.parts.items() if each == what}

    @cached_property
    def _landmarks(self) -> dict[_Landmark, Hex]:
        return {each: self._frame.slide(place) for each, place in self._all("landmark").items()}

    @cached_property
    def _frame(self) -> _Frame:
        """Large enough for land that one side added where the other cropped the map."""
        slide, width, height = self.parts[_FRAME]
        named = (place for _, place in self._all("region"))
        places = [slide(at) for at in (*self._all("hex"), *self._all("landmark").values(), *named)]
        top = min([0, *(place.row for place in places)]) // 2 * 2  # even rows stay even
        left = min([0, *(place.column for place in places)])
        return _Frame(
            slide.then(Slide(top // 2 - left, -top)),
            max([width, *(place.column + 1 for place in places)]) - left,
            max([height, *(place.row + 1 for place in places)]) - top,
        )
