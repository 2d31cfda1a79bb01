"""Whether `store.prepared` pays: moves stored in SQLite with it, and through SQLAlchemy.

A move is found, decided and stored as the server does it, less HTTP. The two ways take turns.
Times are CPU time.

    python -m benchmarks.prepared
"""

import statistics
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from squaredpaper.app.games import act, begin_game
from squaredpaper.app.seated import find_seated
from squaredpaper.store import games, places, prepared
from squaredpaper.store.database import Database

MOVES = 200
RUNS = 9
TARGET = 1.25


def microseconds_a_move(database: Database, run: object) -> float:
    for module in (games, places):
        vars(module)["run_prepared"] = run
    with database.writing() as store:
        begun = begin_game(store, None, game="euclid", players=["A", "B"], top=MOVES)
    chance, start = Random(1), time.process_time()
    for seq, number in enumerate([1, *range(MOVES, 1, -1)]):
        with database.writing() as store:
            act(
                store,
                chance,
                find_seated(store, begun["id"], begun["token"]),
                seq=seq,
                action={"mark": number},
            )
    return 1e6 * (time.process_time() - start) / MOVES


def main() -> None:
    ways = (prepared.run_prepared, prepared.run_by_sqlalchemy)
    with (
        TemporaryDirectory() as folder,
        closing(Database.open(str(Path(folder, "games")))) as database,
    ):
        runs = [[microseconds_a_move(database, way) for way in ways] for _ in range(RUNS)]
    ours, library = map(statistics.median, zip(*runs, strict=True))
    print(f"A move takes {ours:.0f} µs, and {library:.0f} µs through SQLAlchemy.")
    verdict = "met" if library / ours >= TARGET else "MISSED"
    print(f"That is {library / ours:.2f} times as fast. Target: at least {TARGET}, {verdict}.")


if __name__ == "__main__":
    main()
