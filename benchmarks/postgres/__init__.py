"""What a move costs on PostgreSQL, and from that, on paper, what a million players would need."""
