import pytest

from scripts.data import word_tables

from . import tiny_sources


@pytest.fixture(scope="session")
def noun_tables(tmp_path_factory):
    """The path of the tables that the stand-in for WordNet gives."""
    folder = tmp_path_factory.mktemp("words")
    tiny_sources.write_words(folder / "wordnet", folder / "vectors.txt")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_tables, "guess", tiny_sources.guess)
        word_tables.prepare_words(
            folder / "wordnet", str(folder / "vectors.txt"), None, folder / "words"
        )
    return folder / "words/nouns.json"
