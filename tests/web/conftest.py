import shutil

import pytest
from filelock import FileLock

from tests.support import outside_tool, run
from tests.web.sites import DEEP, write_pack
from tobago_tools.web.site.preview import serving_folder


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """A folder with `pack`, and its site under `www`. It is built once for all test processes."""
    outside_tool(shutil.which("npm"), "Node.js")
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "built"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "www").exists():
            languages = ("--lang", "en", "--lang", "de")
            result = run("site", write_pack(folder), *languages, "-o", folder / "www" / DEEP)
            assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="session")
def site(built):
    """Its address on a plain server."""
    with serving_folder(str(built / "www")) as address:
        yield f"{address}{DEEP}/"


@pytest.fixture(params=["local", pytest.param("site", marks=pytest.mark.site)])
def host(request):
    """Runs a page's test twice: with None for the local server, and with the site's address."""
    return request.getfixturevalue("site") if request.param == "site" else None
