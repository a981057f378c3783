import csv
import io
import json

import pytest

from slaphappy.decks import read_files
from slaphappy.decks.proposal import Choice
from tests.decks.files import read, refusal, xlsx

BLACK = ["Sorry, I was hiding ____.", "Who sank the pedalo?", "Well, Ann, it was ____."]
WHITE = ["A wet owl.", "Tea, toast and silence.", "Oh, Nigel."]
A, B, C = BLACK
X, Y, Z = WHITE


def texts(content, **options):
    deck = read(content, **options).deck
    return list(deck.situations), list(deck.reactions)


def saved_as(kind, rows):
    if kind == "xlsx":
        return xlsx(Sheet1=rows)
    width, output = max(map(len, rows)), io.StringIO()
    if kind == "bare":
        return "\n".join(",".join(map(str, row)) for row in rows)
    csv.writer(output, delimiter=kind).writerows([*row, *[""] * (width - len(row))] for row in rows)
    return output.getvalue()


every_way = pytest.mark.parametrize("kind", [",", ";", "\t", "xlsx", "bare"])


@pytest.mark.parametrize(
    ("black", "white"),
    [
        ("black", "white"),
        ("blackCards", "whiteCards"),
        ("cah_questions_en", "cah_answers_en"),
        ("Party Prompts (2)", "Party Responses (2)"),
        ("bcards", "wcards"),
        ("carte-nere", "carte-bianche"),
    ],
)
@pytest.mark.parametrize("extension", ["txt", "json"])
def test_a_files_name_tells_its_half(black, white, extension):
    write = json.dumps if extension == "json" else "\n".join
    files = [(f"{name}.{extension}", write(half).encode()) for name, half in ((black, BLACK), (white, WHITE))]
    reading = read_files(files)
    assert (list(reading.deck.situations), list(reading.deck.reactions), reading.warnings) == (
        BLACK,
        WHITE,
        (),
    )


@pytest.mark.parametrize(("name", "lines"), [("black-friday", WHITE), ("white", BLACK), ("cards", WHITE)])
def test_a_name_that_the_cards_belie_is_not_trusted(name, lines):
    assert "--half" in refusal("\n".join(lines), file_name=f"{name}.txt")


@every_way
@pytest.mark.parametrize("name", ["black.csv", "cards.csv"])
@pytest.mark.parametrize(
    "rows",
    [
        [[A], [B], [C]],
        [["text"], [A], [B], [C]],
        [["Details", "", "Values"], ["id", "text", "pick"], [7, A, 1], [8, B, 1], [10, C, 1]],
        [[A, 1], [B, 1], ["Name two owls.", 2], [C, 1]],
        [[1, A], [2, B], [3, C]],
        [["q1", A, 1], ["q2", B, 1], ["q3", C, 1]],
        [[A, "Base"], [B, "Base"], [C, "Seaside"]],
        [["base", A], ["base", B], ["base", C]],
        [[A, ""], ["Name two owls.", "PICK 2"], [B, ""], [C, ""]],
        [["id", "text", "pick"], [7, A, 1], [8, B, 1], [9, "Name two owls.", 2], [10, C, 1]],
        [["Kysymys", "Määrä"], [A, 1], [B, 1], [C, 1]],
        [["Question", "Answers"], [A, 1], [B, 1], [C, 1]],
        [["Prompt", "Set"], [A, "One"], [B, "Two"], [C, "Three"]],
        [["Black cards"], [A, 1], [B, 1], [C, 1]],
    ],
    ids=lambda rows: "-".join(str(cell)[:8] for cell in rows[0]),
)
def test_a_count_or_a_label_beside_one_half_is_no_card(kind, name, rows):
    files = [(name, data if isinstance(data := saved_as(kind, rows), bytes) else data.encode())]
    reading = read_files(files, ask=True)
    assert (list(reading.deck.situations), reading.deck.reactions) == (BLACK, ())
    assert name == "cards.csv" or not reading.parts[0].question


