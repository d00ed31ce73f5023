import pytest

from tests.support import write
from tobago_tools.files.packs import pack_root


@pytest.mark.parametrize(
    ("file", "others", "root"),
    [
        ("pack/puzzles/more/1.yaml", [], "pack"),
        ("pack/north/isle.yaml", ["pack/art/hut.png"], "pack"),
        ("pack/boards/isle.yaml", ["pack/boards/art/hut.png"], "pack"),
        ("pack/far/off/isle.yaml", ["pack/.git/HEAD"], "pack"),
        ("repository/pack/boards/isle.yaml", ["repository/.git/HEAD"], "repository/pack"),
        ("puzzles/pack/boards/isle.yaml", [], "puzzles/pack"),
        ("puzzles/boards/isle.yaml", [], "puzzles"),
        ("loose/isle.yaml", ["art/portrait.png", ".git/HEAD"], "loose"),
    ],
)
def test_where_a_pack_begins(tmp_path, monkeypatch, file, others, root):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    path, *_ = [write(tmp_path, name, "") for name in (file, *others)]
    assert pack_root(path) == pack_root(path.parent) == tmp_path / root
