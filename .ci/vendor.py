"""Copy the browser's libraries, unchanged, from the locked npm packages. With --check, only compare them."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENDOR = ROOT / "src" / "slaphappy" / "web" / "vendor"
PREACT = ROOT / "node_modules" / "preact"
FLUENT = ROOT / "node_modules" / "@fluent" / "bundle"

SOURCES = {
    VENDOR / "preact" / "preact.js": PREACT / "dist" / "preact.mjs",
    VENDOR / "preact" / "LICENSE": PREACT / "LICENSE",
    **{VENDOR / "fluent" / file.name: file for file in (FLUENT / "esm").glob("*.js")},
}
# Ours: they lend each copy its package's types. Fluent's package names its licence but leaves the text out.
KEPT = {VENDOR / "preact" / "preact.d.ts", VENDOR / "fluent" / "index.d.ts", VENDOR / "fluent" / "LICENSE"}

wanted = {copy: source.read_bytes() for copy, source in SOURCES.items()}
found = {file: file.read_bytes() for file in VENDOR.glob("*/*") if file not in KEPT}
if "--check" in sys.argv:
    sys.exit(0 if found == wanted else "web/vendor differs from the locked packages. Run: make vendor")
for file in found:
    file.unlink()
for file, content in wanted.items():
    file.write_bytes(content)
