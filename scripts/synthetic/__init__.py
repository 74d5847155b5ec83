"""Short labelled texts from model-written grammars."""
