# Templates in which the verb, the order of the clauses or the text itself tells what a pronoun is.
types:
  ORGANIZATION: [collective]
entities:
  foreign_man: ["{foreign}", "{foreign}", "{foreign} {foreign}", "{foreign} {surname}", "{brand}"]
  foreign_woman: ["{foreign}", "{foreign}", "{foreign} {foreign}", "{foreign} {surname}", "{brand}"]
  # A name that is usually the other gender's.
  unusual_man: ["{female_name} {foreign}"]
  unusual_woman: ["{male_name} {foreign}"]
  first_worker: ["the {trade_of.job}"]
  second_worker: ["the {trade_of2.job}"]
  collective: ["the {counter}", "the {body}", "the {authority}", "the {authority}", "{brand}", "{known_firm}", "{brand} {trade}", "{our} {provider}"]
  mate_man: ["[=me my] {pal_man}", "[=me my] {pal}", "{male_name}", "this guy"]
  mate_woman: ["[=me my] {pal_woman}", "[=me my] {pal}", "{female_name}", "this girl"]
  gadget: ["[=me my] {gadget}", "the {gadget}", "the new {gadget}", "this {gadget}", "that {gadget}"]
  first_thing: ["{fit.noun}"]
  second_thing: ["{fit2.noun}"]
