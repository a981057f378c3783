"""Server CPU per move and memory per room, beside boardgame.io and Colyseus."""
