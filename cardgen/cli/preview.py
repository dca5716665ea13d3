"""`cardgen preview`."""

import click


@click.command("preview")
@click.argument("path", required=False, type=click.Path())
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="A fixed address, in place of a secret one."
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@click.option(
    "--out", default="build", show_default=True, metavar="DIR", type=click.Path(), help="The build whose cache to read."
)
def command(path: str | None, port: int, no_open: bool, out: str) -> None:
    """Show a kit in a browser, and follow each save.

    The page is served to this computer alone, and nothing is written. Ctrl-C ends it.

    \b
    Example:
      cardgen preview my-game
    """
    import gc
    import secrets
    import sys
    import threading
    import webbrowser
    from contextlib import suppress

    from cardgen.cli.messages import harmless, say
    from cardgen.cli.running import kits_at
    from cardgen.preview.session import Session
    from cardgen.request import Request

    kits = kits_at(path) if path else kits_at()
    with suppress(KeyboardInterrupt), Session(kits, Request.of(out=out)) as session:
        from cardgen.preview.server import HOST, listen, serve  # while the workers start

        # Each reading of a kit makes many objects that live until the next, and collecting them midway shows.
        gc.freeze()
        gc.set_threshold(200_000, 2, 2)
        sys.setswitchinterval(0.001)  # so that the server answers promptly while the kit is being checked
        with listen(port) as listener:
            # Other accounts on this computer can reach the port, but cannot guess the path.
            home = "/" if port else f"/{secrets.token_urlsafe(12)}/"
            address = f"http://{HOST}:{listener.getsockname()[1]}{home}"
            say(f"{harmless(', '.join(kit.name for kit in kits))}: {address}  (Ctrl-C ends the preview)")
            if not no_open:  # a browser in the terminal would not return
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            serve(session, listener, home)
