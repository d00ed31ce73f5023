"""Names for the files of an export."""

import re
import unicodedata

_LONGEST = 60


def file_stem(text: str) -> str:
    """Lower-case ASCII with hyphens, which is safe in any file system and web address."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))[:_LONGEST].strip("-")
