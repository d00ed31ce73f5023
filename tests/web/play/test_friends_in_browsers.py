"""Friends in browsers of their own, directly and behind a real nginx. All of it is on loopback."""

import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest

import tobago_tools as tobago
from tests.browser import launched_browser, page_in
from tests.interactive.short_games import short_rules
from tests.scripts.games import EXAMPLE, load_text
from tests.support import outside_tool
from tests.web.play.clicking import UNPAINTED, join, play_together
from tests.web.play.devices import hosted, until
from tobago_tools.api.hosting import open_session

OPENING = EXAMPLE.read_text(encoding="utf-8").partition("\nmoves:")[0]
NGINX = """
daemon off; master_process off; pid {folder}/pid; events {{}}
user root root;  # read only when it runs as root, and some builds then know no other
http {{
  access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{outer} ssl;
    ssl_certificate {folder}/certificate; ssl_certificate_key {folder}/key;
    location /games/tobago/ {{ proxy_pass http://127.0.0.1:{inner}{stripping}; }}
  }}
}}
"""


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as launched:
        yield launched


def test_a_whole_game_with_a_browser_for_each_seat(browser, tmp_path):
    seats = ["friend", "scripted", "friend"]
    session = open_session("sandpiper", seats, seed=2, rules=short_rules(tmp_path))
    with hosted(session) as (address, _), ExitStack() as tabs:
        table = tabs.enter_context(page_in(browser, address))
        table.select_option("#pace", "0", force=True)
        link = table.inner_text("#company[open] #link")
        ada = tabs.enter_context(page_in(browser, link, 360, 640, touch=True))
        bo = tabs.enter_context(page_in(browser, link, 640, 360, touch=True))
        bo.select_option("#joining .language", "sv")
        bo.wait_for_selector("#joining :text('Ditt namn')")
        join(ada, 0, "<i>Ada</i>")
        join(bo, 2, "Bo")
        for page in (table, ada, bo):
            page.evaluate(UNPAINTED)

        def mishap(number, phone):
            assert phone.title().startswith("▶")
            assert not table.locator("#hand button").count()
            if number == 5:
                phone.reload()
            elif number == 8:
                phone.context.set_offline(True)
                phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
                phone.wait_for_selector("#trouble")
                phone.context.set_offline(False)
                phone.wait_for_selector("#trouble", state="hidden")

        assert play_together(session, {0: ada, 2: bo}, mishap) > 8
        for page, gold in ((table, "gold"), (ada, "gold"), (bo, "guld")):
            results = page.inner_text("#ending[open] #ranking")
            assert f"{max(session.game.scores)} {gold}" in results
            assert "<i>Ada</i>" in results
        assert len({page.locator("#log li").count() for page in (table, ada, bo)}) == 1
    assert tobago.play(session.file.path).events == session.game.events


@contextmanager
def nginx(folder, **settings):
    program = outside_tool(shutil.which("nginx"), "nginx")
    openssl = [outside_tool(shutil.which("openssl"), "openssl"), "req", "-x509", "-nodes"]
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-subj", "/CN=test"]
    files = ["-keyout", folder / "key", "-out", folder / "certificate"]
    subprocess.run([*openssl, *key, *files], check=True, capture_output=True)
    (folder / "conf").write_text(NGINX.format(folder=folder, **settings), encoding="utf-8")
    with subprocess.Popen([program, "-c", folder / "conf", "-e", folder / "log"]) as proxy:
        try:
            until((folder / "pid").exists)
            yield
        finally:
            proxy.kill()


@pytest.mark.parametrize("stripping", ["/", ""], ids=["stripped", "passed on"])
def test_a_distant_friend_plays_through_tls_and_a_sub_path(browser, tmp_path, stripping):
    with socket.create_server(("127.0.0.1", 0)) as free:
        outer = free.getsockname()[1]
    public = f"https://127.0.0.1:{outer}/games/tobago/"
    session = open_session(load_text(OPENING), ["friend", "scripted"])
    with (
        hosted(session, bind="", public_url=public) as (address, play),
        nginx(tmp_path, outer=outer, inner=urlsplit(address).port, stripping=stripping),
        browser.new_context(ignore_https_errors=True) as context,
    ):
        page, link = context.new_page(), play.company.invitation.link
        page.goto(link.removesuffix("/"))
        join(page, 0, "Ada")
        page.click("[data-do=stay]")
        page.wait_for_selector("#log :text('Coco')")
        page.reload()
        page.wait_for_selector("#player1 :text('Ada (you)')")
        [key] = context.cookies()
        assert (key["secure"], key["httpOnly"]) == (True, True)
        assert key["path"].rstrip("/") == urlsplit(link).path.rstrip("/")
