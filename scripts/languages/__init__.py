"""The corpora of the languages beside English, as Docs to train on."""
