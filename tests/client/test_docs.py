"""docs/protocol.md keeps up with the protocol."""

import asyncio
import re
import sys
from pathlib import Path
from typing import get_args

from slaphappy.protocol import messages

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def test_every_message_is_named():
    tags = [kind.__struct_config__.tag for kind in get_args(messages.Incoming | messages.Outgoing)]
    assert [tag for tag in tags if f"`{tag}`" not in PAGE] == []


def test_every_refusal_is_named():
    words = (ROOT / "src/slaphappy/locales/en/refusals.ftl").read_text(encoding="utf-8")
    codes = re.findall(r"^refusal-(\w+)", words, re.MULTILINE)
    assert codes
    assert [code for code in codes if f"`{code}`" not in PAGE] == []


async def test_the_example_runs(server):
    example = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1].replace(
        "http://127.0.0.1:7527", server.url
    )
    program = await asyncio.create_subprocess_exec(
        sys.executable, "-c", example, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await program.communicate()
    assert (program.returncode, b"'points'" in printed) == (0, True)
