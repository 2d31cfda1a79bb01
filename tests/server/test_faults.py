"""Killed servers, failing disks and absent databases."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from threading import Event

import httpx
import psutil
import pytest

from squaredpaper import choose, load
from tests.support.databases import administer, fresh_database
from tests.support.players import (
    EUCLID,
    ROLL,
    SQUARES,
    accepted,
    begin,
    eventually,
    next_view,
    refused,
    two_devices,
)
from tests.support.server import running_server

KILLS = 50
# Only one roll in 400 has a side, so the game outlasts the test.
ENDLESS = {**SQUARES, "dice": [20, 20], "board": [[2] * 10] * 10}


class Persistent:
    """Plays without a pause, sending each action again until it is confirmed."""

    def __init__(self, server):
        self.player, self.game = begin(server, ENDLESS), load(ENDLESS)
        self.confirmed, self.cut_off = [], 0

    def play(self, done):
        with self.player.server.client(self.player.token) as client:
            while not done.is_set():
                action = choose(self.game, "random")
                view = self._send(client, {"seq": len(self.confirmed), "action": action}, done)
                if view:
                    assert view["seq"] == len(self.confirmed) + 1
                    event = {"roll": view["roll"]} if action == ROLL else action
                    self.game = self.game.apply(event)
                    self.confirmed.append(event)

    def _send(self, client, body, done):
        while not done.is_set():
            try:
                return accepted(client.post(f"{self.player.path}/actions", json=body))
            except httpx.TransportError as error:
                self.cut_off += not isinstance(error, httpx.ConnectError)
                time.sleep(0.1)
        return None


@pytest.mark.long
def test_fifty_kills_in_mid_play_lose_and_double_nothing(tmp_path, empty_database):
    chance, done = Random(6), Event()
    with running_server(tmp_path, database=empty_database, forked=True) as server:
        children = [Persistent(server) for _ in range(3)]

        def until_each_has_moved():
            before = [len(child.confirmed) for child in children]
            for child, moves, task in zip(children, before, playing, strict=True):
                eventually(lambda c=child, m=moves, t=task: len(c.confirmed) > m or t.done())
                assert not task.done(), task.exception()

        with ThreadPoolExecutor(len(children)) as threads:
            playing = [threads.submit(child.play, done) for child in children]
            try:
                for _ in range(KILLS):
                    until_each_has_moved()
                    time.sleep(chance.uniform(0, 0.02))
                    server.kill()
                    server.start()
                until_each_has_moved()
            finally:
                done.set()
        for child, task in zip(children, playing, strict=True):
            task.result()
            assert child.player.get("/record")["events"] == child.confirmed
    assert sum(child.cut_off for child in children) >= KILLS / 2


def check_refused_until_mended(ada, ben, cause, *, break_it, mend_it):
    with ben.watching() as socket:
        next_view(socket)
        break_it()
        for _ in range(2):
            assert refused(ada.send({"mark": 84}, seq=1)) == (503, cause)
        assert ada.get()["seq"] == 1
        mend_it()
        assert ada.act({"mark": 36}, seq=1)["marked"] == [36]
        assert next_view(socket)["marked"] == [36]


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process's files")
def test_a_disk_that_takes_no_more_gives_a_clear_error_and_no_confirmation(tmp_path):
    with running_server(tmp_path, forked=True) as server:
        ada, ben = two_devices(server, EUCLID)
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        size = (server.data / "games.sqlite3-wal").stat().st_size
        check_refused_until_mended(
            ada,
            ben,
            "store.cannot_write",
            break_it=lambda: process.rlimit(psutil.RLIMIT_FSIZE, (size, usual[1])),
            mend_it=lambda: process.rlimit(psutil.RLIMIT_FSIZE, usual),
        )
        assert "the disk may be full" in server.output
        server.kill()
        server.start()
        assert ada.get()["marked"] == [36]


def test_postgresql_finding_its_disk_full_at_the_commit_confirms_nothing(tmp_path):
    fill = """
        CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON entries INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION no_room()"""
    with (
        fresh_database("postgresql", tmp_path) as url,
        running_server(tmp_path, database=url, forked=True) as server,
    ):
        check_refused_until_mended(
            *two_devices(server, EUCLID),
            "store.full",
            break_it=lambda: administer(url, fill),
            mend_it=lambda: administer(url, "DROP FUNCTION no_room CASCADE"),
        )


def test_sqlite_locked_by_another_program_gives_a_clear_error(tmp_path):
    with running_server(tmp_path, forked=True) as server:
        player = begin(server, EUCLID)
        with closing(sqlite3.connect(server.data / "games.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert refused(player.send({"mark": 84})) == (503, "store.busy")
        assert player.act({"mark": 36}, seq=0)["marked"] == [36]
