"""HTTP, WebSockets, limits, and the loop that runs each room."""
