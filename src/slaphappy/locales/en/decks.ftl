situation = Situation
reaction = Reaction
situation_count = Situations ({ $count })
reaction_count = Reactions ({ $count })
half = Half of the card
show_more = Show more
working = Working…
bring = Upload or paste
bring_title = Bring your own cards
choose_file = Choose a file
formats = A spreadsheet (xlsx, ods, CSV), plain text, JSON or YAML, up to 10 MB. Several files make one deck.
paste = Or paste cards, or a deck's link
paste_example =
    Situations
    A goose has your keys.

    Reactions
    Play dead.
paste_first = Paste something first, or choose a file.
preview = Preview
reading = Reading…
too_big = That file is over the limit of 10 MB.
unreadable = That file did not open. If it is in the cloud, download it first.
too_many_files = A deck can be made of { $most } files at most.
add_file = Add another file
pasted = Pasted text
how_read = Read wrongly? Change it
ask_half = Which half are these cards?
ask_columns = Which columns hold the cards?
ask_header = Is the first row a header, or a card?
answer_first = Answer the question above first.
looks_right = That's right
is_header = A header
is_card = A card
first_is_header = The first row is a header
column_holds = What column { $number } holds
role_situation = Situations
role_reaction = Reactions
role_text = Both halves
role_half = Tells the half
role_answers = Answers needed
role_mild = Mild or not
role_ignore = Leave out
deck_name = Deck name
warnings = { $count ->
    [one] { $count } thing to check
   *[other] { $count } things to check
}
more_warnings = …and { $count } more.
packs = Packs: { $chosen } of { $all }
pack_size = { $situations } situations, { $reactions } reactions
all_packs = All
no_packs = None
use_packs = Use these packs
keep = Save it for next time
keep_hint = It gets a link to share.
play_alone = Play this deck
mix_in = Mix it in
decks_save = Save deck
another = Choose another
write = Write a deck
edit = Edit
edit_deck = Edit { $name }
editor_title = Edit deck
new_name = Our deck
copy_name = { $name } (my copy)
new_situation = New situation
new_reaction = New reaction
situation_example = Your boss finds your diary.
reaction_example = Blame the dog.
search = Search these cards
numbered = { $half } { $number }
decks_remove = Remove { $what }
decks_removed = Removed.
undo = Undo
no_match = No cards here.
no_cards = Add a card first.
save_anyway = Save anyway
saved = Saved.
saved_but_more = Saved, but not what you changed since. Save again.
draft_back = Your unsaved changes are back.
merge = Merge mine in and save
take_newer = Drop mine and reload
discard_title = Keep your changes?
discard_text = They are not saved yet.
discard = Throw away
keep_editing = Keep editing
panel_title = Cards
show = Show
tab_decks = Decks
tab_cards = Add cards
mix_hint = Turn on several to mix them. No text comes up twice.
keep_one = Turn on another deck first.
missing = { $count ->
    [one] { $count } card is missing for this table.
   *[other] { $count } cards are missing for this table.
}
filled = { $count ->
    [one] { $count } card comes from ours.
   *[other] { $count } cards come from ours.
}
decks_top_up = Fill up from ours
open_deck = Share, print or export { $name }
decks_tonight = For tonight only. Nobody sees them until they are dealt.
added_by_all = The table has added { $count } so far.
added = Added!
my_decks = My decks
no_decks = Your group's own jokes go here.
our_decks = Print and play
print_hint = Cards and rules
a_deck = Deck
yours = This deck is yours
deck_play = Play
copy_link = Copy link
download_as = Download as { $format }
on_shelf = It's in your decks: choose it in any lobby that you host.
to_shelf = Add to my decks
off_shelf = Take off my list
edit_copy = Edit a copy
owner_link = Copy owner's link
owner_hint = Only this browser can change the deck. The owner's link lets another in, so keep it secret.
delete = Delete
delete_title = Delete this deck?
delete_text = Its link will stop working for everyone.
