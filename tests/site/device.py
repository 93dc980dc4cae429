"""A browser that has launched a package, without the browser: it does what static/site/platform.js does."""

import json

from linreg_ui import course
from linreg_ui.course import exchange, pages
from linreg_ui.course.blocks import components_in
from linreg_ui.homework import assignment as assignments
from linreg_ui.lessons import PARTS
from linreg_ui.site.contents import Contents
from linreg_ui.site.tab import SiteTab
from linreg_ui.state.change import homework_change
from tests.lessons.student import Student


class Device(Student):
    """`stored` is the platform's record and score. Every change is written there, unless `is_refused`."""

    def __init__(self, stored, assignment=None, browser="a", name="One, Student", student_id="s1"):
        self.stored, self.assignment, self.browser, self.who = stored, assignment, browser, (name, student_id)
        self.work, self.seen, self.is_refused = None, None, False
        self.launch()

    def launch(self):
        self.tab = SiteTab.of(Contents(self.assignment.packed if self.assignment else "", is_package=True))
        self.tab.page = pages.HOMEWORK if self.assignment else pages.HOME
        self.opening = {"name": "o", "work": self.work, "confirmed": 0, "query": "", "fragment": ""}
        record, score = self.stored.get("record", ""), self.stored.get("score", "")
        join = {"kind": "platform", "name": self.who[0], "id": self.who[1], "record": record, "score": score}
        join |= {"isForCredit": True}
        join |= {"browser": self.browser, "hasWork": self.work is not None, "isSeen": record == self.seen}
        self.seen = record
        return self.press([join])

    def press(self, sent):
        numbered = [{**each, "number": self.tab.confirmed + at} for at, each in enumerate(sent, 1)]
        message = {"visitor": self.tab.token, "opening": self.opening, "changes": numbered}
        self.tab.receive(json.loads(json.dumps(message)))
        self.blocks = course.screen(self.tab)
        *_, main = components_in(self.blocks)
        self.screen = json.loads(json.dumps(main.data))
        self.work = json.dumps(exchange.reply(self.tab)["snapshot"]["work"])
        assert not self.visit.notice
        self.report = self.tab.platform.report(self.tab)
        if not (self.is_refused or self.report["problem"]):
            self.stored |= {part: self.report[part] for part in ("record", "score")}
        return self

    @property
    def homework(self):
        return self.visit.homework.doing

    @property
    def items(self):
        return assignments.from_packed(self.homework.assignment).sheet_of(self.homework).items

    def do(self, what, **fields):
        return self.press([homework_change(what, work=self.visit.homework.open, **fields)])

    def type(self, question, text, at=1):
        return self.do("answer", question=question, text=text, madeAt=at)

    def get_right(self, question, at=1):
        item = self.items[question]
        if item.kind == "line":
            best = self.study.data.best
            return self.do("answer", question=question, line=vars(best), madeAt=at)
        if item.kind == "number":
            return self.type(question, item.right, at)
        text, option = next(each for each in item.options.items() if item.mark(each).score)
        return self.do("answer", question=question, text=text, option=option, madeAt=at)

    def finish(self, parts=PARTS):
        """Does every step and skill of these parts, with a prediction wherever one is asked for."""
        for part in parts:
            self.go(f"{part.lessons[0].page}/{next(iter(part.lessons[0].titles))}").follow_next()
        return self

    def skip_prediction(self):
        return self.choose(0) if self.card["state"] == "predicting" else self
