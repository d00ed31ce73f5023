"""The parts of the pydantic shapes of files, used by the loader and the JSON Schemas."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import (
    AfterValidator,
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

from tobago_tools.model.phrasebook.book import language_code
from tobago_tools.model.phrasebook.bundled import LANGUAGES
from tobago_tools.model.texts import Credit, Translated, translations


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


def _language(written: str) -> str:
    """`Tax: pay one gold` is a sentence that lacks its quotes, and no text in a language."""
    code = language_code(written)
    if not code or not (written[0].islower() or code in LANGUAGES):
        what = "a language such as en, or part of a text in quotes"
        raise PydanticCustomError("expecting", "{what}", {"what": what})
    return code


def _plain_or_translated(value: Any, handler: ValidatorFunctionWrapHandler) -> str:
    if isinstance(value, str):
        return value
    if not isinstance(value, dict):
        what = "text, or texts by language such as {en: Bay, sv: Vik}"
        raise PydanticCustomError("expecting", "{what}", {"what": what})
    texts = handler(value)
    if len(texts) < len(value):
        raise PydanticCustomError("expecting", "{what}", {"what": "given once in each language"})
    given = {code: text.strip() for code, text in texts.items() if text.strip()}
    return Translated(given) if given else ""


if TYPE_CHECKING:
    PlayersText = str
else:
    PlayersText = Annotated[
        dict[Annotated[str, AfterValidator(_language)], str],
        WrapValidator(_plain_or_translated, json_schema_input_type=Text | dict[str, Text]),
    ]
Link = Annotated[
    str | dict[str, Any], expecting("a bundled name, the path of a file, or that file's own keys")
]


class FileShape(MappingShape):
    """The keys that a file of any kind may have."""

    format: str | None = Field(None, description="The kind of file and its version.")
    name: PlayersText = Field("", description="What to call it in output.")
    allow: Texts = Field([], description="Codes of findings to silence.")


class CreditShape(MappingShape):
    """The keys that say who made a board, sections, a deck or a puzzle, and what it is about."""

    author: Text = Field("", description="Who made it.")
    version: Text = Field("", description="Your own name for this edition, such as 1.2.")
    licence: Text = Field("", description="What others may do with it, such as CC BY 4.0.")
    license: Text = Field("", description="Another spelling of 'licence'.")
    story: PlayersText = Field("", description="For the players; or by language: {en: …, sv: …}.")

    @property
    def credit(self) -> Credit:
        story = self.story if translations(self.story) else self.story.strip()
        return Credit(self.author.strip(), self.version.strip(), self.licence.strip(), story)


class PlayedShape(FileShape):
    """The keys of a file that names a deck and rules."""

    deck: Link | None = Field(None, description="The clue deck: a bundled name or a path.")
    rules: Link | None = Field(None, description="standard, simple, or the path of a rules file.")
