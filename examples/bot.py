"""A bot that plays either game: python examples/bot.py LINK, or python examples/bot.py CODE [SERVER]"""

import asyncio
import random
import sys
from contextlib import suppress

import aiohttp

from slaphappy.client import Client, Refused, locate

FRUIT = ("peach", "banana", "cherry", "melon")


def should_slap(bot: Client) -> bool:
    *under, top = bot.play.view["top"] if bot.play and bot.may_slap else [None]
    return top == "yoga_pants" or (top in FRUIT and top in under)


async def play(url: str, code: str) -> None:
    async with aiohttp.ClientSession() as http, await Client.join(http, url, code, "Robot", bot=True) as bot:
        while True:
            await bot.until(lambda: should_slap(bot) or bot.actions)
            with suppress(Refused):  # Somebody was quicker, or the table has moved on.
                await (bot.slap(after=450) if should_slap(bot) else bot.act(random.choice(bot.actions)))
            await asyncio.sleep(0 if bot.may_slap else 0.3)  # People need a moment to follow.


asyncio.run(play(*locate(*sys.argv[1:]))) if sys.argv[1:] else sys.exit(__doc__)
