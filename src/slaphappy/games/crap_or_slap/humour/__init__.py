"""What bots find funny."""
