"""Listens for friends while a game has a seat for one, with a door for each such game."""

import asyncio
import socket
import sys
from collections.abc import Callable

import click

from tobago_tools.interactive.keeping import GameFile
from tobago_tools.interactive.party import Party
from tobago_tools.web.host import Invitation
from tobago_tools.web.local.friends.addresses import Reach, own_addresses
from tobago_tools.web.local.friends.links import Links
from tobago_tools.web.local.sockets import BACKLOG, LOOPBACK, listener
from tobago_tools.web.play.routes import PlayPage


class Porch:
    """`links` are the first game's. Once started, it is used only on the server's loop."""

    def __init__(self, links: Links | None = None) -> None:
        self.links = links or Links()
        self._doors: list[_Door] = []
        self._addresses: list[str] = []
        self._listening: list[asyncio.Task[None]] = []
        self._connect: Callable[[], asyncio.Protocol] | None = None
        self.has_started = False

    def admit(self, page: PlayPage) -> None:
        self._doors.append(_Door(self, page, Links() if self._doors else self.links))
        if self._connect:
            self._doors[-1].welcome()

    def start(self, port: int, connect: Callable[[], asyncio.Protocol]) -> None:
        """Raises UsageError."""
        self.links.port, self._connect = port, connect
        for door in self._doors:
            door.welcome()
        self.has_started = True

    def stop(self) -> None:
        for door in self._doors:
            door.page.live.stop()
            door.close()

    @property
    def open_games(self) -> dict[str, PlayPage]:
        """By their invitations."""
        return {door.links.invitation: door.page for door in self._doors if door.invitation}

    def tell(self) -> None:
        """Say in the terminal where friends join, and who can now reach this computer."""
        import segno

        reach, port = self.links.reach, self.links.port
        for link in (door.invitation.link for door in self._doors if door.invitation):
            click.echo(f"Friends join at {link}")
            if sys.stderr.isatty():
                segno.make_qr(link).terminal(sys.stderr, border=2, compact=True)
        if beyond := [it for it in self._addresses if it != LOOPBACK]:
            click.echo(
                f"This game listens beyond this computer, on {', '.join(beyond)}, port {port}. "
                "Whoever has that link can take a free seat or watch.",
                err=True,
            )
        if beyond and not reach.bind and (others := own_addresses()[1:]):
            hint = " or ".join(f"--bind {it}" for it in others)
            click.echo(f"If phones cannot open it, start again with {hint}.", err=True)
        if self._addresses and reach.public_url:
            target = Reach().base(self._addresses[0], port)
            click.echo(
                f"Point your tunnel or proxy from {reach.public_url} to {target}. Through it, "
                "whoever has that link can take a free seat or watch.",
                err=True,
            )

    def listen(self) -> str:
        """How links begin. Raises UsageError."""
        if not self._addresses:
            addresses = self.links.reach.addresses()
            for address in addresses:
                if address != LOOPBACK:
                    self._accept(listener(address, self.links.port))
            self._addresses = addresses
        return self.links.reach.base(self._addresses[0], self.links.port)

    def stop_listening_if_unneeded(self) -> None:
        if not self.open_games:
            for task in self._listening:
                task.cancel()
            self._addresses, self._listening = [], []

    def _accept(self, bound: socket.socket) -> None:
        async def accept() -> None:
            assert self._connect
            loop = asyncio.get_running_loop()
            server = await loop.create_server(self._connect, sock=bound, backlog=BACKLOG)
            try:
                await asyncio.Future()
            finally:
                server.close()

        self._listening.append(asyncio.create_task(accept()))
        self._listening[-1].add_done_callback(lambda _: bound.close())


class _Door:
    def __init__(self, porch: Porch, page: PlayPage, links: Links) -> None:
        self._porch, self.page, self.links = porch, page, links
        self.invitation: Invitation | None = None
        self._kept: object = None

    def welcome(self) -> None:
        self.page.company.welcome(self, Party(dict(self.links.friends)))

    def open(self) -> Invitation:
        if not self.invitation:
            import segno

            link = f"{self._porch.listen()}{self.links.invitation}/"
            code = segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True)
            self.invitation = Invitation(link, code)
            if self._porch.has_started:  # else the command tells it, after its own address
                self._porch.tell()
        return self.invitation

    def close(self) -> None:
        self.invitation = None
        self._porch.stop_listening_if_unneeded()

    def keep(self, party: Party, file: GameFile) -> None:
        own = {"invitation": self.links.invitation, "friends": dict(party.friends)}
        if self._kept != (file.path, own):
            self._kept = file.path, own
            self._porch.links.model_copy(update=own).keep(file.path)
