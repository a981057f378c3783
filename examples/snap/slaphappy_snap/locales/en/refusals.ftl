illegal-over = The game is over.
illegal-not_now = That cannot be done now.
illegal-bad_deal = Each player needs a pile of cards, and one of them starts.
