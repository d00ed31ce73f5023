"""What takes an island from a draft to a release, asked as the page asks it."""

import asyncio
import json
import pickle
import re
from contextlib import suppress

import pytest

from tests.pdfs import page_texts
from tests.support import run, write
from tobago_tools import validate
from tobago_tools.checks.codes import explanation, known_codes
from tobago_tools.files.loading import load
from tobago_tools.model.findings import TobagoError
from tobago_tools.model.texts import translations
from tobago_tools.web.editor.draft import Draft
from tobago_tools.web.editor.routes import Editor
from tobago_tools.web.handling import HOST
from tobago_tools.web.local.exporting import EXPORTS
from tobago_tools.web.local.store import FileStore
from tobago_tools.web.start.routes import start_handlers


class AtOnce:
    async def run(self, lane, task, wanted=None):
        return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(task))()))


def asker(handlers):
    def ask(path, body=None):
        sent = None if body is None else json.dumps(body).encode()
        reply = asyncio.run(handlers.handle(HOST, path, sent))
        return json.loads(reply.body) if reply.media_type == "application/json" else reply.body

    return ask


def editor_of(path):
    return asker(Editor(Draft(str(path)), FileStore(), AtOnce(), str, EXPORTS).handlers())


@pytest.fixture
def rock(tmp_path):
    path = tmp_path / "boards" / "rock.yaml"
    run("board", "new", path, "--from", "cormorant")
    return path


def test_the_start_page_lists_islands_and_starts_new_ones_without_overwriting(rock, tmp_path):
    write(tmp_path, "broken.yaml", "format: tobago-board/1\nmap: [")
    write(tmp_path, "other.yaml", "services: {web: 1}")
    ask = asker(start_handlers(str(tmp_path), lambda path: path))
    assert [it.get("name") for it in ask("islands")["own"]] == [None, "Cormorant Rock"]
    blank, copy = (
        ask("open", {"name": "../Rock", "model": it})["address"] for it in (None, "heron")
    )
    assert [blank, copy] == [str(rock.with_stem(stem)) for stem in ("rock-2", "rock-3")]
    assert (load(blank).value.board.name, load(blank).value.board.island.spaces) == ("../Rock", ())
    assert load(copy).value.board.island == load("heron").value.board.island
    assert "refused" in ask("open", {"file": str(tmp_path / "other.yaml")})


def test_credit_rules_and_names_reach_the_files(rock, tmp_path):
    ask, story = editor_of(rock), {"en": "Rum: none.", "sv": "Rom: slut."}
    about = {"author": "Ann", "version": "1.10", "story": story, "name": {"en": "Rock", "de": " "}}
    rules = {
        "legs": "4",
        "gold": {"2": 30},
        "house_rules": [{"en": "Sing."}, {}],
        "exchange_is_action": False,
    }
    ask("details", {"about": about, "rules": rules, "names": {"sv": {"reef": {"name": "grund"}}}})
    ask("save", {})
    board, saved = load(rock).value.board, load(rock).value.rules
    assert (board.name, board.credit.version, translations(board.credit.story)) == (
        "Rock",
        "1.10",
        story,
    )
    assert (saved.legs, saved.gold, saved.house_rules, saved.exchange_is_action) == (
        4,
        {2: 30},
        ("Sing.",),
        False,
    )
    words = load(tmp_path / "words/sv.yaml").value
    assert (words.name("reef"), words.name("reef", "preposition")) == ("grund", "på")
    assert ask("details")["about"]["story"] == story
    ask("details", {"rules": {"house_rules": [{"en": "Sing.", "sv": "Sjung."}]}})
    ask("save", {})
    assert translations(load(rock).value.rules.house_rules[0])["sv"] == "Sjung."


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"rules": {"legs": "99"}}, "“Legs in one move” cannot be so"),
        ({"rules": {"legs": ""}}, "“Legs in one move” is empty"),
        ({"rules": {"extends": "/etc/rules.yaml"}}, "not a setting"),
        ({"names": {"sv": {"zog": {"article": "en", "name": "myr"}}}}, "'zog' lacks"),
    ],
)
def test_a_wrong_detail_is_refused_and_changes_nothing(rock, tmp_path, change, said):
    ask = editor_of(rock)
    assert said in ask("details", {"about": {"author": "Ann"}, **change})["refused"]
    assert not ask("state")["unsaved"]
    assert not (tmp_path / "words").exists()


