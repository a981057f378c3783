"""Write the JSON Schema and the browser's types from the msgspec types. With --check, fail if stale."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from slaphappy.games import GAMES
from slaphappy.protocol import schema

ROOT = Path(__file__).resolve().parents[1]
BANNER = "// Written by `make types` from the server's own types. Do not edit."


def typescript(shapes: dict[str, object]) -> str:
    flags = ("--no-additionalProperties", "--bannerComment", BANNER, "--maxItems", "2")
    command = [shutil.which("npx") or "npx", "json2ts", *flags]
    # json2ts knows a tuple only as an earlier draft of JSON Schema writes it.
    text = json.dumps(shapes).replace(', "items": false', "").replace('"prefixItems"', '"items"')
    return subprocess.check_output(command, input=text, encoding="utf-8", cwd=ROOT)


def generated() -> Iterator[tuple[Path, str]]:
    protocol = schema.of_protocol()
    yield ROOT / "docs" / "protocol.schema.json", json.dumps(protocol, indent=1) + "\n"
    yield ROOT / "src" / "slaphappy" / "web" / "net" / "protocol.d.ts", typescript(protocol)
    for slug, game in GAMES.items():
        if game.folder.is_relative_to(ROOT):
            yield game.folder / "web" / "types.d.ts", typescript(schema.of_game(slug))


def main() -> None:
    for path, text in generated():
        if "--check" not in sys.argv:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.relative_to(ROOT)} is stale: run `make types`.")


if __name__ == "__main__":
    main()
