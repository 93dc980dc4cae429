"""Pages that need no Streamlit: a class's join page, and the applet."""
