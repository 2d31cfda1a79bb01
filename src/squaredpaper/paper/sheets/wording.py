"""What a game needs, its rules and its time, in a child's words."""

from squaredpaper.design.timing import PlayingTime
from squaredpaper.paper.page import Page
from squaredpaper.rules.dice import ORDINARY_DIE, Dice, Die, die_of
from squaredpaper.rules.kinds import Kind
from squaredpaper.words import phrase

_FACES_IN_SHOPS = (4, 8, 10, 12, 20)
_SUMS = {"+": "sheet.spun.add", "−": "sheet.spun.subtract", "×": "sheet.spun.multiply"}


def spinners_for(dice: Dice) -> list[Die]:
    """One for each different die that few homes have."""
    return [die for die in dict.fromkeys(dice) if die != ORDINARY_DIE]


def equipment(page: Page, dice: Dice) -> str:
    if not dice:
        return page.say("sheet.needs.pencils")
    if not spinners_for(dice):
        return page.say("sheet.needs.dice", count=len(dice))
    if ORDINARY_DIE in dice:
        return page.say("sheet.needs.die_and_clip")
    if _are_in_shops(dice):
        return page.say("sheet.needs.dice_or_clip", count=len(dice), faces=len(dice[0]))
    return page.say("sheet.needs.clip")


def how_to_spin(page: Page, dice: Dice) -> str:
    roll = page.say(f"sheet.spin.{_spins(dice)}")
    return f"{page.say('sheet.spin.how')} {roll}"


def duration(page: Page, time: PlayingTime, dice: Dice) -> str:
    key = "sheet.time.rolls" if dice else "sheet.time.moves"
    return page.say(key, count=time["minutes"], rolls=time["rolls"], seconds=time["seconds_a_roll"])


def squares_rules(page: Page, kind: Kind, dice: Dice) -> list[str]:
    has_a_die = ORDINARY_DIE in dice or _are_in_shops(dice)
    start = page.say("sheet.squares.start" if has_a_die else "sheet.plain.start")
    if not dice:
        turn = [page.say("sheet.plain.draw"), page.say("sheet.plain.colour")]
    else:
        find = _how_to_find(page, kind, dice)
        turn = [find, page.say("sheet.squares.draw"), page.say("sheet.squares.colour")]
    return [start, *turn, page.say("sheet.squares.win")]


def euclid_rules(page: Page) -> list[str]:
    keys = ("sheet.euclid.start", "sheet.euclid.open", "sheet.euclid.subtract", "sheet.euclid.win")
    return [page.say(key) for key in keys]


def _how_to_find(page: Page, kind: Kind, dice: Dice) -> str:
    if not spinners_for(dice):
        return page.say(f"kind.{kind.name}.rule")
    way = "or_dice" if _are_in_shops(dice) else _spins(dice)
    spin = page.say(f"sheet.spun.{way}", count=len(dice))
    if not kind.fact:
        return f"{spin} {page.say(f'kind.{kind.name}.find', number=phrase('sheet.spun.number'))}"
    find = page.say(f"kind.{kind.name}.find_solved", number=phrase("sheet.spun.answer"))
    return f"{spin} {page.say(_SUMS[kind.fact(1, 1).sign])} {find}"


def _are_in_shops(dice: Dice) -> bool:
    return len(set(dice)) == 1 and dice[0] in map(die_of, _FACES_IN_SHOPS)


def _spins(dice: Dice) -> str:
    if len(dice) == 1:
        return "once"
    if ORDINARY_DIE in dice:
        return "with_die"
    return "twice" if dice[0] == dice[1] else "both"
