"""How promptly a slow phone turns a card and answers a tap, in Chromium."""
