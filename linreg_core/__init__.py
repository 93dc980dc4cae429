"""The mathematics of linear regression. The modules are listed in the order in which to read them."""

# isort: skip_file
# fmt: off
from linreg_core.checks import DataError, Floats, if_defined, is_constant
from linreg_core.correlation import (
    Covariation, correlation, correlation_matrix, covariance, covariation, standard_deviation,
)
from linreg_core.line import Line, require_scorable
from linreg_core.ols import LeastSquares, least_squares, line_from_summary, through_origin
from linreg_core.limits import cropped, narrowest_crop, shares_of_range, standard_score, swapped_line
from linreg_core.metrics import (
    SplitDeviations, absolute_error_sum, mae, mse, r_squared, residuals, rmse, signed_error_sum,
    split_deviations, sse, total_sum_of_squares,
)
from linreg_core.bowl import (
    Bowl, Miss, close_excess, error_bowl, explain_miss, line_r_squared, line_sse, negligible_excess, sse_at,
    sse_gradient,
)
from linreg_core.absolute import MAX_ABSOLUTE_ROWS, least_absolute
from linreg_core.valley import DEFAULT_STEPS, Valley, rate_presets, valley
from linreg_core.downhill import Outcome, mse_gradient, standardised_gradient_length, walk_downhill
from linreg_core.batches import batches, walk_in_batches
from linreg_core.descent import Descent, descend, descent_tolerances
from linreg_core.likelihood import MaximumLikelihood, log_likelihood, maximum_likelihood
from linreg_core.predictors import MAX_LEVELS, indicators
from linreg_core.model import Decomposition, Fit, decompose, fit, is_perfect, predict, y_at_mean
from linreg_core.inference import (
    AnovaRow, Coefficient, Evidence, Interval, adjusted_r_squared, anova, coefficient_table,
    confidence_interval, critical_t, degrees_of_freedom, f_test, interval_scale, is_significant,
    prediction_interval, residual_standard_error,
)
from linreg_core.influence import (
    VIF_RULE_OF_THUMB, cooks_distance, cooks_limit, influential_rows, is_inflated, joint_inflation, leverage,
    outlier, outliers, slopes_alone, standardised_residuals, variance_inflation, without_rows,
)
from linreg_core.diagnostics import (
    SHAPIRO_RELIABLE_ROWS, Quantiles, curvature_test, lag_correlation, normal_quantiles, residual_sizes,
    shapiro_wilk, spread_test,
)
from linreg_core.transforms import TRANSFORMS, Transform, curvature_after, relative_change
from linreg_core.simulate import (
    SHAPES, RepeatedSlopes, Simulation, cloud_with_correlation, noise_columns, random_order,
    repeated_slopes, simulate, simulate_correlated,
)
from linreg_core.resampling import (
    MAX_REPEATS, Alternative, Bootstrap, bootstrap, bootstrap_slopes, count_as_extreme, fewest_resamples,
    percentile_interval, shuffle_p_value, shuffled_slopes, shuffled_y,
)
from linreg_core.t_curve import shuffled_t, t_density, t_p_value
from linreg_core.penalties import PenalisedFit, lasso, lasso_path, ridge, ridge_path
from linreg_core.curves import MAX_DEGREE, Polynomial, polynomial, powers, ridge_polynomials
from linreg_core.validation import (
    FEWEST_TEST_ROWS, Chosen, cross_validation_error, folds, held_back, lowest_error, prediction_error,
)
from linreg_core.flaws import Flaw, new_samples, scores_with_noise, with_flaw

# The app's rules: how it describes a result, and how it judges a student's work. No module above uses them.
from linreg_core.verdicts import (
    Diagnosis, Direction, Fault, Finding, PointsApart, Strength, diagnose, direction, follows_a_curve,
    is_reversed, is_simpsons_paradox, line_faults, points_behind_r, strength,
)
from linreg_core.describing import Description, describe
from linreg_core.patterns import lines_without_each, miss_sizes, one_sided_stretch, residual_curve
from linreg_core.habits import Habit, habits
from linreg_core.crowd import Spread, median_line, spread
from linreg_core.by_hand import (
    is_good_by_eye, is_rounding_of, lines_by_hand, rounding_range, roundings, second_digit,
)
