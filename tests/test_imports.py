"""No module needs itself. Imports inside functions and under `TYPE_CHECKING` count too."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import squaredpaper


def imports_in(package):
    """For each module under a folder, those of them that it names in an import."""
    files = {
        ".".join(file.relative_to(package.parent).with_suffix("").parts): file
        for file in package.rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in files}
    return {
        name.removesuffix(".__init__"): modules
        & {*named_in(file, name.rpartition(".")[0], modules)}
        for name, file in files.items()
    }


def named_in(file, package, modules):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in modules else source


def circle_in(package):
    try:
        TopologicalSorter(imports_in(package)).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_the_package_has_no_import_circle():
    assert circle_in(Path(squaredpaper.__file__).parent) == []


@pytest.mark.parametrize(
    "way_back",
    [
        "import ring.a",
        "from ring import a",
        "from .a import thing",
        "def later():\n    from ring.a import thing",
        "if TYPE_CHECKING:\n    from ring.a import Thing",
    ],
)
def test_a_circle_is_found_however_it_is_written(way_back, tmp_path):
    ring = tmp_path / "ring"
    ring.mkdir()
    for name, source in {"__init__": "", "a": "from ring.b import other", "b": way_back}.items():
        (ring / f"{name}.py").write_text(source)
    assert set(circle_in(ring)) == {"ring.a", "ring.b"}
