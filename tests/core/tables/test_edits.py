import pandas as pd

from linreg_core.tables.editing.edits import Edits
from linreg_core.tables.editing.selection import Selection, select_rows

FRAME = pd.DataFrame(
    {
        "kind": ["u", "v", "u", "u"],
        "a": [3.0, 5.0, 7.0, None],
        "b": [1.0, 2.0, 3.0, 4.0],
        "c": [9.0, 8.0, 7.0, 6.0],
    },
    index=[2, 3, 4, 5],
)
UNEDITED = Edits(FRAME, FRAME)


def plotted(edits, selection):
    rows = select_rows(edits.frame, selection)
    return dict(zip(rows.frame.index, zip(rows.x, rows.y, strict=True), strict=True))


def test_a_moved_point_keeps_its_other_columns_and_rows_off_the_plot_stay():
    edits = UNEDITED.with_points(
        Selection("a", "b", group=("kind", "u")), {2: (4, 1.5), 4: (7, 3), 6: (1, 1)}
    )
    assert edits.frame.loc[2].tolist() == ["u", 4, 1.5, 9]
    assert edits.frame.loc[6].tolist()[:3] == ["u", 1, 1]
    assert edits.frame.index.tolist() == [2, 3, 4, 5, 6]
    assert edits.counts == {"changed": 1, "added": 1}
    assert FRAME.loc[2, "a"] == 3


def test_putting_points_back_leaves_no_edit_even_through_a_logarithm():
    selection = Selection("a", "b", x_transform="log10", y_transform="log10")
    edits = UNEDITED.with_points(selection, {2: (2, 0)})
    assert (edits.frame.loc[2, "a"], edits.counts) == (100, {"changed": 1, "removed": 2})
    restored = edits.with_points(selection, plotted(UNEDITED, selection))
    pd.testing.assert_frame_equal(restored.frame, FRAME)
    assert not restored.counts


def test_a_removed_rows_number_is_not_used_again():
    assert UNEDITED.with_cells({}, remove=[5]).next_row == 6
