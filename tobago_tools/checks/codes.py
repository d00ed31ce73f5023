"""The codes of findings. Each has its explanation in `explanations/CODE.md`."""

from functools import cache
from pathlib import Path

from tobago_tools.model.findings import UsageError
from tobago_tools.model.words import closest

TIES = {"largest": "tie-for-largest", "smallest": "tie-for-smallest"}
_FOLDER = Path(__file__).with_name("explanations")


@cache
def known_codes() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.md")))


def code_mend(code: str) -> str:
    guess = closest(code, known_codes())
    return f"did you mean '{guess}'?" if guess else "`tobago explain` lists them all"


def typed_code(text: str) -> str:
    code = text.strip().lower()
    if code not in known_codes():
        raise UsageError(f"'{text}' is not the code of a finding; {code_mend(code)}")
    return code


def explanation(code: str) -> str:
    """Markdown: a one-line summary, what it means, an example, and the mend."""
    return (_FOLDER / f"{typed_code(code)}.md").read_text(encoding="utf-8")


def summary(code: str) -> str:
    return explanation(code).partition("\n")[0]
