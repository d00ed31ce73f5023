"""What makes the same links work after a resume. It is kept in our own folder, in no record."""

import secrets
from contextlib import suppress
from functools import partial

from pydantic import BaseModel, Field, ValidationError

from tobago_tools.files.saving.state import state_file
from tobago_tools.interactive.party import Friend
from tobago_tools.web.local.friends.addresses import Reach

_EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"


def _invitation() -> str:
    return "".join(secrets.choice(_EASY_TO_TYPE) for _ in range(12))


class Links(BaseModel):
    """`token` begins the host's paths, and `invitation` the guests'."""

    token: str = Field(default_factory=partial(secrets.token_urlsafe, 24))
    invitation: str = Field(default_factory=_invitation)
    port: int = 0
    reach: Reach = Reach()
    friends: dict[int, Friend] = {}

    @classmethod
    def of(cls, game_file: str) -> "Links":
        """New ones, unless friends have played this game."""
        try:
            return cls.model_validate_json(state_file(game_file, "friends").read_bytes())
        except (OSError, ValidationError):
            return cls()

    def keep(self, game_file: str) -> None:
        """If this fails, so has saving the game, which the host is told of."""
        note = state_file(game_file, "friends")
        draft = note.with_suffix(".new")
        with suppress(OSError):
            draft.touch(0o600)
            draft.write_text(self.model_dump_json(), encoding="utf-8")
            draft.replace(note)
