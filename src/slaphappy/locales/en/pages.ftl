# The server fills these in.
page_no_script = slaphappy needs JavaScript. Turn it on and reload.
page_decks = Decks · slaphappy
page_my_decks = My decks
page_rules = { $game } rules · slaphappy
page_other_rules = { $game } rules
page_print = { $name } · print and play
page_situation = situation
page_reaction = reaction
page_print_size = { $count ->
    [one] { $count } poker-size card, nine to a sheet, and the rules.
   *[other] { $count } poker-size cards, nine to a sheet, and the rules.
}
page_print_how = Print at 100 %, not “fit to page”, then cut along the marks.
page_print_spare = { $count ->
    [one] { $count } text has no other half, so cannot be printed.
   *[other] { $count } texts have no other half, so cannot be printed.
}
page_paper = Paper
page_part = Part
page_part_of = { $number } of { $parts }
page_backs = Card backs too
page_backs_hint = Print on both sides, turning on the long edge.
page_print_now = Print
