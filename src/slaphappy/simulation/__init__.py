"""Mass play: the rules, bots and judging of a live room, with no waiting."""