tables:
  # What only this kind of thing does, and what is done only to it.
  fit:
    - {noun: a dog|the puppy|a stray dog, does: "barked|growled|wagged happily|was hungry|licked [a hand]", done: fed|walked|stroked|adopted}
    - {noun: a cat|the kitten, does: "purred|meowed|was asleep|scratched [the sofa]", done: fed|stroked|rescued}
    - {noun: a bird|a pigeon|the parrot|a wasp, does: flew away|was singing|flapped about|landed nearby, done: freed|chased off|fed}
    - {noun: a horse|the cow|a goat, does: was grazing|kicked|was limping|galloped off, done: rode|fed|milked|saddled}
    - {noun: the soup|a stew|the pie|a cake|the pizza|the bread, does: tasted great|was too salty|was delicious|had gone stale|was undercooked, done: ate|cooked|reheated|tasted|baked|sliced}
    - {noun: the tea|some milk|the coffee|the wine|the juice, does: tasted sour|spilled|was too sweet|had gone cold, done: drank|sipped|poured|stirred}
    - {noun: a vase|the glass|a mirror|the mug|a plate, does: "shattered|cracked|broke into [pieces]|was chipped", done: smashed|glued|washed|polished}
    - {noun: a letter|the novel|an email|the report|a note|the article, does: "was full of [typos]|was badly written|said very little|was ten pages long", done: read|wrote|translated|signed|printed|edited}
    - {noun: the phone|an alarm|the doorbell, does: "rang|kept buzzing|went off|was out of [battery]", done: answered|silenced|charged|switched off}
    - {noun: the laptop|a server|the printer|the app, does: "crashed|froze|would not boot|needed [an update]", done: rebooted|restarted|unplugged|upgraded}
    - {noun: a car|the bus|a van|the truck|the train, does: "sped off|stalled|had [a flat tyre]|braked hard|ran out of [fuel]", done: drove|parked|towed|boarded}
    - {noun: a boat|the ferry|a canoe, does: sank|capsized|was leaking|drifted away, done: rowed|moored|sailed}
    - {noun: a plane|the helicopter|a drone, does: took off|landed safely|was flying low, done: flew|landed|refuelled}
    - {noun: a tree|the rose|a fern|the hedge, does: "was wilting|blossomed|grew fast|had lost [some leaves]", done: watered|pruned|planted}
    - {noun: a candle|the fire|the stove|a lamp, does: went out|flickered|burned brightly, done: lit|blew out|put out}
    - {noun: the door|a gate|the window|the drawer, does: creaked|slammed shut|was locked|swung open, done: locked|shut|opened|unlocked}
    - {noun: a coat|the shirt|a dress|the sweater, does: "did not fit|had shrunk|was too tight|was missing [a button]", done: wore|ironed|tried on|folded}
    - {noun: a song|the tune|a film|the podcast, does: "was catchy|lasted [an hour]|sounded familiar|had [a sad ending]", done: hummed|watched|replayed|recorded}
    - {noun: the ice|the snow|the butter, does: melted|was thawing|froze hard, done: melted|scraped off}
    - {noun: a knife|the saw|an axe, does: was blunt|was very sharp|cut well, done: sharpened|wiped}
    - {noun: a ball|a balloon, does: bounced|rolled away|burst, done: kicked|threw|caught|inflated}
    - {noun: the bill|a fine|the rent|a loan, does: "was overdue|came to [ninety dollars]|had doubled", done: paid|settled|disputed}
    - {noun: a box|the bag|a suitcase|the jar|the pot, does: "was empty|was already full|had no [lid]|overflowed", done: emptied|filled|unpacked|sealed}
    - {noun: the shelf|a table|the bench|a wall, does: "wobbled|was made of [oak]|collapsed|was dusty", done: painted|dusted|sanded}
  trade_of:
    - {job: mechanic|plumber|electrician|carpenter|technician, does: "fixed [the fault]|had brought [the wrong tools]|needed [a spare part]|finished [the repair]"}
    - {job: nurse|doctor|surgeon|dentist|therapist|physician, does: "prescribed [rest]|examined [the wound]|had other [patients]|changed [the bandage]"}
    - {job: teacher|tutor|lecturer|instructor, does: "marked [the essays]|had [a class] to teach|explained [the lesson]"}
    - {job: lawyer|judge|attorney|paralegal, does: "was due in [court]|had read [the contract]|lost [the case]"}
    - {job: cook|chef|baker|waiter, does: "had burnt [the sauce]|served [dinner]|was baking [bread]"}
    - {job: driver|pilot|courier, does: "took [a wrong turn]|had parked badly|delivered [the parcel]"}
    - {job: secretary|receptionist|clerk|assistant, does: "answered [the phones]|booked [the room]|filed [the papers]"}
    - {job: accountant|auditor|cashier|analyst, does: "checked [the figures]|found [an error] in [the accounts]|counted [the money]"}
    - {job: cleaner|janitor|housekeeper, does: "had mopped [the floor]|emptied [the bins]|swept [the hall]"}
    - {job: developer|engineer|programmer|designer, does: "wrote [the code]|fixed [a bug]|drew [the plans]"}
    - {job: hairdresser|tailor|barber, does: "had [sharp scissors]|cut too much off|took [measurements]"}
    - {job: farmer|gardener|laborer, does: "planted [potatoes]|dug [a ditch]|had [muddy boots]"}
    - {job: editor|writer|librarian|reporter, does: "corrected [the draft]|knew [many books]|missed [a deadline]"}
    - {job: sheriff|guard|officer|detective, does: "made [an arrest]|was on [patrol]|searched [the house]"}
    - {job: manager|supervisor|chief|director, does: "ran [the department]|approved [the budget]|hired [new staff]"}
