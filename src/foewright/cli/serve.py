"""`foewright serve`: the web workshop."""

from contextlib import suppress

import click

from foewright.cli.home import bestiary
from foewright.cli.options import home_option
from foewright.files.bestiary import Bestiary


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="By default the first free one from 8420; 0 takes any.",
)
@click.option(
    "--host",
    metavar="ADDRESS",
    help="Let in other devices that have the secret link: this machine's address, or 0.0.0.0.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@home_option
def command(port: int | None, host: str | None, no_browser: bool) -> None:
    """Open the web workshop."""
    import secrets
    import threading
    import webbrowser

    from foewright.web import server
    from foewright.web.app import create_app
    from foewright.web.safety import Sharing

    sharing = Sharing(server.name_for_others(host), secrets.token_urlsafe(16)) if host else None
    with server.listen(host or "127.0.0.1", port) as listener:
        app = create_app(Bestiary(bestiary().home), sharing)  # a new one, which starts no workers
        link = server.address(sharing.name if sharing else "127.0.0.1", listener)
        link += f"?token={sharing.token}" if sharing else ""
        click.echo(f"The workshop is open at {link}")
        if sharing:
            _show_code(link)
        click.echo(f"Your bestiary is in {bestiary().home}. Press Ctrl+C to stop.", err=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.Server(app).run([listener])


def _show_code(link: str) -> None:
    import segno

    segno.make_qr(link).terminal(compact=True, border=2)
    click.echo(
        "Scan this with a phone on the same network. Whoever has the link can change your "
        "bestiary, and it is not encrypted, so use a network that you trust.",
        err=True,
    )
