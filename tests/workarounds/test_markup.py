"""Each name of Streamlit's markup that our sheets and scripts use is in the installed Streamlit."""

import re

import pytest

from linreg_ui.paths import PACKAGE, ROOT
from linreg_ui.static_files import FILES
from linreg_ui.workarounds.frontend_files import FRONTEND_FILES

SOURCES = FILES | {"settle.js": (ROOT / "benchmarks" / "settle.js").read_text(encoding="utf-8")}
OURS = "\n".join(re.sub(r"(?s)/\*.*?\*/", "", text) for name, text in SOURCES.items() if ".svg" not in name)
SHEETS = "\n".join(
    re.sub(r"(?s)/\*.*?\*/", "", text) for name, text in FILES.items() if name.endswith(".css")
)
# The code that makes our own elements.
MAKERS = "\n".join(
    [
        *(text for name, text in FILES.items() if name.endswith(".js")),
        *(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")),
    ]
)


@pytest.fixture(scope="module")
def scripts():
    return [path.read_text(encoding="utf-8") for path in FRONTEND_FILES.values() if path.suffix == ".js"]


def missing(words, scripts):
    """The words that no script has in full, as a string or as one of the words of a string."""

    def is_in(word, script):
        return word in script and re.search(
            rf"""{re.escape(word)}(?<=[`"' ]{re.escape(word)})[`"' ]""", script
        )

    return sorted(word for word in words if not any(is_in(word, script) for script in scripts))


def test_a_name_is_not_found_as_part_of_a_longer_one(scripts):
    assert missing({"stMain", "stMai", "tMain"}, scripts) == ["stMai", "tMain"]


def test_streamlit_has_each_test_id(scripts):
    names = set(re.findall(r"\bst[A-Z][\w-]+", OURS))
    assert {"stMain", "stElementContainer", "stPageLink-NavLink", "stSkeleton"} <= names
    # A button's test id is put together from its kind.
    kinds = {name.removeprefix("stBaseButton-") for name in names if name.startswith("stBaseButton-")}
    assert missing({name for name in names if not name.startswith("stBaseButton-")} | kinds, scripts) == []
    assert any("`stBaseButton-${" in script for script in scripts)


def test_streamlit_has_each_class_that_we_do_not_make(scripts):
    selectors = [
        *re.findall(r"([^{};]+)\{", SHEETS),
        *re.findall(r'(?:closest|querySelector\w*)\("(.*?)"', OURS),
    ]
    names = {name for selector in selectors for name in re.findall(r"\.([a-z][\w-]*)", selector)}
    # Our sheet for Streamlit's own elements may name a class that is also a word in our code.
    on_their_elements = set(re.findall(r"\.([a-z][\w-]*)(?=[^{};]*\{)", FILES["widgets/page.css"]))
    words = set(re.findall(r"(?<![.\w-])[\w-]+", MAKERS))
    theirs = {name for name in (names - words) | on_their_elements if not name.startswith("st-key-")}
    assert {"katex", "token", "main-svg"} <= theirs
    assert missing(theirs | {"st-key-"}, scripts) == []


def test_streamlit_has_each_data_attribute_that_we_do_not_set(scripts):
    names = {*re.findall(r"\bdata-[a-z-]+(?=[\]=])", OURS), *re.findall(r'"(data-test-[a-z-]+)"', OURS)}
    for name in re.findall(r"\btest[A-Z]\w+State\b", OURS):  # As `dataset` spells them.
        names.add("data-" + re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", name))
    theirs = names - set(re.findall(r'"(data-[a-z-]+)":', MAKERS))
    theirs -= set(re.findall(r'(?:set|toggle)Attribute\("(data-[a-z-]+)"', MAKERS))
    assert {"data-test-connection-state", "data-test-script-state"} <= theirs
    assert missing(theirs, scripts) == []


def test_streamlit_has_each_state_that_we_wait_for(scripts):
    states = set(re.findall(r'State [!=]== "(\w+)"', "\n".join(re.findall(r"\btest[A-Z].*", OURS))))
    assert {"CONNECTED", "running"} <= states
    assert missing(states, scripts) == []


def test_streamlit_gives_components_each_theme_variable(scripts):
    """Streamlit makes --st-text-color from the key textColor."""
    (theme,) = (script for script in scripts if "`--st`" in script)
    keys = {
        re.sub("-(.)", lambda found: found[1].upper(), name) for name in re.findall(r"--st-([\w-]+)", OURS)
    }
    assert "textColor" in keys
    assert sorted(key for key in keys if f",{key}:" not in theme and f"{{{key}:" not in theme) == []


def test_streamlit_reads_the_setting_that_blocks_its_dialogs(scripts):
    assert any("blockErrorDialogs" in script for script in scripts)
