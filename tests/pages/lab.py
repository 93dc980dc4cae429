"""The whole app under AppTest, driven as a visitor would drive it."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qs

from streamlit.testing.v1 import AppTest

from linreg_ui.course.patches import patched
from linreg_ui.lessons import syllabus
from linreg_ui.paths import PACKAGE, ROOT
from linreg_ui.session import exchange
from linreg_ui.state import link
from tests.lessons.student import words_in
from tests.pages.check_yourself import cards_in

exchange.HOLD_SECONDS = 0  # No answer can come while AppTest runs the script.

LESSONS = list(syllabus.LESSONS)
DATA_PAGES = ["data", *LESSONS]
GLOSSARY_LINK = re.compile(r"\[(\*\*[^*]+\*\*)\]\(#term-\d+\)")
BADLY_WRITTEN = re.compile(r"\b(nan|inf|None|np\.\w+)\b|[-−]0(\.0+)?(?![\d.])|\+ [-−]|\de[-+]\d")


FILES = Path(__file__).with_name("files")


def numbers_in(words):
    """As the app writes them, in plain text or TeX."""
    plain = re.sub(r"\{\\times\}10\^\{(.*?)\}", r"e\1", words.replace("{,}", "")).replace("−", "-")
    powers = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
    plain = re.sub("×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)", lambda found: "e" + found[1].translate(powers), plain)
    return [
        float(each.replace(",", "")) for each in re.findall(r"-?\d+(?:,\d{3})*(?:\.\d+)?(?:e-?\d+)?", plain)
    ]


def formulas_in(text, start):
    """The TeX of each chain of equal expressions that begins with this one, split at its equals signs."""
    opening = rf"$\displaystyle {start} = "
    return [line[len(opening) : -1].split(" = ") for line in text.splitlines() if line.startswith(opening)]


def as_csv(x, y, names=("x", "y")):
    rows = [
        ",".join("" if value is None else repr(float(value)) for value in row)
        for row in zip(x, y, strict=True)
    ]
    return "\n".join([",".join(names), *rows]).encode()


class Lab:
    """It also plays the part of static/work/sync.js, holding the work and files as a browser would."""

    def __init__(self, query="", fragment="", work=None, files=None, explore=True, follows=False):
        """If the query names no step, `explore` adds the one that opens every lesson in Explore.

        A query that would let each lesson open on its own data gets the salaries, unless it `follows`.
        """
        if not (follows or {"data", *link.WORK_FIELDS} & parse_qs(query).keys()):
            query += "&data=salary"
        if explore and "step" not in parse_qs(query):
            query += "&step=explore"
        self.app = AppTest.from_file(str(PACKAGE / "main.py"), default_timeout=120)
        self.app.query_params.update(parse_qs(query))
        self.files, self.sent = dict(files or {}), 0
        self._replies = {}
        self.app.run()
        if work or self.reply["awaitsWork"]:
            self.post(
                opening={"name": "o", "work": work, "confirmed": 0, "query": query, "fragment": fragment}
            )
        self._answer()

    def reloaded(self):
        return Lab(self.address["query"], self.address["fragment"], self.work, self.files)

    @classmethod
    def with_points(cls, x, y):
        lab = cls("data=empty")
        return lab.send(
            points=[{"id": row, "x": a, "y": b} for row, (a, b) in enumerate(zip(x, y, strict=True), 1)]
        )

    @classmethod
    def with_file(cls, name):
        return cls().upload((FILES / name).read_bytes(), name)

    @property
    def visit(self):
        return self.app.session_state["visitor"].visit

    @property
    def study(self):
        return self.visit.study

    def run(self):
        self.app.run()
        return self._answer()

    def _answer(self):
        assert not self.app.exception, self.app.exception[0].stack_trace
        if not (request := self.reply["request"]):
            return self
        if request["file"] not in self.files:
            return self.post(unsent={"request": request["name"], "reason": "missing"})
        self.app.session_state["visitor"].request.upload.content = self.files[request["file"]]
        return self.run()

    def open(self, lesson):
        self.app.switch_page(str(ROOT / "pages" / f"{lesson}.py"))
        return self.run()

    def unfold(self, *titles):
        """Open these folds, or all of them. AppTest forgets them at the next run."""
        lesson = self.app.session_state["visitor"].page
        for title in titles or [fold.label for fold in self.app.expander]:
            self.app.session_state[f"fold-{lesson}-{title}"] = True
        return self.run()

    def widget(self, kind, label):
        return next(widget for widget in getattr(self.app, kind) if widget.label.startswith(label))

    def set(self, kind, label, value):
        self.widget(kind, label).set_value(value)
        return self.run()

    def click(self, label):
        self.widget("button", label).click()
        return self.run()

    def upload(self, content, name="mine.csv"):
        file = f"file-{self.sent}-{len(self.files)}"
        self.files[file] = content
        return self.open("data").change("upload", name=name, file=file, size=len(content))

    def component(self, name):
        return next(
            each for each in self.app.get("bidi_component") if each.proto.component_name.endswith(f"_{name}")
        )

    def data_of(self, name):
        return self._data_for(self.component(name))

    def _data_for(self, component):
        address, drawing = json.loads(component.proto.json), self.reply["drawing"]
        assert address["drawing"] == drawing["name"]
        return drawing["components"][address["inReply"]]

    @property
    def board(self):
        return self.data_of("board")

    @property
    def table(self):
        return self.data_of("table")

    @property
    def reply(self):
        """Put together from its patch, as static/work/replies.js does."""
        sent = json.loads(self.component("receiver").proto.bytes)
        base = self._replies[sent["visitor"], sent["base"]] if sent["base"] else None
        return self._replies.setdefault((sent["visitor"], sent["number"]), patched(base, sent["patch"]))

    @property
    def address(self):
        return self.reply["address"]

    @property
    def work(self):
        return json.dumps(self.reply["snapshot"]["work"], separators=(",", ":"))

    def tell(self, component, message):
        """Deliver a component's message as the browser does, so that its callback runs."""
        states = self.app._tree.get_widget_states()
        identity = self.component(component).proto.id
        sent = next((each for each in states.widgets if each.id == identity), None) or states.widgets.add(
            id=identity
        )
        sent.json_value = json.dumps({"message": message})
        self.app._run(states)
        return self._answer()

    def post(self, **message):
        return self.tell("sender", {"visitor": self.reply["visitor"], "changes": []} | message)

    def change(self, kind, **change):
        self.sent += 1
        return self.post(
            changes=[{"kind": kind, "number": self.sent, "study": self.study.source.key} | change]
        )

    @property
    def place(self):
        """The open page, and its step."""
        page = self.app.session_state["visitor"].page
        return page, self.visit.progress.places.get(page)

    @property
    def step(self):
        return self.data_of("step")

    def press(self, changes):
        """As a button in static/steps/ does."""
        numbered = [change | {"number": self.sent + count} for count, change in enumerate(changes, 1)]
        self.sent += len(numbered)
        return self.post(changes=numbered)

    def go(self, page, place):
        return self.press([syllabus.go(page, place)])

    def send(self, **change):
        return self.change("board", board=self.board["kind"], columns=self.board["columns"], **change)

    def try_out(self, **numbers):
        """As a slider or a button on the board does."""
        return self.change("step", step=self.board["step"], columns=self.board["columns"], trial=numbers)

    def type(self, *cells, remove=(), put_back=()):
        """Each cell is a row's number, a column's name and the text."""
        return self.change("cells", cells=cells, remove=remove, put_back=put_back)

    @property
    def questions(self):
        """Those that are open, as the page shows them."""
        shown = [
            each for each in self.app.get("bidi_component") if each.proto.component_name.endswith("questions")
        ]
        data = list(map(self._data_for, shown))
        return [
            it | {"upload": each["upload"]} for each in data for it in each["questions"] if not it["chosen"]
        ]

    def answer(self, option):
        question = self.questions[0]
        assert option in [each["key"] for each in question["options"]], question
        return self.change(
            "answers", upload=question["upload"], answers=dict.fromkeys(question["keys"], option)
        )

    @property
    def file(self):
        return self.data_of("file-view")

    def mark(self, line, role):
        return self.change("line", upload=self.file["upload"], line=line, role=role)

    def draw(self, slope, intercept):
        return self.send(line={"slope": slope, "intercept": intercept})

    @property
    def text(self):
        return GLOSSARY_LINK.sub(r"\1", self.markdown)

    @property
    def markdown(self):
        """All the words and numbers on the page."""
        kinds = ("title", "subheader", "markdown", "caption", "info", "warning", "error", "success")
        parts = [element.value for kind in kinds for element in getattr(self.app, kind)]
        parts += [f"{metric.label}: {metric.value}" for metric in self.app.metric]
        parts += [f"{radio.label} {' / '.join(radio.options)}" for radio in self.app.radio]
        parts += map(words_in, cards_in(self).values())
        return "\n".join(parts)

    def formulas(self, start):
        return formulas_in(self.text, start)

    @property
    def charts(self):
        return [json.loads(chart.proto.spec) for chart in self.app.get("plotly_chart")]

    def tour(self):
        """Your data and every lesson's Explore view, with every fold open. Returns each one's text."""
        seen = {}
        for lesson in DATA_PAGES:
            seen[lesson] = self.open(lesson).unfold().text
            if lesson == "assumptions":
                for view in self.app.pills[0].options[1:]:
                    seen[lesson] += self.set("pills", "Check", view).text
            assert self.app.title, lesson
            assert not (found := BADLY_WRITTEN.search(seen[lesson])), (
                lesson,
                found.string[found.start() - 60 :][:120],
            )
        return seen
