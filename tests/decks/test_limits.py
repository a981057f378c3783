import pytest

from tests.decks.files import read, refusal


def test_ten_megabytes_are_read_and_a_byte_more_is_not():
    data = b"situation,reaction\na,b".ljust(10 * 1024 * 1024, b"\n")
    assert read(data).deck.size == 1
    assert "10 MB" in refusal(data + b"\n")


def test_a_hundred_thousand_texts_are_read_and_one_more_is_not():
    text = "situation,reaction\n" + "".join(f"s{number},r{number}\n" for number in range(50_000))
    assert read(text).deck.size == 50_000
    assert "100,000 texts" in refusal(text + "extra,\n")


@pytest.mark.parametrize("start", ["", "// JSON5\n"])
def test_32_levels_are_read_and_more_are_not(start):
    def nested(levels):
        inner = "[ " * (levels - 1) + "]" * (levels - 1)
        return f'{start}{{"cards": [{{"situation": "{"[" * 40}", "reaction": "b"}}], "extra": {inner}}}'

    assert read(nested(32)).deck.size == 1
    assert "32 levels" in refusal(nested(33))
    assert "32 levels" in refusal(nested(100_000))
