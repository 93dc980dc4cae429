"""How each task in Assumptions is done by hand."""

from tests.browser.tasks.kit import ACROSS, button, move_within_plot, part, slider, steer, task


@task(part("marker"), "assumptions/curve")
def mark_where_the_dots_are_above_the_line(hand, marker):
    steer(hand, marker, ACROSS, lambda: float(marker.get_attribute("data-x")) - 12_000)


@task(button("ln x"), "assumptions/transform")
def take_the_logarithm(hand, control):
    hand.press(control)


@task(slider, "assumptions/fan")
def open_the_fan(hand, control):
    hand.slide(control, 40)


@task(part("marker"), "assumptions/leverage")
def put_the_new_dot_low_on_the_right(hand, marker):
    move_within_plot(hand, marker, 0.9, 0.1)
