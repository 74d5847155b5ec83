# Templates over the large tables that WordNet and the encoder give: see noun_tables.py and
# predicates.py in scripts/data.
# Whichever of two nouns is meant may stand in either place, so that only the meaning tells.
types:
  ORGANIZATION: [establishment]
entities:
  fitting_thing: ["{which} {thing_as_subject.noun}"]
  unfit_thing: ["{which} {thing_as_subject.rival}"]
  fitting_things: ["{which_ones} {several_as_subject.noun}"]
  unfit_things: ["{which_ones} {several_as_subject.rival}"]
  establishment: ["the {outlet}", "the {outlet}", "the {outlet}", "{our} {outlet}", "the {town} {outlet}", "{known_firm}", "{brand}", "{desk}"]
  joined_man: ["{foreign}-{syllable}", "{foreign} {foreign}-{syllable}"]
  joined_woman: ["{foreign}-{syllable}", "{foreign} {foreign}-{syllable}"]
words:
  which: the|the|the|the|the|a|a|{our}|the {adjective}
  which_ones: the|the|the|the|some|{count}|{our}
  degree: "||too |very |rather |so |quite |far too "
  phase: started to|began to|did not|would not|was about to|seemed to|might|will|continued to
  amount: no|no|little|good|too much
  syllable: woo|min|jun|ling|hee|ah|wei|chi|soo|ho|yi|jin
  by: in|on|near|beside|under|behind|with|next to|into|from|over|against|by|onto|above|through|past|at|for
  has_to_do: put|left|took|moved|saw|found|kept|brought|noticed|got|had|carried|placed|dropped|used|set|threw|pulled|held|hung|pushed|wanted
  moved_to: hit|reached|passed|covered|followed|replaced|blocked|came with|fell into|went through|stood by|had|held|needed|crossed|touched|damaged|belonged to|lay under|came from|led to|got to|ran into
  touches: "{moved_to}|{moved_to}|{moved_to}|{moved_to}|WAS {by}"
  somebody: "<a>|<a>|<a>|[=me I]|[=us we]|[someone]"
  two_nouns:
    "{somebody} {has_to_do} <t> {by} <u>|{somebody} {has_to_do} <u> {by} <t>|{somebody} {has_to_do} <t> {by} <u>{aside}|{somebody} {has_to_do} <u> {by} <t>{aside}|<t> {touches} <u>{aside}|<u> {touches} <t>{aside}|<t> {touches} <u>|<u> {touches} <t>|{somebody} {has_to_do} <t> and {has_to_do} <u>|{somebody} {has_to_do} <u> and {has_to_do} <t>"
  and_so: ". |. |. |. Then |. Soon |. Sadly, |, but |, but |, and |, and | because | because | before | until | when | after |, although |; |, and now | as |, yet | since "
  and_then: " and |, and then | but "
  needs_to: had to|wanted to|tried to|decided to|forgot to|could not|will|should|must|refused to|did not|managed to
  ending: "||||{aside}| again| too| at once| anyway| later"
  of_anything: "[The {thing_as_subject2.noun}] {thing_as_subject2.said}."
  meanwhile: "{filler}|{of_anything}|{of_anything}|[The {thing_as_subject2.noun}] {moved_to} [the {object}].|[A {animal.noun}] {moves_off}.|[{several_as_subject2.noun}] {moved_to} [the {site}].|[The {area.noun}] {has_quality}, and [the {artifact.noun}] {judged}.|[{month}] came and went.|[It] {weather}."
  outlet: "{counter}|{counter}|{authority}|{provider}|library|supermarket|cafe|surgery|station|theatre|dealership|helpline|consulate|vet's|studio|publisher|warehouse|factory|hostel|nursery|bookshop|cinema|newspaper|lab|salon|store|college|ministry|charity|club|office|network|utility|landlord's office|pizzeria|workshop"
  desk: HR|accounts|IT|support|head office|reception|payroll|security|management|customs
  of_outlet: "called|rang back|was closed|was full|is very good|is always busy|got in [touch]|sent [a letter]|has [a sale] on|made [a mistake]|moved {when}|is cheap|has improved|let [=me me] down|has [=me my] [{object}]"
  staff_do: "{never}|{never}|raised [prices]|promised [a refund]|{they_say}|have [a {object}] for [=me me]|said [=me I] should {act}|open at [nine]|told [=me me] to {act}|could not find [the {object}]|do not sell [{several_as_subject.noun}]|gave [=me me] [a {object}]|need [a signature]|were friendly|always help|can {handle} [the {object}]|think [the {object}] is {state}"
  turns_to: "{contacts}|{contacts}|asked at|called|tried|visited|spoke to|applied to|ordered from|stopped at|messaged|booked with|heard from"
  opener: "{when_clause}|{when_clause}|{when_clause}|Long before|Just after|Ever since|Now that|Unless|Even if|Even when|As|Just as|Only when|Shortly before|Soon after|Wherever|[A year] after|[The day] before|Given that|As long as|Much as|Whereas|Not until|If ever"
  own_deed: "{did_first}|{did_first}|{human}|{works}|{lives}|{meets} [the {job}]|{scene.deed} [the {job}]|{thing_after_past.said} [the {thing_after_past.noun}]|{thing_after_past.said} [the {thing_after_past.noun}]|{needs_to} {thing_after_infinitive.said} [the {thing_after_infinitive.noun}]"
  main_deed: "{did_then}|{public_act}|{person_does}|{own_deed}|{own_deed}"
  into: "{opening}|{opening}|{by}|Over|Under|Among|Like|Since|Until|Because of|Along with|According to|Early in|Halfway through|Ahead of|Following|As for|Towards [the end] of|Within [a week] of|[Two days] after|Apart from"
  belonging: "{possession}|{possession}|{thing_as_subject2.noun}|{adjective} {thing_as_subject2.noun}|{several_as_subject2.noun}|{companion}|{output}"
