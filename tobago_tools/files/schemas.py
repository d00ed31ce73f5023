"""JSON Schemas for text editors, made from the shapes that the loader uses."""

import json
from typing import Any

from tobago_tools.files.kinds import FORMATS, format_name, imported


def json_schema(kind: str) -> dict[str, Any]:
    """It describes the usual spelling; the loader also forgives capitals and `yes` for true."""
    schema = imported(FORMATS[kind].shape).model_json_schema()
    schema["title"] = f"Tobago {kind}"
    described = schema["properties"]["format"]["description"]
    schema["properties"]["format"] = {"const": format_name(kind), "description": described}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def schema_text(kind: str) -> str:
    return json.dumps(json_schema(kind), indent=2) + "\n"
