# More templates, in which a name that tells no gender stands beside one that does.
# They may also use the entities and the lists of grammar.yml.
entities:
  rare_man: ["{brand}", "{brand}", "{brand} {surname}", "{brand} {brand}"]
  rare_woman: ["{brand}", "{brand}", "{brand} {surname}", "{brand} {brand}"]
words: {}
templates:
  - cast: {a: rare_man, b: woman|named_woman}
    texts: &pairs
      - "<a> {meets} <b>{aside}. {then}<b.he> {human}."
      - "<a> {meets} <b>{aside}. {then}<a.he> {human}."
      - "<a> {meets} <b> {because} <b.he> {human}."
      - "<a> {meets} <b>. <b.he> {meets} <a.him>{aside}."
      - "<a> {meets} <b>. <a.he> {meets} <b.him>{aside}."
      - "<a> {gives} <b> [a {object}]. <b.he> {handles} [<b.his> {object}]."
      - "<b> {meets} <a>{aside}. <a.he> {human}."
      - "<b> {meets} <a>. <b.he> {meets} <a.him>."
  - cast: {a: rare_woman, b: man|named_man}
    texts: *pairs
