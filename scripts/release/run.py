"""`python -m scripts` for this project's commands, which do not run at the top of the checkout."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    runpy.run_module("scripts", run_name="__main__", alter_sys=True)
