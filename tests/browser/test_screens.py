import pytest

from tests.browser.layout import at_every_size, layout_faults
from tests.browser.party import axe_violations
from tests.browser.screenshots import tours


@pytest.mark.timeout(600)
@pytest.mark.parametrize("tour", tours(), ids=lambda tour: tour.__name__)
def test_every_screen_fits_every_size_and_passes_axe(throw_party, tour):
    faults = []
    for name, page in tour(throw_party):
        faults += [f"{name}: {violation}" for violation in axe_violations(page)]
        faults += [
            f"{name} at {size}: {fault}" for size in at_every_size(page) for fault in layout_faults(page)
        ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".poster-line", "overflow: hidden; height: 1em", "cut off"),
        (".home h2", "white-space: nowrap; font-size: 90px", "off the screen"),
        (".home h2", "margin-top: -60px", "overlap"),
        (".home nav button", "min-height: 20px", "small target"),
    ],
)
def test_the_layout_check_finds_a_planted_fault(party, selector, style, fault):
    page = party.device()
    page.goto("/")
    page.locator(selector).first.evaluate("(element, style) => { element.style.cssText = style }", style)
    assert any(found.startswith(fault) for found in layout_faults(page))


def test_axe_finds_faint_text_on_the_backdrop(party):
    page = party.device()
    page.goto("/")
    page.locator(".home nav a").first.evaluate("(element) => { element.style.color = '#654' }")
    assert any(found.startswith("color-contrast") for found in axe_violations(page))
