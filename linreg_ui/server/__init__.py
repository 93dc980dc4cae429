"""The command, the middleware, and the routes that the app adds to Streamlit's server."""
