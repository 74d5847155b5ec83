import threading
import time

import pytest

from .helpers import SAMPLE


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
