"""What a move, a room and a restart cost as rooms, games and crowds grow."""
