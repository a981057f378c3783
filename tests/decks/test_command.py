import json

from typer.testing import CliRunner

from slaphappy.cli.deck import app
from slaphappy.engine.errors import BadInput
from tests.decks.files import EXAMPLES


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


def test_check_reads_the_built_in_deck_by_default():
    report = json.loads(run("check", "--json").stdout)
    assert (len(report["situations"]), len(report["reactions"]), report["warnings"]) == (250, 250, [])


def test_check_prints_cards_packs_and_warnings_for_a_person():
    printed = run("check", EXAMPLES / "json-against-humanity-full.json", "--pack", "demo").stdout
    for expected in ("Salt & regret.", "[x] Demo", "needs 2 answers", "2 cards from", "1 warning."):
        assert expected in printed


def test_the_built_in_deck_survives_an_export_through_a_pipe():
    exported = run("export", "--format", "csv").stdout_bytes
    before, after = (json.loads(run("check", *file, "--json", input=exported).stdout) for file in ([], ["-"]))
    assert before | {"name": ""} == after | {"name": ""}


def test_export_goes_by_the_extension_and_overwrites_nothing(tmp_path):
    output = tmp_path / "deck.CSV"
    assert run("export", EXAMPLES / "lists.txt", "-o", output).exit_code == 0
    written = output.read_bytes()
    assert written.startswith(b"\xef\xbb\xbfsituation,reaction\r\n")
    assert isinstance(run("export", "-o", output).exception, BadInput)
    assert output.read_bytes() == written
