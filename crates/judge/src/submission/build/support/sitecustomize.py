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

# The installation may have a module of this name too.
sys.path.remove(os.path.dirname(__file__))
this = sys.modules.pop(__name__)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = this
