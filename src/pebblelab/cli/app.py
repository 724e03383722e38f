"""The list of commands."""

import typer

from pebblelab.cli.check import check
from pebblelab.cli.solve import solve

app = typer.Typer(
    help="Pencil games for math circles. With no command, open them in the browser.",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(solve)
app.command()(check)
