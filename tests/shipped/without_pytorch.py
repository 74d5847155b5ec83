"""Run the README's examples with the accurate models. `.ci/run` does so with that extra alone."""

import io
import re
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path

assert not find_spec("torch") and not find_spec("transformers")
readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
english, german = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", readme, re.DOTALL)
detector = 'add_pipe("singleton_detector"'
assert detector in english[0] and 'blank("de")' in german[0]
accurate = english[0].replace(detector, detector + ', config={"pretrained": "en_accurate"}')
for code, shown in ((accurate, english[1]), german):
    with redirect_stdout(io.StringIO()) as output:
        exec(code)
    assert output.getvalue() == shown, output.getvalue()
print("en_accurate and xx_accurate run without PyTorch.")
