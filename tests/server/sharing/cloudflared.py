"""A stand-in for cloudflared and Cloudflare's edge, on loopback. It opens no tunnel.

Its output follows cloudflared's quick_tunnel.go, and its headers Cloudflare's page on request headers.
A visitor's address is whatever it says in X-Test-Visitor.
"""

import argparse
import asyncio
import json
import os
import ssl
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

VISITOR = "203.0.113.7"


def install(folder):
    """Puts a `cloudflared` in the folder. Each run adds a line to `runs`, and a file `offline` fails it."""
    folder.mkdir(exist_ok=True)
    (folder / "runs").touch()
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o755)
    return program


def runs(folder):
    return [json.loads(line) for line in (folder / "runs").read_text().splitlines()]


def log(message, level="INF"):
    print(f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {level} {message}", file=sys.stderr, flush=True)


def forwarded(head, host):
    request, *lines = head.decode("latin-1").strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    visitor = headers.pop("x-test-visitor", VISITOR)
    # A test's browser cannot look the tunnel's name up, so it comes by another.
    if headers.get("origin") == f"https://{headers['host']}":
        headers["origin"] = f"https://{host}"
    headers |= {
        "host": host,
        "cf-connecting-ip": visitor,
        "x-forwarded-for": ",".join(filter(None, [headers.get("x-forwarded-for"), visitor])),
        "x-forwarded-proto": headers.pop("x-test-scheme", "https"),
        "cf-ray": "230b030023ae2822-SJC",
        "connection": "Upgrade" if "upgrade" in headers else "close",
    }
    return "\r\n".join([request, *map(": ".join, headers.items()), "", ""]).encode("latin-1")


async def pour(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def main(folder, origin, config):
    host = f"some-four-words-{len(runs(folder)) + 1}.trycloudflare.com"
    log("Thank you for trying Cloudflare Tunnel. See the terms (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')

    async def carry(reader, writer):
        with suppress(asyncio.IncompleteReadError, OSError):
            head = await reader.readuntil(b"\r\n\r\n")
            answers, requests = await asyncio.open_connection(*origin.removeprefix("http://").split(":"))
            requests.write(forwarded(head, host))
            await asyncio.gather(pour(reader, requests), pour(answers, writer))
        writer.close()

    tls = None
    if (folder / "edge.pem").exists():
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(folder / "edge.pem")
    edge = await asyncio.start_server(carry, "127.0.0.1", 0, ssl=tls)
    with (folder / "runs").open("a") as notes:
        run = {"pid": os.getpid(), "port": edge.sockets[0].getsockname()[1], "host": host}
        print(json.dumps({**run, "settings": config and config.read_text()}), file=notes)
    lines = ["Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"]
    lines.append(f"https://{host}".ljust(len(lines[0])))
    border = f"+{'-' * (len(lines[0]) + 4)}+"
    for line in [border, *(f"|  {line}  |" for line in lines), border]:
        log(line)
    log("Registered tunnel connection connIndex=0 protocol=quic")
    await edge.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", type=Path)
    parser.add_argument("--url", required=True)
    options = parser.parse_args()
    with suppress(KeyboardInterrupt):
        asyncio.run(main(options.folder, options.url, options.config))
