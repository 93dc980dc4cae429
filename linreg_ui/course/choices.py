"""The boxes that choose the data, its columns, their transforms, its group and the notation."""

import linreg_core as lr
from linreg_ui.course.blocks import Block, Button, Choice, Text
from linreg_ui.datasets import sources
from linreg_ui.lessons.card import Action
from linreg_ui.state import Study, Visit
from linreg_ui.state.change import Change, study_change
from linreg_ui.wording import NOTATIONS, numbered
from linreg_ui.wording.transforms import transform_label

MOST_GROUP_COLUMNS = 50
LESSONS_OWN = "lessons"  # In place of a key, it lets each lesson open on its own set.


def select(study: Study, **chosen: object) -> Change:
    """The change that chooses any of x, y, their transforms and the group."""
    return study_change(study, "select", to=chosen)


def data_labels(visit: Visit) -> dict[str, str]:
    """By key. A select box tells its options apart by their labels, so no two are alike."""
    offered = {key: source.title for key, source in visit.site_tables.items()}
    offered |= {name: entry["title"] for name, entry in sources.CATALOGUE.items()}
    labels: dict[str, str] = {}
    # Sorted, so that a title keeps its number whichever data was used last.
    for key, title in sorted(visit.own_titles.items(), key=lambda item: item[::-1]):
        labels[key] = numbered(title, {*offered.values(), *labels.values()})
    return labels | offered


def column_label(study: Study, name: str) -> str:
    return study.source.variable(name).label if study.source.kind == "bundled" else study.source.heading(name)


def data_set(visit: Visit, key: str) -> Choice:
    labels = {LESSONS_OWN: "Each lesson's own data"} | data_labels(visit)
    chosen = LESSONS_OWN if visit.follows_lessons else visit.study.source.key
    return Choice("Data", key, labels, chosen, lambda name: {"kind": "open", "key": name})


def column(study: Study, axis: str) -> Choice:
    return Choice(
        {"x": "x, to predict from", "y": "y, to predict"}[axis],
        axis,
        {name: column_label(study, name) for name in study.source.table.numeric_columns},
        getattr(study.selection, axis),
        lambda name: select(study, **{axis: name}),
    )


def transform(study: Study, axis: str) -> Choice:
    field = f"{axis}_transform"
    return Choice(
        f"Transform {axis}",
        field,
        {name: transform_label(name, axis) for name in ("", *lr.TRANSFORMS)},
        getattr(study.selection, field),
        lambda name: select(study, **{field: name}),
        "narrow list",
    )


def group_column(study: Study) -> list[Block]:
    """Empty if the data has no groups, or comes with a column for them."""
    names = [name for name in study.source.table.text_columns[:MOST_GROUP_COLUMNS] if study.groups(name)]
    if not names or study.source.selection.group:
        return []
    group = study.selection.group
    return [
        Choice(
            "Keep one group of",
            "group-column",
            {"": "(all rows)"} | {name: column_label(study, name) for name in names},
            group[0] if group and group[0] in names else "",
            lambda name: select(study, group=(name, study.groups(name)[0]) if name else None),
        )
    ]


def group_value(study: Study, key: str) -> list[Block]:
    """Empty while all rows are in use."""
    if not (group := study.selection.group):
        return []
    by, chosen = group
    values = {value: value for value in (*study.groups(by), chosen)}
    label = f"Which {study.source.variable(by)}"
    return [Choice(label, key, values, chosen, lambda value: select(study, group=(by, value)))]


def all_about_columns(study: Study) -> list[Block]:
    """The row of controls on Your data."""
    return [
        column(study, "x"),
        column(study, "y"),
        Button(Action("Swap x and y", [study_change(study, "swap")])),
        transform(study, "x"),
        transform(study, "y"),
        *group_column(study),
        *group_value(study, "page-group"),
    ]


def notation(visit: Visit) -> list[Block]:
    used, report = visit.study.notation, "" if visit.site else " and to the report"
    return [
        Choice(
            "Write the line as your textbook does",
            "notation",
            {key: f"{each.title}: {each.line}" for key, each in NOTATIONS.items()},
            used.key,
            lambda key: {"kind": "notation", "key": key},
            "radio",
        ),
        Text(
            f"x is the {used.x_role}, and y is the {used.y_role}. Your choice applies to every page{report}, "
            "and it goes with your links.",
            "caption",
        ),
    ]
