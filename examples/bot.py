"""A bot that plays either game: python examples/bot.py LINK, or python examples/bot.py CODE [SERVER]"""

import asyncio
import random
import sys
from contextlib import suppress

import aiohttp

from slaphappy.client import Client, Refused, locate


def is_good(view: dict[str, list[str]]) -> bool:
    *under, top = view["top"] or [""]
    return top == "yoga_pants" or (top in under and top in ("peach", "banana", "cherry", "melon"))


async def slap(bot: Client) -> None:
    while True:
        await bot.until(lambda: bot.play and bot.may_slap and is_good(bot.play.view))
        with suppress(Refused):  # Somebody was quicker.
            await bot.slap(after=random.uniform(300, 600))


async def move(bot: Client) -> None:
    while True:
        await bot.until(lambda: bot.actions)
        with suppress(Refused):  # The table has moved on.
            await bot.act(random.choice(bot.actions))
        await asyncio.sleep(0.5)


async def main() -> None:
    async with aiohttp.ClientSession() as http:
        try:
            bot = await Client.join(http, *locate(*sys.argv[1:]), "Robot", bot=True)
            await asyncio.gather(slap(bot), move(bot))
        except (Refused, aiohttp.ClientError) as why:
            sys.exit(str(why))


asyncio.run(main()) if sys.argv[1:] else sys.exit(__doc__)
