"""Each student's connection counts as an open file, and many systems allow a process only 256 or 1,024."""

import sys

# The most that macOS grants without a change to its settings.
WANTED = 10_240


def raise_limit() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < WANTED:  # On Linux, no limit is written as −1.
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(WANTED, most) if most > 0 else WANTED, most))
