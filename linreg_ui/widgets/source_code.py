"""Shows students the core's own code."""

import inspect
import re
from collections.abc import Callable

import streamlit as st

from linreg_ui.session import current
from linreg_ui.widgets import blocks


def show(*functions: Callable[..., object]) -> None:
    """Shows these functions in a fold, without their doctests."""
    if current.visit().presenting:
        return

    @blocks.fold("The code that does it")
    def _() -> None:
        code = "\n\n".join(map(inspect.getsource, functions))
        st.code(re.sub(r'\n+ *>>>.*?(?=\n *""")', "", code, flags=re.DOTALL), wrap_lines=True)
