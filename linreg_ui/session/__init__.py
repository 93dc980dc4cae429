"""One browser tab in Streamlit: its visitor, and the exchange that keeps their work saved."""