words:
  # After these verbs, "because he" is mostly the subject, or mostly the object.
  subject_causes: apologised to|apologized to|phoned|confessed to|lied to|annoyed|amazed|frightened|bored|disappointed|impressed|confided in|begged|worried|charmed|cheated|wrote to
  subject_reason: "had been rude|wanted [advice]|felt guilty|needed [money]|talked too much|was lonely|had made [a mistake]|forgot [the date]|was sorry|needed [a lift]|wanted to talk"
  object_causes: thanked|praised|blamed|admired|punished|scolded|congratulated|fired|envied|trusted|feared|pitied|criticised|rewarded|hired|comforted|hated|respected|arrested|sued|promoted|consoled
  object_reason: "had helped|was so brave|had won|broke [the rules]|did [good work]|was always late|had lied|knew [the trade]|had stolen [a {object}]|never gave up|was crying|had passed [the test]|deserved no less"
  asks: asked|asked|wondered with|checked with
  could: "could come|had seen [the {object}]|needed [help]|was {feeling}|would stay|knew [the way]|had eaten"
  advises: warned|advised|reminded|told|convinced
  should: "should rest|ought to leave|should see [a doctor]|had to pay|must hurry|should try again|looked tired"
  passes: lent|gave|handed|sent|sold|passed|mailed
  receives: "was grateful|promised to be careful|said [thanks]|needed [one]|had asked twice|had none"
  urges: asked|told|begged|reminded|wanted|persuaded|ordered
  authority: police|government|council|committee|jury|team|band|army|department|management|post office|city|family|staff|tax office|help desk|support team
  provider: bank|insurer|school|gym|agency|employer|phone company|dentist's office|union
  they_do: "{replies}|{never}|raised [prices]|are looking into [the matter]|want [proof]|charged [a fee]|have closed [the case]|are hiring|apologised|said [no]|lost [the paperwork]|do not deliver there"
  they_say: "will appeal|were sorry|had no [choice]|are reviewing [the rules]|need more [time]|would pay|have found [the cause]"
  when_clause: When|After|Before|Although|Because|As soon as|While|Once|Since|Though|Even though|If|Whenever|By [the time]|Until
  did_first: "got [home]|woke up|was {age}|heard [the news]|retired|finished [school]|arrived {where}|moved to [{town}]|{handles} [the {object}]|had no [money]|felt {feeling}|left [the {site}]|{career.deed}|could answer|won [the prize]|became famous"
  did_then: "{human}|{human}|{handles} [a {object}]|{works}|made [tea]|went to [bed]|called [a taxi]|{career.deed}|kept working|worked as [a {job}]"
  opening: In|With|For|Despite|After|During|On|Before|Thanks to|In spite of|Throughout|From|At|By|Unlike|Without
  possession: "{work}|{outing}|{object}|youth|age|career|illness|first year|own account|statement|birthday|time abroad|injury|success|last interview|early days"
  firm_thing: annual report|statement|filing|first year|defence|size|latest update|reply|debts|website
  participle: "{fronting}|After losing|Clutching|Ignoring|Tired of|Proud of|Worried about|To protect|Hoping to sell|Looking for|Unable to find"
  filler: "[The {nearby}] {judged}.|[It] {weather}.|[The {object}s] were {state}.|[Nothing] happened for [an hour].|[The streets] were empty.|[A bell] rang somewhere.|[Prices] kept rising.|[The lights] went out.|[Hours] passed.|[The wind] picked up.|There was [a long queue].|[Traffic] was heavy.|[The shops] had closed.|[The work] took [all day].|[Rain] fell on [the roofs].|[The {site}] {shut}."
  human_filler: "[{male_name}] {human}.|[{female_name}] {human}.|[The {crowd}] were {feeling}.|[Everyone] waited.|[{count} {job}s] came by.|[Nobody] {noticed}.|[{female_name}] {meets} [{male_name}]."
  at_last: "|Finally |At last |Eventually |In [the end] |By [evening] |Still, |Only then "
  gadget: phone|laptop|charger|wifi|update|game|app|car|bike|headset|show|episode|playlist|build|fridge|pr|ticket|link
  pal: friend|roommate|boss|coworker|neighbor|cousin|bestie|ex|landlord|manager|prof
  pal_man: bro|brother|dad|bf|boyfriend|husband|uncle|son|buddy|grandpa
  pal_woman: sis|sister|mom|mum|gf|girlfriend|wife|aunt|daughter|grandma
  filler_word: "||lol |ok so |omg |ugh |btw |tbh |yeah |so |haha |hey |honestly |wait "
  tail: "|| lol| tho| haha| tbh| rn| again| btw| smh| idk| :)| lmao|...|!!"
  joiner: ", | and | but |. |... | - | so | cuz | bc "
  chat_human: "is so mad|never texts back|was super nice|cant come|says [hi]|is gonna be late|wont stop talking|just left|got [a new job]|loved [the gift]|doesnt care|kinda freaked out|'s sick|'s on [the way]"
  chat_thing: "keeps crashing|is so slow|died|sucks|works now|was amazing|wont load|is kinda broken|'s not working|'s so good|costs too much|just stopped"
  chat_does: texted|called|saw|met|ran into|asked|talked to|pinged|messaged|visited
  chat_uses: got|tried|fixed|restarted|dropped|checked|bought|installed|lost|finished
  chat_likes: love|hate|need|cant find|wanna return|gotta fix|dont like|miss
