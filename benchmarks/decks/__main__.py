"""Reads each format at two sizes. A ratio of 1 is linear: quadratic would be 10."""

import asyncio
import json
import os
import time

from benchmarks.decks.files import FORMATS, deck_of
from benchmarks.decks.stalls import longest_waits
from slaphappy.decks import read_bytes
from slaphappy.decks.limits import MOST_TEXTS

QUICK = os.environ.get("QUICK") == "1"
LARGE = MOST_TEXTS // 4 if QUICK else MOST_TEXTS
SIZES = (LARGE // 10, LARGE)


def seconds_to_read(data: bytes, texts: int) -> float:
    start = time.process_time()
    reading = read_bytes(data)
    seconds = time.process_time() - start
    if reading.warnings or reading.deck.size != texts // 2:
        raise SystemExit(f"Misread: {reading.deck.size} cards from {texts} texts. {reading.warnings[:1]}")
    return seconds


def main() -> None:
    rounds = 1 if QUICK else 5
    print(f"{'CPU seconds':<18}{SIZES[0]:>8,} texts{SIZES[1]:>9,} texts   time per text, large / small")
    ratios = {}
    for name, write in FORMATS.items():
        files = {texts: write(deck_of(texts)) for texts in SIZES}
        small, large = (min(seconds_to_read(files[texts], texts) for _ in range(rounds)) for texts in SIZES)
        ratios[name] = round((large / SIZES[1]) / (small / SIZES[0]), 2)
        print(f"{name:<18}{small:>14.3f}{large:>15.3f}   {ratios[name]:.2f}")
    workbook = FORMATS["xlsx"](deck_of(LARGE))
    reading = seconds_to_read(workbook, LARGE)
    print(f"\nAnother room's longest wait for an answer, with a workbook of {LARGE:,} texts")
    waits = asyncio.run(longest_waits(workbook))
    for step, seconds in waits.items():
        print(f"{step:<18}{seconds * 1000:>8.0f} ms   {seconds / reading:.3f} of the time to read it")
    shares = {step: round(seconds / reading, 3) for step, seconds in waits.items()}
    print(json.dumps({"time_per_text_ratio": ratios, "wait_over_reading_time": shares}))


main()
