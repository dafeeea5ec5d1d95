"""`qabot serve`."""

from typing import Annotated

import typer

from qabot.cli.options import BankOption, ConfigOption


def serve(
    bank: BankOption = None,
    config: ConfigOption = None,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines connect.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes. One a core is fastest.")] = 1,
) -> None:
    """Run the HTTP API and the web chat. Saved edits go live without a restart.

    Without --bank, every bank in the config is served. Set QABOT_API_KEY to allow calls from
    other machines, and QABOT_DATABASE_URL to use PostgreSQL.
    """
    from qabot.config import load_settings
    from qabot.connectors.server.launch import launch
    from qabot.connectors.server.live_banks import served_sources

    settings = load_settings(config)
    launch(served_sources(bank, settings), settings, host, port, workers)
