# What the reader of deck files says. The server fills these in.
# $text and $name come with their own quotation marks. Keep "Situation", "Reaction" and JSON's keys in English.

deck_unnamed = My deck

## Places in a file. They start small, as they may follow one another: sheet "Party", row 3

deck_within = { $outer }, { $inner }
deck_row = row { $number }
deck_line = line { $number }
deck_card = card { $number }
deck_situation = situation { $number }
deck_reaction = reaction { $number }
# $list is the file's own word, such as "black" or "prompt".
deck_colour = { $list } card { $number }
deck_item = { $list } { $number }
deck_sheet = sheet { $name }
deck_list = list { $name }
deck_pack = pack { $name }
deck_translations = translations into { $name }

## Warnings. Each is the $what that follows its place, or its file's name.

deck_at = { $place }: { $what }
deck_title = left out { $text }, as it looks like a title, or comes before the header.
deck_comment = left out { $text }, as it looks like a heading, a comment or a total.
deck_many_cells = left out { $text }, as it has too many cells. Put quotes around a text with a comma.
deck_textless = left out { $text }, as it has no card's text.
deck_blank_card = left out the card, as it has no card's text.
deck_unmarked = left out { $text }, as it is marked as neither situation nor reaction.
deck_blank_unmarked = left out the card, as it is marked as neither situation nor reaction.
deck_long = left out { $text }, as it is over { $most } characters.
deck_answers = left out { $text }, as it needs { $count } answers.
deck_repeat = left out { $text }, as it repeats { $other }.
deck_stray_cell = ignored { $text }, which is in no column of cards.
deck_one_half = it has only one half, and { $text } was ignored.
deck_controls = removed control characters from { $text }.
deck_cell_changed =
    { $why ->
        [taken] a card was taken for a formula, and was read as { $text }.
        [formula] a cell is a formula with no result, and was read as { $text }.
       *[date] a cell was turned into a date or a time, and was read as { $text }.
    }
deck_cell_lost =
    { $why ->
        [error] left out: an error.
        [formula] left out: a cell is a formula with no result.
       *[type] left out: it is not text.
    }
deck_as_heading =
    { $half ->
        [situation] { $text } was read as a heading, so situations follow. If it is a card, end it with a stop.
       *[reaction] { $text } was read as a heading, so reactions follow. If it is a card, end it with a stop.
    }
deck_not_heading = { $text } was read as a card. If it is a heading, end it with a colon, under an empty line.
deck_as_header = { $text } was left out as a header. If it is a card, change how it was read.
deck_not_header = { $text } was read as a card. If it is a header, change how it was read.
deck_both_halves = { $text } was read as both halves. If the second is only a label, change how it was read.
deck_hidden = left out, as it is hidden.
deck_headerless = left out, as it has no Situation and Reaction header.
deck_encoding = guessed the encoding ({ $encoding }). If letters look wrong, save as UTF-8.
deck_mixed_encodings = this is not UTF-8 like the rest, and was read as Windows-1252.
deck_curly_cells = read the curly quotes around cells as straight ones.
deck_curly = read curly quotes as straight ones.
deck_not_held = the file does not hold { $count } of its { $list } cards.
deck_translation_unused = left out the translation of { $text }, as no card has that text.
deck_translation_unfit = left out the translation of { $text }, as it is empty, too long, or differs in naming a player.
deck_half_missing =
    { $half ->
        [situation] There are no situations, so this deck plays only mixed with another.
       *[reaction] There are no reactions, so this deck plays only mixed with another.
    }

## Refusals

deck_empty = The file is empty.
deck_no_cards = The file holds no cards that can be played.
# $warning is one of the warnings above, with its place.
deck_no_cards_but = The file holds no cards that can be played. { $warning }
deck_unsure = Cannot tell how to read { $place } ({ $text }). Name the columns "Situation" and "Reaction" in a first row.
deck_no_pack = There is no pack named { $name }.
deck_too_big = The file is over the limit of { $most } MB. Split it into smaller decks.
deck_too_deep = The file is nested more than { $most } levels deep, which no deck is.
deck_too_many =
    { $things ->
        [characters] The file has more than { $most } characters. Split it up.
       *[texts] The file has more than { $most } texts. Split it up.
        [values] The file has more than { $most } values. Split it up.
        [containers] The file has more than { $most } lists and objects. Split it up.
        [rows] The file has more than { $most } rows. Split it up.
        [cells] The file has more than { $most } cells. Split it up.
        [filled] The file has more than { $most } filled cells. Split it up.
        [passed] The file has more than { $most } cells, counting the empty ones. Split it up.
        [pieces] The file has more than { $most } pieces of cells and formatting. Split it up.
    }
deck_too_much = That is more cards than a room can play at once. Choose fewer decks or packs.
deck_too_slow = That deck took too long to read. Try again, or try a smaller one.
deck_newer = This deck was saved by a newer version of slaphappy.
deck_other_file =
    { $kind ->
        [office] The file is an old Office file (.xls or .doc), or a workbook locked with a password.
        [pdf] The file is a PDF.
        [picture] The file is a picture or a video.
        [archive] The file is a compressed archive.
        [rtf] The file is rich text (RTF).
        [page] The file is a web page or XML.
       *[code] The file is a program's code.
    } Save the cards as CSV, xlsx, ods, plain text or JSON.
deck_not_text = The file is neither text nor a workbook, or it is cut short or damaged.
deck_document = The file is a Word or other document. Save it as plain text, or paste its text.
deck_zip = The file is a zip archive, or from Numbers, or .xlsb. Unpack it, or export it as xlsx.
deck_workbook_damaged = The workbook is damaged, cut short or has a password. Save it again.
deck_workbook_large = The workbook unpacks to more than { $most } MB. Save it as CSV.
deck_workbook_entities = The workbook defines XML entities, which no spreadsheet writes. Save it again.
deck_open_quote = Row { $number }: the quote before { $text } is never closed. Close it, and write any quote inside the text as "".
deck_json_broken = The JSON is broken near { $text }, at line { $number }. Check its commas and quotes.
deck_json_short = The JSON stops short at line { $number }. Check its commas and quotes.
deck_long_number = A number has too many digits.
deck_yaml_alias = The YAML has an alias (*). Put it in quotes.
deck_yaml_broken = The YAML is broken at line { $number }. Indent with spaces, and put texts in quotes.
deck_yaml_controls = The YAML holds control characters. Indent with spaces, and put texts in quotes.
deck_key_twice = The file gives { $name } twice in one object, so one would be lost.
deck_format = The "format" is unknown, or newer than the { $number } that this version reads.
deck_no_lists = The file is not a deck: "cards" must be a list, or else "black" and "white" must be.
deck_bad_translations = The "translations" must look like this: { $example }
