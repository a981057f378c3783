"""Build the wheel, install it in a clean environment outside the checkout, and play a game on it."""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from harness.tables import new_session, play_to_the_end, table_of  # noqa: E402

LARGEST = 15_000_000
STATIC = ROOT / "src" / "slaphappy" / "web"
PAGES = ["/healthz", "/", "/decks", "/rules/crap-or-slap", "/rules/slap-dem-cheeks", "/print/slap-dem-cheeks"]


def install(folder: Path) -> Path:
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True, stdout=subprocess.DEVNULL
    )
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    (wheel,) = folder.glob("*.whl")
    if wheel.stat().st_size >= LARGEST:
        sys.exit(f"The wheel has {wheel.stat().st_size:,} bytes. Keep it under {LARGEST:,}.")
    subprocess.run(
        [programs / "pip", "install", "--quiet", "-c", ROOT / "requirements" / "run.txt", wheel], check=True
    )
    return programs / "slaphappy"


async def play(url: str) -> bytes:
    files = [
        f"/static/{path.relative_to(STATIC).as_posix()}"
        for path in STATIC.rglob("*.*")
        if path.suffix not in (".html", ".ts")
    ]
    async with new_session() as http:
        for path in PAGES + files:
            async with http.get(url + path) as response:
                response.raise_for_status()
        table = await table_of(http, url, "crap-or-slap", 3)
        await table[0].start()
        await asyncio.gather(*map(play_to_the_end, table))
        return await table[0].record()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        slaphappy = install(Path(folder))
        command = [slaphappy, "serve", "--host", "127.0.0.1", "--port", "0", "--data", folder]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = next(
                    found[0] for line in server.stdout or () if (found := re.search(r"http://\S+", line))
                )
                record = asyncio.run(play(url))
            finally:
                server.terminate()
                server.communicate()
        position = subprocess.check_output([slaphappy, "replay", "-"], input=record, cwd=folder).decode()
        answer = subprocess.check_output(
            [slaphappy, "ask", "crap-or-slap", "who judges next"], cwd=folder
        ).decode()
    if "Winner: Player" not in position or "C7" not in answer:
        sys.exit(f"The installed wheel went wrong:\n{position}\n{answer}")
    print("The wheel installs, and serves a whole game.")


if __name__ == "__main__":
    main()
