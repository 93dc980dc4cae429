"""The `linreg-lab` command: `streamlit run app.py` from any folder."""

import sys

from streamlit.web import cli

from linreg_ui.paths import ROOT


def main() -> None:
    cli.main(["run", str(ROOT / "app.py"), *sys.argv[1:]], prog_name="linreg-lab")


if __name__ == "__main__":
    main()