@every_way
@pytest.mark.parametrize(
    "marks", [("Prompt", "Response"), ("black", "white"), ("Q", "A"), ("B", "W"), ("N", "B"), (1, 0)]
)
@pytest.mark.parametrize("header", [[], [["Type", "Card"]], [["Laji", "Kortti"]]])
@pytest.mark.parametrize("last", [[], [["Total", 6]], [[], ["Made by Ann"]], [["Note", "Check these"]]])
def test_a_column_may_tell_each_rows_half(kind, marks, header, last):
    rows = [[mark, text] for mark, half in zip(marks, (BLACK, WHITE), strict=True) for text in half]
    assert texts(saved_as(kind, header + rows + last)) == (BLACK, WHITE)


@every_way
def test_counts_of_each_half_under_a_table_are_no_cards(kind):
    rows = [*(["Prompt", text] for text in BLACK), *(["Response", text] for text in WHITE)]
    assert texts(saved_as(kind, [*rows, ["Prompts", 3], ["Responses", 3]])) == (BLACK, WHITE)


@every_way
@pytest.mark.parametrize("header", [[], [["color", "text", "draw", "pick"]]])
def test_counts_after_the_text_say_how_many_answers_it_needs(kind, header):
    rows = [*(["black", text, 0, 1] for text in BLACK), ["black", "Name two, please.", 0, 2]]
    assert texts(saved_as(kind, [*header, *rows, *(["white", t, 0, 0] for t in WHITE)])) == (BLACK, WHITE)


def test_the_cells_between_the_colour_and_the_last_numbers_are_the_text():
    text = "color,text,draw,pick\nblack,Why?,0,1\nwhite,1,000 bees.,0,0\nwhite,Tea, toast,jam.,0,0"
    assert texts(text) == (["Why?"], ["1,000 bees.", "Tea, toast,jam."])


@pytest.mark.parametrize("mark", [" (Pick 2)", " [PICK 3]", " PICK 2", " (Draw 2, Pick 3)"])
def test_a_text_may_say_that_it_needs_more_answers(mark):
    assert texts(f"Black cards\nName some owls.{mark}\nYou must pick 2") == (["You must pick 2"], [])


@pytest.mark.parametrize("kind", [",", ";", "\t", "xlsx"])
@pytest.mark.parametrize(
    "header",
    [
        ["What happened", "What would you do"],
        ["What happened?", "What would you do?"],
        ["Mitä tapahtui", "Mitä teet"],
        ["Setup", "Punchline"],
        ["Column 1", "Column 2"],
        ["Front", "Back"],
    ],
    ids=lambda header: header[0],
)
def test_a_header_in_other_words_is_no_card(kind, header):
    assert texts(saved_as(kind, [header, *zip(BLACK, WHITE, strict=True)])) == (BLACK, WHITE)


@pytest.mark.parametrize(
    ("text", "question", "flag", "choice", "expected"),
    [
        ("Bees.\nSoup.", "half", "--half", Choice("reaction"), ((), ("Bees.", "Soup."))),
        (
            "Was ist los?,Was tust du?\nRegen.,Lauf.",
            "header",
            "--no-header",
            Choice(header=True),
            (("Regen.",), ("Lauf.",)),
        ),
        (
            "Bees.,I fear _.\nSoup.,I like _.",
            "columns",
            "--columns reaction,situation",
            Choice(columns=("reaction", "situation")),
            (("I fear ____.", "I like ____."), ("Bees.", "Soup.")),
        ),
        (
            '{"setups": ["Rain."], "zingers": ["Run."]}',
            "half",
            "--half",
            Choice("reaction"),
            (("Rain.",), ("Run.",)),
        ),
    ],
)
def test_what_is_unsure_is_asked_and_a_choice_settles_it(text, question, flag, choice, expected):
    assert flag in refusal(text)
    parts = read_files([("", text.encode())], ask=True).parts
    assert parts[-1].question == question
    deck = read_files([("", text.encode())], choices={len(parts) - 1: choice}).deck
    assert (deck.situations, deck.reactions) == expected


def objects(key, half, **more):
    return [{"id": number, key: text, **more} for number, text in enumerate(half)]


