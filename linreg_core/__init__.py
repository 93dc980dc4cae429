"""The mathematics of linear regression."""

from linreg_core.checks import DataError

__all__ = ["DataError"]
