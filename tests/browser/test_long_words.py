"""The tours again, on the smallest phone, in a language 40 % longer than English."""

import re
from functools import partial

import pytest
from playwright.sync_api import Locator, LocatorAssertions, Page

from slaphappy import languages
from slaphappy.games import GAMES
from slaphappy.rulebook.book import book_for
from tests.browser.chromium import HOST
from tests.browser.crowd import LONGEST_NAMES
from tests.browser.layout import layout_faults
from tests.browser.party import SLAP
from tests.browser.screenshots import tours
from tests.browser.screenshots.scenes_crowd import LONGEST_MESSAGE
from tests.languages import pseudo

TOURS = ["arriving", "full_lobby", "usual_table", "slap_usual_table", "slap_results", "laughs_and_history"]
SMALLEST = {"width": 320, "height": 568}
# What people typed, names, addresses and keys stay as they are.
SHOWN = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest("script, noscript, bdi, code, kbd, option[lang]")) texts.push(data);
  }
  for (const name of ["aria-label", "placeholder", "title"])
    for (const element of document.querySelectorAll(`[${name}]:not(.slap-pile)`))
      texts.push(element.getAttribute(name));
  return texts;
}"""
# The tours' own words, those that the browser gives, and those that the long language leaves.
KEPT = ["Ann", "Bo", "Cy", "Last in the line", "A latecomer, waiting", HOST, LONGEST_MESSAGE, *LONGEST_NAMES]
KEPT += [*(name[:18] for name in LONGEST_NAMES), *(game.title for game in GAMES.values())]
KEPT += ["slaphappy", "and", *book_for(SLAP).cards.values()]


@pytest.fixture(scope="module", autouse=True)
def long_language(tmp_path_factory):
    with pseudo.installed(tmp_path_factory.mktemp("pseudo")):
        yield


def either(text, exact):
    """Finds the English, or the same made longer."""
    if not isinstance(text, str):
        return text
    pattern = "".join(re.escape(letter) + f"{pseudo.FILLER}*" for letter in text)
    return re.compile(rf"^\s*{pattern}\s*$") if exact else re.compile(pattern, re.IGNORECASE)


@pytest.fixture
def tours_read_it(monkeypatch):
    def by_text(find):
        return lambda self, text, exact=False: find(self, either(text, exact))

    def by_role(find):
        return lambda self, role, name=None, exact=False: find(self, role, name=either(name, exact))

    for owner in (Page, Locator):
        for method, wrap in (("get_by_text", by_text), ("get_by_label", by_text), ("get_by_role", by_role)):
            monkeypatch.setattr(owner, method, wrap(getattr(owner, method)))
    monkeypatch.setattr(LocatorAssertions, "to_contain_text", by_text(LocatorAssertions.to_contain_text))


def english_on(page):
    names = "|".join(map(re.escape, sorted(KEPT, key=len, reverse=True)))
    # Dates come from the browser too.
    dates = r"\b[A-Z][a-z]{2} \d"
    bare = {
        text: re.sub(rf"(?:{names})(?![a-z{pseudo.FILLER}])|{dates}", "", text)
        for text in page.evaluate(SHOWN)
    }
    return [
        text for text, rest in bare.items() if re.search(rf"[A-Za-z][a-z](?![A-Za-z{pseudo.FILLER}])", rest)
    ]


def test_the_long_language_is_40_per_cent_longer():
    english = languages.page_words("en").say("page_lost_more")
    assert len(languages.page_words(pseudo.TAG).say("page_lost_more")) >= 1.4 * len(english)


def test_a_word_that_comes_from_no_catalogue_is_found(party):
    page = party.device(locale=pseudo.TAG)
    page.goto("/")
    page.locator(".home h2").first.evaluate("(heading) => heading.append('Play now')")
    assert english_on(page) == ["Play now"]


@pytest.mark.timeout(300)
@pytest.mark.parametrize(
    "tour", [tour for tour in tours() if tour.__name__ in TOURS], ids=lambda tour: tour.__name__
)
def test_no_text_is_clipped_or_left_in_english(throw_party, tours_read_it, tour):
    def throw(**options):
        party = throw_party(**options)
        party.device = partial(party.device, locale=pseudo.TAG)
        return party

    faults = []
    for name, page in tour(throw):
        size = page.viewport_size
        page.set_viewport_size(size if name.startswith("tv-") else SMALLEST)
        page.wait_for_timeout(300 if name.startswith("tv-") else 50)
        faults += [f"{name}: {fault}" for fault in layout_faults(page)]
        faults += [f"{name}: in English: {text}" for text in english_on(page)]
        page.set_viewport_size(size)
    assert not faults, "\n".join(faults)
