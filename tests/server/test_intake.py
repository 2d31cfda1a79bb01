import asyncio
from contextlib import ExitStack

import pytest
from starlette.requests import HTTPConnection

from squaredpaper.rules.limits import FILE_BYTES
from squaredpaper.server.intake import FILES_AT_ONCE, Intake
from squaredpaper.server.refusals import RefusedError


def test_only_so_many_files_are_held_at_once_and_a_move_still_gets_in():
    intake, file = Intake(), bytes(FILE_BYTES)

    async def upload(path, body, held):
        async def receive():
            return {"type": "http.request", "body": body}

        connection = HTTPConnection({"type": "http", "path": path, "headers": []})
        return (await (await intake.whole_body(connection, receive, held))())["body"]

    with ExitStack() as held:
        for _ in range(FILES_AT_ONCE):
            asyncio.run(upload("/api/replays", file, held))
        with pytest.raises(RefusedError, match="busy"):
            asyncio.run(upload("/api/replays", file, held))
        assert asyncio.run(upload("/api/games/1/actions", b"{}", held)) == b"{}"
    assert asyncio.run(upload("/api/replays", file, ExitStack())) == file
