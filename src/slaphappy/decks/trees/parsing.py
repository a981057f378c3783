"""From JSON or JSON5 text to lists and dicts, with faults named by their line."""

import json
import re

import pyjson5

from slaphappy.decks.card_text import quoted
from slaphappy.decks.limits import DEEPEST, MOST_BRACKETS, TOO_DEEP, Allowance, BadDeck
from slaphappy.decks.reading import Gatherer

# A text file may start with "[Situations]" or "{draft}", so a bracket alone does not settle it.
_START = re.compile(
    r"""(?: \s++ | //[^\n]*+ | /\*(?:[^*]++|\*(?!/))*+\*/ ){0,2000}+
    (?: \{ \s*+ (?: ["'“”/}] | [\w$]++\s*+: | \Z ) | \[ \s*+ (?: [\[{"'“”/\]] | \Z ) )""",
    re.VERBOSE,
)
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[“”]([^\n]*?)(?:[“”](?=\s*+(?:[:\]}]|,\s*+[“”"{\]}]))|$)', re.M)


def looks_like_json(text: str) -> bool:
    return _START.match(text) is not None


def parse(text: str, gatherer: Gatherer) -> object:
    Allowance(MOST_BRACKETS, "lists and objects").spend(_brackets(text))
    try:
        tree = _parse(text)
    except _Broken as broken:
        line = text.count("\n", 0, broken.at) + 1
        if text[broken.at : broken.at + 1] not in ("“", "”"):
            raise BadDeck(_fault(text, broken.at, line)) from None
        try:
            tree = _parse(_STRING.sub(_straightened, text))
        except _Broken:
            raise BadDeck(
                f'The JSON has curly quotes at line {line}, where it needs straight ones (").'
            ) from None
        gatherer.warn(f"line {line}", "read the curly quotes around texts as straight ones")
    _check_depth(tree)
    return tree


class _Broken(Exception):
    def __init__(self, at: int) -> None:
        self.at = at


def _brackets(text: str) -> int:
    if "[" * 1000 in text:
        raise BadDeck(TOO_DEEP)
    return text.count("[") + text.count("{")


def _parse(text: str) -> object:
    try:
        return json.loads(text, strict=False, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise BadDeck(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        strict_reach = error.pos
    except ValueError:
        raise BadDeck("The JSON holds a number with thousands of digits.") from None
    try:
        return pyjson5.decode(text, maxdepth=DEEPEST + 1)
    except pyjson5.Json5NestingTooDeep:
        raise BadDeck(TOO_DEEP) from None
    except pyjson5.Json5EOF:
        raise _Broken(len(text)) from None
    except (pyjson5.Json5Exception, ValueError) as error:
        near = re.search(r"near (\d+)", str(error.args[0]))
        raise _Broken(max(strict_reach, int(near[1]) - 1 if near else 0)) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            shown = f", the second time as {quoted(value)}" if isinstance(value, str) else ""
            raise BadDeck(f"The JSON gives {quoted(key)} twice in one object{shown}, so one would be lost.")
        found[key] = value
    return found


def _straightened(found: re.Match[str]) -> str:
    return found[0] if found[1] is None else '"' + re.sub(r'(?<!\\)"', r'\\"', found[1]) + '"'


def _fault(text: str, at: int, line: int) -> str:
    if at >= len(text.rstrip()):
        last = text.rstrip().count("\n") + 1
        return f"The JSON stops short at line {last}: a closing quote or bracket is missing."
    return (
        f"The JSON is broken at line {line}, near {quoted(text[at : at + 30])}. Check its commas and quotes."
    )


def _check_depth(tree: object) -> None:
    level = [tree]
    for _ in range(DEEPEST):
        level = [
            child
            for node in level
            for child in (node.values() if isinstance(node, dict) else node if isinstance(node, list) else ())
            if isinstance(child, dict | list)
        ]
    if level:
        raise BadDeck(TOO_DEEP)
