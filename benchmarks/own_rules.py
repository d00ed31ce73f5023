"""What own rules and cards cost the simulator and the proofs, as ratios of CPU time."""

import statistics
from dataclasses import replace

from checking import patchwork
from measuring import print_table, timed

from tobago_tools.bots.match import play_game
from tobago_tools.checks.table import check_table
from tobago_tools.files.loading import load_table
from tobago_tools.game.setup import PreparedTable
from tobago_tools.model.clues import parse_clue
from tobago_tools.model.content import Deck

GAME_ROUNDS, GAMES, PROOF_ROUNDS = 15, 200, 3
KINDS = ("hut", "palm", "statue")
DECKS = {
    "seven `closer` cards": [
        *(f"closer to {one} than {other}" for one in KINDS for other in KINDS if one != other),
        "closer to hut than ocean",
    ],
    "cards of seven forms": [
        "closer to statue than hut",
        "in line with palm",
        "north of hut",
        "at least 5 from statue",
        "between hut and palm",
        "in clear line with statue",
        "within 8 of palm",
    ],
}


def games_seconds(prepared, first):
    seeds = range(first, first + GAMES)
    return timed(lambda: [play_game(prepared, seed, ("scripted",) * 4).tally for seed in seeds])[1]


def proof_seconds(board, cards):
    table = load_table().value
    deck = Deck((*table.deck.cards, *map(parse_clue, cards)))
    report, seconds = timed(check_table, replace(table, board=board, deck=deck))
    assert "undecided" not in {finding.code for finding in report.findings}
    return seconds


def ratio(pairs):
    return f"{statistics.median(ours / base for ours, base in pairs):.1f}"


def main():
    box, tern = (load_table(name).value for name in ("pelican", "tern"))
    unpinned = replace(tern, board=replace(tern.board, pinned={}, counts={"jetty": 4}))
    base, rows = PreparedTable(box), []
    for label, table in (("`tern`", tern), ("`tern` with four open jetties", unpinned)):
        prepared, firsts = PreparedTable(table), range(0, GAME_ROUNDS * GAMES, GAMES)
        pairs = [(games_seconds(prepared, it), games_seconds(base, it)) for it in firsts]
        rows.append((f"a game on {label}", "`pelican`", ratio(pairs)))
    for height, width in ((15, 20), (25, 40)):
        boards = [patchwork(height, width, seed) for seed in range(1, PROOF_ROUNDS + 1)]
        standard = [proof_seconds(board, []) for board in boards]
        for label, cards in DECKS.items():
            pairs = zip((proof_seconds(board, cards) for board in boards), standard, strict=True)
            job = f"proofs on {height * width:,} spaces, with {label}"
            rows.append((job, "the standard deck", ratio(pairs)))
    print_table(("job", "beside", "times as long"), rows)


if __name__ == "__main__":
    main()
