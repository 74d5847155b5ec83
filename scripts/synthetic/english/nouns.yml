# More templates, in which a noun's meaning or a sentence's shape decides who is who.
types:
  ORGANIZATION: [business, office]
  EVENT: [event]
  OBJECT: [product, vehicle]
entities:
  rare_man: ["{brand}", "{brand}", "{brand} {surname}"]
  rare_woman: ["{brand}", "{brand}", "{brand} {surname}"]
  full_man: ["{male_name} {surname}"]
  full_woman: ["{female_name} {surname}"]
  business: ["{brand}", "{brand} {trade}", "{known_firm}"]
  office: ["the {counter}", "the {counter}", "{our} {counter}"]
  event: ["the {event}", "the {event}", "{our} {event}", "{article} {event}"]
  product: ["a new {product}", "the {product}", "{article} {quality} {product}"]
  tool: ["{software}", "{software}", "the {program}", "{our} {program}", "this {program}"]
  vehicle: ["{our} {vehicle}", "the {vehicle}", "{article} {quality} {vehicle}"]
words:
  country: Spain|Kenya|Brazil|Norway|Canada|Japan|Egypt|Poland|Peru|Italy|India|China|Mexico|Germany|Turkey|Nigeria|Greece|Chile|Vietnam|Australia|Ireland|Sweden|Portugal|Argentina
  town: Lisbon|Oslo|Nairobi|Denver|Osaka|Lima|Cairo|Dublin|Prague|Toronto|Madrid|Seoul|Berlin|Chicago|Mumbai|Geneva|Boston|Naples|Warsaw|Glasgow|London|Sydney|Munich|Seattle
  known_firm: Amazon|Samsung|Siemens|Toyota|Boeing|Intel|Sony|Nokia|Netflix|Airbus|Pfizer|Adobe|Oracle|Shell|Ford|IBM|Disney|Uber|Lego|Ikea|Microsoft|Google|Apple
  medicine: penicillin|ibuprofen|morphine|insulin|paracetamol|metformin|warfarin|codeine|amoxicillin|heparin
  illness: malaria|diabetes|asthma|cancer|measles|pneumonia|tuberculosis|arthritis|influenza|cholera
  tongue: Swahili|Finnish|Portuguese|Hindi|Korean|Welsh|Latin|Arabic|Mandarin|Hebrew
  sport: cricket|rugby|golf|hockey|tennis|basketball|volleyball|baseball
  instrument: violin|cello|piano|flute|trumpet|harp|banjo|clarinet
  river: Danube|Nile|Thames|Rhine|Ganges|Volga|Mekong|Seine
  software: Linux|Rust|Java|Docker|Excel|Git|Django|Postgres|Kotlin|React|Ruby|Firefox|{brand}
  program: library|script|plugin|app|module|parser|database|editor|framework|function|server|website|tool|compiler
  product: phone|tablet|engine|camera|vaccine|drone|chip|printer|scooter|watch|console|speaker|battery|headset
  vehicle: car|van|bike|truck|motorbike|tractor|bus|jeep
  part: engine|battery|clutch|radiator|chain|gearbox|windscreen|exhaust
  counter: bank|clinic|hotel|airline|shop|garage|school|council|pharmacy|restaurant|embassy|bakery|agency|hospital|museum|insurer
  event: meeting|exam|concert|interview|party|workshop|wedding|match|appointment|lesson|launch|conference|flight|deadline|rehearsal|call
  contacts: rang|phoned|emailed|wrote to|contacted|asked|went to|complained to|checked with
  replies: "said that [the form] was missing|told <a.him> to wait|promised [a refund]|were very helpful|never replied|have no [rooms]|will call back {when}|close at [six]|asked for [a receipt]|sent [a letter]|apologised|do not take [cards]|are fully booked"
  never: "never answered|were closed|could not help|were very kind|want [more money]|have not replied"
  ships: "would go on [sale] {when}|costs [a fortune]|will be cheaper|is faster than [the old one]|comes in [three colours]|would be ready soon"
  tows: "had <v.him> towed|sold <v.him>|pushed <v.him> to [a garage]|left <v.him> {where}|drove <v.him> slowly"
  either_name: "{male_name}|{female_name}"
  nation: country|nation
  remedy: drug|medicine|medication
  disease: disease|illness|infection
  game: game|sport
  outfit: company|firm|business|group
  surprise: surprise|relief|horror|delight|annoyance
  departure: death|retirement|resignation|departure
  boasts: "would pay|would be late|had passed [the exam]|was leaving|had found [a flat]|would write soon"
  thanks_for: thanked|praised|forgave|paid|admired
  favour: help|advice|patience|work|kindness|honesty
  she_or_he: She|He
  rival: government|union|court|council|ministry|regulator|market
  medic: doctor|nurse|surgeon|physician|specialist
  nearby: weather|food|hotel|journey|price|driver|coast|crowd|ticket|noise|light|service|road|view|owner|smell
  judged: was awful|was lovely|was strange|seemed fine|was better than expected|did not help|surprised [everyone]
  patient: patient|child|runner|visitor
  moves: move|cancel|postpone|attend|skip|reschedule|confirm|shorten|record|join
  moved: moved|cancelled|postponed|missed|enjoyed|recorded|organised|forgot
  runs: "starts at [nine]|lasts [two hours]|went well|was cancelled|ended early|takes [place] {where}|was [a success]|has been delayed|will be short"
  uses: use|chose|switched to|installed|tried|rely on|recommend|wrote|tested|prefer
  tough: "is {simple} to {operate}|was {simple} to {operate}|is very {simple} to {operate}|is not {simple} to {operate}|is {simple} to {operate} and runs fast"
  simple: easy|hard|simple|difficult|quick|fun|safe|cheap|tricky|pleasant
  operate: learn|use|install|set up|maintain|extend|work with|debug|configure|update|read|follow
  computes: "runs on [most systems]|is free|supports [plugins]|has [good documentation]|crashes often|needs [little memory]|reads [text files]|is fast|returns [a list]|works offline"
  of_place: "has [ten million people]|is popular with [tourists]|has changed a lot|is known for [music]|was hit by [floods]|is expensive|has [a long history]|is growing fast"
  visits: flew to|moved to|travelled to|visited|grew up in|worked in|returned to|studied in
  likes: loved|liked|missed|hated|admired|knew|explored|never left
  boss: CEO|chairman|founder|president|director|head|treasurer
  resigns: "resigned {when}|stepped down|retired|was dismissed|spoke {when}|gave [an interview]"
  led: had led|joined|founded|had run|left|rebuilt|sold|defended
  calling: singer|actor|author|senator|striker|painter|chef|poet|minister|scientist|billionaire|coach|novelist|film star
  kin_man: brother|son|nephew|grandson|uncle|boyfriend
  kin_woman: sister|daughter|niece|granddaughter|aunt|girlfriend
  age: six|nine|twelve|twenty|thirty|older|younger|still [a student]|very tall|married
  work: book|speech|letter|diary|memoir|essay|review|first film|latest column|report|will|blog
  writes: "describes [the war]|praises [{town}]|blames [the government]|recalls [a long winter]|thanks [the staff]|calls for [reform]|admits [a mistake]|says little"
  front: On|During|After|Before|At [the end] of
  outing: visit|trip|shift|walk|holiday|first day|lecture|stay
  fronting: Opening|Holding|Forgetting|Dropping|After selling|Before packing|While cleaning|Having lost|Without checking
  treats: examined|treated|saw|visited|operated on|questioned
  prescribes: "prescribed [{medicine}]|ordered [a scan]|wrote [a prescription]|recommended [rest]|diagnosed [{illness}]"
  suffers: "had [a fever]|complained of [pain]|was coughing|recovered quickly|was sent [home]|has [{illness}]"
  tells: told|promised|assured|informed|texted
  joins: met|married|rang|called|visited|ran into|spoke to|sat with|wrote to|picked up|danced with|works with|lives with|argued with|had [dinner] with|caught up with|waited for|fell in [love] with
  together: "{human_pair}|{human_pair}|have [two children]|became [friends]|agreed on [a date]|had [coffee]|discussed [the {object}]|got on well|bought [a {object}]|never spoke again|are getting married|were both {feeling}|decided to {act}|live in [{town}]|split [the bill]|walked to [the {site}]"
  shared: house|wedding|friendship|conversation|first child|project|plan|evening
  went: was lovely|was short|surprised [everyone]|is well known|came later
  settles: sat on|jumped onto|slept on|hid under|lay on|climbed onto|knocked over|chewed|sniffed|curled up on
  feels: "was {animal_mood}|looked {animal_mood}|seemed {animal_mood}|fell asleep|yawned|wanted [food]|would not move|{beast}"
  animal_mood: sleepy|hungry|frightened|bored|exhausted|happy|restless|ill|tired|thirsty
  companion: friend|colleague|neighbour|cousin|classmate|boss|flatmate|partner
  anyone: Someone|Somebody|A {job}|Each {job}|Every {job}|A customer|The user
  leaves_behind: forgot|lost|left|dropped|brought|must bring|can update
  produces: wrote|handed in|submitted|finished|brought|sent|prepared|presented
  paper: essays|reports|forms|drawings|proposals|applications|answers|invoices|drafts|poems
  reviews: marked|read|filed|printed|corrected|signed|copied|published|scanned|stapled
