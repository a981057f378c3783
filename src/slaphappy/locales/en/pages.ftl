# The server fills these in.
page_no_script = slaphappy needs JavaScript. Turn it on and reload.
page_decks = Decks · slaphappy
page_my_decks = My decks
page_rules = { $game } rules · slaphappy
page_other_rules = { $game } rules