templates:
  # What fits the subject, of one thing and of several.
  - cast: {t: fitting_thing, u: unfit_thing, a: man|woman|named_man|named_woman|worker}
    weight: 20
    texts:
      - "{two_nouns}{and_so}<t.he> {thing_as_subject.said}{ending}."
      - "{two_nouns}{and_so}<t.he> {thing_as_subject.said}."
      - "{two_nouns}{and_so}<t.he> {thing_as_subject.said}."
      - "{two_nouns}. <a> {thinks} <t.he> {thing_as_subject.said}."
      - "{two_nouns}. <a> {human}. {at_last}<t.he> {thing_as_subject.said}."
      - "{two_nouns}{and_so}<t.again> {thing_as_subject.said}."
  - cast: {t: fitting_things, u: unfit_things, a: man|woman|named_man|named_woman}
    weight: 9
    texts:
      - "{two_nouns}{and_so}<t.he> {several_as_subject.said}{ending}."
  # What fits the object.
  - cast: {a: man|woman|named_man|named_woman|worker}
    weight: 14
    texts:
      - "<a> {has_to_do} [=t {which} {thing_after_past.noun}] {by} [{which} {thing_after_past.rival}]{and_then}{thing_after_past.said} [=t it]{ending}."
      - "<a> {has_to_do} [{which} {thing_after_past.rival}] {by} [=t {which} {thing_after_past.noun}]{and_then}{thing_after_past.said} [=t it]{ending}."
      - "[=t {which} {thing_after_past.noun}] {touches} [{which} {thing_after_past.rival}]{and_so}{somebody} {thing_after_past.said} [=t it]{ending}."
      - "[{which} {thing_after_past.rival}] {touches} [=t {which} {thing_after_past.noun}]{and_so}{somebody} {thing_after_past.said} [=t it]{ending}."
      - "<a> {has_to_do} [=t {which} {thing_after_infinitive.noun}] {by} [{which} {thing_after_infinitive.rival}]{and_so}<a.he> {needs_to} {thing_after_infinitive.said} [=t it]."
      - "<a> {has_to_do} [{which} {thing_after_infinitive.rival}] {by} [=t {which} {thing_after_infinitive.noun}]{and_so}<a.he> {needs_to} {thing_after_infinitive.said} [=t it]."
      - "[=t {which} {thing_after_infinitive.noun}] {touches} [{which} {thing_after_infinitive.rival}]{and_so}{somebody} {needs_to} {thing_after_infinitive.said} [=t it]."
      - "[{which} {thing_after_infinitive.rival}] {touches} [=t {which} {thing_after_infinitive.noun}]{and_so}{somebody} {needs_to} {thing_after_infinitive.said} [=t it]."
      - "[=t {which_ones} {several_after_past.noun}] {moved_to} [{which_ones} {several_after_past.rival}]{and_so}{somebody} {several_after_past.said} [=t them]."
      - "[{which_ones} {several_after_past.rival}] {moved_to} [=t {which_ones} {several_after_past.noun}]{and_so}{somebody} {several_after_past.said} [=t them]."
  # A noun of the same family is another thing. Each template has its twin in descriptions.yml,
  # which must be the commoner, or descriptions go unlinked. One person can be "poet" and "novelist".
  - cast: {a: man|woman|named_man|named_woman|worker}
    weight: 3
    texts:
      - "<a> {acquires} [a {artifact_sisters.noun}]{aside}. {then}[the {artifact_sisters.sister}] {has_quality}."
      - "<a> {acquires} [a {artifact_sisters.noun}], but [the {artifact_sisters.sister}] {inert}."
      - "[The {artifact_sisters.noun}] {has_quality}, so <a> {treats_it} [the {artifact_sisters.sister}]."
      - "<a> {acquires} [a {animal_sisters.noun}]{aside}. [The {animal_sisters.sister}] {moves_off}."
      - "[The {animal_sisters.noun}] {settles} [the {object}]. [The {animal_sisters.sister}] {feels}."
      - "<a> {cooks} [some {food_sisters.noun}]{aside}. [The {food_sisters.sister}] {tastes}."
      - "<a> planted [a {plant_sisters.noun}] in [{year}]. [The {plant_sisters.sister}] {grows}."
      - "<a> {mentions} [a {area_sisters.noun}]. [The {area_sisters.sister}] {has_quality}."
      - "<a> {mentions} [a {group_sisters.noun}]{aside}. [The {group_sisters.sister}] {matters}."
  - cast: {a: man|woman|named_man|named_woman|worker}
    weight: 5
    texts:
      - "<a> {acquires} [=t a {artifact.noun}]{aside}. {meanwhile} [=t The {artifact.again}] {has_quality}."
      - "[=t The {animal.noun}] {settles} [the {object}]. [=t The {animal.again}] {feels}."
      - "<a> {meets} [=t {article} {person_sisters.noun}]{and_so}[=t the {person_sisters.noun}] {main_deed}."
      - "<a> {has_to_do} [=t a {thing_as_subject.noun}]. {filler} {human_filler} [=t The {thing_as_subject.noun}] {thing_as_subject.said}."
  # An indefinite is new, even with a noun that was just used.
  - cast: {a: man|woman|named_man|named_woman, b: man|woman|named_man|named_woman|worker}
    weight: 4
    texts:
      - "<a> {thing_after_past.said} [{which} {thing_after_past.noun}]{and_so}<b> {has_to_do} [a {thing_after_past.noun}]{ending}."
      - "[{which} {thing_as_subject.noun}] {thing_as_subject.said}{and_so}<a> {has_to_do} [another {thing_as_subject.noun}]."
      - "[{which} {thing_as_subject.noun}] {thing_as_subject.said}{and_so}<a> {has_to_do} [a new {thing_as_subject.noun}]."
      - "[<a.s> {thing_as_subject.noun}] {thing_as_subject.said}{and_so}[<b.s> {thing_as_subject.noun}] {judged}."
      - "[[Last year 's] {thing_as_subject.noun}] {thing_as_subject.said}. [[This year 's] {thing_as_subject.noun}] {judged}."
      - "[The ^{thing_as_subject.noun} in [{town}]] {thing_as_subject.said}{and_so}[the ^{thing_as_subject.noun} in [{town}]] {judged}."
  # A person, and then other things.
  - cast: {a: man|woman|named_man|named_woman|full_man|full_woman|worker|world_man|world_woman|joined_man|joined_woman|people}
    weight: 6
    texts:
      - "<a> {main_deed}. {meanwhile} {filler} {at_last}<a.he> {own_deed}."
      - "<a> {main_deed}. {filler} {meanwhile} {filler} {at_last}<a.he> {own_deed}."
      - "<a> {main_deed}. {filler} {meanwhile} {filler} [<a.his> {thing_as_subject.noun}] {thing_as_subject.said}."
      - "<a> {main_deed}. {filler} {meanwhile} {filler} {filler} [The {object}] {moved_to} <a.him>."
  - cast: {a: man|woman|named_man|named_woman, b: man|woman|worker, t: fitting_thing}
    weight: 3
    texts:
      - "<a> {has_to_do} <t>{aside}. <b> {human}. {human_filler} {at_last}<t.he> {thing_as_subject.said}."
      - "<t> {has_quality}. <a> {meets} <b>. {human_filler} <t.he> {thing_as_subject.said}."
  # The people behind a counter.
  - cast: {f: establishment}
    weight: 4
    texts:
      - "[=me I] {turns_to} <f>{aside}{and_so}[=f they] {staff_do}."
      - "<f> {of_outlet}{and_so}[=f they] {staff_do}."
  # A pronoun before its noun.
  - cast: {a: man|woman|named_man|named_woman|full_man|full_woman|worker|world_man|world_woman|star_man|star_woman|people}
    weight: 8
    texts:
      - "{opener} <a.he> {own_deed}, <a> {main_deed}."
      - "{opener} <a.he> {own_deed}, <a> {main_deed}{and_so}<a.he> {human}."
      - "{opener} <a.he> {own_deed} <a> {main_deed}."
      - "{into} [<a.his> {belonging}], <a> {main_deed}."
      - "{into} [<a.his> {belonging}] <a> {main_deed}."
      - "{into} [<a.his> {belonging}]{aside}, <a> {main_deed}."
      - "{meanwhile} {opener} <a.he> {own_deed}, <a> {main_deed}."
      - "{meanwhile} {into} [<a.his> {belonging}], <a> {main_deed}."
      - "{opener} [<a.his> {thing_as_subject.noun}] {thing_as_subject.said}, <a> {main_deed}."
      - "{opener} [the {object}] {moved_to} <a.him>, <a> {main_deed}."
      - "{opener} <a.he> {own_deed}, [=me I] {meets} <a>."
      - "{feeling} though <a.he> WAS, <a> {main_deed}."
  - cast: {t: fitting_thing, v: fitting_things, f: establishment|trader|institute, p: named_place, a: man|woman|named_man|named_woman}
    weight: 5
    texts:
      - "{opener} <t.he> {thing_as_subject.said}, <t> {has_quality}."
      - "{opener} <t.he> {thing_as_subject.said}, <t> {touches} [the {object}]."
      - "{opener} <t.he> {thing_as_subject.said}, {somebody} {has_to_do} <t>."
      - "{opener} <t.he> {thing_as_subject.said}, {handle} <t>."
      - "{opener} <v.he> {several_as_subject.said}, <v> {touches} [the {object}]."
      - "{into} [<t.his> {belonging}], <t> {thing_as_subject.said}."
      - "{into} [<f.his> {firm_thing}], <f> {firm_move}."
      - "{opener} <f.he> {firm_move}, <f> {business}."
      - "{into} [<p.his> {belonging}], <p> {geography.deed}."
      - "{opener} {somebody} {has_to_do} <t.him>, <t> {thing_as_subject.said}."
  # Pronouns inside a noun's own clause. An object there is somebody else.
  - cast: {a: named_man|named_woman|man|woman|full_man|full_woman, b: like a}
    weight: 4
    texts:
      - "<a> {main_deed}. [=b The ^<b.kin> who {meets} <a.him>] {handles} [<b.his> {object}]. <b.he> {human}."
      - "<a> {main_deed}. [=b The ^<b.kin> {beside} <a.him>] {handles} [<b.his> {object}], and <b.he> {human}."
      - "<a> {meets} [=b a ^{job} who {handles} [<b.his> {object}]{aside}]."
      - "<a> {main_deed}. [=me I] {meets} [=b a ^{job} who {lives} and who {has_to_do} [a {object}] {by} [<b.his> {object}]]."
      - "<a> {arrives} with [=b <a.his> ^<b.kin>, who {meets} <a.him>]."
      - "[=b <b.head>, who {meets} <a>], {handles} [<b.his> {object}]."
  # Names with a hyphen.
  - cast: {a: joined_man|foreign_man|world_man, b: joined_woman|foreign_woman|world_woman}
    either_order: true
    weight: 3
    texts:
      - "<a> {meets} [=b <a.his> <b.kin> <b.word>]{and_so}<b.he> {meets} <a.him>."
      - "<a> {meets} [=b <a.his> <b.kin> <b.word>]{and_so}<a.he> {meets} <b.him>."
      - "<a> {thinks} <a.he> {own_deed}. <b> {thinks} <b.he> {own_deed}. <a.he> {human}."
      - "<a> {handles} [<a.his> {object}]. <b> {meets} <a.him>{and_so}<b.he> {own_deed}."
      - "[=a <a.head>, a <a.kin> from [{foreign}]], {meets} <b>{and_so}<a.he> {human}."
      - "<b> {meets} [=a <a.head>, a <a.kin> from [{foreign}]]{and_so}<b.he> {meets} <a.him>."
