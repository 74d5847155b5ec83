import subprocess
import sys
from dataclasses import replace

import pytest

from scripts.labels.answers import read_answer
from scripts.labels.records import CONTROL
from scripts.labels.sheets import Entry, deal, marked, write_sheet


def test_a_sheet_numbers_nested_marks(entry):
    assert (
        marked(entry)
        == "{1 Ana} met {2 Bo} at the {3 old mill}. {4 They} liked {5 it}, and {6 {7 Ana’s} dog} did too."
    )


def test_sheets_are_alike_in_length_and_share_the_controls(entry):
    def filler(number, split):
        return Entry(replace(entry.passage, text=f"w{number} " * 500, split=split), [])

    sheets = deal([filler(number, CONTROL if number < 2 else "train") for number in range(36)])
    assert [len(sheet) for sheet in sheets] == [9, 9, 9, 9]
    assert [sum(each.passage.split == CONTROL for each in sheet) for sheet in sheets] == [
        1,
        0,
        1,
        0,
    ]


def test_clusters_added_mentions_groups_and_unclear_pronouns_are_read(answer):
    [(passage, labels)], problems = read_answer(
        answer('1 "Ana\'s"@6\n"the old mill"@3 6\n4 < 1 2\n? 5')
    )

    def words(spans):
        return [passage.text[start:end] for start, end in spans]

    assert not problems
    assert list(map(words, labels.clusters)) == [["Ana", "Ana’s"], ["the old mill", "Ana’s dog"]]
    [group] = labels.groups
    assert words([group["mention"], *group["members"]]) == ["They", "Ana", "Bo"]
    assert words(labels.unclear) == ["it"]


def test_quoted_words_are_those_nearest_to_their_mark(answer, entry):
    [(_, labels)], _ = read_answer(answer('"Ana"@5 2'))
    assert labels.clusters[0][1][0] == entry.passage.text.rindex("Ana")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("1 8", "there is no mark 8"),
        ("1 7 1", "1 stands twice"),
        ('1 "ill"@3', "'ill' is not in the passage"),
        ("1, 7", "1, is neither"),
        ("1", "needs two mentions"),
        ("4 < 1", "two members"),
        ('3 "the old"@3', "overlaps 'old mill'"),
        ("## other", "no passage other"),
    ],
)
def test_a_fault_is_named_with_its_line(answer, line, problem):
    _, [found] = read_answer(answer(line))
    assert "1.answer:2: " in found
    assert problem in found


def test_the_check_fails_on_a_missing_passage_and_needs_no_spacy(answer, entry):
    path = answer("")
    path.write_text("")
    command = [sys.executable, "-X", "importtime", "-m", "scripts.labels", "check", path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert f"{entry.id} has no answer" in result.stdout
    assert " spacy\n" not in result.stderr


@pytest.mark.parametrize(
    ("lang", "mark", "mention"),
    [
        ("de", "Im Weißen Haus", "Weißen Haus"),
        ("de", "Imker", "Imker"),
        ("it", "della città", "città"),
        ("it", "Nell'isola", "isola"),
        ("it", "Del Piero", "Del Piero"),
        ("it", "alla loro", "alla loro"),
        ("fr", "du village", "du village"),
    ],
)
def test_a_mark_loses_its_contraction_where_the_guide_says_so(entry, tmp_path, lang, mark, mention):
    passage = replace(entry.passage, lang=lang, text=f"{mark}, x")
    marked_twice = Entry(passage, [(0, len(mark)), (passage.text.index("x"), len(passage.text))])
    write_sheet([marked_twice], tmp_path / "1.sheet")
    (tmp_path / "1.answer").write_text(f"## {marked_twice.id}\n1 2\n")
    [(_, labels)], _ = read_answer(tmp_path / "1.answer")
    assert [passage.text[start:end] for start, end in labels.clusters[0]] == [mention, "x"]
