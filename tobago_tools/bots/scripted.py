"""The bot `scripted`: rules of thumb, as a sensible person would play."""

from tobago_tools.game.actions import (
    AMULET,
    END,
    EXCHANGE,
    MAP_SHIFT,
    PASS,
    STAY,
    SUBJECT_SHIFT,
    TAKE,
    move,
    raise_treasure,
    remove,
)
from tobago_tools.game.geometry import bits
from tobago_tools.game.phases import ACTING, DRIVING, PLACING, RESTARTING, SHARING
from tobago_tools.game.redealing import without
from tobago_tools.game.view import Glimpse, View
from tobago_tools.model.treasures import CURSE, TreasureCard, best_unsafe

FETCHES = 0.7  # how often an amulet within one move comes before a clue
EXCHANGES = 0.7  # how often a useless hand is exchanged, rather than a far amulet fetched
LONG_GAME = 100  # turns, after which any marker is worth an amulet to get things moving
AMULET_IN_GOLD = 3.0
SAFETY = 0.1  # a guess at the share of a good card's gold that curses take
CAUTION = 0.5  # the chance that a curse still to come strikes before this rose is paid


class ScriptedBot:
    """Earns shares with clues, pulls sites toward its car, races to raise, and uses amulets."""

    def choose(self, view: View, actions: tuple[int, ...]) -> int:
        """`actions` is read only to place the car and to restart a map."""
        phase = view.phase
        if phase == SHARING and (treasure := view.sharing):
            return TAKE if _takes(view, treasure) else PASS
        if phase == PLACING:
            return _central_place(view, actions)
        if phase == RESTARTING:
            return _best_clue(view, actions, view.in_reach)
        car, located = view.car, view.located
        if phase == DRIVING:
            return _drive_on(view, car)
        if located and located >> car & 1:
            for treasure_map, sites in enumerate(view.sites):
                if sites == 1 << car:
                    return raise_treasure(treasure_map)
        return (_act if phase == ACTING else _spend_amulet)(view, car, located)


def _central_place(view: View, placings: tuple[int, ...]) -> int:
    """Place the car on whichever of four random spaces has most of the island one move away."""
    reach, legs = view.geometry.reach, view.rules.legs
    tried = [view.chance.choice(placings) for _ in range(4)]
    return max(tried, key=lambda placing: reach(placing >> SUBJECT_SHIFT, legs).bit_count())


def _act(view: View, car: int, located: int) -> int:
    near = view.in_reach
    if located & near:
        return _race(view, car, located & near, view.rules.legs)
    lying = view.lying & ~(1 << car)
    if lying & near and (not view.can_play_clue or view.chance.random() < FETCHES):
        return _toward(view, car, lying)
    if plays := view.clue_plays:
        return _best_clue(view, plays, near)
    if view.amulets[view.seat] and (removal := _best_removal(view, near, 3)) is not None:
        return removal
    if located and (goal := _toward(view, car, located)) != STAY:
        return goal
    can_exchange = view.rules.exchange_is_action and view.free_roses[view.seat]
    if lying and not (can_exchange and view.chance.random() < EXCHANGES):
        return _toward(view, car, lying)
    return EXCHANGE if view.rules.exchange_is_action else STAY


def _spend_amulet(view: View, car: int, located: int) -> int:
    """Choose how to spend an amulet after the turn's action, or end the turn."""
    near = view.in_reach
    if goals := located & near:
        return _race(view, car, goals, 0) | AMULET
    if _keeps_last_amulet(view):
        if view.can_play_clue:
            return END
    elif plays := view.clue_plays:
        return _best_clue(view, plays, near) | AMULET
    if located:
        return END
    removal = _best_removal(view, near, view.rules.marker_limit if view.turns > LONG_GAME else 2)
    if removal is not None:
        return removal
    return END if view.rules.exchange_is_action else EXCHANGE | AMULET


def _best_clue(view: View, plays: tuple[int, ...], near: int) -> int:
    """The clue play that leaves the fewest sites, favouring those `near` the car."""
    masks, all_sites = view.masks, view.sites
    best, best_worth = plays[0], 0.0
    for play in plays:
        left = all_sites[play >> MAP_SHIFT & 3] & masks[play >> SUBJECT_SHIFT]
        worth = ((left & near).bit_count() + 2) / left.bit_count()
        if worth > best_worth:
            best, best_worth = play, worth
    return best


