"""Slap Dem Cheeks: flip, spot a match, slap first. Rules S1 to S22."""
