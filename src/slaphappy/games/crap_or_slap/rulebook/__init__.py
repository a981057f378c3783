"""The rulebook, the answers that the chat gives from it, and the facts that sharpen those."""
