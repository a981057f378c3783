"""Keeping a page's figures the same as a benchmark's."""

from pathlib import Path


def rewrite(page: Path, name: str, text: str) -> None:
    """Replace what stands between the page's `<!-- name -->` and `<!-- /name -->`."""
    start, end = f"<!-- {name} -->\n", f"<!-- /{name} -->"
    before, _, rest = page.read_text(encoding="utf-8").partition(start)
    _, found, after = rest.partition(end)
    if not found:
        raise SystemExit(f"{page} has no part marked {start.strip()}")
    page.write_text(f"{before}{start}\n{text}\n\n{end}{after}", encoding="utf-8")
