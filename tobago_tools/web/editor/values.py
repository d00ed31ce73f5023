"""Values from the editor's forms. The readers of files judge them."""

import json
from typing import Any

from tobago_tools.files.kinds import format_name
from tobago_tools.files.loading import load_source
from tobago_tools.files.source import Source
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.model.texts import translations
from tobago_tools.web.handling import Json

Texts = dict[str, str]
"""A text by language. A plain one is shown as English."""


def texts_of(text: str) -> Texts:
    return translations(text) or {"en": text}


def plain_text(texts: Any) -> Any:
    if not isinstance(texts, dict):
        return texts
    given = {code: text for code, text in texts.items() if str(text).strip()}
    return given.get("en", "") if given.keys() <= {"en"} else given


def read_keys(kind: str, keys: Json, label: str = "") -> Any:
    text = json.dumps({"format": format_name(kind), **keys}, ensure_ascii=False)
    try:
        return load_source(Source(kind, text)).value
    except ContentError as error:
        fault = error.findings[0].message
        for key in keys:
            fault = fault.replace(f"'{key}'", "it" if label else f"the {key}")
        raise UsageError(f"{label}cannot be so: {fault}" if label else fault) from None
