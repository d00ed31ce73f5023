"""Real headless browsers: the Chromium on PATH or named in TOBAGO_BROWSER, Firefox and WebKit.

Without a browser these tests skip, except in CI.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.support import outside_tool

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
FORBID_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
  window, name, { get() { throw new DOMException("denied", "SecurityError"); } })"""


def _chromium():
    chosen = os.environ.get("TOBAGO_BROWSER")
    program = next(filter(None, map(shutil.which, [chosen] if chosen else _NAMES)), None)
    return outside_tool(program, "Chromium (on PATH, or named in TOBAGO_BROWSER)")


@contextmanager
def launched_browser():
    """One Chromium, for tests that share it through a module's fixture."""
    program = _chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def page_in(browser, url, width=1440, height=900, touch=False):
    """A fresh tab on `url`. A script error, or a request to anywhere else, fails the test."""
    faults = []
    home = urlsplit(url).netloc

    def note_stray(request):
        if urlsplit(request.url).netloc not in ("", home):
            faults.append(f"the page asked for {request.url}")

    # A site's service worker would copy all of the site, in every test.
    size = {"width": width, "height": height}
    context = browser.new_context(viewport=size, has_touch=touch, service_workers="block")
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


@contextmanager
def firefox_on(url):
    """Selenium's driver of a Firefox, which Playwright cannot drive unless it is its own build."""
    from selenium import webdriver

    program = outside_tool(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    service = webdriver.FirefoxService(outside_tool(shutil.which("geckodriver"), "geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1280, 800)
        driver.get(url)
        yield driver


@contextmanager
def chromium_on(url):
    """As `firefox_on`, for a test that is the same in every browser."""
    from selenium import webdriver

    service = webdriver.ChromeService(outside_tool(shutil.which("chromedriver"), "chromedriver"))
    options = webdriver.ChromeOptions()
    options.binary_location = _chromium()
    for flag in ("--headless", "--no-sandbox", "--window-size=1280,900", *_QUIET):
        options.add_argument(flag)
    with webdriver.Chrome(options, service) as driver:
        driver.get(url)
        yield driver


@contextmanager
def webkit_on(url):
    """Safari's engine, as WebKitGTK. It cannot do without a screen, so it gets a virtual one."""
    from selenium import webdriver
    from selenium.webdriver.webkitgtk.service import Service

    program = outside_tool(shutil.which("WebKitWebDriver"), "WebKitWebDriver")
    command = [outside_tool(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            settings = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            # Without a graphics card, compositing would take half of the processor.
            settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            with webdriver.WebKitGTK(service=Service(program, env=settings)) as driver:
                driver.set_window_size(1280, 900)
                driver.get(url)
                yield driver
        finally:
            screen.terminate()