templates:
  # "They" for two who were named apart corefers with neither.
  - cast: {a: man|woman|named_man|named_woman|worker, b: man|woman|named_man|named_woman|worker}
    weight: 4
    texts:
      - "<a> {joins} <b>{aside}. {then}[they] {together}."
      - "<a> {joins} <b>{aside}. [They] {together}."
      - "<a> {joins} <b> in [{year}]. [They] {together}."
      - "<a> {joins} <b>, and [they] {together}."
      - "<a> {joins} <b>{aside}. [=t They] {together}. {then}[=t they] {together}."
      - "<a> {joins} <b>. [[Their] {shared}] {went}."
      - "When <a> {joins} <b>, [they] {together}."
      - "<a> {human}. <b> {arrives}, and [they] {together}."
  - cast: {a: man|named_man, b: woman|named_woman, p: animal, c: people}
    either_order: true
    weight: 2
    texts:
      - "<a> {joins} <b>{aside}. [They] {together}, and then <b.he> {human}."
      - "<a> {joins} <b>. [They] {together}. <a.he> {human}."
      - "<a> {joins} [<a.his> {companion}]{aside}. [They] {together}."
      - "<a> took [<a.his> {pet}] to [the {site}]. [They] {human_pair}."
      - "<a> {joins} <c>{aside}. <c.he> {human}."
      - "[=t {anyone}] {leaves_behind} [[=t their] {object}]{aside}."
  - cast: {p: animal, t: thing, c: people, w: worker}
    weight: 2
    texts:
      - "<p> {settles} <t>{aside}. <p.he> {feels}."
      - "<p> {settles} <t> because <p.he> {feels}."
      - "<p> {settles} <t>. <t.he> {inert}."
      - "<c> {produces} [=k <c.his> {paper}], and <w> {reviews} [=k them]."
      - "<c> {produces} [<c.his> {paper}], and <w> {thanks_for} <c.him>."
  - cast: {a: man|woman|named_man|named_woman|people}
    weight: 4
    texts:
      - "<a> {visits} [=p {country}]{aside}. <a.he> {likes} [=p the country]."
      - "<a> {visits} [=p {town}] because <a.he> {likes} [=p the city]."
      - "<a> {visits} [=p {town}] in [=q {country}]. [=q The country] {of_place}."
      - "<a> left [=q {country}] for [=p {town}]. [=p The city] {of_place}."
      - "[=p {country}] {of_place}. [=p The {nation}] also {of_place}."
      - "<a> WAS given [=p {medicine}] {when}. [=p The drug] helped <a.him>."
      - "<a> took [=p {medicine}] for [=q {illness}]. [=p The {remedy}] is cheap, and [=q the disease] is common."
      - "<a> caught [=p {illness}] in [{country}]. [=p The {disease}] left <a.him> weak."
      - "<a> learned [=p {tongue}] in [{town}]. <a.he> found [=p the language] beautiful."
      - "<a> took up [=p {sport}] in [{year}]. [=p The {game}] made <a.him> famous."
      - "<a> bought [=p a {instrument}] {when}. [=p The instrument] {inert}."
      - "<a> crossed [=p the {river}] {when}. [=p The river] was very high."
      - "<a> adopted [=p a {pet}] {when}. [=p The animal] {beast}."
      - "<a> parked [=p a {vehicle}] {where}. [=p The vehicle] {inert}."
  - cast: {a: man|woman|named_man|named_woman|people, f: business}
    weight: 2
    texts:
      - "<a> {visits} [{country}]{aside}. [The {nearby}] {judged}."
      - "<a> {visits} [{town}]. [The {nearby}] {judged}, and [the {nearby}] {judged}."
      - "<a> bought [a {vehicle}] from <f>. [The {nearby}] {judged}."
      - "<a> played [{sport}] {where}. [The {nearby}] {judged}."
      - "<f> {business}. [The {rival}] {business}."
      - "<a> {human}. [The {outfit}] {business}."
  - cast: {a: full_man|full_woman, f: business, g: business}
    weight: 3
    texts:
      - "[=a The ^{boss} of <f>, <a.word>], {resigns}. <a.he> {led} [=f the company] in [{year}]."
      - "[=a The ^{boss} of <f>] {resigns}. <a.he> {led} [=f the {outfit}]."
      - "[=a {either_name} ^{surname}, {boss} of <f>], {resigns}. [=f The {outfit}] {business}."
      - "<a> joined <f> in [{year}]. <a.he> is now [[=f the company 's] {boss}]."
      - "<a> {led} <f>. [=f The {outfit}] {business}, and <a.he> {human}."
      - "<a> {lives}. [=a The {calling}] {works}."
      - "<a> won [a prize] {when}. [=a The {calling}] thanked [<a.his> family]."
      - "<f> {announces} that <f.he> would buy <g>. [<f.his> {asset}] did not change."
      - "<f> {business}. [=f The {outfit}] {announces} that <f.he> {business}."
  - cast: {a: man|woman|named_man|named_woman, f: office, b: business, t: product}
    weight: 3
    texts:
      - "<a> {contacts} <f>, and [=f they] {replies}."
      - "<a> {contacts} <f>{aside}. [=f They] {replies}."
      - "[=me I] {contacts} <f> but [=f they] {never}. [=me I] {i_do}."
      - "[=me I] {contacts} <b> {when}. [=b They] {never}."
      - "<b> {launches} <t>. [=b They] {thinks} <t.he> {ships}."
      - "<b> {launches} <t> {when}. <t.he> {ships}."
      - "<b> {launches} <t>, and [[=b their] customers] love <t.him>."
      - "<a> {contacts} <b> about <t>. [=b They] replaced <t.him>."
  - cast: {e: event, a: man|woman|named_man|named_woman}
    weight: 2
    texts:
      - "<e> is on [{day}]. {ask} [you] {moves} <e.him>?"
      - "<e> is {where} {when}. [=me I] cannot {moves} <e.him>."
      - "<e> was planned for [{month}], but <a> {moved} <e.him>."
      - "<e> is at [noon]. Please {moves} <e.him>, or shift <e.him> to [{day}]."
      - "<a> booked <e> for [{day}]. <e.he> {runs}."
      - "[=us We] had <e> {when}. <e.he> {runs}."
  - cast: {t: tool, s: thing|product}
    weight: 2
    texts:
      - "[=us We] {uses} <t> for [the {object}s]. <t.he> {tough}."
      - "[=me I] {uses} <t> at [work]. <t.he> {computes}."
      - "[=me I] {uses} <t> because <t.he> {tough}."
      - "<t> {computes}. <t.he> {tough}."
      - "<t> {computes}. [It] is {simple} to {operate} <t.him>."
      - "[=us We] {handles} <s>. <s.he> {tough}."
      - "[=us We] {uses} <t>. [It] {vague}."
  - cast: {v: vehicle, a: man|woman}
    texts:
      - "<v> would not start. [The {part}] was {state}. <a> {tows}."
      - "<v> stopped {where}, so <a> {tows}."
  - cast: {a: named_man|named_woman|full_man|full_woman, b: like a}
    weight: 4
    texts:
      - "<a> {meets} <b>. In [<b.his> {work}], <b.again> {writes}."
      - "<a> {meets} <b>. In [<a.his> {work}], <a.again> {writes}."
      - "<a> {human}. In [<b.his> {work}], <b> {writes}."
      - "<a> {works}. {front} [<b.his> {outing}], <b> {human}."
      - "<a> {meets} <b>{aside}. {fronting} [<b.his> {object}], <b.again> {human}."
      - "<a> {lives}. Like [<b.his> {kin_man}], <b> {works}."
      - "<a> {human}. When <b.he> was {age}, <b> moved to [{town}]."
      - "<a> {human}. To [<a.his> {surprise}], <b> {arrives}."
      - "<a> {works}. After [<a.his> {departure}], <b> took over."
      - "<a> {tells} <b> that <a.he> {boasts}."
      - "<a> {gives} <b> [<a.his> {object}]."
      - "<a> {thanks_for} <b> for [<b.his> {favour}]."
  - cast: {a: man|woman|named_man|named_woman|rare_man|rare_woman}
    weight: 2
    texts:
      - "<a> has [=k a {kin_woman}]. [[=k Her] name] is [{female_name}]. [=k She] is {age}."
      - "<a> has [=k a {kin_man}]. [[=k His] name] is [{male_name}]. [=k He] {lives}."
      - "<a> has [=k a {pet}]. [[=k Its] name] is [{brand}]. [=k It] {beast}."
      - "<a> has [=k a ^{kin_woman} called {female_name}]. [=k She] is {age}."
  - cast: {a: rare_man|rare_woman, p: animal, t: thing}
    weight: 2
    texts:
      - "<a> {owns} <p>. <a.he> {pets} <p.pet>."
      - "<a> {handles} <t>. <a.he> {handles} <t.him>{aside}."
      - "<a> {lives}. <a.he> {works}."
  - cast: {b: named_man|named_woman}
    texts:
      - "[=d Dr. {surname}] {treats} [the patient]. [=d {she_or_he}] {prescribes}."
      - "[=d The {medic}] {treats} [the {patient}]. [=d {she_or_he}] {prescribes}."
      - "[Dr. {surname}] {treats} [=p the {patient}]. [=p {she_or_he}] {suffers}."
      - "[The {medic}] {treats} [=p the {patient}]. [=p {she_or_he}] {suffers}."
      - "<b> {suffers}. [The doctor] {treats} <b.him> and {prescribes}."
