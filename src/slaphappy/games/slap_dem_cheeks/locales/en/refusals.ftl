# Why the rules refuse a move or a set-up.

illegal-over = The game is over.
illegal-still_open = The last card can still be slapped, so the next cannot be flipped yet.
illegal-aim_first = The { $card } must be aimed first.
illegal-not_your_turn = It is another player's turn to flip.
illegal-nothing_to_settle = There is no flipped card waiting to be settled.
illegal-already_called = The last pile has already been called.
illegal-no_such_move = That is not a move in this game.
illegal-nothing_to_slap = There is no freshly flipped card to slap.
illegal-no_seat = There is no such seat.
illegal-one_slap = Each player has one slap per flipped card.
illegal-sitting_out = After a wrong slap, a player sits out until the pile is taken.
illegal-no_index = That pile has { $cards } cards, so none has index { $index }.
illegal-nothing_to_aim = There is no { $card } to aim now.
illegal-not_your_aim = Only the player who flipped the { $card } aims it.
illegal-bad_target = A { $card } must be aimed at another player who has cards.
illegal-pile_count = { $players } players need { $needed } piles, not { $piles }.
illegal-empty_pile = Seat { $seat } was dealt an empty pile.
illegal-unknown_card = There is no card called { $card }.
illegal-first_seat = The first seat must be 0 to { $last }, not { $first }.
illegal-player_count = The game is for { $fewest } to { $most } players, not { $players }.
