"""`make bench-phone`: when a slow phone paints a flip and a tap's feedback, and how closely screens agree.

"Painted" is when the page's main thread has finished the frame. The display's own delay comes after that.
"""

import shutil
import time
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.kit import machine
from benchmarks.kit.page import report, table, wants_docs
from benchmarks.phone import screens
from harness.server import ServerProcess
from slaphappy.room.timing import Timing

# A game may be won before many more flips, and sooner against people who never slap.
FLIPS = 10 if machine.QUICK else 60
FLIPS_A_TABLE = min(FLIPS, 20)
SLOWED = 4
SCREENS = 3
FRAME_MS = 1000 / 60
# The first flips come while the pages still load and set their clocks.
WARM_UP = 3
# Flips are sent as far ahead as in any game. Only the waits between them are short.
TIMING = Timing(normal=600, opening=0, rest=600, patience=0.001)
REACTION_SECONDS = 0.15

Figures = dict[str, Any]


def spread(values: list[float]) -> Figures:
    ordered = sorted(values)
    places = {"p50": 0.5, "p95": 0.95, "max": 1}
    return {name: round(ordered[round((len(ordered) - 1) * at)], 2) for name, at in places.items()}


def in_frames(errors_ms: list[float]) -> Figures:
    frames = [abs(ms) / FRAME_MS for ms in errors_ms]
    within = sum(frame <= 1 for frame in frames) / len(frames)
    return {"count": len(frames), "within_a_frame": round(within, 3), "frames": spread(frames)}


def wait_for_flip(page: Page, number: int) -> None:
    # Polling from outside would take frames from the phone, so the page is asked seldom.
    page.wait_for_function("number => noted.flips.length >= number", arg=number, polling=100)


def slow_phone(browser: Browser, url: str) -> Figures:
    """One slowed phone at a full table, slapping every other card."""
    (page,) = screens.table(browser, url, people=1, bots=9)
    screens.slow_down(page, SLOWED)
    for flip in range(WARM_UP, WARM_UP + FLIPS, 2):
        wait_for_flip(page, flip)
        time.sleep(REACTION_SECONDS)
        page.touchscreen.tap(screens.PHONE["width"] / 2, screens.PHONE["height"] / 2)
    wait_for_flip(page, WARM_UP + FLIPS + 1)
    flips = screens.take_notes(page, "flips")[WARM_UP:][:FLIPS]
    taps = screens.take_notes(page, "taps")
    page.context.close()
    return {
        "flip": in_frames([flip["painted"] - flip["at"] for flip in flips]),
        "flip_late_ms": spread([flip["painted"] - flip["at"] for flip in flips]),
        "tap": {
            "count": len(taps),
            "in_next_frame": round(sum(tap["frames"] == 1 for tap in taps) / len(taps), 3),
            "frames": spread([tap["frames"] for tap in taps]),
            "ms": spread([tap["ms"] for tap in taps]),
        },
    }


def gaps_at_one_table(browser: Browser, url: str) -> list[float]:
    """For each flip, the time from the first screen that painted it to the last."""
    pages = screens.table(browser, url, people=SCREENS, bots=2)
    for flip in range(WARM_UP + FLIPS_A_TABLE + 2):
        wait_for_flip(pages[-1], flip)
    painted = [{flip["id"]: flip["painted"] for flip in screens.take_notes(page, "flips")} for page in pages]
    for page in pages:
        page.context.close()
    times = [[screen[flip] for screen in painted] for flip in list(painted[-1])[WARM_UP:][:FLIPS_A_TABLE]]
    return [max(flip) - min(flip) for flip in times]


def several_screens(browser: Browser, url: str) -> Figures:
    return in_frames(gaps_at_one_table(browser, url))


def row(what: str, figures: Figures, share: str) -> list[str]:
    frames = figures["frames"]
    return [
        what,
        str(figures["count"]),
        f"{figures[share] * 100:.1f} %",
        *(f"{n:.2f}" for n in frames.values()),
    ]


def main() -> None:
    to_docs, hardware = wants_docs(__doc__), machine.describe()
    with (
        machine.folder_on_disk() as folder,
        ServerProcess(folder, timing=TIMING) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        found = {**slow_phone(browser, server.url), "apart": several_screens(browser, server.url)}
        found["browser"] = f"Chromium {browser.version}"
    figures = table(
        ["Frames", "Count", "Within one", "Median", "95th percentile", "Most"],
        row("From the reveal time to the painted flip", found["flip"], "within_a_frame"),
        row("From a tap to its feedback", found["tap"], "in_next_frame"),
        row(f"Between {SCREENS} screens at full speed", found["apart"], "within_a_frame"),
    )
    taps = "A tap's feedback is painted in {p50:.0f} ms, and in {p95:.0f} ms at the 95th percentile."
    parts = [figures, taps.format(**found["tap"]["ms"]), f"{found['browser']}. {hardware}"]
    report("phone", parts, found, to_docs)


if __name__ == "__main__":
    main()
