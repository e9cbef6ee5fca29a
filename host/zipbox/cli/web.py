"""zipbox web"""

from pathlib import Path
from typing import Annotated

import typer

from zipbox.cli.options import expanded
from zipbox.errors import Problem

# A browser keeps each port's games apart, so it must be the same one every time.
USUAL_PORT = 8765


def web(
    to: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            file_okay=False,
            callback=expanded,
            help="Only write the static site there.",
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Where to serve it. 0 takes any that is free.")
    ] = USUAL_PORT,
) -> None:
    """Build the phone app, and serve it on localhost."""
    from zipbox.web import site
    from zipbox.web.server import Server

    if to:
        site.check_folder(to)
        site.write(site.build(), to)
        print(f"Wrote the app to {to}. Phones can install it from any host with HTTPS.")
        return
    try:
        server = Server({}, port)
    except OSError as error:
        raise Problem(
            f"Cannot serve on port {port}: {error.strerror}. Stop what is there, or give --port."
        ) from error
    with server:
        server.site = site.build()
        print(f"Zipbox is at {server.url} (Ctrl-C stops)", flush=True)
        server.serve_forever()
