"""Every refusal leaves as {"error", "message"}, with its status, in the request's language."""

import logging
from collections.abc import Mapping
from html import escape
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from squaredpaper.app.refusals import Cause, cause_of, key_of
from squaredpaper.rules.errors import RuleError, shown
from squaredpaper.server.bodies import JsonResponse
from squaredpaper.store.errors import StoreError
from squaredpaper.words import choose_language, say

_STATUSES: dict[Cause, int] = {
    "invalid": 422,
    "not_yours": 403,
    "not_found": 404,
    "stale": 409,
    "not_now": 409,
    "ended": 410,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "2"},
}
_FRAMEWORK_REFUSALS = {
    400: (422, "server.not_json"),
    404: (404, "server.not_found"),
    405: (405, "server.wrong_method"),
}
_LOST_PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title>
<link rel="icon" href="/static/icon.svg"><link rel="stylesheet" href="/static/styles/base.css">
<main class="page"><div class="card stack"><h1>{title}</h1>
<p><a class="button primary large" href="/">{back}</a></p></div></main></html>"""

log = logging.getLogger(__name__)


class HttpError(RuleError):
    """A refusal of the request itself, which only this host makes."""

    def __init__(self, status: int, key: str, /, **values: object) -> None:
        super().__init__(key, **values)
        self.status = status


def language_of(connection: HTTPConnection) -> str:
    return choose_language(connection.headers.get("accept-language"))


def status_of(error: RuleError | StoreError) -> int:
    match error:
        case HttpError():
            return error.status
        case StoreError():
            return 503
    return _STATUSES[cause_of(error)]


def refusal(
    connection: HTTPConnection,
    error: RuleError | StoreError,
    headers: Mapping[str, str] | None = None,
) -> Response:
    status = status_of(error)
    body = {"error": key_of(error.phrase), "message": error.phrase.say(language_of(connection))}
    return JsonResponse(body, status, headers or _HEADERS.get(status))


def explain_refusals(app: FastAPI) -> None:
    for kind in (RuleError, StoreError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _explain)


async def _explain(connection: HTTPConnection, error: Exception) -> Response:
    match error:
        case StoreError():
            log.warning("%s (%s)", error, error.detail)
            return refusal(connection, error)
        case RuleError():
            return refusal(connection, error)
        case RequestValidationError():
            return refusal(connection, _unreadable(error.errors()[0]))
        case HTTPException(status_code=404) if "text/html" in connection.headers.get("accept", ""):
            return _lost_page(language_of(connection))
        case HTTPException(status_code=status) if status in _FRAMEWORK_REFUSALS:
            return refusal(connection, HttpError(*_FRAMEWORK_REFUSALS[status]), error.headers)
    return refusal(connection, HttpError(500, "server.broken"))


def _unreadable(fault: Mapping[str, Any]) -> RuleError:
    if fault["type"] == "json_invalid":
        return RuleError("server.not_json")
    field = ".".join(map(str, fault["loc"][1:] or fault["loc"]))
    return RuleError("server.unreadable", field=shown(field), why=fault["msg"])


def _lost_page(language: str) -> Response:
    title, back = say("server.lost.title", language), say("server.lost.back", language)
    page = _LOST_PAGE.format(language=language, title=escape(title), back=escape(back))
    return HTMLResponse(page, 404)
