"""A whole game between network namespaces of the test's own, over a link with loss and delay.

It takes minutes, and needs root, `ip`, `vde_switch` and `wirefilter`, so it runs only on request.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

import tobago_tools as tobago
from tests.browser import launched_browser, page_in
from tests.interactive.short_games import short_rules
from tests.web.play.clicking import UNPAINTED, join, play_together
from tests.web.play.devices import running, until

pytestmark = pytest.mark.skipif(
    not os.environ.get("TOBAGO_POOR_NETWORK"), reason="set TOBAGO_POOR_NETWORK=1, as root"
)
HOST, PHONES = (f"tobago-{name}-{os.getpid()}" for name in ("host", "phones"))
POOR = ["--delay", "80+40", "--loss", "5"]  # milliseconds and percent, each way


def ip(words):
    return subprocess.run(["ip", *words.split()], check=True, capture_output=True).stdout


@contextmanager
def poor_link(folder):
    """A tap in each namespace, and nothing else but their loopbacks."""
    with ExitStack() as undo:
        for name in (HOST, PHONES):
            ip(f"netns add {name}")
            undo.callback(ip, f"netns delete {name}")
        hub = ["vde_switch", "--hub", "--tap", "wifi0", "--sock", folder / "hub"]
        wire = ["wirefilter", "-v", f"{folder}/hub:tap://wifi0", *POOR]
        for name, command, address in ((HOST, hub, "10.77.0.1"), (PHONES, wire, "10.77.0.2")):
            within = ["ip", "netns", "exec", name]
            process = subprocess.Popen([*within, *command], stdin=subprocess.PIPE)
            undo.enter_context(process)
            undo.callback(process.kill)
            until(lambda name=name: b"wifi0" in ip(f"-n {name} link") and (folder / "hub").exists())
            ip(f"-n {name} address add {address}/24 dev wifi0")
            for device in ("lo", "wifi0"):
                ip(f"-n {name} link set {device} up")
        yield


class Record:
    def __init__(self, path):
        self.path = path

    @property
    def game(self):
        return tobago.new_game(self.path, place_landmarks=True)


def test_a_whole_game_outlasts_loss_delay_an_outage_and_a_kill(tmp_path, monkeypatch):
    record, within = str(tmp_path / "game.yaml"), ["ip", "netns", "exec", HOST]
    launcher = tmp_path / "chromium"
    program = f"ip netns exec {PHONES} {shutil.which('chromium')} --no-proxy-server"
    launcher.write_text(f'#!/bin/sh\nexec {program} "$@"\n', encoding="utf-8")
    launcher.chmod(0o755)
    monkeypatch.setenv("TOBAGO_BROWSER", str(launcher))
    flags = ["--seats", "friend,friend,scripted", "--seed", "2", "--rules", short_rules(tmp_path)]
    with poor_link(tmp_path), ExitStack() as server, launched_browser() as browser:
        line = server.enter_context(running("sandpiper", *flags, "--record", record, within=within))
        link = [line(), line()][1].removeprefix("Friends join at ")
        assert link.startswith("http://10.77.0.1:")

        def mishap(number, phone):
            if number == 6:
                ip(f"-n {HOST} link set wifi0 down")
                phone.wait_for_selector("#trouble")
                ip(f"-n {HOST} link set wifi0 up")
            elif number == 12:
                server.close()
                phone.wait_for_selector("#trouble")
                server.enter_context(running("--resume", record, within=within))
            phone.wait_for_selector("#trouble", state="hidden")

        with (
            page_in(browser, link, 360, 640, touch=True) as ada,
            page_in(browser, link, 640, 360, touch=True) as bo,
        ):
            for seat, (phone, name) in enumerate(((ada, "Ada"), (bo, "Bo"))):
                join(phone, seat, name)
                phone.evaluate(UNPAINTED)
            assert play_together(Record(record), {0: ada, 1: bo}, mishap) > 12
            for phone in (ada, bo):
                assert f"{max(Record(record).game.scores)} gold" in phone.inner_text(
                    "#ending[open]"
                )
            assert ada.locator("#log li").all_text_contents() == (
                bo.locator("#log li").all_text_contents()
            )
