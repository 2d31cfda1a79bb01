"""Writes docs/commands.md from the commands' own help: `python -m tools.command_reference`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from squaredpaper.cli import COMMANDS, app

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
OPENING = """\
# Commands

<!-- Written by `python -m tools.command_reference` from the commands' own help. -->

In a clone, `python3 run.py` stands for `squaredpaper`. Later releases keep every command, option
and `--json` field here. `--json` prints one JSON value and nothing else. Success exits 0, refused
input 1 with the cause on standard error, and wrong usage 2. `squaredpaper` alone is
`squaredpaper serve`, and `squaredpaper --version` prints the version.
"""


def reference() -> str:
    commands = get_command(app).commands
    lines = [OPENING]
    for heading, names in COMMANDS.items():
        lines.append(f"## {heading}\n")
        for name in names:
            lines += _section(name, commands[name])
    return "\n".join(lines)


def _section(name: str, command: Any) -> Iterator[str]:
    arguments = [_name(p) for p in command.params if p.param_type_name == "argument"]
    yield f"### {name}\n\n`{' '.join(['squaredpaper', name, *arguments])}`\n\n{command.help}\n"
    yield "| argument or option | meaning |\n| --- | --- |"
    for parameter in command.params:
        default = parameter.default
        is_usual = default is not None and default is not False and not parameter.required
        meaning = (parameter.help or "") + (f" Left out, `{default}`." if is_usual else "")
        cells = [cell.replace("|", "\\|") for cell in (f"`{_name(parameter)}`", meaning)]
        yield f"| {' | '.join(cells)} |"
    yield ""


def _name(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return parameter.metavar or parameter.name.upper()
    return ", ".join(parameter.opts + parameter.secondary_opts)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
