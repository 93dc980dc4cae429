"""The peer: a plain Streamlit page with one slider and one Plotly chart."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

rows = int(st.query_params.get("rows", 30))
random = np.random.default_rng(0)
x = random.uniform(0, 10, rows)
y = 2 * x + random.normal(0, 3, rows)
slope = st.slider("Slope", -5.0, 5.0, 0.0, 0.01)
st.title(f"SSE {np.sum((y - slope * x) ** 2):.1f}")
points = go.Scatter(x=x, y=y, mode="markers") if rows <= 1000 else go.Scattergl(x=x, y=y, mode="markers")
st.plotly_chart(go.Figure([points, go.Scatter(x=[0, 10], y=[0, 10 * slope], mode="lines")]))
