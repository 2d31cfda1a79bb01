"""A transaction as the use cases are given it."""

from squaredpaper.store import games, places, tokens
from squaredpaper.store.transaction import Transaction


class SqlStore(Transaction):
    """A `GameStore`. Each of these functions takes a transaction first, so it is a method as is."""

    create_game = games.create_game
    find_game = games.find_game
    find_by_code = games.find_by_code
    latest_games = games.latest_games
    append = games.append
    set_next_game = games.set_next_game
    delete_games = games.delete_games
    setup_of = games.setup_of
    read_log = games.read_log
    give_place = places.give_place
    places_in = places.places_in
    places_of = places.places_of
    issue_token = tokens.issue_token
