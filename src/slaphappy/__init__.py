"""slaphappy, a party-game server. Every module here is internal: see docs/compatibility.md."""

__version__ = "0.1.0"
