from contextlib import ExitStack

import pytest

from tests.browser.chromium import NoChromium, chromium
from tests.browser.party import open_party


# While Playwright runs it holds this thread's event loop, so it stops before other modules' async tests.
@pytest.fixture(scope="module")
def browser():
    with ExitStack() as stack:
        try:
            yield stack.enter_context(chromium())
        except NoChromium as missing:
            pytest.skip(str(missing))


@pytest.fixture
def throw_party(browser, tmp_path):
    """Starts a server, given what `running_server` takes. Any error in any page then fails the test."""
    parties = []
    with ExitStack() as stack:

        def throw(**options):
            parties.append(open_party(stack, browser, tmp_path, **options))
            return parties[-1]

        yield throw
        errors = [error for party in parties for error in party.unexpected_errors()]
    assert errors == []


@pytest.fixture
def party(throw_party):
    return throw_party()
