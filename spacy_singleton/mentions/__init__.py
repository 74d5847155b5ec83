"""Words, heads, word lists for each language, and rules that find mentions in a parse."""
