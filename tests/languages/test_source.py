"""What must hold of the source for any language to fit it."""

import ast
import re

import pytest

from slaphappy.engine.words import LOCALES

SOURCE = LOCALES.parent
_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|(?<=[(=,] )/(?:[^/\\\n]|\\.)+/|(?<=\()/(?:[^/\\\n]|\\.)+/
    |"(?P<double>(?:[^"\\\n]|\\.)*)"|'(?P<single>(?:[^'\\\n]|\\.)*)'|`(?P<template>[^`]*)`""",
    re.DOTALL | re.VERBOSE,
)
_PROSE = re.compile(r"^\W*[A-Z][a-z]+\b(?![\w-])|(?<![\w.:#\[=-])[a-z]{2,} [a-z]{2,}(?![\w(=-])")
# Keys, headers, commands and CSS.
_NOT_PROSE = re.compile(r"Enter|Escape|Tab|Space|Bearer .*|sudo .*|Key[A-Z]|\.[\w-]+[ ,.].*")
_PHYSICAL = re.compile(
    r"""^\s*(?:(?:margin|padding|border|scroll-\w+)(?:-top|-bottom)?-(?:left|right)\b|(?:left|right):
    |(?:text-align|float|clear):\s(?:left|right))""",
    re.VERBOSE,
)


def files(pattern):
    return [file for file in sorted(SOURCE.rglob(pattern)) if "vendor" not in file.parts]


def english_in_script(code):
    texts = (found[found.lastgroup] for found in _TOKEN.finditer(code) if found.lastgroup)
    return [
        text
        for text in texts
        if _PROSE.search(re.sub(r"\$\{[^}]*\}", "0", text)) and not _NOT_PROSE.fullmatch(text)
    ]


def english_in_template(html):
    bare = re.sub(r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}", "", html, flags=re.DOTALL)
    texts = [*re.findall(r'(?:alt|title|placeholder|aria-label)="([^"]*)"', bare), *re.split("<[^>]*>", bare)]
    return [text.strip() for text in texts if re.search("[A-Za-z]{2}", text.replace("slaphappy", ""))]


def english_in_refusals(code):
    """Of those that a screen shows as they come."""
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    said = [
        call.args[-1] for call in calls if re.search("BadDeck$|warn$", ast.unparse(call.func)) and call.args
    ]
    said += [word.value for call in calls for word in call.keywords if word.arg == "message"]
    return [ast.unparse(node) for node in said if isinstance(node, ast.Constant | ast.JoinedStr)]


def physical_in(css):
    """A rule may name a side if it is symmetrical, has `inset-inline` too, or says why it must."""
    found = []
    for rule in re.findall(r"\{([^{}]*)\}", css):
        sides = dict(re.findall(r"(?m)^\s*(left|right|width): (.*?);", rule))
        mirrors = "inset-inline:" in rule or sides.get("left", 0) == sides.get("right", 1)
        mirrors |= sides.get("left") == "0" and sides.get("width") == "100%"
        for line in rule.splitlines():
            four = re.search(r"(?:margin|padding): \S+ (\S+) \S+ (\S+);", _without_brackets(line))
            named = _PHYSICAL.match(line) and not (mirrors and re.match(r"\s*(left|right):", line))
            if (named or (four and four[1] != four[2])) and "/* Physical: " not in line:
                found.append(line.strip())
    return found


def _without_brackets(line):
    return re.sub(r"\((?:[^()]|\([^()]*\))*\)", lambda found: found[0].replace(" ", ""), line)


# These two reach only the command line and programs.
FOR_PROGRAMS = ("Cannot open", "The upload does not start")


@pytest.mark.parametrize(
    ("pattern", "faults_in"),
    [
        ("*.js", english_in_script),
        ("*.html", english_in_template),
        ("*.py", english_in_refusals),
        ("*.css", physical_in),
    ],
)
def test_the_source_has_no_english_for_players_and_no_left_or_right(pattern, faults_in):
    faults = [
        f"{file.name}: {fault}" for file in files(pattern) for fault in faults_in(file.read_text("utf-8"))
    ]
    assert files(pattern)
    assert not "\n".join(fault for fault in faults if not any(known in fault for known in FOR_PROGRAMS))


@pytest.mark.parametrize(
    ("faults_in", "planted"),
    [
        (english_in_script, 'h("button.big", "Start")'),
        (english_in_script, "toast(`${name} has left`)"),
        (english_in_template, "<p>{{ t('a') }} and more</p>"),
        (english_in_template, '<img alt="A hand">'),
        (english_in_refusals, 'raise BadDeck("The file is odd.")'),
        (physical_in, "p {\n  margin-left: 1em;\n}"),
        (physical_in, "p {\n  padding: 0 1em 0 min(1em, 4vw);\n}"),
        (physical_in, "p {\n  right: 0;\n}"),
        (physical_in, "p {\n  text-align: left;\n}"),
    ],
)
def test_a_planted_fault_is_found(faults_in, planted):
    assert len(faults_in(planted)) == 1
