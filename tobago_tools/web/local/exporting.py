"""What the editor can write on this computer, into the pack's folder `exports`."""

from pathlib import Path

from tobago_tools.files.packs import pack_root
from tobago_tools.web.editor.sharing import Exports


def _target(board: str, ending: str) -> str:
    return str(pack_root(board) / "exports" / f"{Path(board).stem}-{ending}")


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
    "A game for Tabletop Simulator": _tabletop,
    "Card images for a print shop": _cards,
    "A map for Tiled": _tiled,
}
