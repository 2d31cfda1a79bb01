"""What the expert would do, whether that is certain, and why."""

from dataclasses import dataclass
from random import Random

from squaredpaper.players import RollDue, choose
from squaredpaper.players.euclid import choose_mark, winning_first_numbers, winning_second_numbers
from squaredpaper.players.reasons import reason_for
from squaredpaper.players.yardsticks import sides_that_give_nothing_away
from squaredpaper.rules.errors import RuleError
from squaredpaper.rules.euclid import Euclid, winning_place
from squaredpaper.rules.events import WrittenEvent, write_event
from squaredpaper.rules.records import AnyGame
from squaredpaper.rules.squares import Squares
from squaredpaper.words import Phrase, phrase


@dataclass(frozen=True)
class Advice:
    action: WrittenEvent | RollDue
    value: float | None
    """The mover's chance of winning against best play, with a tie as half. None unless exact."""
    why: Phrase
    side: int | None = None

    @property
    def exact(self) -> bool:
        return self.value is not None


def advise(game: AnyGame, seed: int | None = None, *, patient: bool = False) -> Advice:
    """Patient advice is exact earlier in a game of Squares, and may take seconds."""
    if game.over:
        raise RuleError("rule.game_over")
    if isinstance(game, Euclid):
        return _for_euclid(game, seed)
    return _for_squares(game, seed, patient)


def _for_squares(game: Squares, seed: int | None, patient: bool) -> Advice:
    side, value = _judge(game, Random(seed), patient)
    if side is None:
        return Advice(
            choose(game), value, phrase("advice.roll" if game.dice_due else "advice.dead")
        )
    why = reason_for(game, side, exact=value is not None)
    return Advice(write_event(game.draw_of(side)), value, why, side)


def _judge(game: Squares, chance: Random, patient: bool) -> tuple[int | None, float | None]:
    if game.own_boards:
        return chance.choice(sides_that_give_nothing_away(game)) if game.available else None, None
    # Imported here because it loads the compiler, which Euclid's Game does not wait for.
    from squaredpaper.players.expert import judge

    return judge(game, chance, patient=patient)


def _for_euclid(game: Euclid, seed: int | None) -> Advice:
    """The words keep the game's secret, which is the children's to find."""
    mark = choose_mark(game, Random(seed), to_win=True)
    action, players = write_event(mark), len(game.players)
    if not game.marks:
        return Advice(action, _value_of_first_mark(game), phrase("advice.first_mark"))
    if game.is_opening:
        wins = bool(winning_second_numbers(game))
        return Advice(action, float(wins), phrase("advice.wins" if wins else "advice.second_mark"))
    wins = winning_place(game.marks[0], game.marks[1], players) == len(game.marks) % players
    larger, smaller = mark.pair
    why = phrase("advice.difference", larger=larger, smaller=smaller, number=mark.number)
    return Advice(action, float(wins), why)


def _value_of_first_mark(game: Euclid) -> float | None:
    if winning_first_numbers(game):
        return 1.0
    # Otherwise a second player of three who cannot win might pick which of the others does.
    replies = (winning_second_numbers(game.apply({"mark": first})) for first in game.markable)
    return 0.0 if all(replies) else None
