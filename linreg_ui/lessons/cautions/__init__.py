"""The lesson What a line cannot tell you."""

from linreg_ui.lessons.cautions.steps import LESSON
