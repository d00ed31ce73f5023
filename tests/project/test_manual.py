"""The commands and the examples in the manual work as shown."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, write
from tobago_tools import load, validate

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# .ci/run points this at a plain install of the wheel, so that nothing leans on the checkout.
INSTALLED = os.environ.get("TOBAGO_INSTALLED", "")


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def open_and_close_the_page(words, **where):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*words, "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c, **where
    ) as server:
        try:
            assert any("http://127.0.0.1" in line for line in server.stdout)
            server.send_signal(signal.SIGINT)
            server.communicate(timeout=60)
        finally:
            server.kill()


def follow(page, folder):
    path = os.pathsep.join(
        filter(None, [INSTALLED, str(Path(sys.executable).parent), os.environ["PATH"]])
    )
    environment = {**os.environ, "PATH": path, "PRE_COMMIT_HOME": str(folder / ".cache")}
    for line in "".join(blocks(page, "sh")).splitlines():
        words = shlex.split(line, comments=True)
        if words[0] in ("python3", "pip"):
            continue  # installing is for .ci/run
        if words[0] == "cd":
            folder /= words[1]
        elif words[:2] in (["tobago", "edit"], ["tobago", "play"]) or "--serve" in words:
            open_and_close_the_page(words, cwd=folder, env=environment)
        else:
            done = subprocess.run(
                words, cwd=folder, env=environment, capture_output=True, text=True, check=False
            )
            assert done.returncode == line.endswith("# fails"), (
                f"{line}\n{done.stdout}{done.stderr}"
            )
            assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("page", "printed"),
    [
        ("README.md", ["booklet.pdf"]),
        ("docs/tutorial.md", ["pack/booklet.pdf", "pack/kit.pdf"]),
    ],
)
def test_the_commands_run_in_an_empty_folder(tmp_path, page, printed):
    follow(page, tmp_path)
    assert all((tmp_path / name).read_bytes().startswith(b"%PDF") for name in printed)


def test_the_api_example_runs(capsys):
    (example,) = blocks("docs/api.md", "python")
    exec(example, {})
    assert capsys.readouterr().out


def test_the_format_examples_are_read(tmp_path):
    board, deck, puzzle = (
        write(tmp_path, f"{number}.yaml", text)
        for number, text in enumerate(blocks("docs/formats.md", "yaml"))
    )
    assert "swamp" in load(board).value.board.island.terrain_at.values()
    assert validate(deck, puzzle, strict=True).ok


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
            ]
