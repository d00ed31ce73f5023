"""In this folder: tobago playtest --bots my_bot:MyBot,scripted"""

from tobago_tools.game.actions import CLUE, MOVE, RAISE, TAKE, card_of, kind_of, map_of, space_of


class MyBot:
    def choose(self, view, actions):
        return max(actions, key=lambda action: self.worth(view, action) + view.chance.random())

    def worth(self, view, action):
        kind = kind_of(action)
        if kind in (RAISE, TAKE):
            return 30
        if kind == MOVE and view.located >> space_of(action) & 1:
            return 20  # a treasure lies there
        if kind == CLUE:
            sites = view.sites[map_of(action)] & view.masks[card_of(action)]
            return 2 + 10 / sites.bit_count()  # the fewer sites are left, the better
        return 0
