"""`python -m slaphappy.protocol.schema [GAME]` prints the JSON Schema of protocol 1, or of a game's parts."""

import json
import sys
from importlib.metadata import entry_points

import msgspec

from slaphappy.protocol import bodies, deck_bodies, history_bodies, messages, polling, rulebook_bodies


def schema(title: str, types: dict[str, object]) -> dict[str, object]:
    schemas, parts = msgspec.json.schema_components(types.values())
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in types],
        "$defs": dict(zip(types, schemas, strict=True)) | parts,
    }


def of_protocol() -> dict[str, object]:
    types: dict[str, object] = {"FromScreen": messages.Incoming, "ToScreen": messages.Outgoing}
    for module in (bodies, deck_bodies, history_bodies, polling, rulebook_bodies):
        found = vars(module).items()
        types |= {name: each for name, each in found if getattr(each, "__module__", "") == module.__name__}
    return schema("Protocol", types)


def of_game(slug: str) -> dict[str, object]:
    shapes = entry_points(group="slaphappy.games")[slug].load().shapes
    return schema(
        "Parts", {shape.__name__: shape for shape in (shapes.options, shapes.action, *shapes.views)}
    )


if __name__ == "__main__":
    print(json.dumps(of_game(sys.argv[1]) if sys.argv[1:] else of_protocol(), indent=1))
