"""The bundled sets carry what their licences require, and their values never change."""

import hashlib
import re
import tomllib
from pathlib import Path

import pytest

DATA = Path(__file__).parents[1] / "data"
CATALOGUE = tomllib.loads((DATA / "catalogue.toml").read_text(encoding="utf-8"))
each_set = pytest.mark.parametrize("name", CATALOGUE)

# Released links depend on these values. To correct a set, add it under a new name.
SHA256 = {
    "ames_houses": "45e30dedf053a7c1ffac7f9c8ca3d90b6f6ad8bbc09896b7d6735d55e9997859",
    "anscombe": "ecbbb63205c76ebe7e8864a504471158a04ae85ff8f695337a23aa7f33e4e56b",
    "auto_mpg": "bbb7a2966c14bbd2739bbf480fcfa280f0d79dedaf3ed55f669c92c208a280f4",
    "bill_tip": "a748eed74e39662f8ef8d6022edc52ccaff1df90d42b00081f5ebdbf9a844c06",
    "datasaurus_dozen": "6eb08ca7060135e43250e990aaf466634535f6e73dcb5cb879ce901de0c0361f",
    "engel_food": "7a314a31083627543844dc1ecbdae2bf6419f4858681600bacf6dd24996f149c",
    "five_points": "08ecc7d57662609f6a2168ac7855ae8cfc25d9a00b1c1f1fb408059b80372e12",
    "galton_heights": "c8c5bdb039a08a7c17a8078ee592274f9ac3575fe589cbd525785bd5a78edcc0",
    "gapminder_2007": "30eef1435f0d068f0744c92e9b506ced61ea78f7f0aeb905fffde694b02d867b",
    "longley": "66650eda8ec04249da3d898de67decbac2a495992e466635e3705898d571e60b",
    "mauna_loa_co2": "cb256de232234b5ff1c1a2486c7e773e68e1ce71dc8dbd03c6431e3a91ac9fac",
    "penguins": "1867a776a83379df4219f227bb1effb967da12adb13732127c8c8d120434c29b",
    "salary": "6d5ce35d0ffa2706731aecc5b10a3978f1455a6a3111fe95b3b1817534776367",
    "us_state_crime_2009": "99d40267d6b39c96c56f3a48f2b809eebb23af308dec40aee9455f9d0d052022",
}


@each_set
def test_the_values_are_unchanged(name):
    content = (DATA / f"{name}.csv").read_bytes().replace(b"\r\n", b"\n")  # Git may check out CRLF.
    assert hashlib.sha256(content).hexdigest() == SHA256[name]


def test_every_file_has_a_digest_and_an_entry():
    assert {path.stem for path in DATA.glob("*.csv")} == set(SHA256) == set(CATALOGUE)


def test_the_notices_named_are_the_notices_shipped():
    named = {entry["notice"] for entry in CATALOGUE.values() if "notice" in entry}
    assert named == {path.name for path in (DATA / "licences").glob("*.txt")}


@pytest.mark.parametrize(
    "name",
    # The simulated set is the project's own, under the project's LICENSE.
    [name for name, entry in CATALOGUE.items() if "MIT" in entry["licence"] and not entry.get("simulated")],
)
def test_an_mit_set_has_its_copyright_and_permission_notice(name):
    entry = CATALOGUE[name]
    notice = (DATA / "licences" / entry["notice"]).read_text(encoding="utf-8")
    (holder,) = re.findall(r"^Copyright \(c\) (\d{4} .+)$", notice, re.MULTILINE)
    assert f"© {holder}" in entry["licence"]
    assert "Permission is hereby granted, free of charge" in notice
    assert "this permission notice shall be included" in notice
    assert 'THE SOFTWARE IS PROVIDED "AS IS"' in notice


@pytest.mark.parametrize("name", [name for name, entry in CATALOGUE.items() if "CC BY" in entry["licence"]])
def test_a_cc_by_set_links_its_source_and_licence_and_states_its_changes(name):
    entry = CATALOGUE[name]
    version = re.findall(r"CC BY (\d\.\d)", entry["licence"])[0]
    assert entry["licence_url"] == f"https://creativecommons.org/licenses/by/{version}/"
    assert entry["source_url"]
    assert re.search(r"renamed|selected|unchanged", entry["source"])


@each_set
def test_the_credit_is_short_and_its_addresses_are_plain(name):
    entry = CATALOGUE[name]
    addresses = [entry[field] for field in ("source_url", "licence_url") if field in entry]
    assert all(re.fullmatch(r"https://[\w./-]+", address) for address in addresses)
    assert len("".join([entry["source"], entry["licence"], *addresses])) < 380
    assert entry["source"].endswith(".")
    assert not entry["licence"].endswith(".")  # The app adds the full stop.


@each_set
def test_the_readme_accounts_for_the_set(name):
    assert f"`{name}.csv`" in (DATA / "README.md").read_text(encoding="utf-8")
