"""The baseline: a bare FastAPI route that commits one row, as durably as the server does.

It uses the driver directly and commits on the event loop, which is the fastest plain way.
"""

import socket
import sqlite3
import sys

import uvicorn
from fastapi import FastAPI, Request


def main(file: str) -> None:
    database = sqlite3.connect(file, isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE rows (id INTEGER PRIMARY KEY, body BLOB)")
    app = FastAPI()

    @app.post("/rows")
    async def add_row(request: Request) -> dict[str, int | None]:
        body = await request.body()
        return {"id": database.execute("INSERT INTO rows (body) VALUES (?)", [body]).lastrowid}

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_keep_alive=600)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
