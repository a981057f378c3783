"""From JSON, JSON5 or YAML to lists and dicts, with faults named by their line."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from slaphappy.decks.card_text import quoted
from slaphappy.decks.limits import DEEPEST, MOST_CELLS, TOO_DEEP, Allowance, BadDeck, Warn
from slaphappy.decks.notes import note
from slaphappy.decks.words import field_named, half_named

# A text file may start with "[Situations]" or "{draft}", so a bracket alone does not settle it.
_JSON = re.compile(
    r"""(?: \s++ | //[^\n]*+ | /\*(?:[^*]++|\*(?!/))*+\*/ ){0,2000}+
    (?: \{ \s*+ (?: ["'“”/}] | [\w$]++\s*+: | \Z ) | \[ \s*+ (?: (?!\[\w)[\[{"'“”/\]] | \Z ) )""",
    re.VERBOSE,
)
_LOOSE = re.compile(
    r"""(?P<kept>"(?:[^"\\]++|\\.)*+"?) | '(?P<single>(?:[^'\\\n]++|\\.)*+)' | (?P<key>[\w$]++)(?=\s*+:)
    | [“”](?P<curly>[^\n]*?)(?:[“”](?=\s*+(?:[:\]}]|,\s*+[“”"{\]}]))|$)
    | //[^\n]*+ | /\*(?:[^*]++|\*(?!/))*+(?:\*/)? | ,(?=(?:\s++|//[^\n]*+)*+[\]}]) | (?P<word>[\w$]++)""",
    re.VERBOSE | re.MULTILINE,
)
# Headings and bullets are YAML too, so it takes more: a key within a list, quoted items, or a key's value.
_YAML_KEY = re.compile(r"^(?: *+- ++| ++)\{? ?[\"']?([a-z]\w*+)[\"']?:(?:\s|$)", re.MULTILINE)
_YAML_LIST = re.compile(r"^[a-z]\w*+: *+(?:\[|\n *+- [\"'|>])|(?:^ *+- .*\n|\A(?:---\n)?)[a-z]\w*+: \S", re.M)


def tree_of(text: str, file_name: str, warn: Warn) -> object:
    """None if it is none of these."""
    if _JSON.match(text):
        return _json(text, warn)
    named = file_name.lower().endswith((".yaml", ".yml")) or _YAML_LIST.search(text)
    keyed = any(field_named(key) or half_named(key) for key in _YAML_KEY.findall(text))
    is_yaml = keyed or (named and re.search(r"^ *+- |: \[", text, re.MULTILINE))
    return _yaml(text.replace("\xa0", " ")) if is_yaml else None


def _json(text: str, warn: Warn) -> object:
    Allowance(MOST_CELLS, "containers").spend(text.count("[") + text.count("{"))
    try:
        with suppress(json.JSONDecodeError):
            return json.loads(text, strict=False, object_pairs_hook=_without_repeats)
        if curly := re.search(r"[{,]\s*+“\w++”:", text):
            warn(note("line", number=str(text.count("\n", 0, curly.end()) + 1)), note("curly"))
        # The JSON5 library takes ten seconds a megabyte, so it gets only what this leaves.
        strict = _LOOSE.sub(_strict, text).rstrip()
        return json.loads(strict, strict=False, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        import json5

        with suppress(ValueError, RecursionError):
            return json5.loads(text[: 256 * 1024], object_pairs_hook=_without_repeats)
        rest = "" if "Unterminated" in error.msg else error.doc[error.pos : error.pos + 30]
        fault = note("json_broken" if rest else "json_short", text=quoted(rest), number=str(error.lineno))
        raise BadDeck(fault) from None
    except (RecursionError, ValueError) as error:
        raise BadDeck(note("long_number") if type(error) is ValueError else TOO_DEEP) from None


def _strict(found: re.Match[str]) -> str:
    if found.lastgroup in ("single", "key", "curly"):
        escapes = {'"': '\\"', "\\'": "'"}
        return '"' + re.sub(r'\\.|"', lambda c: escapes.get(c[0], c[0]), found[found.lastgroup]) + '"'
    return found[0] if found.lastgroup else "\n" * found[0].count("\n")


def _yaml(text: str) -> object:
    import yaml

    def value_of(node: Any) -> object:
        # Every scalar stays text, or the card "No" would be false.
        if isinstance(node, yaml.MappingNode):
            return _without_repeats((str(key.value), value_of(value)) for key, value in node.value)
        return list(map(value_of, node.value)) if isinstance(node, yaml.SequenceNode) else node.value

    loader, depth, events = getattr(yaml, "CBaseLoader", yaml.BaseLoader), 0, Allowance(MOST_CELLS, "values")
    try:
        for event in yaml.parse(text, loader):
            events.spend()
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
                raise BadDeck(TOO_DEEP if depth > DEEPEST else note("yaml_alias"))
        return value_of(yaml.compose(text, loader) or yaml.ScalarNode("", ""))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        fault = note("yaml_broken", number=str(mark.line + 1)) if mark else note("yaml_controls")
        raise BadDeck(fault) from None


def _without_repeats(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value and value == value:  # NaN differs from itself.
            raise BadDeck(note("key_twice", name=quoted(key)))
    return found
