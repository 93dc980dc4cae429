"""The command, the middleware, and the routes that the app adds to Streamlit's server."""

import os

# Visitors' calculations run side by side, so each gets one thread. With more, a busy processor leaves them
# waiting on each other, and a large fit takes ten times as long. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
