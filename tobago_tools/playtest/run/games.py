"""Playing the game of one deal."""

from tobago_tools.bots.match import BotError, play_game
from tobago_tools.game.setup import PreparedTable
from tobago_tools.model.sections import Sections
from tobago_tools.model.table import Table
from tobago_tools.playtest.run.plan import Deal
from tobago_tools.playtest.run.record import Failure, GameRecord


class GamePlayer:
    """Makes each island ready once, when a seed first draws it."""

    def __init__(self, content: Table | Sections) -> None:
        self._content = content
        self._boxes: dict[str, PreparedTable] = {}

    def play(self, deal: Deal) -> GameRecord | Failure:
        content = self._content
        island = content.island_for(deal.seed) if isinstance(content, Sections) else ""
        if island not in self._boxes:
            table = content.table(island) if isinstance(content, Sections) else content
            self._boxes[island] = PreparedTable(table)
        try:
            outcome = play_game(self._boxes[island], deal.seed, deal.bots)
        except BotError as error:
            return Failure(deal, island, str(error))
        state = outcome.state
        return GameRecord(
            deal=deal,
            island=island,
            reason=state.reason,
            turns=state.turns,
            decisions=outcome.decisions,
            scores=state.scores,
            winners=state.winners,
            stuck_maps=len(outcome.dead_ends),
            tally=outcome.tally,
        )
