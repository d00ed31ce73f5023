"""The front page in one language, and the pictures of the islands."""

from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from string import Template

from tobago_tools.model.board import Board
from tobago_tools.model.phrasebook import Phrasebook
from tobago_tools.model.phrasebook.locales import own_name
from tobago_tools.model.sections import Sections
from tobago_tools.model.texts import told
from tobago_tools.model.words import printable
from tobago_tools.render.canvas.scene import Box, Picture
from tobago_tools.render.credit import credit_line, story_of
from tobago_tools.render.island import layout
from tobago_tools.render.island.board import map_items
from tobago_tools.render.island.drawing import Drawing
from tobago_tools.render.island.land import DEEP_WATER
from tobago_tools.render.page import PACKAGE, file_text
from tobago_tools.web.site.contents import Contents, Island
from tobago_tools.web.site.paths import PACK, PREVIEW, Paths

_PAGE = Path(__file__).parent / "page"
_SHORE = 36
_LONGEST_DESCRIPTION = 200


def portrait(board: Board, shape: float, words: Phrasebook) -> Picture:
    """The island on a sea that is `shape` times as wide as it is high."""
    land = layout.bounds(board.island.drawn).grown(_SHORE)
    width = max(land.width, land.height * shape)
    (x, y), height = land.middle, width / shape
    sea = Box(x - width / 2, y - height / 2, width, height)
    return Picture(sea, tuple(map_items(board, sea, Drawing(space_names=False, words=words))))


def title_of(contents: Contents, words: Phrasebook) -> str:
    if contents.is_workbench:
        return words.say("site.workbench")
    return words.say("site.pack") if contents.islands[1:] else contents.islands[0].name(words)


def front_html(contents: Contents, paths: Paths, title: str, code: str, head: str) -> str:
    """`head` is the site's own part of it, and `code` where its scripts lie."""
    words = paths.words
    say, others = words.say, [Paths(contents, it) for it in contents.languages.values()]
    texts = {
        "language": words.language,
        "direction": words.for_page()["direction"],
        "title": title,
        "lead": _lead(contents, words),
        "unofficial": say("site.unofficial"),
        "licences": say("site.licences"),
    }
    more = [
        ("design", {say("site.design_link"): "edit/index.html?own"}),
        ("files", {say("site.files_link"): PACK}),
    ]
    if contents.puzzles:
        links = {say("site.puzzles_link"): paths.puzzles, say("site.booklet_link"): paths.booklet}
        more.insert(0, ("puzzles", links))
    return Template(file_text(_PAGE / "front.html")).substitute(
        {slot: _text(text) for slot, text in texts.items()},
        head=head,
        code=code,
        sea=DEEP_WATER.deep,
        style=file_text(PACKAGE / "web/page/base.css", _PAGE / "front.css"),
        languages="".join(_language_link(it, paths) for it in others) if others[1:] else "",
        islands="".join(_island(it, paths, title) for it in contents.islands),
        more="".join(
            _card("", say(f"site.{what}"), _paragraphs([say(f"site.{what}_text")]), links)
            for what, links in more
        ),
    )


def preview_tags(contents: Contents, words: Phrasebook, title: str, address: str) -> str:
    """For chat programs. `address` leads to the top of the site; most need it to be a whole one."""
    story = told(contents.islands[0].board.credit.story, words) if not contents.islands[1:] else ""
    description = " ".join(story.split()) or _lead(contents, words)
    if len(description) > _LONGEST_DESCRIPTION:
        description = description[: _LONGEST_DESCRIPTION - 1] + "…"
    tags = {
        'name="description"': description,
        'name="twitter:card"': "summary_large_image",
        'property="og:type"': "website",
        'property="og:title"': title,
        'property="og:description"': description,
        'property="og:image"': address + PREVIEW,
    }
    return "\n".join(f'<meta {key} content="{_text(text)}">' for key, text in tags.items())


def links_html(links: Mapping[str, str], top: str = "") -> str:
    return "".join(f'<a href="{_text(top + to)}">{_text(text)}</a>' for text, to in links.items())


def _lead(contents: Contents, words: Phrasebook) -> str:
    return words.say("site.workbench_lead" if contents.is_workbench else "site.pack_lead")


def _island(island: Island, paths: Paths, title: str) -> str:
    words, content, credit = paths.words, island.loaded.value, island.board.credit
    if isinstance(content, Sections):
        size = words.say("site.sections", count=len(content.assemblies))
    else:
        size = words.say("site.spaces", count=len(island.board.island.spaces))
    facts = " · ".join(filter(None, [size, credit_line(credit, words)]))
    links = {
        words.say("site.play"): f"play/index.html?island={island.id}&lang={words.language}",
        words.say("site.remix"): f"edit/index.html?island={island.id}",
        words.say("site.kit"): paths.kit(island),
    }
    name = island.name(words)
    picture = f'<img src="{paths.picture(island)}" alt="{_text(name)}">'
    about = f"{_paragraphs(story_of(credit, words))}<small>{_text(facts)}</small>"
    return _card(picture, "" if name == title else name, about, links)


def _card(picture: str, heading: str, about: str, links: Mapping[str, str]) -> str:
    heading = heading and f'<h2 dir="auto">{_text(heading)}</h2>'
    return (
        f"\n<article>{picture}<div>{heading}{about}<nav>{links_html(links)}</nav></div></article>"
    )


def _language_link(other: Paths, current: Paths) -> str:
    code, here = (
        other.words.language,
        ' aria-current="page"' if other.words is current.words else "",
    )
    return f'<a href="{other.front}" lang="{code}"{here}>{_text(own_name(code))}</a>'


def _paragraphs(texts: Iterable[str]) -> str:
    return "".join(f'<p dir="auto">{_text(text)}</p>' for text in texts)


def _text(text: str) -> str:
    return escape(printable(text))
