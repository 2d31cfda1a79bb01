import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support.command import run
from tools.command_reference import PAGE, reference

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)$", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_command_reference_is_current():
    assert read(PAGE) == reference(), "run: python -m tools.command_reference"


@pytest.mark.parametrize("page", [README, ROOT / "docs" / "library.md"], ids=lambda p: p.name)
def test_the_python_examples_give_what_they_show(page):
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", read(page), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(code, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_the_readmes_commands_run(tmp_path):
    examples = re.findall(r"^squaredpaper (.+?)(?: +#.*)?$", read(README), re.MULTILINE)
    assert len(examples) >= 4
    for example in examples:
        result = run(*shlex.split(example), cwd=tmp_path, env={"SQUAREDPAPER_DATA": str(tmp_path)})
        assert result.returncode == 0, (example, result.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), (path, anchor)


def test_the_readme_lists_every_page_of_the_manual():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read(README)] == []
