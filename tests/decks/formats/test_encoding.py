import pytest

from tests.decks.files import halves, read, refusal


def table(text):
    return f"situation,reaction\n{text},Run.\n"


@pytest.mark.parametrize(
    "text",
    ["é", "It’s “fine”… – €5", "Größe ändern", "¿Qué pasó? ¡Ñoño!", "Pokémon™ at 20°C", "ÉCOLE", "……………"],
)
def test_windows_1252_needs_no_warning(text):
    assert halves(table(text).encode("cp1252"))[0] == [text]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("The café has jalapeños.", "mac_roman"),
        ("Zażółć gęślą jaźń i błąd", "cp1250"),
        ("Гусь украл ваши ключи от машины и прекрасно это знает.", "cp1251"),
        ("ガチョウがあなたの車の鍵を持っていて、それを知っている。", "cp932"),
    ],
)
def test_another_old_encoding_is_guessed_with_a_warning(text, encoding):
    reading = read(table(text).encode(encoding))
    assert reading.deck.situations == (text,)
    assert reading.warnings[0].startswith("Line 2: guessed")


@pytest.mark.parametrize("text", ["Гусь украл ключи.", "鹅拿走了你的车钥匙" * 30, "🦆🔑"])
def test_utf_16_with_no_mark_is_told_in_any_script(text):
    assert halves(table(text).encode("utf-16-le"))[0] == [text]


def test_a_line_pasted_in_from_another_encoding_spoils_nothing():
    reading = read(table("Café").encode() + "Señor,Hide.\n".encode("cp1252"))
    assert reading.deck.situations == ("Café", "Señor")
    assert reading.warnings[0].startswith("Line 3: ")


def test_utf_16_cut_in_half_a_character_is_refused():
    assert "cut short or damaged" in refusal(table("Hi").encode("utf-16") + b"x")


def test_utf_8_that_was_already_garbled_is_still_utf_8():
    assert halves(table("Caf\ufffd é"))[0] == ["Caf\ufffd é"]
