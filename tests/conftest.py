import pytest

from tests.support import ROOT

pytest.register_assert_rewrite("tests.design.generate.natural")


@pytest.fixture
def cove(tmp_path):
    """A sound island with open landmarks, in a file with a comment."""
    path = tmp_path / "cove.yaml"
    path.write_bytes(b"# my island\n" + (ROOT / "boards" / "pelican.yaml").read_bytes())
    return path
