"""Bar charts for the docs, as SVG."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

WIDTH, MARGIN, TOP = 720, 20, 76
BAR, GAP, GROUP_GAP = 22, 3, 16
# About how wide a letter is, and the room kept for a bar's value.
LETTER, VALUE_ROOM = 7.6, 80
INK, PAPER = "#24202b", "#ffffff"
# They differ in lightness too, so they can be told apart without colour.
COLOURS = ("#d6246e", "#b9b4c4", "#1f4e79", "#f2b134")


class Series(NamedTuple):
    name: str
    # One for each group.
    values: Sequence[float]


def bar_chart(
    title: str,
    groups: Sequence[str],
    series: Sequence[Series],
    label: str = "{:g}",
    mark: tuple[float, str] | None = None,
) -> str:
    """Horizontal bars from zero, for up to four series. `label` formats a value. `mark` is a line."""
    left = MARGIN + LETTER * max(map(len, groups)) + 10
    most = max(*(value for each in series for value in each.values), mark[0] if mark else 0) or 1
    scale = (WIDTH - left - VALUE_ROOM) / most
    step = len(series) * (BAR + GAP) + GROUP_GAP
    bottom = TOP + step * len(groups) - GROUP_GAP
    height = bottom + (44 if mark else MARGIN)
    parts = [f'<rect width="{WIDTH}" height="{height}" rx="8" fill="{PAPER}"/>']
    parts.append(_text(MARGIN, 28, title, 'font-size="17" font-weight="bold"'))
    if mark:
        x = left + mark[0] * scale
        parts.append(f'<path d="M{x:.1f} {TOP - 6}V{bottom + 8}" stroke="{INK}" stroke-dasharray="4 3"/>')
        parts.append(_text(x, bottom + 24, mark[1], 'text-anchor="middle"'))
    key_at: float = MARGIN
    for number, each in enumerate(series):
        parts += [_box(key_at, 44, 14, 14, COLOURS[number]), _text(key_at + 20, 56, each.name)]
        key_at += 44 + LETTER * len(each.name)
        for row, value in enumerate(each.values):
            y, length, shown = TOP + row * step + number * (BAR + GAP), value * scale, label.format(value)
            parts.append(_box(left, y, length, BAR, COLOURS[number]))
            # Paper behind the value keeps the mark's line out of it.
            parts.append(_box(left + length + 3, y + 2, LETTER * len(shown) + 6, BAR - 4, PAPER))
            parts.append(_text(left + length + 6, y + 16, shown))
    for row, group in enumerate(groups):
        parts.append(
            _text(left - 10, TOP + row * step + (step - GROUP_GAP) / 2 + 4, group, 'text-anchor="end"')
        )
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" role="img" font-family="sans-serif" font-size="14" fill="{INK}">'
    )
    return "\n".join([head, f"<title>{escape(title)}</title>", *parts, "</svg>\n"])


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'
