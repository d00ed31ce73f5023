"""Where a pack's CI can fetch tobago-tools."""

import json
import re
import subprocess
from importlib import metadata
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname


class Origin(NamedTuple):
    """A git address, and a commit or tag there. Either is empty where it is not known."""

    url: str = ""
    rev: str = ""


def chosen_origin(url: str | None, rev: str | None) -> Origin:
    """What was asked for, and for the rest where this copy came from."""
    own = installed_from()
    if url and url != own.url:
        return Origin(url, rev or "")
    return Origin(own.url, rev or own.rev)


def installed_from() -> Origin:
    """What pip installed this copy from, directly or through a clone, if others can reach it."""
    try:
        record = metadata.distribution("tobago-tools").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return Origin()
    source = json.loads(record or "{}")
    url, rev = "", ""
    if "vcs_info" in source:
        url, rev = source["url"], source["vcs_info"].get("commit_id", "")
    elif "dir_info" in source:
        clone = url2pathname(urlsplit(source["url"]).path)
        url = _git(clone, "config", "remote.origin.url")
        rev = _git(clone, "merge-base", "HEAD", "origin/HEAD")  # the last that is published
    if not url.startswith("https://"):
        return Origin()
    return Origin(re.sub(r"//[^/]*@", "//", url), rev)  # a login must not end up in a public file


def _git(clone: str, *arguments: str) -> str:
    command = ["git", f"--git-dir={clone}/.git", *arguments]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    except OSError:
        return ""
