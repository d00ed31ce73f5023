"""The public functions, a module each, so that no command imports another's part."""

from typing import Any

from tobago_tools.files import loading
from tobago_tools.files.loading import Loaded, Name

DEFAULT_SEED = 1


def load(source: Name, *, deck: Name | None = None, rules: Name | None = None) -> Loaded[Any]:
    """Read a file of any kind, by path or bundled name. Its content is the result's `value`.

    Raises ContentError with every fault of form, or CannotOpenError.

    >>> len(load("pelican").value.board.island.spaces)
    100
    """
    return loading.load(source, deck, rules)
