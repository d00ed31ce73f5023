import pytest

from tests.web.editor.draft.drafting import SMALL


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "small.yaml"
    path.write_text(SMALL)
    return path
