"""The Windows bundle, unzipped on a Windows that wine provides."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count

from filelock import FileLock, Timeout

from bundle.build import PYTHON, install_for_windows
from tests.platforms.setups import CACHE, MICROMAMBA, ROOT, cached, need, run

MINGW = "x86_64-w64-mingw32"
OVERRIDES = "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
# What the server's and the store's tests import, beyond what the bundle holds.
TEST_PACKAGES = ["asyncpg", "hypothesis", "odfpy", "openpyxl", "psutil", "pytest-asyncio", "pytest-timeout"]


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def windows():
    """Gives the environment of a Windows that nothing else is using. All that runs in it is ended after."""
    need(f"wine {MINGW}-ld", "apt install wine wine64 binutils-mingw-w64-x86-64")
    CACHE.mkdir(parents=True, exist_ok=True)
    for number in count():
        with suppress(Timeout):
            (lock := FileLock(CACHE / f"windows{number}.lock")).acquire(blocking=False)
            break
    env = {name: os.environ[name] for name in ("HOME", "PATH", "CI", "SLAPHAPPY_HOST") if name in os.environ}
    env |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": OVERRIDES, "LANG": "C.UTF-8"}

    def install(folder):
        for command in ("wine wineboot -i", "wine winecfg -v win10", "wineserver -w"):
            run(*command.split(), env={**env, "WINEPREFIX": str(folder)})

    env["WINEPREFIX"] = str(cached(f"windows{number}", run("wine", "--version"), install))
    try:
        yield env
    finally:
        subprocess.run(["wineserver", "-k"], env=env, check=False)
        lock.release()


def unzipped_bundle(scratch):
    need("micromamba", MICROMAMBA)
    run(sys.executable, ROOT / "bundle" / "build.py", scratch / "bundle.zip")
    folder = scratch / "Zoë's games (1)"
    shutil.unpack_archive(scratch / "bundle.zip", folder)
    _make_up_for_wine(folder / "python", scratch)
    return folder


def _make_up_for_wine(python, scratch):
    """Wine 8 crashes in `_wmi`, and lacks the source of randomness that wheels built with Rust use.

    Its C library lacks the complex numbers that NumPy loads, so Python gets the one that Windows has.
    """
    wanted = ["--platform", "win-64", "-c", "conda-forge", "ucrt=10.0.22621.0"]
    run("micromamba", "create", "-qyp", scratch / "ucrt", *wanted)
    shutil.copy(scratch / "ucrt" / "ucrtbase.dll", python)
    (python / "DLLs" / "_wmi.pyd").unlink()
    exports = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
    (scratch / "prng.def").write_text(exports)
    run(f"{MINGW}-as", "-o", "empty.o", os.devnull, cwd=scratch)
    library = python / "bcryptprimitives.dll"
    run(f"{MINGW}-ld", "--shared", "-e", "0", "-o", library, "empty.o", "prng.def", cwd=scratch)


def pytest_for_windows():
    lock = ROOT / "requirements" / "dev.txt"
    recipe = f"{PYTHON} {TEST_PACKAGES} {lock.read_text()}"
    return cached(
        "windows-pytest", recipe, lambda folder: install_for_windows(folder, "-c", lock, *TEST_PACKAGES)
    )
