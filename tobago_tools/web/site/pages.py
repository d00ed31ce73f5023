"""The editor and the play page, with what `web/browser/page/` needs to be their host."""

from collections.abc import Mapping
from html import escape
from string import Template

from tobago_tools.model.phrasebook import LANGUAGES
from tobago_tools.model.phrasebook.book import OTHER
from tobago_tools.render.page import PACKAGE, file_text, script_data
from tobago_tools.web.handling import Json
from tobago_tools.web.pages import page_html
from tobago_tools.web.site.contents import Contents
from tobago_tools.web.site.front import links_html
from tobago_tools.web.site.paths import Paths

# It holds for the pages that a handler writes too, which have their scripts inside them.
POLICY = (
    '<meta http-equiv="Content-Security-Policy" content="default-src \'self\' data: blob: '
    "'unsafe-inline' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'\">"
)
PLAY_PARTS = ["play", "tobago-play", "pack"]
EDITOR_PARTS = ["babel", "editor", "tobago-editor"]
_HOST = PACKAGE / "web/browser/page"
_PAGES = {"play": "play", "edit": "editor"}


def play_parts(contents: Contents) -> list[str]:
    is_bundled = all(words.language in LANGUAGES for words in contents.languages.values())
    return PLAY_PARTS if is_bundled else [*PLAY_PARTS, "babel"]


def hosted_pages(contents: Contents, code: str, runtime: Json, head: str) -> dict[str, str]:
    """By path. `runtime` is the rest of what `site.js` describes."""
    languages = [(it, Paths(contents, words)) for it, words in contents.languages.items()]
    site = {
        **runtime,
        "needs": {"play": play_parts(contents), "edit": PLAY_PARTS + EDITOR_PARTS},
        "isWorkbench": contents.is_workbench,
        "islands": [
            {
                "id": island.id,
                "path": island.path,
                "pictures": {it.words.language: it.picture(island) for _, it in languages},
                "names": {it.language: island.name(it) for it in contents.languages.values()},
            }
            for island in contents.islands
        ],
        "languages": {paths.words.language: _language(it, paths) for it, paths in languages},
    }
    first = languages[0][1]
    curtain = Template(file_text(_HOST / "curtain.html")).substitute(
        cannot_start=escape(first.words.say("site.cannot_start")),
        links=links_html(_offers(first), "../"),
    )
    pages = {}
    for folder, name in _PAGES.items():
        fails = "document.getElementById('curtain').className = 'failed'"
        own_head = (
            f"{POLICY}\n{head}\n"
            f'<link rel="stylesheet" href="../{code}/web/browser/page/host.css">\n'
            f'<script id="site" type="application/json">{script_data(site)}</script>\n'
            f'<script type="module" src="../{code}/web/browser/page/{folder}.js" '
            f"onerror=\"addEventListener('load', () => {fails})\"></script>"
        )
        own_body = curtain + (file_text(_HOST / "edit.html") if folder == "edit" else "")
        pages[f"{folder}/index.html"] = page_html(name, f"../{code}", own_head, own_body)
    return pages


def _language(source: str, paths: Paths) -> Json:
    sentences = paths.words.for_page("site")["sentences"]
    return {
        "source": source,
        "front": paths.front,
        "offers": list(_offers(paths).items()),
        "sentences": {key.removeprefix("site."): it[OTHER] for key, it in sentences.items()},
    }


def _offers(paths: Paths) -> Mapping[str, str]:
    """What needs no Python, for a page that cannot start."""
    say, contents = paths.words.say, paths.contents
    puzzles = {say("site.puzzles"): paths.puzzles} if contents.puzzles else {}
    return {
        say("site.front"): paths.front,
        **puzzles,
        say("site.kit"): paths.kit(contents.islands[0]),
    }
