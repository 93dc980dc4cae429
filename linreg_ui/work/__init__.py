"""How a visitor's work is saved in their browser, put in links, and held within the server's memory."""
