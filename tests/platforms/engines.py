"""Real Firefox and WebKit, each the size of a phone, for which `party.test` is this machine."""

import os
import subprocess
from contextlib import contextmanager
from ctypes.util import find_library
from shutil import which

import pytest
from selenium import webdriver

from tests.platforms.setups import from_conda_forge, need

# Unlike localhost this is not a secure context, which is what a phone on the party's Wi-Fi gets.
HOST = "party.test"
PHONE = (500, 900)
WEBKIT = "apt install webkit2gtk-driver xvfb dbus-x11 libnss-wrapper gstreamer1.0-libav"

os.environ["SE_OFFLINE"] = "true"


@contextmanager
def firefox(folder):
    need("firefox-esr", "apt install firefox-esr")
    options = webdriver.FirefoxOptions()
    options.binary_location = which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", HOST)
    # It can then find no other name, and so calls nobody.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(str(from_conda_forge("geckodriver=0.37.1") / "geckodriver"))
    with webdriver.Firefox(options, service) as browser:
        browser.set_window_size(*PHONE)
        yield browser


@contextmanager
def webkit(folder):
    need("WebKitWebDriver Xvfb", WEBKIT)
    if not find_library("nss_wrapper"):
        pytest.skip(f"needs libnss-wrapper: {WEBKIT}")
    (folder / "hosts").write_text(f"127.0.0.1 {HOST}\n127.0.0.1 localhost\n")
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            env = {
                **os.environ,
                "DISPLAY": f":{xvfb.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "LD_PRELOAD": "libnss_wrapper.so",
                "NSS_WRAPPER_HOSTS": str(folder / "hosts"),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                browser.set_window_size(*PHONE)
                yield browser
        finally:
            xvfb.terminate()
