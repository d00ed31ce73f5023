import pytest

from tests.support import ROOT, use_state_folder

pytest.register_assert_rewrite("tests.design.generate.natural")


@pytest.fixture(autouse=True, scope="session")
def _own_state_folder(tmp_path_factory):
    """Keeps the tests' locks and notes out of the home folder."""
    with pytest.MonkeyPatch.context() as patch:
        use_state_folder(patch, tmp_path_factory.mktemp("state"))
        yield


@pytest.fixture(autouse=True, scope="session")
def _compiled_once():
    """Without bytecode, each process that a test starts would compile the package afresh."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture
def cove(tmp_path):
    """A sound island with open landmarks, in a file with a comment."""
    path = tmp_path / "cove.yaml"
    path.write_bytes(b"# my island\n" + (ROOT / "boards" / "pelican.yaml").read_bytes())
    return path
