"""JSON Schemas for text editors, made from the shapes that the loader uses."""

import importlib
import json
from typing import Any

from tobago_tools.files.kinds import format_name
from tobago_tools.files.yaml.shapes import MappingShape


def json_schema(kind: str) -> dict[str, Any]:
    """It describes the usual spelling; the loader also forgives capitals and `yes` for true."""
    module = importlib.import_module(f"tobago_tools.files.formats.{kind}")
    shape: type[MappingShape] = getattr(module, f"{kind.title()}Shape")
    schema = shape.model_json_schema()
    schema["title"] = f"Tobago {kind}"
    described = schema["properties"]["format"]["description"]
    schema["properties"]["format"] = {"const": format_name(kind), "description": described}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def schema_text(kind: str) -> str:
    return json.dumps(json_schema(kind), indent=2) + "\n"
