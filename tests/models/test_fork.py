"""A server loads a pipeline, tries it, and then forks its workers."""

import multiprocessing
import os
from functools import partial

import pytest

from ..helpers import python
from .tiny_transformers import cache, run, transformer_of  # noqa: F401

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
SERVER = """
import os, signal, sys, warnings
warnings.simplefilter("ignore")
sys.modules["torch"] = None  # It is slow to import.
from spacy_singleton.models.transformer import runners, store
from spacy_singleton.models.transformer.states import word_states
from spacy_singleton.text.limits import Limits

source = store.Source(sys.argv[1], None, running_text=True, threads=2)

def run():
    return next(word_states(source, [2], [[("word", True)] * 200], Limits(), None))

first = run()
with runners._locks[os.getpid()]:  # As if another thread were loading.
    child = os.fork()
    if not child:
        signal.alarm(60)  # So that a child that hangs does not outlive the test.
        sys.exit(int(abs(run() - first).max() > 1e-5))
print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), (run() == first).all())
store.convert = None  # The child must have left the parent's conversion.
runners._loaded.clear()
run()
"""


def test_a_child_predicts_and_exits(tmp_path):
    source = transformer_of("roberta", tmp_path / "own")
    (tmp_path / "cache").write_text("So the conversion is in a temporary folder.")
    result = python("-c", SERVER, source.name)
    assert (result.returncode, result.stdout) == (0, "0 True\n"), result.stderr


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_child_predicts_on_pytorch(tmp_path, request):
    import torch

    source, texts = transformer_of("electra", tmp_path / "own"), [[("word", True)] * 200]
    request.addfinalizer(partial(torch.set_num_threads, torch.get_num_threads()))
    torch.set_num_threads(2)
    run(source, texts)
    child = multiprocessing.get_context("fork").Process(target=run, args=(source, texts))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0
