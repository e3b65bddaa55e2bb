"""The wire, which needs no change. A number with a fraction is a Decimal, so no digit is lost."""
from __future__ import annotations

import decimal
import json
import sys
from collections.abc import Callable


def write(value: object) -> str:
    try:
        return json.dumps(value)
    except TypeError:
        if isinstance(value, decimal.Decimal):
            return format(value, "f")
        if isinstance(value, dict):
            return "{" + ",".join(f"{write(str(key))}:{write(item)}" for key, item in value.items()) + "}"
        if isinstance(value, (list, tuple)):
            return "[" + ",".join(map(write, value)) + "]"
        raise


def serve(answer: Callable[..., object], migrate: Callable[..., object]) -> None:
    decimal.getcontext().prec = 80
    read = json.JSONDecoder(parse_float=decimal.Decimal).decode
    wire, sys.stdout = sys.stdout, sys.stderr  # so print() is free for debugging
    for line in sys.stdin:
        request = read(line)
        reply: object
        if "migrate" in request:
            reply = {"state": migrate(request["migrate"], request["state"])}
        else:
            reply = answer(**request)
        wire.write(write(reply) + "\n")
        wire.flush()
