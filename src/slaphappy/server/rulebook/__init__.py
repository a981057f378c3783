"""The rulebook over HTTP."""

from aiohttp import web


def setup(app: web.Application) -> None:
    pass
