from tests.support.command import refusal, run, run_json


def test_the_odds_give_each_numbers_ways_and_squares():
    numbers = run_json("odds", "addition", "--size", "6")["numbers"]
    assert numbers == [
        {"number": n, "ways": 6 - abs(n - 7), "squares": 6 - abs(n - 7)} for n in range(2, 13)
    ]


def test_the_table_reads_in_an_ascii_terminal():
    shown = run("odds", "addition", env={"PYTHONIOENCODING": "ascii"}).stdout
    rows = [line.replace("|", " ").split() for line in shown.splitlines()]
    assert ["4", "3", "8.33%", "2", "#" * 12] in rows
    assert "?" not in shown


def test_plain_has_no_odds_and_says_why():
    assert run_json("odds", "plain")["numbers"] == []
    assert "no dice" in run("odds", "plain").stdout


def test_an_unknown_kind_is_refused_listing_the_kinds():
    assert "addition, multiplication" in refusal("odds", "euclid")
