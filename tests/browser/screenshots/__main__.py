"""Save every screen at every size, and list what is wrong with their layout."""

import argparse
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.chromium import NoChromium, chromium
from tests.browser.layout import at_every_size, layout_faults
from tests.browser.party import open_party
from tests.browser.screenshots import tours

FOLDER = Path("build/screenshots")
TALLEST = 4000


def save(page, path):
    """A long page is shown whole by a taller screen, as a full-page screenshot would reset the text size."""
    height = min(TALLEST, page.evaluate("document.documentElement.scrollHeight"))
    if not page.locator(".dialog").count():
        page.set_viewport_size({"width": page.viewport_size["width"], "height": height})
    page.screenshot(path=path)


def photograph(browser, tour):
    faults = 0
    with TemporaryDirectory() as data, ExitStack() as stack:
        for name, page in tour(partial(open_party, stack, browser, Path(data))):
            print(name, flush=True)
            for size in at_every_size(page):
                for fault in layout_faults(page):
                    print(f"  {size}: {fault}")
                    faults += 1
                save(page, FOLDER / f"{name}.{size}.png")
    return faults


def main():
    known = {tour.__name__: tour for tour in tours()}
    parser = argparse.ArgumentParser(prog="python -m tests.browser.screenshots", description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"all, unless some of: {', '.join(known)}")
    names = parser.parse_args().tours or list(known)
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no tour called {unknown[0]}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    try:
        with chromium() as browser:
            faults = sum(photograph(browser, known[name]) for name in names)
    except NoChromium as missing:
        sys.exit(f"This {missing}.")
    print(f"{faults} layout faults. The pictures are in {FOLDER}.")
    sys.exit(1 if faults else 0)


main()
