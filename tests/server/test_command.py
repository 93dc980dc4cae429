"""The command line, up to the point where Streamlit would start. No port is opened."""

import socket
from types import SimpleNamespace

import pytest

from linreg_ui.server import command

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "unplugged": "10.0.0.9",
    "self-assigned": "169.254.3.4",
    "wlan0": "192.168.1.7",
}


@pytest.fixture
def run(monkeypatch):
    """Returns the options as Streamlit's own parser reads them."""

    def run_with(*flags, interfaces=INTERFACES):
        addresses = {
            name: [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=address),
            ]
            for name, address in interfaces.items()
        }
        statuses = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
        started = []
        monkeypatch.setattr(command.psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(command.psutil, "net_if_stats", lambda: statuses)
        monkeypatch.setattr(command.cli, "main", lambda arguments, prog_name: started.extend(arguments))
        monkeypatch.setattr("sys.argv", ["linreg-lab", *flags])
        command.main()
        return command.cli.main_run.make_context("run", started[1:]).params

    return run_with


def test_without_lan_the_loopback_settings_stand(run, capsys):
    options = run("--server.port=9000")
    assert options["target"].endswith("app.py")
    assert options["server_port"] == 9000
    assert not options["server_address"]
    assert not options["server_allowedHosts"]
    assert capsys.readouterr().out == ""


def test_lan_opens_the_server_at_the_wifi_address_and_says_so(run, capsys):
    options = run("--lan", "--server.port=9000")
    assert (options["server_address"], options["server_port"]) == ("0.0.0.0", 9000)
    assert options["browser_serverAddress"] == "192.168.1.7"
    assert set(options["server_allowedHosts"]) == {*command.LOCAL_HOSTS, "192.168.1.7", "172.17.0.1"}
    assert "everyone on your network, at 192.168.1.7" in capsys.readouterr().out


def test_the_users_own_address_wins(run):
    assert run("--browser.serverAddress=172.17.0.1", "--lan")["browser_serverAddress"] == "172.17.0.1"


def test_lan_with_no_network_stops_with_advice(run):
    with pytest.raises(SystemExit, match="Connect this computer"):
        run("--lan", interfaces={"lo": "127.0.0.1"})
