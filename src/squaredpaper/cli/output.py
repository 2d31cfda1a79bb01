"""Where commands print."""

import json

from rich.console import Console


def console(*, stderr: bool = False) -> Console:
    """A console that reads no markup, so that a player's name stays text."""
    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def print_json(value: object) -> None:
    """In ASCII, which reaches a program unharmed whatever the terminal's encoding."""
    print(json.dumps(value))
