"""The buttons that search."""

from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.web.editor.jobs import search
from tobago_tools.web.editor.requests import JobRequest


def test_generating_keeps_the_boards_name_legend_and_own_landmarks():
    text = (
        "name: Mine\nlegend: {Z: {name: swamp, colour: olive}}\nmap: B Z\n"
        "huts: [A1]\nlandmarks: {well: [B1]}\ndeck: swamp\n"
    )
    table = load_source(Source("mine.yaml", text)).value
    board = search(JobRequest(job="generate", seed=1, spaces=80), table, []).board
    assert (board.name, board.island.legend) == ("Mine", table.board.island.legend)
    assert "Z" in board.island.letters.values()
    assert (board.pinned, board.counts["well"]) == ({}, 1)


def test_generating_starts_from_the_rules_own_counts():
    text = "map: B\nlandmarks: {statue: {count: 1}, hut: {count: 0}}\npalms: [A1]\n"
    table = load_source(Source("mine.yaml", text)).value
    board = search(JobRequest(job="generate", seed=1, spaces=80), table, []).board
    assert board.open_landmarks(table.rules) == {"hut": 4, "palm": 3, "statue": 3}
