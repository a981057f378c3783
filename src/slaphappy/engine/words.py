"""Words come from Fluent catalogues, which the browser reads too."""

from functools import cache
from pathlib import Path

LOCALES = Path(__file__).parents[1] / "locales"

Param = str | int | float


class Catalogue:
    def __init__(self, language: str, sources: list[str]) -> None:
        # Slow to import, and most commands never say a word from a catalogue.
        from fluent.runtime import FluentBundle, FluentResource

        self._bundle = FluentBundle([language], use_isolating=False)
        for source in sources:
            self._bundle.add_resource(FluentResource(source))

    def say(self, key: str, /, **params: Param) -> str:
        """The message, or the attribute that "message.attribute" names, or "" if there is none."""
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return ""
        message = self._bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
        return str(self._bundle.format_pattern(pattern, params)[0]) if pattern else ""


@cache
def catalogue(language: str, *files: Path) -> Catalogue:
    """The first file that has a message gives it. A file that is not there has none."""
    return Catalogue(language, [file.read_text(encoding="utf-8") for file in files if file.is_file()])
