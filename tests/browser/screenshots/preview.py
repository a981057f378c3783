"""Make the picture that chat apps show beside a link: python -m tests.browser.screenshots.preview"""

import base64
from pathlib import Path

import slaphappy
from tests.browser.chromium import chromium

PACKAGE = Path(slaphappy.__file__).parent
PAGE = """<body style="margin: 0; height: 100vh; text-align: center;
  background: repeating-conic-gradient(at 50% 130%, #6b34d6 0 5deg, #5f2bc7 5deg 10deg)">
  <img src="{}" style="width: 760px; margin: 60px 200px 40px">
  <img src="{}" style="width: 430px; rotate: -5deg"><img src="{}" style="width: 250px">
  <img src="{}" style="width: 430px; rotate: 5deg">"""
ART = (
    "web/kit/art/logo.svg",
    "games/crap_or_slap/web/art/title.svg",
    "web/kit/art/hand.svg",
    "games/slap_dem_cheeks/web/art/title.svg",
)


def main():
    pictures = (base64.b64encode((PACKAGE / path).read_bytes()).decode() for path in ART)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(PAGE.format(*(f"data:image/svg+xml;base64,{one}" for one in pictures)))
        page.screenshot(path=PACKAGE / "web/kit/art/preview.png")


if __name__ == "__main__":
    main()
