"""Every Python and system that is promised, as far as one Linux machine can check them."""

import os
import re

import pytest

from tests.platforms.setups import PYTHONS, ROOT, UV, from_conda_forge, run

pytestmark = [pytest.mark.slow, pytest.mark.posix]
SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_dependency_installs_with_no_compiler(tmp_path, system, python):
    wanted = [
        "--python-platform",
        system,
        "--python-version",
        python,
        "-r",
        ROOT / "requirements" / "run.txt",
    ]
    shown = run(*UV, "pip", "install", "--dry-run", "--only-binary", ":all:", "--target", tmp_path, *wanted)
    assert "aiohttp==" in shown


@pytest.mark.timeout(900)
def test_the_quick_tests_pass_on_the_newest_python(tmp_path):
    newest = from_conda_forge(f"python={PYTHONS[-1]}.*=*_cp{PYTHONS[-1].replace('.', '')}") / "python"
    python = tmp_path / "env" / "bin" / "python"
    run(*UV, "venv", "--python", newest, tmp_path / "env")
    examples = [f"--editable={project.parent}" for project in ROOT.glob("examples/*/pyproject.toml")]
    wanted = ["--compile-bytecode", "-r", "requirements/dev.txt", "-e", ".", *examples]
    run(*UV, "pip", "install", "--python", python, *wanted, cwd=ROOT)
    chosen = ["-m", "not (browser or postgres or slow or alone)"]
    options = ["-p", "no:cacheprovider", "--basetemp", tmp_path / "temp"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    shown = run(python, "-m", "pytest", *options, *chosen, cwd=ROOT, env=env)
    print(shown)
    assert f"Python {PYTHONS[-1]}." in shown
    assert int(re.search(r"(\d+) passed", shown)[1]) > 500
