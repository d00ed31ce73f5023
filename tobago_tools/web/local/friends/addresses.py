"""Where friends find this computer, read from its own interfaces."""

from ipaddress import IPv4Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from tobago_tools.model.findings import UsageError
from tobago_tools.web.local.sockets import LOOPBACK

# Containers, virtual machines and tunnels have addresses too, which no phone can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "wg")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "tap-", "wireguard", "tailscale", "bluetooth")
_LIKELIEST_FIRST = [ip_network(it) for it in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def own_addresses() -> list[str]:
    """Those on a network, the likeliest to be the home's first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        is_virtual = name.startswith(_VIRTUAL) or any(it in name for it in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(it.ip) for it in adapter.ips if it.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((is_virtual, [address not in it for it in _LIKELIEST_FIRST], address))
    return [str(address) for *_, address in sorted(ranked)]


class Reach(NamedTuple):
    """`--bind` and `--public-url`, each empty unless given."""

    bind: str = ""
    public_url: str = ""

    @classmethod
    def checked(cls, bind: str | None, public_url: str | None) -> "Reach":
        """Raises UsageError."""
        return cls(_address(bind) if bind else "", _url(public_url) if public_url else "")

    def addresses(self) -> list[str]:
        """To listen on; the link names the first. Raises UsageError."""
        if self.bind and not ip_address(self.bind).is_unspecified:
            return [self.bind]
        if self.public_url and not self.bind:
            return [LOOPBACK]
        if not (found := own_addresses()):
            raise UsageError(
                "this computer is on no network, so no friend can reach it: "
                "join one, or start again with --public-url"
            )
        return found if self.bind else found[:1]

    def base(self, address: str, port: int) -> str:
        host = f"[{address}]" if ":" in address else address
        return self.public_url or f"http://{host}:{port}/"


def _address(text: str) -> str:
    try:
        return LOOPBACK if text.strip() == "localhost" else str(ip_address(text.strip()))
    except ValueError:
        example = next(iter(own_addresses()), LOOPBACK)
        raise UsageError(
            f"--bind takes an address of this computer, such as {example}, not '{text}'"
        ) from None


def _url(text: str) -> str:
    """As a browser writes it, since its requests are compared with this."""
    try:
        url = urlsplit(text.strip())
        usual_port = {"http": 80, "https": 443}[url.scheme]
        host = (url.hostname or "").encode("idna").decode()
        is_plain = host and not (url.query or url.fragment or url.username or " " in url.geturl())
        port = "" if url.port in (None, usual_port) else f":{url.port}"
    except (KeyError, ValueError):
        is_plain = False
    if not is_plain:
        raise UsageError(
            "--public-url takes the address of your tunnel or proxy, "
            f"such as https://example.org/tobago/, not '{text}'"
        )
    host = f"[{host}]" if ":" in host else host
    return f"{url.scheme}://{host}{port}{url.path.rstrip('/')}/"
