"""Games played while servers are killed, then all that players were told checked against the store."""
