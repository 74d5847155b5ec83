"""Stand-ins for the assets of `shipped`, in the layouts of the real ones."""

import bz2
import gzip
import json

import numpy as np
import spacy

from scripts.data.shards import TextSources
from spacy_singleton.corpora.write import write_corpus

from ..helpers import STORIES

QUOTATION = "Mira Okafor restores clocks in a narrow shop"
GENRES = ("news", "bio", "conversation", "fiction")
_DEV_COPIES = 25  # Enough mentions to calibrate on.
# Two nouns for each of WordNet's files that the grammars need, and the word above them.
NOUNS = {
    5: "spaniel poodle dog",
    6: "sofa bench seat",
    11: "blizzard typhoon storm",
    13: "pear plum fruit",
    14: "choir quartet group",
    15: "suburb borough district",
    20: "oak elm tree",
    26: "measles mumps disease",
}


def _write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())


def _prose(name, leak):
    return f"From {name} " + "and " + QUOTATION * leak + " so on and" * 240 + "."


def _gap(texts):
    header = "Text\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref"
    return "\n".join([header, *(f"{t}\tgap\t5\tFrom\t0\tTRUE\tand\t9\tFALSE" for t in texts)])


def write_texts(folder):
    """Each source has a passage that names it, and another that quotes the sample."""
    for leak in (False, True):
        _write(folder / f"litbank/original/{leak}.txt", "\n\n".join([_prose("litbank", leak)] * 5))
        tagged = " ".join(f"{word}_X" for word in _prose("masc", leak).split())
        _write(folder / f"masc/masc_tagged/written/{leak}.txt", tagged)
        _write(folder / f"speeches/state_union/1990-{leak}.txt", _prose("speeches", leak))
        _write(folder / f"craft/articles/txt/{leak}.txt", _prose("craft", leak))
        _write(folder / f"craft/articles/txt/{leak}.copyright", "Creative Commons Attribution")
    _write(folder / "craft/articles/txt/closed.txt", _prose("craft", False))
    _write(folder / "craft/articles/txt/closed.copyright", "All rights reserved.")
    pages = "".join(f"<text>{_prose('wikipedia', leak)}</text>" for leak in (False, True))
    _write(folder / "wikipedia", bz2.compress(pages.encode()))
    marks = {"nps": [{"id": "a", "first_char": 11, "last_char": 14}], "coref": [{"members": ["a"]}]}
    lines = [json.dumps({"text": f"Title\n{_prose('tne', leak)}", **marks}) for leak in (0, 1)]
    for split in ("train", "dev"):
        _write(folder / f"tne/data/{split}-v1.1.jsonl.gz", gzip.compress("\n".join(lines).encode()))
    of_validation = "From gap and one two three four five six"
    development = [_prose("gap", False), _prose("gap", True), of_validation]
    _write(folder / "gap/gap-development.tsv", _gap(development))
    _write(folder / "gap/gap-validation.tsv", _gap([of_validation]))
    _write(folder / "gap/gap-test.tsv", _gap([]))
    modern = (_prose("modern", leak) for leak in (False, True))
    write_corpus(spacy.blank("en").pipe(modern), folder / "modern.spacy")
    paths = {name: folder / name for name in TextSources.__annotations__}
    return TextSources(**{**paths, "modern": folder / "modern.spacy"})


def _knowtator(chains):
    """Each chain is a list of mentions, and each mention a list of its pieces."""
    annotations, graph = [], []
    for number, chain in enumerate(chains):
        for place, pieces in enumerate([chain[0], *chain]):
            name = f"{number}-{place}"
            spans = "".join(f'<span start="{start}" end="{end}"/>' for start, end in pieces)
            annotations.append(f'<annotation id="{name}">{spans}</annotation>')
            graph.append(f'<vertex annotation="{name}" id="n{name}"/>')
            edge = f'subject="n{number}-0" object="n{name}" property="Coreferring strings"'
            graph.append(f"<triple {edge}/>" * bool(place))
    return f"<project>{''.join(annotations)}<graph-space>{''.join(graph)}</graph-space></project>"


