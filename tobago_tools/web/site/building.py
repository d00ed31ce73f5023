"""From a pack, a board or nothing to the files of a site, in a folder or a zip."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from tobago_tools.api.rendering.inputs import gather, read_inputs
from tobago_tools.api.rendering.kit import KitRequest, drawn_kit
from tobago_tools.api.rendering.notes import drawing_notes
from tobago_tools.api.rendering.request import RenderRequest
from tobago_tools.files.parcels.zipped import zipped
from tobago_tools.files.saving.outputs import check_outputs, write_outputs
from tobago_tools.files.saving.replacing import as_bytes
from tobago_tools.files.saving.state import is_unaltered_output
from tobago_tools.model.findings import UsageError
from tobago_tools.model.progress import stage, tracked
from tobago_tools.render.canvas.pdf import to_pdf
from tobago_tools.render.canvas.png import to_png
from tobago_tools.render.canvas.svg import to_svg
from tobago_tools.render.exhibits import PuzzleExhibit, document_pages
from tobago_tools.render.page import file_text
from tobago_tools.render.paper.pages import Printing
from tobago_tools.render.puzzles.html import puzzles_html
from tobago_tools.web.pages import code_files
from tobago_tools.web.site import front, pages
from tobago_tools.web.site.contents import Contents, gather_contents
from tobago_tools.web.site.paths import LASTING, PACK, PREVIEW, Paths
from tobago_tools.web.site.runtime.bundles import Files, bundle, runtime_files

_PREVIEW_PIXELS = (1200, 630)
_MOST_FILES_IN_A_ZIP = 1000  # what itch.io takes
_LISTING = f"{LASTING}/files.json"


@dataclass
class Site:
    contents: Contents
    files: Files = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


@stage("Building the site")
def write_site(
    source: str | None,
    output: str,
    force: bool = False,
    langs: Sequence[str] = (),
    title: str | None = None,
    url: str | None = None,
) -> Site:
    """`url` is where the site will be, which only the picture for link previews needs."""
    if url and (urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).netloc):
        raise UsageError(
            f"--url needs the whole address, as in https://example.org/isle, not {url}"
        )
    site, is_zip = Site(gather_contents(source, langs)), output.lower().endswith(".zip")
    check_outputs(output if is_zip else Path(output, "index.html"), force=force)
    _add_content(site)
    _add_pages(site, title, url and f"{url.rstrip('/')}/")
    if is_zip and len(site.files) > _MOST_FILES_IN_A_ZIP:
        site.notes.append(
            f"It has more than the {_MOST_FILES_IN_A_ZIP:,} files that itch.io takes."
        )
    if is_zip:
        write_outputs({output: zipped(site.files)}, force)
    else:
        _write_folder(site.files, Path(output), force)
    return site


def _add_content(site: Site) -> None:
    contents, files = site.contents, site.files
    for paths in (Paths(contents, words) for words in contents.languages.values()):
        printing = Printing(words=paths.words)
        for island in tracked(contents.islands, "Drawing kits"):
            kit, files[paths.kit(island)], board = drawn_kit(island.loaded, KitRequest(), printing)
            site.notes += drawing_notes(board, paths.words, kit.pages)
            portrait = front.portrait(island.board, 4 / 3, paths.words)
            files[paths.picture(island)] = to_svg(portrait).encode()
        if contents.puzzles:
            request = RenderRequest("pdf")
            inputs = replace(read_inputs(contents.puzzles, request), words=paths.words)
            gathered = gather(inputs, request)
            site.notes += gathered.notes
            puzzles = [each for _, each in gathered.exhibits if isinstance(each, PuzzleExhibit)]
            files[paths.puzzles] = as_bytes(puzzles_html(puzzles, "", paths.words))
            name = paths.words.say("site.puzzles")
            files[paths.booklet] = to_pdf(document_pages(puzzles, printing), name)
    width, height = _PREVIEW_PIXELS
    preview = front.portrait(contents.islands[0].board, width / height, contents.first_words)
    files[PREVIEW] = to_png(preview, width)
    files[PACK] = zipped(contents.files)


def _add_pages(site: Site, title: str | None, url: str | None) -> None:
    contents, files = site.contents, site.files
    runtime = {**runtime_files(), "pack.bin": bundle(contents.files)}
    files["licences.txt"] = runtime.pop("licences.txt")
    placed = {name: f"{LASTING}/{_checksum(data)}-{name}" for name, data in runtime.items()}
    files |= {placed[name]: data for name, data in runtime.items()}
    scripts = {path: it.read_bytes() for path, it in code_files().items() if "/site/" not in path}
    code = f"{LASTING}/{_checksum(b''.join(scripts.values()))}"
    files |= {f"{code}/{path}": data for path, data in scripts.items()}

    texts = {}
    for words in reversed(contents.languages.values()):  # so that the first language's stays
        paths, heading = Paths(contents, words), title or front.title_of(contents, words)
        head = f"{pages.POLICY}\n{front.preview_tags(contents, words, heading, url or '')}"
        texts[paths.front] = front.front_html(contents, paths, heading, code, head)
        inner_head = front.preview_tags(contents, words, heading, url or "../")
    described = {
        "build": _checksum(runtime["tobago-play.bin"] + runtime["tobago-editor.bin"]),
        "loader": placed["pyodide.js"],
        "parts": {Path(it).stem: {"path": placed[it], "size": len(runtime[it])} for it in runtime},
    }
    texts |= pages.hosted_pages(contents, code, described, inner_head)
    files |= {path: as_bytes(text) for path, text in texts.items()}
    later = {*pages.EDITOR_PARTS, "z3"} - {*pages.play_parts(contents)}
    files["offline.js"] = _service_worker(files, [placed[f"{it}.bin"] for it in sorted(later)])


def _service_worker(files: Files, later: list[str]) -> bytes:
    """Browsers take it for a new one when its bytes change, so it has the checksum of all."""
    lasting = [path for path in files if path.startswith(f"{LASTING}/")]
    listed = {
        "lasting": [path for path in lasting if path not in later],
        "changing": [path for path in files if path not in lasting],
        "later": later,
        "edition": _checksum(b"".join(files.values())),
    }
    template = Template(file_text(Path(__file__).parent / "page/offline.js"))
    return template.safe_substitute(files=json.dumps(json.dumps(listed))[1:-1]).encode()


def _write_folder(files: Files, folder: Path, force: bool) -> None:
    """What an earlier build left, and nobody has changed, goes."""
    outdated = [path for path in _earlier_files(folder) if path not in files]
    listing = {_LISTING: json.dumps(sorted(files)).encode()}
    write_outputs({folder / path: data for path, data in (files | listing).items()}, force)
    for file in (folder / path for path in outdated):
        with suppress(OSError):
            if is_unaltered_output(file):
                file.unlink()
                for parent in file.parents[: len(file.parents) - len(folder.parents) - 1]:
                    parent.rmdir()


def _earlier_files(folder: Path) -> Iterator[str]:
    with suppress(OSError, ValueError, TypeError):
        listed = map(Path, json.loads((folder / _LISTING).read_bytes()))
        yield from (it.as_posix() for it in listed if not it.anchor and ".." not in it.parts)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
