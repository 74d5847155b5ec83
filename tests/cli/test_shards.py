import json
import os
import shutil
import subprocess
import sys
import threading
import time

import pytest

from spacy_singleton.cli import workers

from ..helpers import DATA, EXAMPLE, SAMPLE

KILLED_BEFORE_RENAMING = """
import os, pathlib, runpy, sys

suffix, rename = sys.argv.pop(1), pathlib.Path.replace

def rename_or_die(partial, path):
    if path.suffix == suffix and not path.name.startswith("."):
        os._exit(9)
    return rename(partial, path)

pathlib.Path.replace = rename_or_die
runpy.run_module("spacy_singleton", run_name="__main__")
"""


@pytest.fixture
def texts(tmp_path):
    for n in range(8):
        path = tmp_path / "texts" / f"part{n % 2}" / f"{n}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"Chapter {n}. {SAMPLE * 100}")
    return tmp_path / "texts"


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_a_second_run_does_only_what_is_missing(cli, texts, tmp_path):
    arguments = "annotate", texts / "part0", "--shards", "-o", tmp_path / "out"
    cli(*arguments)
    before, kept = contents(tmp_path / "out"), (tmp_path / "out/2.txt.jsonl").stat().st_mtime_ns
    (tmp_path / "out/0.txt.jsonl").unlink()
    assert "3 of 4" in cli(*arguments).stderr
    assert contents(tmp_path / "out") == before
    assert (tmp_path / "out/2.txt.jsonl").stat().st_mtime_ns == kept
    assert "other settings" in cli(*arguments, "--resolve", code=1).stderr


@pytest.mark.parametrize("suffix", [".jsonl", ".json"], ids=["shard", "record"])
def test_a_run_that_was_killed_while_writing_leaves_nothing_behind(cli, tmp_path, suffix):
    arguments = "annotate", write(tmp_path / "a.txt", "Ana left."), "--shards", "-o"
    cli(*arguments, tmp_path / "whole")
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_BEFORE_RENAMING, suffix, *arguments, tmp_path / "out"]
    )
    assert killed.returncode == 9 and list((tmp_path / "out").rglob(f"*{suffix}.*.partial"))
    cli(*arguments, tmp_path / "out")
    assert contents(tmp_path / "out") == contents(tmp_path / "whole")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def texts_in(shard):
    return [json.loads(line)["text"] for line in shard.read_text().splitlines()]


def test_a_shard_is_made_again_for_another_input_however_old(cli, tmp_path):
    out = tmp_path / "out"
    for folder, text in (("x", "Ana left."), ("y", "Bo came."), ("y", "Cy sang.")):
        os.utime(write(tmp_path / folder / "a.txt", text), (0, 0))
        assert "0 of 1" in cli("annotate", tmp_path / folder, "--shards", "-o", out).stderr
        assert texts_in(out / "a.txt.jsonl") == [text]


def test_a_shard_is_made_again_for_another_model_in_the_same_folder(cli, tmp_path):
    found, text = [], write(tmp_path / "a.txt", EXAMPLE)
    for release in ("format-1", "format-2"):
        model = DATA / release / "pipeline/singleton_detector"
        shutil.copytree(model, tmp_path / "model", dirs_exist_ok=True)
        cli(
            "annotate", text, "--pretrained", tmp_path / "model", "--shards", "-o", tmp_path / "out"
        )
        found.append((tmp_path / "out/a.txt.jsonl").read_text())
    assert found[0] != found[1]


def test_what_was_skipped_does_not_count_as_done(cli, tmp_path):
    write(tmp_path / "in/half.jsonl", '{"text": "Ana left."}\n{"text": \n')
    write(tmp_path / "in/none.txt", "%PDF-1.7")
    arguments = "annotate", tmp_path / "in", "--shards", "-o", tmp_path / "out"
    cli(*arguments, "--skip-bad")
    assert [path.name for path in (tmp_path / "out").glob("[!.]*")] == ["half.jsonl.jsonl"]
    assert "1 of 2" in cli(*arguments, "--skip-bad").stderr
    assert "half.jsonl, line 2" in cli(*arguments, code=1).stderr


def test_inputs_under_the_output_folder_are_read_and_earlier_shards_are_not(cli, tmp_path):
    write(tmp_path / "a.txt", "Ana left.")
    write(tmp_path / "deep/b.txt", "Bo came.")
    arguments = "annotate", tmp_path, "--shards", "-f", "conll", "-o", tmp_path
    assert "0 of 2" in cli(*arguments).stderr
    again = cli(*arguments).stderr
    assert "2 of 2" in again and "Leaving out 2 earlier outputs" in again


def test_shards_need_a_folder(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (
        "a folder"
        in cli("annotate", write(tmp_path / "a.txt", "Hi."), "--shards", "-o", "-", code=1).stderr
    )
    assert not (tmp_path / "-").exists()


def test_a_cluster_without_workers_or_without_the_package(cli, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    monkeypatch.setattr(workers, "NO_WORKER_SECONDS", 0)
    options = {
        "host": "127.0.0.1",
        "n_workers": 0,
        "threads_per_worker": 1,
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**options) as cluster:
        arguments = "annotate", write(tmp_path / "a.txt", "Hi."), "-o", tmp_path / "out"
        message = cli(*arguments, "--dask", cluster.scheduler_address, code=1).stderr
        assert "has no workers" in message and "No Dask worker came" in message
        cluster.scale(1)
        with distributed.Client(cluster) as client:
            client.wait_for_workers(1)
            client.run(exec, "import sys; sys.modules['spacy_singleton.cli.shards'] = None")
        assert (
            "on every worker" in cli(*arguments, "--dask", cluster.scheduler_address, code=1).stderr
        )


def test_a_dask_run_that_loses_a_worker(cli, texts, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    cli("annotate", texts, "--shards", "-o", tmp_path / "local")
    options = {
        "host": "127.0.0.1",
        "n_workers": 2,
        "threads_per_worker": 1,
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**options) as cluster:
        done_when_killed = []

        def kill_one():
            for _ in range(6000):
                if len(done := list((tmp_path / "dask").glob("*/*.jsonl"))) >= 3:
                    cluster.workers[0].process.process._process.kill()
                    done_when_killed.append(len(done))
                    return
                time.sleep(0.02)

        threading.Thread(target=kill_one, daemon=True).start()
        cli("annotate", texts, "--dask", cluster.scheduler_address, "-o", tmp_path / "dask")
        assert 3 <= done_when_killed[0] < 8
        assert contents(tmp_path / "dask") == contents(tmp_path / "local")
        (texts / "bad.txt").write_bytes(b"%PDF-1.7")
        result = cli(
            "annotate", texts, "--dask", cluster.scheduler_address, "-o", tmp_path / "dask", code=1
        )
        assert "8 of 9" in result.stderr and "binary file" in result.stderr
