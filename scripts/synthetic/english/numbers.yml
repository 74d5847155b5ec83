# Templates in which a firm is "they" or "it", and what it deals with is the other.
words:
  puts_out: unveiled|showed|ordered|announced|withdrew|tested|designed|delayed|advertised|introduced|bought|patented
  claims: said|say|claim|expect|hope|admitted|promised|insist|believe|warned|think|confirmed|added that|said that
  of_a_thing: "{ships}|{ships}|{has_quality}|would be ready by [{month}]|will go on [sale] soon|would cost less|is safe|could last [ten years]|will arrive in [{year}]|was {state}"
templates:
  - cast: {f: trader|trader|business|collective, t: ware|product|thing|vehicle}
    weight: 3
    texts:
      - "<f> {puts_out} <t>{adjunct}. [=f They] {claims} <t.he> {of_a_thing}."
      - "<f> {launches} <t>. [=f They] {claims} <t.he> {of_a_thing}."
      - "<f> {puts_out} <t>{aside}, and [=f they] {claims} <t.he> {of_a_thing}."
      - "<f> {puts_out} <t>. [=f They] {claims} [=f they] {they_say}, as <t.he> {of_a_thing}."
      - "<f> {puts_out} <t>{adjunct}. [[=f Their] {boss}] {opines} <t.he> {of_a_thing}."
  - cast: {f: trader|business, t: ware|product|thing, u: things}
    weight: 2
    texts:
      - "<f> {puts_out} <t>{adjunct}. <f.he> {opines} <f.he> {firm_move}."
      - "<f> {puts_out} <t>. <f.he> {opines} <t.again> {of_a_thing}."
      - "<f> {puts_out} <u>{adjunct}. <f.he> {opines} <u.he> {of_several}."
