import re

from tobago_tools.render.page import PACKAGE

IMPORT = re.compile(r'^import [^"]*"([^"]+)";', re.MULTILINE)


def test_every_import_is_a_real_path():
    imports = [
        (script.relative_to(PACKAGE), path, (script.parent / path).is_file())
        for script in PACKAGE.rglob("*.js")
        for path in IMPORT.findall(script.read_text(encoding="utf-8"))
    ]
    assert len(imports) > 100
    assert [each for each in imports if not each[2]] == []
