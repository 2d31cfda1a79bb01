"""What a game needs, its rules and its time, in a child's words."""

from squaredpaper.design.timing import PlayingTime
from squaredpaper.paper.page import Page
from squaredpaper.rules.dice import ORDINARY_DIE, Dice, Die, die_of
from squaredpaper.rules.kinds import Kind

_FACES_IN_SHOPS = (4, 8, 10, 12, 20)


def spinners_for(dice: Dice) -> list[Die]:
    """One for each different die that few homes have."""
    return [die for die in dict.fromkeys(dice) if die != ORDINARY_DIE]


def needs(page: Page, dice: Dice) -> str:
    if not dice:
        return page.say("sheet.needs.pencils")
    if not spinners_for(dice):
        return page.say("sheet.needs.dice", count=len(dice))
    if ORDINARY_DIE in dice:
        return page.say("sheet.needs.die_and_clip")
    if len(set(dice)) == 1 and dice[0] in map(die_of, _FACES_IN_SHOPS):
        return page.say("sheet.needs.dice_or_clip", count=len(dice), faces=len(dice[0]))
    return page.say("sheet.needs.clip")


def how_to_spin(page: Page, dice: Dice) -> str:
    if len(dice) == 1:
        roll = page.say("sheet.spin.once")
    elif ORDINARY_DIE in dice:
        roll = page.say("sheet.spin.with_die")
    else:
        roll = page.say("sheet.spin.twice" if dice[0] == dice[1] else "sheet.spin.both")
    return f"{page.say('sheet.spin.how')} {roll}"


def duration(page: Page, time: PlayingTime, dice: Dice) -> str:
    key = "sheet.time.rolls" if dice else "sheet.time.moves"
    return page.say(key, count=time.minutes, rolls=time.rolls, seconds=time.seconds_a_roll)


def squares_rules(page: Page, kind: Kind) -> list[str]:
    if not kind.usual_dice:
        keys = ["sheet.plain.start", "sheet.plain.draw", "sheet.plain.colour"]
    else:
        find = f"kind.{kind.name}.rule"
        keys = ["sheet.squares.start", find, "sheet.squares.draw", "sheet.squares.colour"]
    return [page.say(key) for key in (*keys, "sheet.squares.win")]


def euclid_rules(page: Page) -> list[str]:
    keys = ("sheet.euclid.start", "sheet.euclid.open", "sheet.euclid.subtract", "sheet.euclid.win")
    return [page.say(key) for key in keys]
