"""The pinned sources of the labelled text."""

import urllib.request
from dataclasses import dataclass
from pathlib import Path

from . import markup, readers
from .archives import read_files
from .records import Document, LabelError
from .tables import markdown_table

_RAW = "https://raw.githubusercontent.com"


@dataclass(frozen=True)
class Source:
    file: str
    """The download's name. A checkout is a folder with this name up to the first dot."""
    url: str
    paths: str
    """A regular expression for the files that are read."""
    read: readers.Reader
    licence: str
    credit: str

    @property
    def name(self) -> str:
        return self.file.partition(".")[0]

    def find(self, folder: Path) -> Path | None:
        paths = (folder / self.name, folder / self.file)
        return next(filter(Path.exists, paths), None)

    def documents(self, folder: Path) -> dict[str, Document]:
        path = self.find(folder)
        if path is None:
            raise LabelError(
                f"{folder / self.file} is not there. Run 'python -m scripts.labels download', "
                f"or save {self.url} under that name."
            )
        files = read_files(path, self.paths)
        if not files:
            raise LabelError(f"{path} has no file like {self.paths}. Get it from {self.url}")
        return {document.name: document for document in self.read(files)}

    def download(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        partial = folder / f"{self.file}.part"
        try:
            urllib.request.urlretrieve(self.url, partial)
        except OSError as error:
            raise LabelError(f"Could not download {self.url}: {error}") from error
        partial.replace(folder / self.file)


def _github(repository: str, commit: str) -> str:
    return f"https://github.com/{repository}/archive/{commit}.tar.gz"


_TABLE = (
    Source(
        "masc_tagged.zip",
        f"{_RAW}/nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28"
        "/packages/corpora/masc_tagged.zip",
        r"categories\.txt|(spoken|written)/.+\.txt",
        readers.masc,
        "Free for education, research and development, commercial included",
        "Nancy Ide and the American National Corpus",
    ),
    Source(
        "tne.tar.gz",
        _github("yanaiela/TNE", "cf4a605366c29c39270b972c90421e3aeecf425e"),
        r"data/dev-v1\.1\.jsonl\.gz",
        readers.tne,
        "CC BY 2.5",
        "Wikinews authors; Yanai Elazar and the TNE project",
    ),
    Source(
        "enwiki-sample.xml.bz2",
        f"{_RAW}/piskvorky/gensim/ee2642b4fa26e689ba4595067504668bc7a89016/gensim/test/test_data"
        "/enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2",
        r"enwiki-sample\.xml\.bz2",
        readers.wikipedia,
        "CC BY-SA 3.0",
        "English Wikipedia authors",
    ),
    Source(
        "rust-book.tar.gz",
        _github("rust-lang/book", "917544888a55e4da7109bdba8c88c893c0da70f4"),
        r"src/ch[^/]+\.md",
        readers.each_file("en", "documentation", markup.of_markdown),
        "MIT or Apache 2.0",
        "The Rust Project Developers",
    ),
    Source(
        "rust-council.tar.gz",
        _github("rust-lang/leadership-council", "17848e0f44dec1a34b0eacb4007773844ee48a1f"),
        r"minutes/.+\.md",
        readers.each_file("en", "minutes", markup.of_markdown),
        "MIT or Apache 2.0",
        "The Rust Project Developers",
    ),
    Source(
        "site-policy.tar.gz",
        _github("github/site-policy", "12992597c5d9d8cfc006693c54b9609d9993bc99"),
        r"Policies/.+\.md",
        readers.each_file("en", "policy", markup.of_markdown),
        "CC0",
        "GitHub, Inc.",
    ),
    Source(
        "clinical.tar.gz",
        _github(
            "microsoft/clinical_visit_note_summarization_corpus",
            "293e454917c562361409232f65e9d870a45af026",
        ),
        r"data/(aci-bench/challenge_data/(train|valid|\w+_test\d)|mts-dialog/\w+TrainingSet)\.csv",
        readers.clinical,
        "CC BY 4.0",
        "Microsoft; Yim et al. 2023; Ben Abacha et al. 2023",
    ),
    Source(
        "canard.tar.gz",
        _github("aagohary/canard", "da8639cee97a50b3c62dc4d7e800c93675731186"),
        r"data/release/dev\.json",
        readers.canard,
        "CC BY-SA 4.0",
        "Elgohary et al. 2019; QuAC; Wikipedia authors",
    ),
    Source(
        "klexikon.tar.gz",
        _github("dennlinger/klexikon", "c909f38794b244c2d55d5b0037755390c56c9610"),
        r"data/raw/(klexikon|wiki)/[^/]+\.txt",
        readers.klexikon,
        "CC BY-SA",
        "Klexikon and German Wikipedia authors; Aumiller and Gertz",
    ),
    Source(
        "lassy.tar.gz",
        _github(
            "UniversalDependencies/UD_Dutch-LassySmall", "7880e0bc4c8138607c8e9724db2294dc89d4e2b5"
        ),
        r"nl_lassysmall-ud-(dev|test)\.conllu",
        readers.lassy,
        "CC BY-SA 4.0",
        "Dutch Wikipedia authors; Bouma and van Noord",
    ),
    Source(
        "vikidia.tar.gz",
        _github("m2litl2019/Projet-conception-Vikidia", "eb359436ad26bdc6a02ec44ae00d8fdaabe63cb3"),
        r"base/vikibest_div/[^/]+\.txt",
        readers.each_file("fr", "children-encyclopedia", markup.of_html),
        "CC BY-SA 3.0",
        "Vikidia authors",
    ),
    Source(
        "wikinews-fr.tar.gz",
        _github(
            "adrien-bougouin/WikinewsKeyphraseCorpus", "3b89de05e97cd8440071a28acc0f15a5c35a068c"
        ),
        r"documents/[^/]+\.html",
        readers.each_file("fr", "news", markup.of_html),
        "CC BY 2.5",
        "French Wikinews authors; Bougouin et al. 2013",
    ),
    Source(
        "kind.tar.gz",
        _github("dhfbk/KIND", "a2ad139171ef7fde0dff0f8ea94d18356340ada9"),
        r"dataset/wikinews_\w+\.tsv",
        readers.kind,
        "CC BY 2.5",
        "Italian Wikinews authors; Paccosi and Palmero Aprosio",
    ),
    Source(
        "bosque.tar.gz",
        _github(
            "UniversalDependencies/UD_Portuguese-Bosque", "5de7ac34028ff6d1718031a4b0ae895717ed8dbe"
        ),
        r"not-to-release/documents/[^/]+\.conllu",
        readers.each_file("pt", "news", readers.bosque_paragraphs),
        "CC BY-SA 4.0",
        "Linguateca, Público and Folha de S.Paulo; Rademaker et al. 2017",
    ),
    Source(
        "psychologia.tar.gz",
        _github("openstax/osbooks-psychologia", "2010b2f265ec99f8f24766d54d621f7736d827d8"),
        r"modules/[^/]+/index\.cnxml",
        readers.each_file("pl", "textbook", markup.of_cnxml),
        "CC BY 4.0",
        "OpenStax Polska, Psychologia",
    ),
    Source(
        "factrueval.tar.gz",
        _github("dialogue-evaluation/factRuEval-2016", "dfe96237fce79fde13b2021d1938587e4ea3042e"),
        r"(dev|test)set/book_\d+\.txt",
        readers.each_file("ru", "news", str.splitlines),
        "MIT; treat the texts as CC BY-SA",
        "factRuEval-2016 and OpenCorpora; Wikinews and Chaskor authors",
    ),
    Source(
        "ntrex.tar.gz",
        _github("MicrosoftTranslator/NTREX", "8561f6a622db9edad1217683e5c83daefd8bb2bf"),
        r"DOCUMENT_IDS\.tsv|NTREX-128/newstest2019-ref\.(deu|nld|pol)\.txt",
        readers.ntrex,
        "CC BY-SA 4.0; for measuring only",
        "Microsoft; Federmann, Kocmi and Xin 2022; WMT19",
    ),
)
SOURCES = {source.name: source for source in _TABLE}


def table_of_sources() -> str:
    rows = ([f"[`{each.file}`]({each.url})", each.licence, each.credit] for each in _TABLE)
    return markdown_table(["Source", "Licence of the text", "Credit"], [], rows)
