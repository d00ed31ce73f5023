"""What the editor can write on this computer, into the pack's folder `exports`."""

from functools import partial
from pathlib import Path

from tobago_tools.files.packs import pack_root
from tobago_tools.web.editor.sharing import Exports


def _target(board: str, ending: str) -> str:
    return str(pack_root(board) / "exports" / f"{Path(board).stem}-{ending}")


def _site(board: str, language: str, whole_pack: bool = False) -> list[str]:
    from tobago_tools.web.site.building import write_site

    root = pack_root(board)
    source, folder = (
        (root, root / "exports/site") if whole_pack else (board, _target(board, "site"))
    )
    write_site(str(source), str(folder), langs=[language])
    return [f"Wrote {folder}.", "Put that folder on any web host, or zip its contents for itch.io."]


def _tabletop(board: str, language: str) -> list[str]:
    from tobago_tools.api.exporting import export_tts

    done = export_tts(board, _target(board, "tabletop"), None, None, None, None, language, False)
    return [f"Wrote {done.files[0]}.", done.advice[0]]


def _cards(board: str, language: str) -> list[str]:
    from tobago_tools.api.exporting import export_cards

    folder = _target(board, "cards")
    done = export_cards(board, folder, None, False, False, 300, None, None, None, language, False)
    return [f"Wrote the images, and a list of them, into {folder}.", *done.advice]


def _tiled(board: str, _language: str) -> list[str]:
    from tobago_tools.api.exporting import export_tiled

    return [
        f"Wrote {export_tiled(board, _target(board, 'map.tmx'), None, None, None, False).files[0]}."
    ]


EXPORTS: Exports = {
    "A web site of this island": _site,
    "A web site of all islands and puzzles here": partial(_site, whole_pack=True),
    "A game for Tabletop Simulator": _tabletop,
    "Card images for a print shop": _cards,
    "A map for Tiled": _tiled,
}
