"""What every format is read into: rows of only their filled cells, so that a far-off one costs nothing."""

from msgspec import Struct, field

from slaphappy.decks.notes import Note, note, within


class Row(Struct):
    number: int
    cells: dict[int, str]
    # How many fields a line of text had, the empty ones too. Other formats leave it 0.
    width: int = 0
    # By column, why a cell may not be what was typed or, if it is empty, why it is.
    doubts: dict[int, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return " ".join(self.cells.values()).strip()


class Table(Struct):
    rows: list[Row]
    # A sheet's name, or the key that a list is under.
    name: str = ""
    # What a warning calls a row, and the sheet or the pack that it says the row is in.
    place: Note = note("row")
    outer: Note | None = None
    separator: str = ""
    hidden: bool = False
    # Whether it is a list from JSON or YAML, whose first row is then its objects' keys.
    keyed: bool = False
    # The packs that it is in, by number and name, each with the numbers of its rows.
    packs: dict[tuple[int, str], range | list[int]] = field(default_factory=dict)

    def place_of(self, row: Row) -> Note:
        # As text, which no language groups into thousands.
        return within(self.outer, self.place.but(number=str(row.number)))
