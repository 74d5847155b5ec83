"""Run the README's example with en_accurate. `.ci/run` does so with the accurate extra alone."""

import io
import re
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path

assert not find_spec("torch") and not find_spec("transformers")
readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
code, shown = re.search(r"```python\n(.*?)```\n\n```text\n(.*?)```", readme, re.DOTALL).groups()
detector = 'add_pipe("singleton_detector"'
assert detector in code
with redirect_stdout(io.StringIO()) as output:
    exec(code.replace(detector, detector + ', config={"pretrained": "en_accurate"}'))
assert output.getvalue() == shown, output.getvalue()
print("en_accurate runs without PyTorch.")
