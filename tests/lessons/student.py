"""The course without Streamlit, taken by pressing the buttons that static/steps/ would draw."""

import json

import numpy as np

from linreg_ui import course
from linreg_ui.course.blocks import components_in
from linreg_ui.course.exchange import settle_place
from linreg_ui.datasets import sources
from linreg_ui.lessons import COURSE_PAGE, LESSONS, syllabus
from linreg_ui.lessons.open_step import OpenStep
from linreg_ui.lessons.step import QUESTIONS_STEP
from linreg_ui.lessons.your_turn import YourTurn
from linreg_ui.state import Study, Visit

STEPS = [f"{page}/{name}" for page, lesson in LESSONS.items() for name in lesson.steps]
MOST_WORDS = 40  # That may arrive at once.


def count_words(text):
    """A sum's signs are not words."""
    return sum(any(map(str.isalnum, word)) for word in text.split())


def bundled(name=sources.DEFAULT):
    return Study(sources.bundled(name))


def plain(runs):
    return "".join(run["text"] for run in runs)


def sentences_in(sent):
    """Every list of runs, wherever it is in a payload."""
    if isinstance(sent, dict):
        return [runs for value in sent.values() for runs in sentences_in(value)]
    if not isinstance(sent, list) or not sent or not isinstance(sent[0], dict | list):
        return []
    is_runs = isinstance(sent[0], dict) and "isBold" in sent[0]
    return [sent] if is_runs else [runs for value in sent for runs in sentences_in(value)]


def words_in(sent):
    return "\n".join(map(plain, sentences_in(sent)))


