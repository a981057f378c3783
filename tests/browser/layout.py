"""Trying a page at every size, and with text twice as large."""

from pathlib import Path

SIZES = {
    "320x568": (320, 568, 1),
    "390x844": (390, 844, 1),
    "844x390": (844, 390, 1),
    "820x1180": (820, 1180, 1),
    "1920x1080": (1920, 1080, 1),
    "390x844-text200": (390, 844, 2),
}
_CHECK = (
    f"() => {{ {Path(__file__).with_suffix('.js').read_text(encoding='utf-8')}; return layoutFaults(); }}"
)
# Longer than a room's tick, on which a TV fits its text, and until the pictures have come.
_SETTLE = """() => Promise.all([
  new Promise((resolve) => setTimeout(resolve, document.documentElement.matches(".tv") ? 300 : 30)),
  ...[...document.querySelectorAll("img:not([loading=lazy])")].map((image) => image.decode().catch(() => {})),
])"""


def layout_faults(page):
    return page.evaluate(_CHECK)


def at_every_size(page):
    """Gives each size's name while the page is at it, and then puts the page back as it was."""
    before = page.viewport_size
    settings = page.context.new_cdp_session(page)
    for name, (width, height, text) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        # The browser's own setting, which media queries in em follow too.
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text}})
        page.evaluate(_SETTLE)
        yield name
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    settings.detach()
    page.set_viewport_size(before)
