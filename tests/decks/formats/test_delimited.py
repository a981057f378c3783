import csv
import io

import pytest

from tests.decks.files import REACTIONS, ROWS, SITUATIONS, halves, read, refusal


def written(rows, separator=",", **options):
    output = io.StringIO()
    csv.writer(output, delimiter=separator, **options).writerows(rows)
    return output.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        ROWS[1:],
        [["Party deck, v2; final"], [], ["Made by", "Ann"], *ROWS, ["", ""]],
        [["Situations"], *ROWS],
        [["", number, *reversed(row), "note", ""] for number, row in enumerate(ROWS)],
        [["", *row, ""] for row in ROWS[1:]],
        [*ROWS[:2], [], [" "], ROWS[0], *ROWS[2:]],
        [["Type", "Text"], *(["situation", s] for s in SITUATIONS), *(["Reaction", r] for r in REACTIONS)],
    ],
    ids=["clean", "headerless", "titles", "half-title", "extras", "offset", "joined", "a-text-a-row"],
)
def test_a_table_reads_the_same_however_it_is_saved(separator, quoting, rows):
    assert halves(written(rows, separator, quoting=quoting)) == (SITUATIONS, REACTIONS)


@pytest.mark.parametrize(
    ("line", "separator"), [("sep=;", ";"), ('"sep=,"', ","), ("SEP=^", "^"), ("sep=\t", "\t")]
)
@pytest.mark.parametrize("rows", [ROWS, ROWS[1:]])
def test_excels_sep_line_is_obeyed(line, separator, rows):
    assert halves(f"{line}\r\n{written(rows, separator)}") == (SITUATIONS, REACTIONS)


@pytest.mark.parametrize(
    "header",
    [
        "SITUATIONS , reaction:",
        "Situation (top),Reaction text",
        "Prompt,Response",
        "Situación,Reacción",
    ],
)
def test_headers_come_in_many_spellings(header):
    assert halves(f"{header}\na,b") == (["a"], ["b"])


def test_columns_with_similar_names_are_extras():
    assert halves("Situation #,Answer,Reaction,Situation,Situation author\n1,x,b,a,Ann") == (["a"], ["b"])


def test_cards_that_mention_a_half_are_not_a_header():
    assert halves("A sticky situation,An allergic reaction\nx y,z")[0] == ["A sticky situation", "x y"]


def test_spaces_around_quotes_and_line_breaks_within_them_are_fine():
    assert halves('situation, reaction\n"a,\nb" , "c, d"') == (["a, b"], ["c, d"])


@pytest.mark.parametrize("separator", ",\t")
def test_quotes_that_do_not_wrap_a_cell_are_its_text(separator):
    text = f'situation{separator}reaction\n"Run, now," she says.{separator}Be 6\' 2" tall'
    assert halves(text) == (['"Run, now," she says.'], ["Be 6' 2\" tall"])


def test_a_header_in_curly_quotes_shows_that_they_wrap_cells():
    assert read("“situation”,“reaction”\n“A goose.”,“Run.”").deck.reactions == ("Run.",)


def test_with_no_header_the_separator_is_the_one_that_splits_most_rows():
    assert halves("Wink ;),Run.\nA|B test.,Hide.") == (["Wink ;)", "A|B test."], ["Run.", "Hide."])


def test_curly_quotes_from_a_phone_may_wrap_a_cell():
    reading = read("situation,reaction\n“A goose, again.”,“Say “no”, and run.”")
    assert (reading.deck.situations, reading.deck.reactions) == (
        ("A goose, again.",),
        ("Say “no”, and run.",),
    )


@pytest.mark.parametrize("rest", ["\nc,d\n", '\n"c","d"\n', ""])
def test_a_quote_that_never_closes_is_refused_by_row(rest):
    assert refusal(f'situation,reaction\nx,y\n\n"A goose,Run{rest}').startswith(
        'Row 4: the quote before "A goose"'
    )


@pytest.mark.parametrize("first", ["situation,reaction", "One day.,Run."])
def test_a_stray_comma_that_could_be_in_either_text_is_reported_and_not_guessed_at(first):
    reading = read(f'{first}\n"a\nb",c\nA goose, again, Hide.\ne f,g\nh i,j')
    assert "again" not in reading.deck.reactions
    (warning,) = reading.warnings
    assert warning.startswith("Row 3: left out")
    assert "comma" in warning


def test_a_stray_comma_is_told_from_a_separator_by_the_space_after_it():
    text = "situation,reaction\nA goose, again,Hide.\nRain.,Run, then hide.\nSnow., Sulk.\nHail.,Duck."
    assert halves(text) == (
        ["A goose, again", "Rain.", "Snow.", "Hail."],
        ["Hide.", "Run, then hide.", "Sulk.", "Duck."],
    )


def test_a_title_over_two_bare_columns_is_reported():
    reading = read("Party, at last\n# Saved: May\n\n" + written(ROWS[1:], "\t"))
    assert list(reading.deck.situations) == SITUATIONS
    assert "title" in reading.warnings[0]


def test_cards_sorted_above_their_header_are_reported():
    assert read(written([ROWS[1], ROWS[0], ROWS[2]])).warnings[0].startswith("Row 1: left out")


def test_a_markdown_table_is_a_table():
    assert halves("| Situation | Reaction |\n|---|:--:|\n| a, b | c |") == (["a, b"], ["c"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("situation,reacton\na,b", "--columns situation,reaction"),
        ("a,b,c\nd,e,f", "which columns"),
        ("id,text\n1,a\n2,b", "--half"),
        ("A goose, again.\nYou trip, and fall.\nRain.", "only one column"),
        ("Rain.\nSnow.\nHello, Ann.\nHail.", "only one column"),
        ("situation,reaction\n,\n", "no cards"),
    ],
)
def test_an_ambiguous_table_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)
