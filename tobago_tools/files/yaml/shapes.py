"""The parts of the pydantic shapes of files, used by the loader and the JSON Schemas."""

from typing import Annotated, Any

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError


class MappingShape(BaseModel):
    """A mapping whose keys are read in any case. The validation context reports unknown ones."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _own_keys(cls, data: Any, info: ValidationInfo) -> Any:
        return info.context(data, list(cls.model_fields)) if info.context else data


def expecting(what: str) -> WrapValidator:
    """A validator that gives one plain message for a value that may take several forms."""

    def validate(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise PydanticCustomError("expecting", "{what}", {"what": what}) from None

    return WrapValidator(validate)


def long_or_short(shape: type[MappingShape], key: str) -> BeforeValidator:
    """Lets a bare text stand for `{key: text}`."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value,
        json_schema_input_type=shape | str,
    )


Text = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
Texts = Annotated[list[str] | str, expecting("a list, such as [one, another]")]
Link = Annotated[
    str | dict[str, Any], expecting("a bundled name, the path of a file, or that file's own keys")
]


class FileShape(MappingShape):
    """The keys that a file of any kind may have."""

    format: str | None = Field(None, description="The kind of file and its version.")
    name: Text = Field("", description="What to call it in output.")
    allow: Texts = Field([], description="Codes of findings to silence.")


class PlayedShape(FileShape):
    """The keys of a file that names a deck and rules."""

    deck: Link | None = Field(None, description="The clue deck: a bundled name or a path.")
    rules: Link | None = Field(None, description="standard, simple, or the path of a rules file.")
