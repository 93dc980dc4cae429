import pytest

from linreg_core import Line
from linreg_ui.wording import numbers
from linreg_ui.wording.data_format import DataFormat
from linreg_ui.wording.escaping import literal
from linreg_ui.wording.names import shortened_apart
from linreg_ui.wording.numbers import number, to_places


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (-0.0, "0"),
        (0.4, "0.4"),
        (-0.82025, "−0.8203"),
        (0.000026, "0.000026"),
        (1980.4, "1980"),
        (123456.7, "123,500"),
        (9999.6, "10,000"),
        (1.7e9, "1.7×10⁹"),
        (-1.2346e-12, "−1.235×10⁻¹²"),
        (float("nan"), "undefined"),
    ],
)
def test_numbers_have_four_significant_digits(value, shown):
    assert number(value) == shown


def test_a_half_always_rounds_away_from_zero_however_its_float_falls():
    halves = [f"{whole}.{part:03}5" for whole in (1, 2, 7) for part in range(0, 999, 7)]
    assert all(float(number(float(half))) == pytest.approx(float(half) + 0.0005) for half in halves)
    assert [number(value, 3) for value in (2.675, -2.665, 0.1 + 0.0235)] == ["2.68", "−2.67", "0.124"]
    assert [to_places(value, 2) for value in (0.125, 0.135, -0.285)] == [0.13, 0.14, -0.29]
    assert (numbers.share(0.12345), numbers.other_share(0.12345)) == ("12.35%", "87.65%")


@pytest.mark.parametrize("most", [16, 30])
def test_shortened_names_stay_distinct(most):
    stem = "a long question that begins the same way "
    names = [stem + end for end in ("", "1", "2", f"{stem}x", f"{stem}y")] + ["short", "short", "short (2)"]
    assert len(set(shortened_apart(names, most))) == len(names)


def test_an_equation_has_no_double_sign_and_more_digits_for_years():
    assert DataFormat(x_spread=5, y_spread=8, largest_x=5).equation(Line(2, -3)) == "ŷ = 2·x − 3"
    assert DataFormat(x_spread=5, y_spread=8, largest_x=5).equation(Line(0.1 + 0.2, 4e-16)) == "ŷ = 0.3·x + 0"
    assert (
        DataFormat(x_spread=5, y_spread=55, largest_x=2001).equation(Line(1.3305179, -2294.8213))
        == "ŷ = 1.33052·x − 2294.82"
    )


def test_a_share_is_a_hundred_percent_only_when_it_is_whole():
    assert [numbers.share(value) for value in (0.3077, 0.99996, 1)] == ["30.77%", "99.996%", "100%"]


@pytest.mark.parametrize("words", ["Größe (m²)", "body_mass_g", "Note: 85% of “these”, or more."])
def test_plain_words_stay_as_they_are(words):
    assert literal(words) == words


@pytest.mark.parametrize(
    "words", ["**a**", "_a_", "$x$", ":red[a]", ":smile:", "www.a.org", "a@b.org", "#", "-", "1."]
)
def test_markup_goes_in_a_code_span(words):
    assert literal(words) == f"` {words} `"


def test_a_backtick_cannot_close_the_span():
    assert literal("a``b") == "``` a``b ```"
