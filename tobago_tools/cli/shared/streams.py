"""Standard output and error, made safe for whatever is at their other end."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

import click

# GitHub obeys a line of a log that starts with `::` or holds `##[`, and Azure `##vso[`.
_LINE_COMMAND = re.compile(r"(?<![^\r\n])([^\S\r\n]*):(?=:)")
_INLINE_COMMAND = re.compile(r"(?<=#)#(?=(?:vso)?\[)")


class _CannotPrintError(click.ClickException):
    exit_code = 2


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Wrap stdout and stderr: no text starts a CI command, and a full disk is a plain error."""
    out, err = (each and cast(TextIO, _Guarded(each)) for each in (sys.stdout, sys.stderr))
    try:
        with redirect_stdout(out), redirect_stderr(err):
            yield
    finally:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            try:
                stream.flush()
            except OSError:  # Python would try once more as it exits, and complain
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_commands(text: str) -> None:
    """Print workflow commands of our own, in the UTF-8 that their reader expects."""
    if isinstance(sys.stdout, _Guarded):
        sys.stdout.attempt(lambda: click.echo(text.encode()))


class _Guarded:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        # In JSON, the escape means the same as the sign.
        harmless = _INLINE_COMMAND.sub(r"\\u0023", _LINE_COMMAND.sub(r"\1\\u003a", text))
        self.attempt(lambda: self._stream.write(harmless))
        return len(text)

    def flush(self) -> None:
        self.attempt(self._stream.flush)

    def attempt(self, writing: Callable[[], object]) -> None:
        try:
            writing()
        except BrokenPipeError:
            raise  # the reader has had enough, and click ends quietly
        except OSError as error:
            raise _CannotPrintError(f"cannot print the output: {error.strerror}") from None
