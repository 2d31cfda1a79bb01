"""The pages run in Safari 16.4, Chrome 112 and Firefox 112. `tsc` holds them to ES2022."""

import re

import pytest

from squaredpaper.site.building import WEB
from squaredpaper.words import languages, say

# Each came later in one of the three, by MDN's browser-compat-data. Hints that an older browser
# simply ignores, such as `text-wrap: balance`, are let through.
NEWER = {
    "css": r"""
        :has\( | & | :nth-[\w-]+\([^)]*\sof\s
        | :popover-open | :user-(in)?valid | :dir\( | @scope | @starting-style | @property
        | \b(color-mix|light-dark|oklch|oklab|round|mod|pow|sqrt|abs|linear)\( | \(from\s
        | \dr?lh\b | subgrid | (?<!-webkit-)\bmask(-\w+)?: | (?<!-webkit-)backdrop-filter
        | field-sizing | anchor-name | view-transition | scrollbar-(gutter|width) | \bzoom:
    """,
    "js": r"""
        \.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|canParse|isWellFormed
          |checkVisibility|startViewTransition|showPopover|isSubsetOf|symmetricDifference)\(
        | \b(AbortSignal\.any|URL\.parse|Response\.json|Promise\.try|RegExp\.escape)\b
        | \b(requestIdleCallback|Intl\.Segmenter|Intl\.DurationFormat|onscrollend|popover:)
        | \.(keys|values|entries)\(\)\s*\.(map|filter|find|some|every|reduce|toArray)\(
        | \b(link|query)\.size\b | \.aria[A-Z]\w+
    """,
}


@pytest.mark.parametrize("ending", NEWER)
def test_nothing_is_newer_than_the_oldest_browsers(ending):
    found = [
        (file.name, match[0])
        for file in WEB.rglob(f"*.{ending}")
        for match in re.finditer(NEWER[ending], file.read_text("utf-8"), re.VERBOSE)
    ]
    assert found == []


def test_no_style_rule_stands_inside_another():
    for file in WEB.rglob("*.css"):
        opened = []
        for text, brace in re.findall(r"([^{}]*)([{}])", without_comments(file)):
            if brace == "}":
                opened.pop()
            else:
                assert all(outer.startswith("@") for outer in opened), (file.name, text)
                opened.append(text.rpartition(";")[2].strip())


def without_comments(file):
    return re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", file.read_text("utf-8"), flags=re.S | re.M)


def test_the_script_for_older_browsers_is_es5_and_has_the_catalogues_sentences():
    script = without_comments(WEB / "shell" / "too-old.js")
    assert (
        re.findall(r"=>|`|\?\.|\?\?|\.\.\.|,\s*\)|catch \{|\b(?:let|const|class)\b", script) == []
    )
    for language in languages():
        assert f'{language}: "{say("site.too_old", language)}"' in script
