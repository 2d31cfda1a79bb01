"""JSON, coming in and going out."""

import json
from typing import Any, NoReturn

from starlette.responses import JSONResponse

from squaredpaper.rules.errors import RuleError

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_DEEPEST = 32


class JsonResponse(JSONResponse):
    def render(self, content: Any) -> bytes:
        return write_json(content).encode()


def write_json(value: object) -> str:
    """In ASCII, so that even half a surrogate pair that a client sent can be quoted back."""
    return _ENCODER.encode(value)


def read_body(data: str | bytes) -> Any:
    """A small body that may be stored as it came: standard JSON, and not deeply nested."""
    try:
        value = json.loads(data, parse_constant=_refuse, parse_float=_finite)
    except (ValueError, RecursionError):
        _refuse()
    _check_depth(value, _DEEPEST)
    return value


def read_object(data: bytes) -> Any:
    """A body's fields, for a use case to check. Anything but an object has none."""
    return body if isinstance(body := read_body(data), dict) else {}


def _finite(text: str) -> float:
    return number if abs(number := float(text)) < float("inf") else _refuse()


def _check_depth(value: object, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            _refuse()
        for part in value.values() if isinstance(value, dict) else value:
            _check_depth(part, room - 1)


def _refuse(_text: str = "") -> NoReturn:
    raise RuleError("server.not_json") from None
