# The server fills these in.
page_no_script = slaphappy needs JavaScript. Turn it on and reload.
page_description = Party games on everyone's own phone, with no app and no account: { $games }.
page_comma = { ", " }
page_invitation = Come and play! Room { $code } · slaphappy
page_rules_description = How to play { $game }, in a rulebook that answers questions.
page_decks_description = Cards of your own, to play at a party or to print.
page_lost = There is no such page
page_lost_more = The link may have been cut short. Ask for it again, or type the room's code on the home page.
page_lost_home = Go to the home page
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
page_paper_a4 = A4
# The American size.
page_paper_letter = Letter
page_part = Part
page_part_of = { $number } of { $parts }
page_backs = Card backs too
page_backs_hint = Print on both sides, turning on the long edge.
page_print_now = Print
