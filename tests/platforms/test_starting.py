"""The launcher for macOS and Linux, and uvx and pipx, each from a copy of the project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.platforms.setups import UV, copy_of_checkout, need, run
from tests.platforms.started import Browser, page, stand_in, started, until

pytestmark = [pytest.mark.slow, pytest.mark.posix]
LAUNCHER = "Start slaphappy.command"
# All that the launcher may count on.
BASICS = ("basename", "cat", "cksum", "cp", "dirname", "mkdir", "rm", "sh", "uname")


@pytest.fixture
def project(tmp_path):
    need("git", "apt install git")
    return copy_of_checkout(tmp_path / "Zoë's downloads")


@pytest.fixture
def desktop(tmp_path):
    return Browser(tmp_path)


@pytest.fixture
def env(tmp_path, desktop):
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return {
        **kept,
        "SLAPHAPPY_PORT": "0",
        "SLAPHAPPY_DATA": str(tmp_path / "data"),
        "BROWSER": str(desktop.program),
    }


@pytest.fixture
def bare(tmp_path, env):
    """A computer with no Python on its PATH. What a test puts in `tmp_path/bin` is added."""
    (tmp_path / "bin").mkdir()
    for program in BASICS:
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    return {**env, "PATH": str(tmp_path / "bin"), "XDG_CACHE_HOME": str(tmp_path / "my cache")}


def test_the_launcher_sets_up_once_and_opens_the_home_page(project, bare, desktop, tmp_path):
    python = tmp_path / "bin" / "python3"
    python.symlink_to(Path(sys.executable).resolve())
    with started(project / LAUNCHER, env=bare) as (_, first):
        assert until(desktop.opened) == [first]
        assert "<title>slaphappy" in page(first)
    # From now on it could not set up again.
    stand_in(tmp_path / "bin" / "new", "exit 1").replace(tmp_path / "bin" / "rm")
    with started(project / LAUNCHER, env={**bare, "PIP_NO_INDEX": "1"}) as (_, second):
        until(lambda: desktop.opened() == [first, second])


def test_with_no_python_the_launcher_asks_before_it_fetches_uv(project, bare, desktop, tmp_path):
    installer = f'mkdir -p "$UV_UNMANAGED_INSTALL"; cp "{find_uv_bin()}" "$UV_UNMANAGED_INSTALL"'
    (tmp_path / "install.sh").write_text(installer)
    stand_in(tmp_path / "bin" / "curl", f'cat "{tmp_path}/install.sh"')
    # uv finds this Python, where on a user's computer it would download one.
    bare |= {
        "UV_PYTHON_DOWNLOADS": "never",
        "UV_PYTHON_SEARCH_PATH": str(Path(sys.executable).resolve().parent),
    }

    unanswered = subprocess.run([project / LAUNCHER], env=bare, input="", capture_output=True, text=True)
    assert unanswered.returncode == 1
    assert "python.org" in unanswered.stderr
    assert not list(tmp_path.glob("my cache/**/uv"))

    (tmp_path / "enter").write_text("\n")
    with (tmp_path / "enter").open() as enter, started(project / LAUNCHER, env=bare, stdin=enter) as (_, url):
        assert until(desktop.opened) == [url]


def test_started_from_a_file_manager_the_launcher_gets_itself_a_window(project, bare, tmp_path):
    stand_in(tmp_path / "bin" / "konsole", 'printf "%s\\n" "$@"')
    shown = run(project / LAUNCHER, env={**bare, "DISPLAY": "none"})
    assert shown.splitlines() == ["-e", "sh", str(project / LAUNCHER)]


@pytest.mark.parametrize("tool", ["uvx", "pipx"])
def test_it_runs_from_a_git_url_and_opens_no_browser(project, env, desktop, tmp_path, tool):
    project = project.rename(tmp_path / "slaphappy")
    for command in ("init", "add .", "-c user.name=test -c user.email=test@example.org commit -m all"):
        run("git", *command.split(), cwd=project)
    url = f"git+{project.as_uri()}"
    command = {
        "uvx": [*UV, "tool", "run", "--from", url, "slaphappy"],
        "pipx": [sys.executable, "-m", "pipx", "run", "--spec", url, "slaphappy"],
    }[tool]
    env |= {"PIPX_HOME": str(tmp_path / "pipx"), "PIPX_DEFAULT_BACKEND": "pip"}
    with started(*command, cwd=tmp_path, env=env) as (_, address):
        assert "<title>slaphappy" in page(address)
        assert "Bouncer" in page(f"{address}/rules/slap-dem-cheeks")
    assert desktop.opened() == []
