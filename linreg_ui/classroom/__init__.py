"""The live class. Only desk.py and live.py know Streamlit; the rules are in the rest."""
