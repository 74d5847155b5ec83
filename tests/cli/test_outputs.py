"""An output that is not yet whole shows no more than the whole one, and does not stay."""

import stat

import pytest

from spacy_singleton.core.output import whole_file, whole_folder, write_text


def modes(folder):
    return [stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()]


@pytest.mark.parametrize(
    ("make", "whole", "mode"), [("touch", whole_file, 0o600), ("mkdir", whole_folder, 0o700)]
)
def test_a_private_output_is_private_throughout(tmp_path, make, whole, mode):
    getattr(tmp_path / "out", make)(mode)
    with whole(tmp_path / "out"):
        assert modes(tmp_path) == [mode, mode]
    assert modes(tmp_path) == [mode]


@pytest.mark.parametrize(("make", "whole"), [("touch", whole_file), ("mkdir", whole_folder)])
def test_what_a_killed_writer_left_goes_with_the_next_success(tmp_path, make, whole):
    for name in (".out.0.partial", ".out.2.partial", ".out.csv.0.partial"):
        getattr(tmp_path / name, make)()
    with whole(tmp_path / "out"):
        pass
    assert {path.name for path in tmp_path.iterdir()} == {"out", ".out.csv.0.partial"}


def test_a_writer_that_is_still_at_work_is_left_alone(tmp_path):
    with whole_file(tmp_path / "out") as slow:
        slow.write(b"slow")
        write_text(tmp_path / "out", "quick")
    assert (tmp_path / "out").read_text() == "slow"
