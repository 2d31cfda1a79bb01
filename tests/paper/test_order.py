import pytest

from squaredpaper.paper.sizes import paper_for
from squaredpaper.rules.board import read_board
from squaredpaper.rules.errors import RuleError
from tests.support.sheets import printed

BOARD = read_board({"kind": "addition", "board": [[7]]})


@pytest.mark.parametrize(
    ("sheet", "choices", "cause"),
    [
        ("chess", {}, "the sheet must be one of addition, "),
        ("addition", {"copies": 0}, "copies must be .* 1 to 200"),
        ("addition", {"copies": 201}, "copies must be .* 1 to 200"),
        ("addition", {"per_page": 3}, "one of 1, 2, 4, 6, not 3"),
        ("addition", {"paper": "a3"}, "one of a4, letter"),
        ("addition", {"language": "../en"}, "the language must be"),
        ("addition", {"title": "x" * 61}, "at most 60"),
        ("addition", {"title": "a\nb"}, "cannot be printed"),
        ("addition", {"title": "\ud800"}, "cannot be printed"),
        ("addition", {"names": ("x" * 41,)}, "40"),
        ("addition", {"names": ("x",) * 9}, "2 to 8"),
        ("euclid", {"players": 4}, "2 to 3"),
        ("euclid", {"top": 201}, "10 to 200"),
        ("euclid", {"top": 200, "per_page": 6}, "too small"),
        ("plain", {"odds": True}, "has no odds tables"),
        ("dice", {"per_page": 2}, "several to a page"),
        ("blank", {"names": ("Ada",)}, "has no lines for names"),
        ("game", {}, "needs a game's record"),
        ("euclid", {"board": BOARD}, "of the kind addition"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(sheet, choices, cause):
    with pytest.raises(RuleError, match=cause) as refused:
        printed(sheet, **choices)
    assert refused.value.say("es") != refused.value.say("en")


@pytest.mark.parametrize(
    ("wishes", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("en-GB,en-US;q=0.8", "a4"),
        ("es,es-MX;q=0.9", "letter"),
        ("es-419", "letter"),
        ("es_ES@euro", "a4"),
        ("fr-ca", "letter"),
        ("zh-Hans-US", "letter"),
        ("ca", "a4"),
        ("C.UTF-8", "a4"),
        (None, "a4"),
    ],
)
def test_the_paper_follows_the_region(wishes, paper):
    assert paper_for(wishes) == paper
