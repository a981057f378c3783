import os

import pytest
from hypothesis import settings

pytest_plugins = ["tests.store.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Whatever a test starts listens on loopback, even if it forgets to say so.
os.environ["SLAPHAPPY_HOST"] = "127.0.0.1"
os.environ.pop("SLAPHAPPY_DATABASE", None)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nIn CI a skipped test is a failure.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
