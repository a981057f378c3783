"""Builds the zip for Windows, which holds its own Python. It runs on Linux or macOS, and needs micromamba."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYTHON = "3.13"
UNUSED = (
    *(f"Lib/{name}" for name in ("ensurepip", "idlelib", "test", "tkinter", "turtledemo", "venv")),
    *(f"DLLs/{name}*" for name in ("_test", "_ctypes_test", "_tkinter", "xxlimited")),
    "**/__pycache__",
    # These hold paths on the machine that built them.
    "Lib/site-packages/bin",
    "Lib/site-packages/*.dist-info/direct_url.json",
)


def install_for_windows(target: Path, *packages: str | Path) -> None:
    system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
    uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy"]
    subprocess.run([*uv, *system, "--target", str(target), *map(str, packages)], check=True)


def _add_python(folder: Path, scratch: Path) -> None:
    wanted = ["--platform", "win-64", "--no-deps", "--file", str(HERE / "python.txt")]
    subprocess.run(["micromamba", "create", "-qyp", str(scratch), "-c", "conda-forge", *wanted], check=True)
    python = folder / "python"
    for part in ("Lib", "DLLs"):
        shutil.copytree(scratch / part, python / part, ignore=shutil.ignore_patterns("site-packages"))
    # Windows looks for libraries beside the program, so nothing need be on the PATH.
    for file in (scratch / "python.exe", *scratch.glob("*.dll"), *scratch.glob("Library/bin/*.dll")):
        shutil.copy(file, python)
    for record in scratch.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        licences = Path(package["extracted_package_dir"], "info", "licenses")
        # SQLite is in the public domain, and has none.
        if licences.exists() and package["name"] != "pip":
            shutil.copytree(licences, folder / "licences" / package["name"])


def build(archive: Path) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "slaphappy")
        _add_python(folder, Path(scratch, "conda"))
        packages = folder / "python" / "Lib" / "site-packages"
        install_for_windows(packages, "--only-binary", ":all:", "-r", ROOT / "requirements" / "run.txt")
        install_for_windows(packages, "--no-deps", "--reinstall-package", "slaphappy", ROOT)
        for path in [path for pattern in UNUSED for path in (folder / "python").glob(pattern)]:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        shutil.copy(ROOT / "LICENSE", folder / "licences" / "slaphappy.txt")
        for file in (*HERE.glob("*.cmd"), HERE / "Read me.txt"):
            (folder / file.name).write_text(file.read_text(), newline="\r\n")
        shutil.make_archive(str(archive.resolve().with_suffix("")), "zip", folder)


if __name__ == "__main__":
    if not shutil.which("micromamba"):
        sys.exit("The bundle's Python comes from conda-forge, so put `micromamba` on the PATH.")
    made = Path(sys.argv[1])
    build(made)
    print(f"{made}: {made.stat().st_size / 1e6:.0f} MB")
