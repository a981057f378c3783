"""What these tests need beyond the checkout. It is fetched once, and kept in the user's cache."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest
from filelock import FileLock
from platformdirs import user_cache_path

ROOT = Path(__file__).parents[2]
CACHE = user_cache_path("slaphappy-tests", appauthor=False)
UV = [sys.executable, "-m", "uv"]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
MICROMAMBA = "put it on the PATH (mamba.readthedocs.io)"


def need(programs, how):
    for program in programs.split():
        if not shutil.which(program):
            pytest.skip(f"needs {program}: {how}")


def run(*command, **options):
    """Gives what it printed, which also explains a failure."""
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, **options}
    done = subprocess.run(list(map(str, command)), encoding="utf-8", errors="replace", **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def cached(name, recipe, make):
    """The folder that `make` fills. It is made again if the recipe's text changes."""
    folder = CACHE / f"{name}-{sha256(recipe.encode()).hexdigest()[:10]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (folder / "ready").exists():
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            (folder / "ready").touch()
    return folder


def from_conda_forge(package):
    """The folder of its programs."""
    need("micromamba", MICROMAMBA)

    def make(folder):
        run("micromamba", "create", "-qyp", folder, "-c", "conda-forge", package)

    return cached(package.split("=")[0], package, make) / "bin"


def copy_of_checkout(folder):
    """As someone would download it, but with any changes that are not yet committed."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
