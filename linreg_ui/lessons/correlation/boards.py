"""What the boards of Correlation are sent."""

import linreg_core as lr
from linreg_ui.boards.extras import Extras
from linreg_ui.lessons.correlation.features import FEATURES
from linreg_ui.state.guess_r import CLOSE, GuessingGame

EXAMPLE_CORRELATIONS = (-1, -0.7, 0, 0.7, 1)


def examples() -> Extras:
    """Small plots whose r is given."""
    clouds = {r: lr.cloud_with_correlation(r, seed=3, size=30) for r in EXAMPLE_CORRELATIONS}
    return {
        "examples": [
            {"r": r, "x": x.round(2).tolist(), "y": y.round(2).tolist()} for r, (x, y) in clouds.items()
        ]
    }


def guess_r(game: GuessingGame) -> Extras:
    """r is sent only once the guess is in."""
    r = game.rounds[-1][1] if game.answered else None
    return {"seed": game.seed, "guess": game.guess, "r": r, "close": CLOSE, **examples()}


def features() -> Extras:
    """The pairs of words that describe a plot, each with its small picture."""
    return {
        "features": {
            name: [{"label": word.label, "heights": word.example.round(2).tolist()} for word in pair]
            for name, pair in FEATURES.items()
        }
    }
