"""Imports every lesson's file, so that each adds its entries to the tables in kit.py."""

import importlib
import pkgutil

import pytest

for module in pkgutil.iter_modules(__path__):
    pytest.register_assert_rewrite(f"{__name__}.{module.name}")
for module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{module.name}")