def _race(view: View, car: int, goals: int, legs: int) -> int:
    """Drive to the located treasure with most own shares, by way of an amulet if `legs` allow."""
    if goals.bit_count() > 1:
        maps = zip(view.roses, view.sites, strict=True)
        _, goals = max((roses.count(view.seat), at) for roses, at in maps if at & goals == at)
    goal, roads = goals.bit_length() - 1, view.geometry
    if legs and (lying := view.lying & ~(1 << car)):
        for first in range(1, legs):
            near = lying & roads.reach(car, first)
            if near and (on_way := near & roads.reaching(goal, legs - first)):
                return move(on_way.bit_length() - 1)
    return move(goal)


def _drive_on(view: View, car: int) -> int:
    legs = view.legs_left
    near = view.geometry.reach(car, legs)
    if view.located >> car & 1:
        return STAY
    if goals := view.located & near:
        return _race(view, car, goals, legs)
    if view.lying & near:
        return _toward(view, car, view.lying)
    return _toward(view, car, view.located or view.geometry.all & ~view.geometry.coast)


def _toward(view: View, car: int, goals: int) -> int:
    """Drive to the nearest of `goals`, or as far along the way as the legs go."""
    legs, roads = view.legs_left, view.geometry
    for count, ring in enumerate(roads.rings(car)):
        if nearest := ring & goals:
            goal = nearest.bit_length() - 1
            stop = goal if count <= legs else roads.as_far_as(car, goal, legs)
            return STAY if stop == car else move(stop)
    return STAY


def _best_removal(view: View, near: int, most_sites: int) -> int | None:
    """Remove a marker, a far one if possible, from the map that is closest to being located."""
    most_sites, clues = min(most_sites, view.rules.marker_limit), view.clues
    maps = [
        (sites.bit_count(), treasure_map, sites)
        for treasure_map, sites in enumerate(view.sites)
        if clues[treasure_map] and 2 <= sites.bit_count() <= most_sites
    ]
    if not maps:
        return None
    _, treasure_map, sites = min(maps)
    return remove(bits(sites & ~near or sites)[0], treasure_map)


def _takes(view: View, treasure: Glimpse) -> bool:
    """Whether the gold on offer is worth more than the hope of a later card."""
    treasure_map, size, seen, turned = treasure
    if CURSE in seen:
        return True
    roses, to_come = view.roses[treasure_map], size - len(turned)
    if to_come < roses.count(view.seat):
        return True
    known_gold, unknown = 0, to_come
    for card in without(seen, turned):
        known_gold += card
        unknown -= 1
    hope = (known_gold + unknown * view.rules.mean_gold) / to_come
    offer: float = turned[-1]
    if view.rules.treasures:
        offer += _beyond_gold(view, turned[-1])
        hope += sum(_beyond_gold(view, card) for card in without(seen, turned)) / to_come
    # Whoever waits gets what the others leave, and may get nothing once cards run short.
    hope -= 0.1 if to_come >= len(roses) else 0.6
    if offer >= hope:
        return True
    if not (risk := unknown and unknown * _curse_chance(view, size)):
        return False
    stake = AMULET_IN_GOLD if view.amulets[view.seat] else best_unsafe(view.gold[view.seat]) or 0
    return offer >= hope - (risk if risk < 1 else 1) * CAUTION * (hope + stake)


def _beyond_gold(view: View, card: TreasureCard) -> float:
    """What a card is worth besides its gold: its amulets, and that no curse can take it."""
    is_threatened = card.safe and view.curses_gone < view.rules.curses
    amulets = AMULET_IN_GOLD * min(card.amulets, view.supply)
    return amulets + SAFETY * card.gold if is_threatened else amulets


def _curse_chance(view: View, drawn: int) -> float:
    """The chance that an unseen one of the cards just drawn is a curse."""
    rules, left = view.rules, view.treasure_cards_left
    unsafe = rules.unsafe_cards - left
    if unsafe <= 0:
        return 0.0
    if unsafe > drawn:
        unsafe = drawn
    return (rules.curses - view.curses_gone) / (left + unsafe) * unsafe / drawn


def _keeps_last_amulet(view: View) -> bool:
    """Whether the last amulet is better kept, so that a curse takes it and not a good card."""
    seat = view.seat
    return (
        view.amulets[seat] == 1
        and (best_unsafe(view.gold[seat]) or 0) > AMULET_IN_GOLD + 1
        and view.curses_gone < view.rules.curses
    )