def write_pronoun_corpora(folder):
    """Each has one text that may be learnt from. Gives their folders."""
    article = "Mice bite. Mice run.\nThe gene has two exons, and it is long."
    chains = [[[(0, 4)], [(11, 15)]], [[(21, 29)], [(49, 51)], [(21, 24), (38, 43)]]]
    for name, terms in (("open", "Creative Commons Attribution"), ("closed", "No reuse.")):
        _write(folder / f"craft_chains/articles/txt/{name}.txt", article)
        _write(folder / f"craft_chains/articles/txt/{name}.copyright", terms)
        xml = f"craft_chains/coreference-annotation/knowtator-2/{name}.xml"
        _write(folder / xml, _knowtator(chains))
    rows = "Kit\t(1)\nsold\t-\ntheir\t(1)\nbike\t-\n.\t-\n"
    names = ("Kit_Noon", "Kit_Noon_v2", "Paper__Kit", "ao3_1")
    documents = (f"#begin document {name}\n\n{rows}\n#end document\n" for name in names)
    _write(folder / "gicoref/GICoref/coref.combo.conll", "".join(documents))
    labels = [["23", "She", "ida berg"], ["35", "it", "$no_ref$"]]
    labels += [["45", "them", "ida berg"], ["45", "them", "tom"]]
    passage = {
        "paragraph": "Ida Berg met Tom Voss. She thought it funny, them meeting. CANNOTANSWER",
        "entities": [{"ent_name": "Tom Voss"}, {"ent_name": "Tom"}],
        "a1": {"para_ann": labels},
    }
    _write(folder / "grounded/data/quac-grounded.json", json.dumps({"a": passage}))
    return {name: folder / name for name in ("craft_chains", "gicoref", "grounded")}


def write_chats(folder, names):
    """As CANARD has them. Each asks after its own name."""
    history = ["Clocks", "Trade", "Who made it?", "Nobody knows."]
    chats = [{"QuAC_dialog_id": n, "History": history, "Question": f"Who is {n}?"} for n in names]
    _write(folder / "canard/data/release/dev.json", json.dumps(chats))


def _words_and_marks(story, label):
    """Each word, with the brackets that open and close at it."""
    rows, opened, opening = [], [], ""
    for piece in story.split():
        if piece.startswith("["):
            opened.append((piece[1:], len(rows)))
            opening += f"({piece[1:]}{label}"
        elif piece == "]":
            entity, first = opened.pop()
            is_one_word = first == len(rows) - 1
            rows[-1][1] += ")" if is_one_word else f"{entity})"
        else:
            rows.append([piece, opening])
            opening = ""
    return rows


def _conllu(name, stories):
    """Each story is a sentence, with entities of its own."""
    lines = [f"# newdoc id = {name}", "# global.Entity = GRP-etype-infstat"]
    for place, story in enumerate(stories, 1):
        rows = _words_and_marks(story.replace("[", f"[{place}"), "-person-new")
        for number, (word, marks) in enumerate(rows, 1):
            head, relation = (0, "root") if number == len(rows) else (number + 1, "dep")
            misc = f"Entity={marks}" if marks else "_"
            lines.append(f"{number}\t{word}\t_\tNOUN\t_\t_\t{head}\t{relation}\t_\t{misc}")
        lines.append("")
    return "\n".join(lines) + "\n"


def write_gum(folder):
    splits = []
    for split in ("train", "dev", "test", "test2"):
        splits.append(f"## {split}")
        for genre, story in zip(GENRES, STORIES):
            splits.append(f"  * {(name := f'GUM_{genre}_{split}')}")
            stories = [story] * (_DEV_COPIES if split == "dev" else 1)
            for scheme in ("dep", "coref/ontogum/conllu"):
                _write(folder / scheme / f"{name}.conllu", _conllu(name, stories))
    _write(folder / "splits.md", "\n".join(splits))


def write_litbank_clusters(folder):
    rows = _words_and_marks(STORIES[0].replace("[1 her ]", "her"), "")
    lines = [
        f"a\t0\t{n}\t{word}" + "\t_" * 8 + f"\t{marks}" for n, (word, marks) in enumerate(rows)
    ]
    lines.insert([word for word, _ in rows].index(".") + 1, "")
    text = "\n".join(["#begin document (a); part 0", *lines, "", "#end document", ""])
    _write(folder / "coref/conll/a.conll", text)


def write_words(wordnet, vectors):
    """The words of one file lie close together."""
    data, index, table, rng = [], [], [], np.random.default_rng(0)
    for file, words in NOUNS.items():
        centre = rng.normal(size=128)
        for number, word in enumerate(words.split()):
            pointers = f"001 @ {file:06}02 n 0000" if number < 2 else "000"
            data.append(f"{file:06}{number:02} {file:02} n 01 {word} 0 {pointers} | a gloss")
            index.append(f"{word} n 1 1 @ 1 0 {file:06}{number:02}")
            for form in (word, f"{word}s"):
                table.append(" ".join([form, *map(str, centre + rng.normal(0, 0.3, 128))]))
    files = {"data.noun": data, "index.noun": index, "index.adj": []}
    files["index.verb"] = ["dance v 1 0 1 0 00000001"]
    files["data.adj"] = ["00000002 00 a 02 previous(a) 0 Nordic 0 000 | a gloss"]
    for name, lines in {**files, "noun.exc": ["mumps mumps", "measles measles"]}.items():
        _write(wordnet / name, "\n".join(lines))
    _write(vectors, "\n".join(table))
