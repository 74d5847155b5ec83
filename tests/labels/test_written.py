import pytest

from scripts.labels.written import read_written


def read(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    return read_written(tmp_path / "a.txt")


def test_inline_marks_become_offsets(tmp_path):
    text = "## chat\n\n{1 Ana} met {2 Bo}.\n\n{3<1,2 They} fed {4 {3 their} dog} {? it}.\n\n## mail\nHi.\n"
    [(chat, labels), (mail, _)], problems = read(tmp_path, text)
    assert not problems
    assert (chat.genre, chat.text, mail.text) == (
        "chat",
        "Ana met Bo.\n\nThey fed their dog it.",
        "Hi.",
    )
    assert labels.clusters == [[(13, 17), (22, 27)]]
    assert labels.groups == [{"mention": (13, 17), "members": [(0, 3), (8, 10)]}]
    assert labels.unclear == [(32, 34)]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("{1 Ana left.", "never closed"),
        ("Ana} left.", "closes no mark"),
        ("{Ana} left.", "a mark opens as"),
        ("{1 Ana } left.", "space at an edge"),
        ("{1 {2 Ana}} left.", "two marks"),
        ("{3<1,2 They} left {1 Ana}.", "group 3 and each member"),
    ],
)
def test_a_malformed_line_is_named_and_its_text_left_out(tmp_path, line, problem):
    texts, [found] = read(tmp_path, f"## mail\nHi.\n## chat\nHello.\n{line}\n")
    assert [passage.genre for passage, _ in texts] == ["mail"]
    assert "a.txt:5: " in found
    assert problem in found
