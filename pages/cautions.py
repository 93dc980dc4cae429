"""What a line cannot tell you, in Explore: swap x and y, and crop the range."""

import linreg_core as lr
from linreg_core import limits
from linreg_ui.boards import Board
from linreg_ui.lessons.cautions import examples
from linreg_ui.lessons.cautions.finding import finding
from linreg_ui.results import TextTable
from linreg_ui.widgets import blocks, board, lesson, presenting, results_table, source_code
from linreg_ui.wording import number, numbers

study = lesson.begin("Drag the edges of the band, and watch r. Then swap x and y, and compare the two lines.")
data = study.data
shown, note = examples.drawable(data)
board.show(Board("crop", shown))
presenting.answers_follow()

with blocks.explained():
    r, x, y = numbers.score(data.r), data.x_variable, data.y_variable
    lines = {f"{y} from {x}": data.best, f"{x} from {y}": limits.swapped_line(data.x, data.y)}
    blocks.prose(note)
    blocks.table(
        TextTable(
            ["With all the dots, to predict", "Slope", "Intercept", "r"],
            [(words, number(line.slope), number(line.intercept), r) for words, line in lines.items()],
        )
    )
    blocks.prose(
        "The two slopes multiply to r². So the two lines are the same only if every dot lies on them. "
        "Otherwise each shows **regression to the mean**.",
        finding(study),
        "A **restricted range** usually weakens r, and a prediction outside the range is an "
        "**extrapolation**. Unless the data is from a **randomised experiment**, a **lurking variable** may "
        "be behind the trend.",
    )

results_table.show()
source_code.show(lr.correlation, limits.swapped_line, limits.standard_score, limits.cropped)
