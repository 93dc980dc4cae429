"""The `linreg-lab` command: `streamlit run app.py` from any folder, and with `--lan`, for a class."""

import re
import socket
import sys
from ipaddress import IPv4Address

import psutil
from streamlit.web import cli

from linreg_ui.paths import ROOT

LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")
# Containers, virtual machines and VPNs have addresses too, which the phones in the room cannot reach.
VIRTUAL = re.compile("(?i)docker|br-|bridge|veth|virbr|vbox|virtualbox|vm|u?tun|wg|tailscale")
NO_NETWORK = (
    "--lan found no network. Connect this computer to the Wi-Fi that the students use, and try again."
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. Reading them off its interfaces sends nothing."""
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (bool(VIRTUAL.match(name)), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private))
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]


def lan_flags(addresses: list[str]) -> list[str]:
    hosts = [f"--server.allowedHosts={host}" for host in (*LOCAL_HOSTS, *addresses)]
    return ["--server.address=0.0.0.0", f"--browser.serverAddress={addresses[0]}", *hosts]


def lan_notice(addresses: list[str]) -> str:
    first, *others = addresses
    notice = (
        f"--lan opens Linreg Lab to everyone on your network, at {first}, with no password and no "
        "encryption.\nJoin links use that address. Press Ctrl+C to close it again."
    )
    if others:
        notice += f"\nIf phones cannot reach it, start the class from another of yours: {', '.join(others)}."
    return notice


def main() -> None:
    flags = [flag for flag in sys.argv[1:] if flag != "--lan"]
    if "--lan" in sys.argv[1:]:
        addresses = lan_addresses() or sys.exit(NO_NETWORK)
        print(lan_notice(addresses), flush=True)
        flags = [*lan_flags(addresses), *flags]  # The user's own come last, and so win.
    cli.main(["run", str(ROOT / "app.py"), *flags], prog_name="linreg-lab")
