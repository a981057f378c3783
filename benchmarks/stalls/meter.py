"""Making a request of a watched server, and noting how long that held its loop."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import msgspec

from harness.tables import Json

# What a request sets off, such as the views to a crowd, is its doing too.
SETTLE_SECONDS = 0.03


class Meter:
    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self.http, self.url = http, url
        # By route, or by whatever else was measured: the longest hold, in ms.
        self.held: dict[str, float] = {}

    async def routes(self) -> set[str]:
        async with self.http.get(f"{self.url}/bench/routes") as response:
            return set(await response.json())

    @asynccontextmanager
    async def watching(self, name: str) -> AsyncIterator[None]:
        await self._take_longest()
        yield
        await asyncio.sleep(SETTLE_SECONDS)
        self.held[name] = max(self.held.get(name, 0), await self._take_longest())

    async def ask(
        self,
        route: str,
        body: object = None,
        token: str = "",
        *,
        query: str = "",
        status: int = 200,
        **parts: object,
    ) -> Json:
        """Fails unless it gets this status, as a request that is turned away would prove nothing."""
        method, path = route.format(**parts).split()
        data = body if isinstance(body, bytes) else msgspec.json.encode(body)
        async with (
            self.watching(route),
            self.http.request(
                method,
                self.url + path + query,
                data=None if body is None else io.BytesIO(data),
                headers={"Authorization": f"Bearer {token}"} if token else {},
                allow_redirects=False,
            ) as response,
        ):
            answer = await response.read()
        if response.status != status:
            raise SystemExit(f"{method} {path} gave {response.status}, not {status}: {answer[:200]!r}")
        return (
            msgspec.json.decode(answer, type=Json) if path.startswith("/api/") and answer[:1] == b"{" else {}
        )

    async def _take_longest(self) -> float:
        async with self.http.get(f"{self.url}/bench/longest") as response:
            return float(await response.json())
