"""The pages' own files, which every host serves at the paths that they have in the package."""

from functools import cache
from pathlib import Path
from string import Template

from tobago_tools.render.page import PACKAGE

_FOLDERS = ("web", "render/page")


@cache
def code_files() -> dict[str, Path]:
    """Scripts and styles, by their path from the package."""
    files = (file for folder in _FOLDERS for file in sorted((PACKAGE / folder).rglob("*")))
    return {it.relative_to(PACKAGE).as_posix(): it for it in files if it.suffix in (".js", ".css")}


def page_html(name: str, code: str, head: str = "", body: str = "") -> str:
    """A page such as `editor`. `code` leads from it to `code_files`; the rest is the host's."""
    template = (PACKAGE / "web" / name / "page" / "index.html").read_text(encoding="utf-8")
    page = Template(template).substitute(code=code, head=head)
    return f"{page.rpartition('</body>')[0]}{body}</body>\n</html>\n"