class Student:
    def __init__(self, study=None, at=STEPS[0]):
        """Unless a study is given, they have chosen the data that this step's lesson opens on."""
        self.tab = course.Tab(
            Visit(study or bundled(LESSONS.get(at.split("/")[0], LESSONS["fit_by_hand"]).data))
        )
        self.go(at)

    @property
    def visit(self):
        return self.tab.visit

    @property
    def page(self):
        return self.tab.page

    @property
    def name(self):
        return self.visit.progress.places[self.page]

    @property
    def study(self):
        return self.visit.study

    def go(self, at):
        return self.press([syllabus.go(*at.split("/"))])

    def press(self, sent):
        """Has the course make the changes, and looks at the screen again."""
        for change in json.loads(json.dumps(sent)):
            course.apply(self.tab, change)
        self.tab.page = self.tab.next_page
        settle_place(self.tab)
        *_, main = components_in(course.screen(self.tab))
        self.screen = json.loads(json.dumps(main.data, allow_nan=False))
        return self

    @property
    def at(self):
        return f"{self.page}/{self.name}"

    @property
    def opened(self):
        return OpenStep(self.visit, LESSONS[self.page], self.name)

    @property
    def step(self):
        """As its script has written it, with the answers that the screen may be holding back."""
        return self.opened.made(LESSONS[self.page].steps[self.name][1])[0]

    @property
    def is_on_own_data(self):
        """False if example data stands in."""
        return self.opened.made(LESSONS[self.page].steps[self.name][1])[1].is_own

    @property
    def card(self):
        return self.screen["card"]

    @property
    def board(self):
        return self.screen["board"]

    @property
    def points(self):
        return tuple(np.array(self.board["points"][axis]) for axis in "xy")

    @property
    def explanation(self):
        return words_in(self.card["paragraphs"])

    @property
    def task(self):
        return plain(self.card["task"])

    @property
    def hint(self):
        return plain(self.card["hint"])

    @property
    def problem(self):
        return YourTurn(self.opened).problem

    @property
    def skill(self):
        return YourTurn(self.opened).turn.skill

    @property
    def is_done(self):
        return self.opened.work.is_done

    @property
    def actions(self):
        holders = [self.card] if "card" in self.screen else [self.screen, *self.screen["parts"]]
        return {plain(action["label"]): action for holder in holders for action in holder["actions"]}

    def click(self, label):
        return self.press(
            next(it for words, it in self.actions.items() if words.startswith(label))["changes"]
        )

    def choose(self, position):
        return self.press(self.card["options"][position]["changes"])

    def predict(self, option):
        """Chooses the option that has this id."""
        (sent,) = (it["changes"] for it in self.card["options"] if it["changes"][0]["prediction"] == option)
        return self.press(sent)

    def skip_prediction(self):
        return self.click("Skip the prediction") if self.card["state"] == "predicting" else self

    def move(self, **moved):
        """As the board does: what it keeps is the student's own work, and the rest is a trial."""
        own = {name: moved.pop(name) for name in self.board["keeps"] if name in moved}
        sent = [self.opened.change("board", board=self.board["kind"], step=self.board["step"], **own)] * bool(
            own
        )
        return self.press(sent + [self.opened.change(trial=moved)] * bool(moved))

    def draw(self, slope, intercept):
        return self.move(line={"slope": slope, "intercept": intercept})

    def attempt(self, moved):
        """One try: a move, and then a press of the step's button if it has one."""
        if self.board["kind"] == "guess":
            return self.guess_r(moved["guess"])
        self.move(**moved)
        return self.click(self.step.check) if self.step.check and not self.is_done else self

    def guess_r(self, guess=None):
        """Guesses well, unless a guess is given. First asks for the next cloud, if need be."""
        if self.visit.open_game.answered:
            self.press([{"kind": "guess", "seed": self.board["extras"]["seed"], "next": True}])
        guess = round(np.corrcoef(*self.visit.open_game.cloud)[0, 1], 1) if guess is None else guess
        extras = self.board["extras"]
        revealing = {"kind": "guess", "seed": extras["seed"], "guess": guess, "reveal": True}
        return self.press([revealing, self.opened.change(trial=extras["counts"])])

    def read_on(self):
        while "Continue" in self.actions:
            self.click("Continue")
        return self

    def solve(self):
        """Does the task on the board, leaves the app to notice, and reads the whole explanation."""
        self.skip_prediction()
        if self.board["kind"] == "guess":
            return self.guess_r().guess_r().guess_r().read_on()
        return self.attempt(self.step.solution).read_on()

    def open_skill(self, skill):
        return self.press([YourTurn(self.opened).opening(skill)])

    def enter(self, trial):
        """Draws, types or chooses in Your turn."""
        return self.press([{**self.board["sendsAs"], "trial": trial}])

    def answer(self, rightly=True):
        """Answers the open problem, and presses Check."""
        return self.enter(self.problem.item.solution if rightly else wrong_answer(self.problem)).click(
            "Check"
        )

    def press_primary(self):
        (primary,) = [action for action in self.actions.values() if action["look"] == "primary"]
        return self.press(primary["changes"])

    def watch_on(self):
        """One press by a student who only watches."""
        return self.press(watching(self.card))

    def follow_next(self):
        """Does everything rightly, up to the next summary. Returns where they have been."""
        visited = []
        while self.page != COURSE_PAGE:
            visited.append(self.at)
            assert len(visited) < 100
            (self.answer() if self.name == QUESTIONS_STEP else self.solve()).press_primary()
        return list(dict.fromkeys(visited))


def watching(card):
    """The changes that show a step's or a problem's answer, or else that lead on."""
    if not card["skills"]:
        return card["forward"]
    actions = {plain(action["label"]): action["changes"] for action in card["actions"]}
    return actions.get("Show me") or actions["Skip this skill"]


def wrong_answer(problem):
    item, far = problem.item, 987654.321
    if item.kind == "line":
        return {"line": {"slope": 0, "intercept": far}}
    if item.kind == "place":
        return dict.fromkeys(item.solution, far)
    if item.kind == "number":
        return {"choices": dict.fromkeys(item.solution["choices"], str(far))}
    return {"choices": {blank.id: next(iter(blank.by_key)) for blank in item.blanks}}
