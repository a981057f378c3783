"""A client for protocol 1. The names here are supported, and docs/protocol.md describes them."""

from slaphappy.client.requests import fetch, locate
from slaphappy.client.session import Client
from slaphappy.protocol import commands
from slaphappy.protocol.refusals import Refused

__all__ = ["Client", "Refused", "commands", "fetch", "locate"]
