"""JSON Schemas for text editors, made from the shapes that the loader uses."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import BoolSchema, StringSchema, WithDefaultSchema

from tobago_tools.files.kinds import FORMATS, format_name, imported


class _AsLoaded(GenerateJsonSchema):
    """The loader reads each value as text first, and a key without a value as left out."""

    def str_schema(self, schema: StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no"]}

    def default_schema(self, schema: WithDefaultSchema) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        choices = inner.pop("anyOf") if "anyOf" in inner else [inner]
        described = {key: inner.pop(key) for key in ("description",) if key in inner}
        default = {} if schema.get("default") is None else {"default": schema["default"]}
        return {**self.get_flattened_anyof([*choices, {"type": "null"}]), **described, **default}


def json_schema(kind: str) -> dict[str, Any]:
    """It describes the usual spelling; the loader also forgives capitals."""
    schema = imported(FORMATS[kind].shape).model_json_schema(schema_generator=_AsLoaded)
    schema["title"] = f"Tobago {kind}"
    described = schema["properties"]["format"]["description"]
    schema["properties"]["format"] = {"enum": [format_name(kind), None], "description": described}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def schema_text(kind: str) -> str:
    return json.dumps(json_schema(kind), indent=2) + "\n"