templates:
  # What the verb fits.
  - cast: {t: first_thing, u: second_thing, a: man|woman|named_man|named_woman}
    weight: 6
    texts:
      - "<a> put <t> {inside} <u>. <t.he> {fit.does}."
      - "<a> put <t> {inside} <u>. <u.he> {fit2.does}."
      - "<a> left <t> near <u> and {fit.done} <t.him>."
      - "<a> left <t> near <u> and {fit2.done} <u.him>."
      - "<t> was next to <u>. <a> {fit.done} <t.him>."
      - "<t> was next to <u>, and <u.he> {fit2.does}."
      - "<a> moved <t> away from <u> because <t.he> {fit.does}."
      - "<a> moved <t> away from <u> because <u.he> {fit2.does}."
      - "<t> hit <u>, and <u.he> {fit2.does}."
      - "<t> fell on <u>. {then}<t.he> {fit.does}."
      - "<a> {fit.done} <t> {where} while looking at <u>. <t.he> {fit.does}."
      - "<a> took <t> out of [the {object}] and {fit.done} <t.him>."
      - "<a> found <t> in [the {site}]. {then}<t.he> {fit.does}."
  - cast: {f: trader|business, g: rival_trader, t: ware|product, a: star_man|star_woman}
    weight: 5
    texts:
      - "<f> {launches} <t> in [{year}]. <f.he> {firm_does}."
      - "<f> {launches} <t>{aside}. <t.he> {ships}."
      - "[=f <f.head>, a unit of <g>], started making [{product}s] in [{year}]. <f.he> {firm_does}."
      - "[=f <f.head>, a {any_firm} from [{town}]], sells [{food.noun}]. <f.he> moved into [{country}] in [{year}]."
      - "<f> makes [{object}s] and exports [{food.noun}]. <f.he> {business}."
      - "[<f.s> {asset}] {matters}, and <f.he> {business}."
      - "[<f.s> sales] rose {when}, but <f.he> {business}."
      - "[<f.s> {boss}] {resigns}. <f.he> {business}."
      - "[<f.s> new {product}] {ships}. <f.he> {announces} so {when}."
      - "[The ^{boss} of <f>] {opines} <f.he> {business}."
      - "<f> {appoints} <a> after [<a.his> {work}] appeared."
      - "<a> met [=me me] at <f> and showed [=me me] [<a.his> {work}]."
      - "[I] started at <f> in [{year}] and helped with [[=x his] {work}]. [=x He] {human}."
      - "[We] visited <f> {when} and liked [[=x her] {work}]. [=x She] {human}."
  # Two of one gender.
  - cast: {a: named_man|named_woman|man|woman|full_man|full_woman, b: like a}
    weight: 7
    texts:
      - "<a> {subject_causes} <b> because <a.he> {subject_reason}."
      - "<a> {object_causes} <b> because <b.he> {object_reason}."
      - "<a> {object_causes} <b>{aside}. <b.he> {object_reason}."
      - "<a> {subject_causes} <b>{aside}. <a.he> {subject_reason}."
      - "<a> {object_causes} <b> for [<b.his> {favour}]."
      - "<a> asked <b> whether <b.he> {could}."
      - "<a> asked <b> if <b.he> {could}."
      - "<a> {advises} <b> that <b.he> {should}."
      - "<a> {tells} <b> that <a.he> {boasts}."
      - "<a> {passes} <b> [a {object}], and <b.he> {receives}."
      - "<a> {passes} [a {object}] to <b> because <b.he> {receives}."
      - "<a> borrowed [a {object}] from <b> because <a.he> {subject_reason}."
      - "<a> {urges} <b> to {handle} [<b.his> {object}]."
      - "<a> promised <b> to {handle} [<a.his> {object}]."
      - "<a> {meets} <b>, but <b.he> was not at [home]."
      - "<a> rang <b> twice, but <b.he> did not answer."
      - "<a> visited <b> in [hospital]. <b.he> {suffers}."
      - "<a> beat <b> {when}. <a.he> won [the title]."
      - "<a> lost to <b>, who {object_reason}. <a.he> was {feeling}."
      - "<a> {meets} <b> and asked <b.him> to {help} <a.him>."
      - "<a> {meets} <b>. <a.he> {gives} <b.him> [a {object}]."
      - "<a> was {object_causes} by <b> because <a.he> {object_reason}."
      - "[=a <a.head>, a friend of <b>], {human}. <a.he> {works}."
      - "[=k <a.s> {companion}] {arrives}. [=k <a.pronoun>] {meets} <a.again>."
      - "<a> succeeded <b> as [{boss}]. <a.he> will start in [{month}]."
      - "<a> replaces <b>, who {resigns}. <a.he> {led} [{brand}]."
  - cast: {a: first_worker, b: second_worker}
    weight: 4
    texts:
      - "<a> {meets} <b> because <a.he> {trade_of.does}."
      - "<a> {meets} <b> because <b.he> {trade_of2.does}."
      - "<a> {meets} <b> after <b.he> {trade_of2.does}."
      - "<a> {meets} <b>{aside}. <a.he> {trade_of.does}."
      - "<a> {object_causes} <b> because <b.he> {object_reason}."
      - "<a> {subject_causes} <b> because <a.he> {subject_reason}."
      - "<a> {meets} <b> and {object_causes} <b.him> for [<b.his> {favour}]."
      - "<a> {meets} <b> and asked <b.him> to {act}."
      - "<a> {advises} <b> that <b.he> {should}."
      - "<a> {trade_of.does}. {then}<a.he> {meets} <b>."
  # "They" for an institution.
  - cast: {f: collective|institute|trader, a: man|woman|named_man|named_woman, t: thing}
    weight: 4
    texts:
      - "<a> {contacts} <f>{aside}. [=f They] {they_do}."
      - "<f> {announces} [=f they] {they_say}."
      - "<f> {announces} {when} that [=f they] {they_say}. [=f They] {they_do}."
      - "<f> changed [[=f their] {asset}] again."
      - "<a> sent <t> back to <f>, and [=f they] replaced <t.him>."
      - "<a> bought <t> from <f>. [=f They] {they_do}, so <a.he> {contacts} [=f them]."
      - "[=me I] like <f> because [[=f their] {asset}] never change."
      - "<f> wrote to <a> {when}. [=f They] {they_do}."
      - "Ask <f>. [=f They] should know."
      - "[=us We] {contacts} <f> about <t>, but [=f they] {never}. [=us We] will try [=f them] again."
      - "<a> works for <f>. [=f They] pay <a.him> well."
  # A pronoun before its noun.
  - cast: {a: named_man|named_woman|full_man|full_woman|man|woman|worker|foreign_man|foreign_woman|people, b: like a, c: man|woman}
    weight: 8
    texts:
      - "{when_clause} <a.he> {did_first}, <a> {did_then}."
      - "{when_clause} <a.he> {did_first}, <a> {did_then}. {then}<a.he> {human}."
      - "{when_clause} <a.he> {did_first}, <a> {meets} <c>."
      - "{opening} [<a.his> {possession}], <a> {did_then}."
      - "{opening} [<a.his> {possession}] {where}, <a> {meets} <c>."
      - "{participle} [<a.his> {object}], <a> {did_then}."
      - "{participle} [<a.his> {object}], <a> {meets} <c>. <a.he> {human}."
      - "{filler} {when_clause} <a.he> {did_first}, <a> {did_then}."
      - "{filler} {opening} [<a.his> {possession}], <a> {did_then}."
      - "[<a.his> {object}] in [hand], <a> {did_then}."
      - "With [<a.his> {companion}] away, <a> {did_then}."
      - "{when_clause} [<a.his> {companion}] {arrives}, <a> {did_then}."
      - "{when_clause} [nobody] helped <a.him>, <a> {did_then}."
      - "{when_clause} <a.he> {did_first} <a> {did_then}."
      - "<b> {human}. {when_clause} <b.he> {did_first}, <b.he> {meets} <a>."
      - "<b> {arrives}. {opening} [<a.his> {possession}], <a> {did_then}."
  - cast: {f: trader|firm|institute, t: thing|product|vehicle|event, a: man|woman}
    weight: 3
    texts:
      - "{opening} [<f.his> {firm_thing}], <f> {business}."
      - "{when_clause} <f.he> {industry.deed}, <f> {business}."
      - "To cut [<f.his> costs], <f> {business}."
      - "{when_clause} <t.he> was {state}, <t> {has_quality}."
      - "Despite [<t.his> {detail}], <t> {has_quality}."
      - "{when_clause} <a.he> {handles} <t.him>, <a> {treats_it} <t>."
      - "Before [you] {handle} <t.him>, {handle} <t>."
  # An antecedent some sentences back.
  - cast: {a: man|woman|named_man|named_woman|full_man|full_woman|worker|foreign_man|foreign_woman, t: thing, f: trader}
    weight: 5
    texts:
      - "<a> {enters} [the {site}]. {filler} {filler} {at_last}<a.he> {human}."
      - "<a> {handles} [a {object}]{aside}. {filler} {filler} {filler} {at_last}<a.he> {did_then}."
      - "<a> {human}. {filler} {filler} [Someone] {meets} <a.him>."
      - "<a> {lives}. {filler} {filler} {filler} {filler} [<a.his> {object}] {inert}."
      - "<a> {handles} <t>. {human_filler} {filler} {at_last}<a.again> {handles} <t.again>."
      - "<a> {handles} <t>. <a.he> {human}. <a.he> {meets} [the {crowd}]. {at_last}<a.he> {handles} <t.him>."
      - "<f> {industry.deed}. {filler} {human_filler} [=f The {its_noun}] {firm_does}."
      - "<a> {acquires} [=u a {artifact.noun}]. {filler} {human_filler} {at_last}[=u the {artifact.again}] {has_quality}."
      - "<a> {career.deed}. {filler} {filler} [=a The {career.role}] {career.deed}."
  - cast: {a: man|named_man|full_man, b: woman|named_woman|full_woman, c: people}
    either_order: true
    weight: 2
    texts:
      - "<a> {arrives}. <b> {handles} [a {object}]. <b.he> {human}. {filler} {at_last}<a.he> {human}."
      - "<a> {lives}. <c> {human}. <b> {meets} <c.him>. {at_last}<a.he> {did_then}."
      - "<c> {arrives}. <a> {meets} <b>. {filler} <b.he> {human}. {at_last}<a.he> {meets} <c.him>."
  # Names that tell no gender, or the wrong one.
  - cast: {a: foreign_man, b: woman|named_woman}
    weight: 2
    texts: &pairs
      - "<a> {meets} <b>{aside}. {then}<b.he> {human}."
      - "<a> {meets} <b>{aside}. {then}<a.he> {human}."
      - "<a> {meets} <b> {because} <b.he> {human}."
      - "<a> {meets} <b>. <b.he> {meets} <a.him>{aside}."
      - "<a> {meets} <b>. <a.he> {meets} <b.him>{aside}."
      - "<a> {gives} <b> [a {object}]. <b.he> {handles} [<b.his> {object}]."
      - "<b> {meets} <a>{aside}. <a.he> {human}."
      - "<b> {meets} <a>. <b.he> {meets} <a.him>."
      - "<b> {meets} <a> and {handles} [<a.his> {object}]."
  - cast: {a: foreign_woman, b: man|named_man}
    weight: 2
    texts: *pairs
  - cast: {a: foreign_man, b: foreign_woman}
    either_order: true
    weight: 4
    texts:
      - "<a> {handles} [<a.his> {object}]. {then}<b> {arrives}. <a.he> {meets} <b.him>."
      - "<a> {handles} [<a.his> {object}], and <b> {handles} [<b.his> {object}]. <a.he> {human}."
      - "<a> {meets} [=b <a.his> <b.kin> <b.word>]. <b.he> {human}."
      - "<a> {meets} [=b <a.his> <b.kin> <b.word>]. <a.he> {gives} <b.him> [a {object}]."
      - "[=b <b.head>, a <b.kin> of <a>], {human}. <b.he> {works}."
      - "<b> is [<a.s> <b.kin>]. <b.he> {lives}."
      - "<b> is [<a.s> <b.kin>]. <a.he> {meets} <b.him>{aside}."
      - "[=a <a.title> <a.word>] {meets} [=b <b.title> <b.word>]. <b.he> {human}, and <a.he> {human}."
      - "<a> {thinks} <a.he> {human}. <b> {meets} <a.him>, and <b.he> {human}."
      - "<a> {hurts} <a.self>. <b> {arrives}, and <b.he> {meets} <a.him>."
      - "[=a The ^<a.kin>, <a.word>], {meets} <b>. <a.he> {human}."
  - cast: {a: foreign_man|foreign_woman|foreign_man|foreign_woman|unusual_man|unusual_woman, t: thing, f: trader}
    weight: 4
    texts:
      - "<a> {lives}. <a.he> {works}."
      - "<a> {career.deed}. <a.he> thanked [<a.his> <a.kin>]."
      - "<a> {handles} <t> {where}. <a.he> {handles} <t.him>."
      - "<a> joined <f> in [{year}]. [<a.his> {work}] {matters}."
      - "<f> {appoints} <a> from [{foreign}]. <a.he> {lives}."
      - "<a> is [a <a.kin> and a {job}]. <a.he> {human}."
      - "[=me I] {meets} <a> in [{town}], and <a.he> {meets} [=me me]."
      - "<a> {thinks} <a.he> {human}."
  # Chat.
  - cast: {a: mate_man|mate_woman, t: gadget, f: collective}
    lowercase: true
    weight: 4
    texts:
      - "{filler_word}[=me i] {chat_does} <a>{aside}{joiner}<a.he> {chat_human}{tail}"
      - "{filler_word}<a> {chat_does} [=me me]{joiner}<a.he> {chat_human}{tail}"
      - "{filler_word}{chat_uses} <t>{aside}{joiner}<t.he> {chat_thing}{tail}"
      - "{filler_word}<t> {chat_thing}{joiner}[=me i] {chat_likes} <t.him>{tail}"
      - "{filler_word}<a> {chat_uses} <t>{joiner}<a.he> says <t.he> {chat_thing}{tail}"
      - "did [u] ask <a> about <t>? <a.he> {chat_uses} <t.him>{tail}"
      - "{filler_word}{chat_does} <f>{joiner}[=f they] {never}{tail}"
      - "[anyone] seen <a>? [=me i] owe <a.him> [money]{tail}"
      - "{filler_word}<a> {chat_human}{joiner}tell <a.him> <t> {chat_thing}{tail}"
