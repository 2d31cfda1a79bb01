from sqlalchemy import select, update

from squaredpaper.store import schema, tokens
from squaredpaper.store.games import create_game
from squaredpaper.store.places import give_place, places_of
from squaredpaper.table.setup import read_setup
from tests.support.players import EUCLID


def test_a_token_holds_128_bits_and_only_its_digest_is_stored(database):
    with database.writing() as transaction:
        token = tokens.issue_token(transaction, "pupil")
        stored = str(transaction.execute(select(schema.tokens)).all())
        assert len(bytes.fromhex(token)) == 16
        assert token not in stored and tokens.digest_of(token) in stored
        assert tokens.holders_of(transaction, tokens.digest_of(token)) == []


def test_a_token_follows_its_holder_from_game_to_game_until_it_is_revoked(database):
    with database.writing() as transaction:
        token = tokens.issue_token(transaction, "pupil")
        ids = [create_game(transaction, read_setup(EUCLID)).id for _ in range(3)]
        give_place(transaction, ids[0], "pupil", [0])
        give_place(transaction, ids[1], "pupil", [1])

        def places(token):
            return [places_of(transaction, game_id, token) for game_id in ids]

        assert places(token) == [{"pupil": [0]}, {"pupil": [1]}, {}]
        tokens.revoke_tokens(transaction, "pupil")
        assert places(token) == [{}, {}, {}]
        give_place(transaction, ids[0], "pupil", [])
        assert places(tokens.issue_token(transaction, "pupil")) == [
            {"pupil": []},
            {"pupil": [1]},
            {},
        ]


def test_freeing_one_of_two_pupils_on_a_device_leaves_the_other(database):
    with database.writing() as transaction:
        token = tokens.issue_token(transaction, "ada")
        tokens.add_holder(transaction, token, "ben")
        assert tokens.holders_of(transaction, token) == ["ada", "ben"]
        tokens.revoke_tokens(transaction, "ada")
        assert tokens.holders_of(transaction, token) == ["ben"]


def test_a_holder_is_online_only_if_seen_lately(database):
    with database.writing() as transaction:
        ada, _ = (tokens.issue_token(transaction, holder) for holder in ("ada", "ben"))
        transaction.execute(update(schema.tokens).values(seen=0))
        tokens.mark_seen(transaction, [tokens.digest_of(ada)])
        assert tokens.online(transaction, ["ada", "ben", "cy"]) == {"ada"}
