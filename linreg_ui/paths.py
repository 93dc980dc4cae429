"""Where the app's files are, in a checkout and in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "app_files" if (PACKAGE / "app_files").is_dir() else PACKAGE.parent
