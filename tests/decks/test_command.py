import json

import pytest
from typer.testing import CliRunner

from slaphappy.cli.deck import app
from slaphappy.engine.errors import BadInput
from tests.decks.files import EXAMPLES


def run(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


def test_check_reads_the_built_in_deck_by_default():
    report = json.loads(run("check", "--json").stdout)
    assert (len(report["situations"]), len(report["reactions"]), report["warnings"]) == (250, 250, [])


def test_list_counts_the_cards_of_each_built_in_deck():
    assert json.loads(run("list", "--json").stdout) == {
        "decks": [
            {"id": "crap-or-slap", "name": "The slaphappy deck", "cards": 250, "mild": 190},
            {"id": "family", "name": "Family", "cards": 250, "mild": 250},
            {"id": "work", "name": "Work", "cards": 250, "mild": 250},
            {"id": "after-dark", "name": "After dark", "cards": 250, "mild": 0},
        ]
    }
    assert "after-dark    After dark" in run("list").stdout


@pytest.mark.parametrize("to", ["json", "csv"])
@pytest.mark.parametrize("pack", ["family", "work", "after-dark"])
def test_a_built_in_pack_survives_an_export_with_its_placeholders(pack, to):
    exported = run("export", "--built-in", pack, "--format", to).stdout_bytes
    before = json.loads(run("check", "--built-in", pack, "--json").stdout)
    after = json.loads(run("check", "-", "--json", input=exported).stdout)
    assert before | {"name": ""} == after | {"name": ""}
    assert sum("{player}" in text for text in after["situations"] + after["reactions"]) == 25


def test_a_wrong_built_in_is_told_the_right_ones():
    assert "family, work, after-dark" in str(run("check", "--built-in", "kids").exception)
    assert "not both" in str(run("export", EXAMPLES / "lists.txt", "--built-in", "work").exception)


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


def files_in(folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text)
    return [folder / f"{name}.txt" for name in texts]


def cards(*arguments):
    report = json.loads(run("check", *arguments, "--json").stdout)
    return report["situations"], report["reactions"]


def test_several_files_make_one_deck(tmp_path):
    files = files_in(tmp_path, white="Bees.\nbees.", black="I fear _.")
    report = json.loads(run("check", *files, "--json").stdout)
    assert (report["situations"], report["reactions"]) == (["I fear ____."], ["Bees."])
    assert report["warnings"] == ['white.txt, line 2: left out "bees.", as it repeats white.txt, line 1.']


def test_a_question_names_the_file_and_the_flag_that_settles_it(tmp_path):
    files = files_in(tmp_path, black="Rain.", more="Bees.", last="Snow.")
    question = str(run("check", *files).exception)
    assert "more.txt" in question
    assert "--half reactions" in question
    assert cards(*files, "--half", "reactions") == (["Rain."], ["Bees.", "Snow."])
    assert cards(*files, "--half", "reactions", "--half", "situations") == (["Rain.", "Snow."], ["Bees."])


def test_a_flag_overrules_a_files_name(tmp_path):
    assert cards(*files_in(tmp_path, black="Rain."), "--half", "reactions") == ([], ["Rain."])


def test_flags_settle_columns_and_a_header(tmp_path):
    (file,) = files_in(tmp_path, cards="Wer,Tat,Lage\nAnn,Run.,Rain.")
    assert cards(file, "--columns", "-,reactions,situations", "--header") == (["Rain."], ["Run."])
    assert "--columns takes" in str(run("check", file, "--columns", "left").exception)
    assert "--half must be" in str(run("check", file, "--half", "left").exception)
