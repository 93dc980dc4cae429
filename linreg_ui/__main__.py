"""`python -m linreg_ui` runs the `linreg-lab` command."""

from linreg_ui.server.command import main

main()
