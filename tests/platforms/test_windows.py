"""The zip that `make bundle` builds, and the server on its Python, under wine."""

import re
import shutil
import subprocess

import pytest

from tests.platforms.setups import ROOT, run
from tests.platforms.started import Browser, page, play_a_whole_game, replayed, started, until
from tests.platforms.wine import pytest_for_windows, unzipped_bundle, windows, windows_path

pytestmark = [pytest.mark.slow, pytest.mark.posix, pytest.mark.timeout(900)]
START = "Start slaphappy.cmd"


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    with windows():
        return unzipped_bundle(tmp_path_factory.mktemp("bundle"))


@pytest.fixture
def env(tmp_path):
    with windows() as env:
        yield {**env, "SLAPHAPPY_PORT": "0", "SLAPHAPPY_DATA": windows_path(tmp_path / "Zoë's data")}


def test_a_double_click_opens_the_home_page_of_a_server_that_plays_a_whole_game(bundle, env, tmp_path):
    browser = Browser(tmp_path)
    env["PATH"] = f"{browser.program.parent}:{env['PATH']}"
    # Another Python's settings are no concern of the bundle's.
    env["PYTHONHOME"] = "C:\\nowhere"
    with started("wine", "cmd", "/c", START, cwd=bundle, env=env) as (_, url):
        assert until(browser.opened) == [f"{url}/"]
        assert "<title>slaphappy" in page(url)
        assert "Winner: Player" in replayed(play_a_whole_game(url))

        assert "already running" in run("wine", "cmd", "/c", START, cwd=bundle, env=env)
        until(lambda: browser.opened() == [f"{url}/"] * 2)


@pytest.mark.parametrize("launcher", [START, "Start with friends far away.cmd"])
def test_a_double_click_inside_the_zip_says_to_extract_it(env, tmp_path, launcher):
    shutil.copy(ROOT / "bundle" / launcher, tmp_path)
    command = ["wine", "cmd", "/c", launcher]
    assert (
        b"Extract All"
        in subprocess.run(command, cwd=tmp_path, env=env, input=b"\n", capture_output=True).stdout
    )


def test_sharing_without_cloudflared_says_how_to_get_it_on_windows(bundle, env):
    command = ["wine", "cmd", "/c", "Start with friends far away.cmd"]
    assert (
        b"winget install"
        in subprocess.run(command, cwd=bundle, env=env, input=b"\n", capture_output=True).stderr
    )


def test_the_servers_and_the_stores_tests_pass_on_windows_python(bundle, env, tmp_path):
    env = {name: value for name, value in env.items() if name not in ("SLAPHAPPY_PORT", "SLAPHAPPY_DATA")}
    env["PYTHONPATH"] = windows_path(pytest_for_windows())
    chosen = ["tests/server", "tests/store", "-m", "not (posix or postgres or browser or slow or alone)"]
    plug_ins = ["-p", "no:cacheprovider", "-p", "tests.platforms.restless"]
    options = [*plug_ins, "-q", "--tb=short", "--durations=5", "--basetemp", windows_path(tmp_path / "temp")]
    shown = run(
        "wine", bundle / "python" / "python.exe", "-m", "pytest", *options, *chosen, cwd=ROOT, env=env
    )
    print(shown)
    assert int(re.search(r"(\d+) passed", shown)[1]) > 100
