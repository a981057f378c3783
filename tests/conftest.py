import os

import pytest
from hypothesis import settings

pytest_plugins = ["tests.store.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Whatever a test starts listens on loopback, even if it forgets to say so.
os.environ["SLAPHAPPY_HOST"] = "127.0.0.1"
os.environ.pop("SLAPHAPPY_DATABASE", None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is marked by what it uses, so that nobody has to remember to."""
    for item in items:
        store = item.callspec.params.get("store_place") if hasattr(item, "callspec") else None
        for need in ("browser", "postgres"):
            if need in item.fixturenames or need == store:
                item.add_marker(need)
        if os.name == "nt" and item.get_closest_marker("posix"):
            item.add_marker(pytest.mark.skip("it cannot run on Windows"))
        if "http" in item.fixturenames:
            # A client waits for as long as it takes.
            item.add_marker(pytest.mark.timeout(120))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nIn CI a skipped test is a failure.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
