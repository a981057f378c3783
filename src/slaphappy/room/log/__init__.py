"""What is stored of a room, and how it adds up to the room again."""
