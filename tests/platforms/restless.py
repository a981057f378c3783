"""A pytest plug-in for the run under wine.

There a waiting event loop now and then misses being woken by another thread, and sleeps until its next timer.
A real server has one each second, but a test's may be 15 s off.
"""

import asyncio

_select = asyncio.IocpProactor.select
asyncio.IocpProactor.select = lambda self, timeout=None: _select(
    self, 0.1 if timeout is None else min(timeout, 0.1)
)