def test_growing_twice_tells_where_a_house_rules_space_is_by_now(rock):
    ask = editor_of(rock)
    ask("details", {"rules": {"house_rules": ["Sing at C4."]}})
    for _ in range(2):
        notes = ask("edit", {"edit": "grow", "sides": {"left": 1}})["notes"]
    assert notes[0].startswith("House rule 1 names C4 (now E4)")


def test_the_kit_is_of_the_unsaved_draft(rock, tmp_path):
    ask = editor_of(rock)
    ask("details", {"about": {"version": "2"}})
    made = ask("share", {"make": "kit", "language": "de", "hex_mm": 15})["made"]
    (tmp_path / "kit.pdf").write_bytes(ask("kit.pdf"))
    pages = page_texts(tmp_path / "kit.pdf")
    assert len(pages) == made["pages"] == len(made["previews"])
    assert "Version 2" in pages[0]
    assert "Leuchtturm" in made["previews"][0]


def test_puzzles_are_made_renamed_renewed_and_deleted(rock, tmp_path):
    ask, which = editor_of(rock), "puzzles/rock-1"
    ask("share", {"make": "puzzles", "count": 2, "levels": ["easy", "medium"]})
    assert (ask("booklet.pdf")[:4], ask("try-puzzles")[:9]) == (b"%PDF", b"<!doctype")
    state = ask("rename", {"old": "volcano", "new": "crater"})
    assert (state["can_undo"], state["unsaved"], state["conflict"]) == (False, False, "")
    assert ask("sharing")["sets"] == [
        {"name": which, "about": "2 puzzles: easy and medium", "stale": ""}
    ]
    ask("edit", {"edit": "grow", "sides": {"left": 1}})
    assert ask("sharing")["sets"][0]["stale"] == "the island has changed"
    ask("share", {"make": "renew", "which": which})
    assert validate(tmp_path, strict=True).ok
    assert "refused" in ask("share", {"make": "delete", "which": "boards"})
    ask("share", {"make": "delete", "which": which})
    assert list((tmp_path / "puzzles").iterdir()) == []


def test_an_export_goes_into_the_pack(rock, tmp_path):
    editor_of(rock)("share", {"make": "export", "which": "A map for Tiled"})
    assert (tmp_path / "exports/rock-map.tmx").is_file()


def test_removing_a_kind_shows_its_cards_and_takes_them_along_in_one_step(rock):
    ask, removal = editor_of(rock), {"name": "wreck", "action": "remove"}
    cards = [str(it) for it in load(rock).value.deck.cards if "wreck" in it.names]
    assert ask("kind", removal) == {"named_by": cards}
    ask("kind", {**removal, "with_cards": True})
    assert not ask("undo", {})["unsaved"]
    ask("redo", {})
    ask("save", {})
    assert validate(rock, strict=True).ok
    assert "wreck" not in load(rock).value.board.landmark_kinds


def test_generate_works_with_a_terrain_that_no_card_names_yet(cove):
    ask = editor_of(cove)
    ask("terrain", {"name": "marsh", "action": "add"})
    terrains = ask("job", {"job": "generate", "seed": 1, "spaces": 80})["terrains"]
    assert next(it["count"] for it in terrains if it["name"] == "marsh")


def test_no_finding_speaks_of_a_key_or_a_command(tmp_path):
    told = {}
    for code in known_codes():
        example = re.search(r"```yaml\n(.*?)```", explanation(code), re.DOTALL)
        path = write(tmp_path, "example.yaml", example[1] if example else "")
        with suppress(TobagoError):
            load(path, kinds=("board",))
            told |= {it["code"]: it["mend"] for it in editor_of(path)("findings")["findings"]}
    assert len(told) > 20
    assert {
        it: mend for it, mend in told.items() if re.search(r"`|'\w+:|'\w+_\w+'| --", mend)
    } == {}


def test_a_new_name_tells_of_the_languages_that_keep_the_old(tmp_path):
    ask = editor_of(write(tmp_path, "a.yaml", "name: {en: Rock, sv: Klippan}\nmap: B L"))
    (note,) = ask("edit", {"edit": "rename", "name": "Mine"})["notes"]
    assert note.startswith("In other languages it is still 'Klippan'.")
