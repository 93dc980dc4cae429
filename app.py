"""Linreg Lab. Start it with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from linreg_ui.classroom import live
from linreg_ui.guard import Guard
from linreg_ui.paths import PACKAGE
from linreg_ui.work import routes, upkeep
from linreg_ui.work.dialogs import NoErrorDialogs

# A plain script beside pages/ is skipped when a server's first visit is a deep link. An App is not.
app = st.App(
    PACKAGE / "main.py",
    routes=[live.ROUTE, *routes.ROUTES],
    middleware=[Middleware(Guard), Middleware(NoErrorDialogs)],
    lifespan=upkeep.lifespan,
)
