"""The browser that the tests drive."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

# Unlike localhost this is not a secure context, which is what a phone on the party's Wi-Fi gets.
HOST = "party.test"
# It replaces Playwright's own list. The last line saves a process for each phone's unseen address bar.
FEATURES_OFF = (
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
    "PreconnectToSearch,LensOverlay,AimEnabled,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI"
)
ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={FEATURES_OFF}",
    "--disable-gpu",
    "--mute-audio",
]


class NoChromium(Exception):
    def __init__(self):
        super().__init__(
            "needs Chromium: put `chromium` on PATH, or run `.venv/bin/playwright install chromium`"
        )


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = (
            shutil.which("chromium")
            or shutil.which("chromium-browser")
            or playwright.chromium.executable_path
        )
        if not Path(path).exists():
            raise NoChromium
        browser = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        try:
            yield browser
        finally:
            browser.close()