@pytest.mark.parametrize(
    "tree",
    [
        {"black_cards": BLACK, "white_cards": WHITE, "tags": ["party", "rude"]},
        {"Black Cards": objects("content", BLACK), "White Cards": objects("value", WHITE)},
        {"questions": objects("question", BLACK), "answers": objects("answer", WHITE)},
        {"prompts": objects("kortti", BLACK, pack="base"), "responses": objects("kortti", WHITE)},
        {"cards": {"calls": [{"text": text.split("____")} for text in BLACK], "responses": WHITE}},
        {"calls": [text.split("____") for text in BLACK], "responses": [[text] for text in WHITE]},
        {"data": {"deck": {"quantity": {"black": 3, "white": 3}, "black": BLACK, "white": WHITE}}},
        {"black": {"cards": BLACK, "count": 3}, "white": {"cards": WHITE}},
        {"black": dict(enumerate(BLACK)), "white": dict(enumerate(objects("text", WHITE)))},
        {"cards": objects("text", BLACK, type="question") + objects("text", WHITE, type="answer")},
        {"masterCards": objects("text", BLACK, cardType="Q") + objects("text", WHITE, cardType="A")},
        objects("Card", BLACK, isBlack=True) + objects("Card", WHITE, isBlack=False),
        objects("text", BLACK, type="BLACK_CARD", tags=["x"]) + objects("text", WHITE, type="WHITE_CARD"),
        [{"type": "black", "cards": BLACK}, {"type": "white", "cards": WHITE}],
        [{"prompt": black, "response": white} for black, white in zip(BLACK, WHITE, strict=True)],
        list(zip(BLACK, WHITE, strict=True)),
        {"blackCards": BLACK, "whiteCards": WHITE, "Base": {"black": [0], "white": [0]}, "order": ["Base"]},
    ],
    ids=lambda tree: json.dumps(tree)[:40],
)
@pytest.mark.parametrize("language", ["json", "yaml"])
def test_lists_are_found_under_any_usual_keys(tree, language):
    import yaml

    text = json.dumps(tree) if language == "json" else yaml.safe_dump(json.loads(json.dumps(tree)))
    assert texts(text, file_name=f"cards.{language}") == (BLACK, WHITE)


@pytest.mark.parametrize(
    "about", [{"packName": "Owls"}, {"title": "Owls"}, {"pack": {"name": "Owls"}}, {"deck_name": "Owls"}]
)
@pytest.mark.parametrize("wrap", [lambda deck: deck, lambda deck: {"definition": deck}, lambda deck: [deck]])
def test_a_deck_is_named_by_any_usual_key(about, wrap):
    assert read(json.dumps(wrap(about | {"black": BLACK, "white": WHITE}))).deck.name == "Owls"


@pytest.mark.parametrize("name", ["", "deck.yml"])
def test_yamls_keys_are_no_cards_and_its_texts_stay_as_typed(name):
    text = "name: Owls\nblack:\n  - text: Why?\n    pick: 1\n"
    text += "white:\n  - No\n  - 1:30\n  - 'It''s me'\n  - Soon: owls"
    assert texts(text, file_name=name) == (["Why?"], ["No", "1:30", "It's me", "Soon: owls"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("black:\n  - text: a\n\tpick: 1", "YAML is broken at line 3"),
        ("black:\n  - text: a\n    text: b", "twice"),
        ("a: &a [b]\nblack:\n  - text: *a", "alias"),
        ("black: " + "[" * 40, "32 levels"),
        ("const black = ['a']", "code"),
    ],
    ids=lambda value: value[:20],
)
def test_yaml_that_cannot_be_read_is_refused_by_name(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("separator", ",;\t")
def test_entities_and_other_games_markup_become_text_but_a_players_place_stays(separator):
    rows = [
        ["black", "Who&#39;s <i>that</i>,{player}? [BLANK]".replace(",", " ")],
        ["white", "Salt &amp; owl"],
    ]
    assert texts("\n".join(map(separator.join, rows))) == (["Who's that {player}? ____"], ["Salt & owl"])


def test_yaml_is_told_by_a_key_with_a_value_beside_its_lists():
    assert texts("prompts:\n  - Why?\nresponses:\n  - Bees\nauthor: Ann\n") == (["Why?"], ["Bees"])


def test_short_cards_do_not_make_the_column_of_halves_the_text():
    assert texts("Prompt,Why?\nResponse,Bees.\nTotal,2") == (["Why?"], ["Bees."])


def test_a_second_column_that_may_be_labels_is_never_taken_in_silence():
    lines = [
        f"Why {number}?,{label}" for number, label in enumerate(["owls", "food", "work", "sport", "art"])
    ]
    assert "only a label" in read("\n".join(lines)).warnings[0]
    assert "--columns" in refusal("\n".join([*lines, "Who?,owls"]))
