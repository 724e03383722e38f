"""Arguments that several commands share. Settings flags derive from the games' declarations."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from pebblelab import catalog
from pebblelab.core.settings import Choice, Setting, Switch

GAME_HELP = ", ".join(game.name for game in catalog.GAMES)

GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, show_default=False)]
MaybeGameName = Annotated[str | None, typer.Argument(metavar="[GAME]", help=GAME_HELP)]
Moves = Annotated[str | None, typer.Option(metavar="TEXT", help='The moves so far: "b2 a1".')]
AsJson = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for each setting. Those that were used reach it as `settings`."""
    flags = {setting.name: _flag(setting) for game in catalog.GAMES for setting in game.settings}
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "settings"]

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in flags}
        command(**arguments, settings={name: v for name, v in given.items() if v is not None})

    parameters = [*own, *flags.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run


def _flag(setting: Setting) -> inspect.Parameter:
    uses = [
        f"{game.name}: {game.say(f'settings.{own.name}.label')} ({own.default})".lower()
        for game in catalog.GAMES
        for own in game.settings
        if own.name == setting.name
    ]
    metavar = "|".join(setting.options) if isinstance(setting, Choice) else setting.name.upper()
    kind = bool | None if isinstance(setting, Switch) else str | None
    option = typer.Option(
        help="; ".join(uses),
        metavar=None if isinstance(setting, Switch) else metavar,
        rich_help_panel="Settings",
        show_default=False,
    )
    return inspect.Parameter(
        setting.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=None,
        annotation=Annotated[kind, option],
    )
