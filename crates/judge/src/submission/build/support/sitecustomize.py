"""Python imports this as it starts. It makes a short `time.sleep` take no time."""

import os
import sys
import time

SKIPPED_SECONDS = int(os.environ["PERIM_SKIPPED_MS"]) / 1000
real_sleep = time.sleep


def sleep(seconds: float) -> None:
    if not 0 <= seconds <= SKIPPED_SECONDS:
        real_sleep(seconds)


time.sleep = sleep  # type: ignore[assignment]

if os.name == "nt":
    real_system = os.system

    def system(command: str) -> int:
        """These only dress the window, and `pause` would take a line of the case."""
        looks = ("pause", "cls", "clear", "color", "title", "chcp", "mode")
        return 0 if command.lstrip(" @").lower().startswith(looks) else real_system(command)

    os.system = system  # type: ignore[assignment]

# The installation may have a module of this name too.
sys.path.remove(os.path.dirname(__file__))
this = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = this
