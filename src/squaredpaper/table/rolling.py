"""Rolling the dice."""

from random import Random

from squaredpaper.rules.dice import Faces, all_rolls
from squaredpaper.rules.squares import Squares


def fair_roll(game: Squares, chance: Random) -> Faces:
    return tuple(chance.choice(die) for die in game.dice_due)


def lucky_roll(game: Squares, chance: Random) -> Faces:
    """One of the rolls that have a side, in their true proportions."""
    return chance.choice([faces for faces in all_rolls(game.dice_due) if game.available_to(faces)])
