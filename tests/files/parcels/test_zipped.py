import io
import struct
import zipfile

import pytest

from tobago_tools.files import limits
from tobago_tools.files.parcels.zipped import unzipped, zipped
from tobago_tools.model.findings import UsageError

PACK = {"boards/ö.yaml": b"map: B\n" * 50, "art/a.png": b"\x89PNG"}


def test_a_pack_comes_back_as_it_was():
    assert unzipped("a.zip", zipped(PACK)) == PACK


def test_a_pack_with_only_boards_keeps_that_folder_beside_a_loose_file():
    files = {"boards/a.yaml": b"", "README.md": b""}
    assert unzipped("a.zip", zipped(files)) == files


def test_a_folder_as_a_mac_or_windows_zips_it_is_the_same_pack():
    mac = {f"My pack/{path}": data for path, data in PACK.items()}
    mac |= {"__MACOSX/My pack/._a": b"", "My pack/.DS_Store": b"", "My pack/.git/HEAD": b""}
    unflagged = zipped({path.replace("ö", "??"): data for path, data in mac.items()})
    assert unzipped("a.zip", unflagged.replace(b"??", "ö".encode())) == PACK
    assert unzipped("a.zip", zipped({it.replace("/", "\\"): PACK[it] for it in PACK})) == PACK


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"../a.yaml": b""}, "outside the pack"),
        ({"/etc/a.yaml": b""}, "outside the pack"),
        ({"a/b": b"", "a//b": b""}, "two files called a/b"),
        ({str(number): b"" for number in range(limits.PACK_FILES + 1)}, "more than 1,000 files"),
    ],
)
def test_what_no_pack_has_is_refused(files, reason):
    with pytest.raises(UsageError, match=reason):
        unzipped("a.zip", zipped(files))


def test_the_limit_applies_before_unpacking_and_to_a_size_that_lies(monkeypatch):
    monkeypatch.setattr(limits, "PACK_BYTES", 10_000)
    data = zipped({"a": bytes(123_456)})
    with pytest.raises(UsageError, match="holds more than"):
        unzipped("a.zip", data)
    with pytest.raises(UsageError, match="damaged"):
        unzipped("a.zip", data.replace(struct.pack("<I", 123_456), struct.pack("<I", 10)))


def test_wherever_a_zip_is_cut_it_says_so():
    data = zipped(PACK)
    for length in range(len(data)):
        with pytest.raises(UsageError, match="cut short"):
            unzipped("a.zip", data[:length])


def test_a_packing_that_cannot_be_limited_is_refused():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.yaml", "map: B")
    with pytest.raises(UsageError, match="unusual way"):
        unzipped("a.zip", buffer.getvalue())
