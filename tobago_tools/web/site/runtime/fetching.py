"""Fetches the pinned files through npm and pip, once, into the user's cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from tobago_tools.files.saving.replacing import writing
from tobago_tools.model.findings import CannotOpenError
from tobago_tools.model.progress import tracked

PINS_FILE = Path(__file__).with_name("pins.toml")
_PYTHON = "3.14"


@dataclass(frozen=True)
class Pin:
    """One table of `pins.toml`."""

    name: str
    version: str
    sha256: str
    npm: bool = False
    platform: str = "pyemscripten_2026_0_wasm32"
    part: str = ""
    leave_out: Sequence[str] = ()
    as_source: bool = False
    notice: str = ""
    licences: Sequence[str] = ()

    @property
    def file(self) -> Path:
        return cache_folder() / "downloads" / f"{self.name}-{self.version}"


def pins() -> dict[str, Pin]:
    tables = tomllib.loads(PINS_FILE.read_text(encoding="utf-8"))
    return {name: Pin(name, **table) for name, table in tables.items()}


def cache_folder() -> Path:
    return platformdirs.user_cache_path("tobago-tools", appauthor=False)


def node_program(name: str) -> str:
    """`node` or `npm`."""
    if found := shutil.which(name):
        return found
    raise CannotOpenError(
        f"building a site needs {name}, which was not found: install Node.js 20 or later "
        "from nodejs.org (it brings npm), and open a new terminal"
    )


def run_program(command: Sequence[str | Path], folder: str | Path, failure: str) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if done.returncode:
        last_lines = done.stderr.decode(errors="replace").strip().splitlines()[-4:]
        said = " ".join(line.strip()[:200] for line in last_lines)
        raise CannotOpenError(f"{failure}. It said: {said}")


def fetch(wanted: Sequence[Pin]) -> None:
    """Afterwards each pin's `file` is there, and is the very one that was pinned."""
    for pin in tracked([it for it in wanted if not _is_right(it, it.file)], "Fetching libraries"):
        with writing(str(pin.file)):
            pin.file.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=pin.file.parent) as folder:
                _download(pin, folder)
                file = next(Path(folder).iterdir(), Path(os.devnull))
                if not _is_right(pin, file):
                    raise CannotOpenError(
                        f"{pin.name} {pin.version} arrived with another checksum than it should "
                        "have, so it was not used: try again, or from another network"
                    )
                file.replace(pin.file)


def _download(pin: Pin, folder: str) -> None:
    if pin.npm:
        command = [node_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    else:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += ["--platform", pin.platform, "--python-version", _PYTHON]
        command += [f"{pin.name}=={pin.version}"]
    failure = (
        f"{'npm' if pin.npm else 'pip'} could not fetch {pin.name} {pin.version}: the first site "
        "that you build needs the internet"
    )
    run_program(command, folder, failure)


def _is_right(pin: Pin, file: Path) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == pin.sha256
