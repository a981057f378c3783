"""`serve --share` and `serve --open`, with stand-ins for cloudflared and the browser."""

import os
import re
import signal
import socket

import psutil
import pytest

from tests.cli.test_commands import refusal, run, serving
from tests.platforms.started import Browser, until
from tests.server.sharing import cloudflared

pytestmark = [pytest.mark.posix, pytest.mark.slow]


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_share_shows_the_tunnels_link_and_code_and_stops_it_on_exit(tmp_path, stop):
    folder = cloudflared.install(tmp_path / "bin").parent
    with serving(tmp_path, "--share", PATH=str(folder)) as (process, _):
        shown = ""
        while "no longer work" not in shown:
            shown += (line := process.stdout.readline())
            assert line
        assert re.search(r"https://some-four-words-1\.trycloudflare\.com/\?key=\w{20}\s+█", shown)
        process.send_signal(getattr(signal, stop))
        assert process.wait(30) == 0
        assert process.stderr.read() == ""
    assert not psutil.pid_exists(cloudflared.runs(folder)[0]["pid"])


def test_share_without_cloudflared_says_how_to_get_it(tmp_path):
    done = run("serve", "--share", "--data", tmp_path, env={**os.environ, "PATH": str(tmp_path)})
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "https://github.com/cloudflare/cloudflared/releases" in line


def test_share_and_a_public_url_do_not_go_together(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "leave out --public-url" in refusal("serve", "--share", "--public-url", "https://example.org")


def test_open_passes_over_a_port_that_is_taken_and_a_second_one_finds_the_first(tmp_path):
    browser = Browser(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving(tmp_path, "--open", "--port", str(port), BROWSER=str(browser.program)) as (_, shown):
            (url,) = until(browser.opened)
            assert url in shown
            assert url != f"http://127.0.0.1:{port}"
            again = run("--open", "--data", tmp_path, env={**os.environ, "BROWSER": str(browser.program)})
            assert again.returncode == 0
            until(lambda: browser.opened() == [url, url])
