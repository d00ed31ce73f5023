"""A real headless Chromium for tests: the one on PATH, or the one that TOBAGO_BROWSER names.

Without a browser these tests skip, unless TOBAGO_REQUIRE_BROWSER=1 makes that a failure.
"""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


def _missing(reason):
    if os.environ.get("TOBAGO_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and TOBAGO_REQUIRE_BROWSER=1 requires the browser tests")
    pytest.skip(reason)


@contextmanager
def launched_browser():
    """One Chromium, for tests that share it through a module's fixture."""
    chosen = os.environ.get("TOBAGO_BROWSER")
    program = next(filter(None, map(shutil.which, [chosen] if chosen else _NAMES)), None)
    if program is None:
        _missing("no Chromium found: put one on PATH or name it in TOBAGO_BROWSER")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("Playwright is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def page_in(browser, url, width=1440, height=900):
    """A fresh tab on `url`. A script error, or a request to anywhere else, fails the test."""
    faults = []
    home = urlsplit(url).netloc

    def note_stray(request):
        if urlsplit(request.url).netloc not in ("", home):
            faults.append(f"the page asked for {request.url}")

    context = browser.new_context(viewport={"width": width, "height": height})
    try:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        page.on("request", note_stray)
        page.goto(url)
        yield page
    finally:
        context.close()
    assert not faults


@contextmanager
def open_page(url, **size):
    """A browser of its own with one tab on `url`."""
    with launched_browser() as browser, page_in(browser, url, **size) as page:
        yield page
