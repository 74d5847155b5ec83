# Short English texts in which gender, number, speakers or contrast decide who is who.
# ../grammar.py reads this, and explains the notation.
types:
  PERSON: [people, named]
  OBJECT: [thing, things, object, objects]
  ANIMAL: [animal]
  ORGANIZATION: [firm]
  PLACE: [place, site]
entities:
  man: ["{male_name}", "{male_name}", "{male_name} {surname}", "{male_title} {surname}", "{determiner} {male_noun}"]
  woman: ["{female_name}", "{female_name}", "{female_name} {surname}", "{female_title} {surname}", "{determiner} {female_noun}"]
  named_man: ["{male_name}"]
  named_woman: ["{female_name}"]
  named: ["{male_name}", "{female_name}", "{male_name}", "{female_name}", "{male_name} {surname}", "{female_name} {surname}", "{male_title} {surname}", "{female_title} {surname}", "{neutral_title} {surname}"]
  worker: ["{article} {job}", "the {job}", "the {mood} {job}", "{neutral_title} {surname}"]
  people: ["the {job}s", "the {crowd}", "the {crowd}", "{count} {job}s", "{our} {crowd}"]
  thing: ["{article} {object}", "the {object}", "{article} {quality} {object}", "{our} {object}"]
  things: ["the {object}s", "{count} {object}s", "some {object}s", "the {quality} {object}s", "{our} {object}s"]
  object: ["{object}"]
  objects: ["{object}s"]
  animal: ["a {pet}", "{article} {mood} {pet}", "the {pet}"]
  firm: ["{brand}", "{brand}", "{brand} {trade}", "the {body}", "the {body}"]
  place: ["{city}"]
  site: ["the {site}"]
words:
  article: a|the|the
  determiner: the|the|a|{our}
  our: "[=me my]|[=us our]"
  count: two|three|four|five|six|several|ten
  male_title: Mr.|Mr.|Mr|Lord|Uncle
  female_title: Mrs.|Ms.|Miss|Mrs|Ms|Lady|Aunt
  neutral_title: Dr.|Professor|Captain|Judge|Senator|Inspector
  male_noun: father|brother|son|uncle|nephew|husband|grandfather|boy|man|king|prince|waiter|landlord|gentleman|boyfriend|grandson|monk|policeman|dad|duke
  female_noun: mother|sister|daughter|aunt|niece|wife|grandmother|girl|woman|queen|princess|waitress|landlady|lady|girlfriend|granddaughter|nun|actress|mom|bride
  job: teacher|driver|lawyer|nurse|doctor|farmer|pilot|engineer|student|manager|baker|painter|plumber|singer|reporter|editor|guard|clerk|judge|tailor|mechanic|dentist|gardener|sailor|soldier|customer|neighbor|tourist|author|scientist|officer|carpenter|librarian|architect|director|tenant|surgeon|dancer|inspector|analyst|developer|volunteer|worker|player
  crowd: children|parents|friends|kids|twins|guests|women|men|boys|girls|cousins|neighbours|colleagues|visitors|villagers|passengers
  mood: young|old|tired|new|nervous|friendly|hungry|tall|quiet|clever
  object: lamp|book|letter|chair|ticket|bottle|laptop|phone|basket|report|painting|ladder|blanket|camera|bicycle|wallet|kettle|jacket|parcel|photo|table|clock|key|map|cake|plate|file|drill|rope|tent|boat|truck|guitar|mirror|carpet|radio|printer|contract|form|invoice|pump|engine|bag|cup|shirt|hat|candle|pillow|ring|bucket|tool|crate|folder|sample|drawing|cable|notebook|apple|egg|flower|card|van|door|window|gate|sign|script|package|shoe|glove
  quality: heavy|old|new|small|broken|cheap|wooden|dusty|large|empty|rare|spare|wet|fine
  pet: dog|cat|horse|puppy|kitten|parrot|rabbit|pony|hamster|goat
  body: company|bank|council|committee|university|ministry|agency|board|firm|union|club|museum|airline|court|hospital|government|charity|startup
  trade: Systems|Foods|Motors|Energy|Labs|Bank|Airlines|Media|Logistics|Capital|Health|Robotics|Steel|Software
  suffix: Inc.|Ltd|Ltd.|LLC|Corp.|Corporation|plc|GmbH|Limited|Co.
  site: station|office|library|harbour|museum|beach|garden|kitchen|hotel|farm|school|airport|theatre|bakery|factory|clinic|park|bridge|warehouse|lake|camp|church|shop|cottage|stadium|village|hall|garage
  city: Lisbon|Oslo|Nairobi|Denver|Osaka|Lima|Cairo|Dublin|Prague|Toronto|Madrid|Seoul|Berlin|Chicago|Mumbai|Geneva|Boston|Naples|Warsaw|Glasgow|Kenya|Brazil|Norway|Canada|Japan|Egypt|Texas|Poland|Peru|Italy
  day: Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday
  month: January|February|March|April|June|July|September|October|November|December
  when: "on [{day}]|on [{day}]|in [{month}]|[yesterday]|[last week]|[this morning]|[last year]|at [noon]|[today]|after [lunch]|in [{year}]|[last night]|before [dawn]"
  where: "at [the {site}]|in [{city}]|near [the {site}]|outside [the {site}]|at [the {site}]|in [the {site}]"
  aside: "||| {when}| {where}"
  meets: met|phoned|visited|thanked|helped|invited|greeted|hired|emailed|followed|interviewed|warned|married|taught|paid|hugged|texted|saw|admired|trusted|called|waited for|wrote to|spoke to|worked with|smiled at|argued with|sat beside|had [dinner] with|ran into|looked after|danced with
  handles: bought|found|sold|dropped|cleaned|carried|opened|painted|repaired|lost|borrowed|packed|checked|moved|washed|ordered|wrapped|hid|tested|took|brought|kept|collected|inspected|fetched|delivered|made|lifted|signed|returned|labelled|polished|stacked|examined
  handling: selling|cleaning|packing|checking|moving|wrapping|testing|returning|storing|opening|shipping|painting|weighing|labelling|lifting|signing|hiding|lending
  handle: sell|clean|pack|check|move|wrap|test|return|store|open|ship|fix|replace|send|bring|keep|find|use|review|sign|fetch|print
  gives: gave|sent|showed|handed|lent|offered|sold|brought
  hurts: hurt|blamed|introduced|taught|cut|washed|praised|surprised|defended|locked|excused|reminded|prepared|described
  says: said|said|said|said|replied|asked|whispered|shouted|added|answered|cried|explained|muttered
  thinks: said|said that|thought|knew that|explained that|admitted that|promised that|wrote that|hoped|believed|claimed|realised that|heard that|insisted that
  because: because|but|and|although|when|after|before|so|while|since|as|until
  then: "|||Then |Later |Soon |Afterwards, |Now |Luckily, |In [the end], |Still, "
  human: "WAS {feeling}|WAS {feeling}|seemed {feeling}|looked {feeling}|felt {feeling}|smiled|laughed|left early|did not answer|WAS {where}|went [home]|apologised|had [a cold]|needed [help]|asked for [a break]|wanted [advice]|agreed at once|had been waiting for [an hour]|made [tea]|IS {feeling}|said nothing|arrived late|WAS not there|sat down|fell asleep|began to cry|waved|ordered [soup]|had [good news]|could not sleep|moved to [{city}]|HAS [a new job]|refused|won [a prize]|WAS cooking|WAS on [holiday]|took [a taxi]|nodded|{handles} [a {object}]|{handles} [the {object}]"
  feeling: tired|happy|angry|busy|ill|grateful|worried|pleased|hungry|bored|proud|sorry|nervous|upset|asleep|surprised|delighted|early|ready|afraid|curious|late|glad|exhausted
  inert: "WAS {state}|WAS {state}|WAS too {size}|looked {state}|cost [a fortune]|broke|fell on [the floor]|did not work|IS {state}|had [a crack]|weighed [ten kilos]|came from [{city}]|WAS made of [oak]|smelled of [smoke]|did not fit|had been stolen|arrived {when}|WAS on [the shelf]|needed [repairs]|WAS covered in [dust]|sold quickly|HAS [a blue label]|stopped working|WAS full of [errors]"
  state: broken|expensive|dirty|heavy|wet|empty|damaged|new|useless|missing|cheap|rusty|torn|locked|faulty|beautiful|sharp|fresh|brand new|out of [date]|ruined|fragile
  size: big|small|heavy|old|long|short|expensive|wide|loud
  business: "would {deal} [{brand}]|will {deal} [{brand}]|had cut [prices]|plans to hire [more staff]|would close [two plants]|expects [higher sales]|had lost [money]|will appeal|has no [comment]|was reviewing [the case]|would open [an office] in [{city}]|had raised [new funds]|employs [900 people]|denied [the claims]|is based in [{city}]|reported [a loss]|approved [the plan]|would not comment|makes [batteries]|will pay [a dividend]"
  deal: acquire|sue|sell|take over|invest in|merge with|supply|partner with
  asset: profits|staff|prices|budget|shares|website|rules|plans|forecast|headquarters|results|decision|customers|policy|debt
  announces: said|announced|confirmed|reported|warned|told [investors]|stated|admitted
  weather: was snowing|was getting dark|started to rain|was too cold|was late|was raining hard|began to snow|was windy|had been raining|was nearly [midnight]|was so hot|is going to rain|was foggy|rained all day|was [time] to go|was already dark|is freezing outside|was sunny|was pouring|got late|was [five o'clock]|is snowing|rained|was getting late
  vague: "is {easy} to {act}|was {easy} to {act}|seems that [nobody] {noticed}|turned out that [nobody] {noticed}|is {likely} that [prices] will rise|took [an hour] to {act}|would be {easy} to {act}|was {likely} that [someone] {noticed}|is {easy} for [beginners] to {act}|appears that [the road] is closed|does not matter who {noticed}|is worth asking|makes [sense] to {act}|seemed {easy} to {act}|is not {likely} whether [anyone] {noticed}"
  easy: hard|easy|important|impossible|nice|wise|difficult|safe|best|rude|necessary|fun|dangerous|good
  likely: clear|likely|obvious|true|possible|certain|strange|unlikely
  act: wait|say why|find [a seat]|get [home]|sleep|park there|ask first|stay calm|read [the rules]|walk back|book early|hear [anything]|leave|keep [records]|understand
  noticed: noticed|came|knew|cared|had called|was hurt|complained|had paid
  i_do: "am {feeling}|am {feeling}|was {feeling}|will {act}|can {act}|need [a {object}]|have [the {object}]|{handles} [the {object}]|agree|disagree|don't know|think so|did|can't come|will be there|'m {feeling}|'ll {handle} [the {object}]|want to {act}|live in [{city}]|saw [nothing]|forgot|am not sure|would like [a {object}]|work {where}"
  you_do: "are {feeling}|look {feeling}|were right|should {act}|must {act}|can {act}|{handles} [the {object}]|never listen|have [the {object}]|promised|did well|need [a {object}]"
  ask: can|could|will|would|did
  request: "{handle} [the {object}]|{handle} [the {object}]|{act}|come {when}|help|call back"
  hello: Hi|Hello|Dear|Hey|Good morning
  bye: Best|Regards|Thanks|Cheers|Best wishes|Kind regards|Sincerely|Yours
  thanks: Thanks|Thank you|Sorry|Hello|Well done|Good luck|Yes|No|Okay
  role: Interviewer|Customer|Agent|Doctor|Patient|Host|Teacher|Student|User|Assistant|Moderator|Caller
  party: Buyer|Seller|Tenant|Landlord|Contractor|Client|Licensee|Vendor|Lender|Borrower|Company|Provider|Customer|Distributor|Employer|Consultant
  duty: "shall {handle} [the {object}s]|must pay [all fees]|may end [this lease]|agrees to {handle} [the {object}]|shall give [written notice]|will keep [proper records]|is not liable for [delays]|warrants [the work]"
  sector: Water|Transport|Health|Energy|Space|Trade|Food|Research|Safety|Housing|Wildlife|Labour|Heritage|Weather
  scope: National|European|World|Federal|Royal|International|Northern|Pacific|Central|Global
  institution: Agency|Council|Institute|Association|Authority|Organization|Board|Commission|Fund|Union
  heading: Overview|Installation|Usage|Early life|Background|Next steps|Results|Getting started|Known issues|Meeting notes|History|Configuration|Career|Summary|Action items
  bullet: "-|-|*|+|•"
  hashes: "#|##|###"
  cite: "⟦1⟧|⟦2⟧|⟦3⟧|⟦12⟧|⟦4⟧⟦5⟧|⟦citation needed⟧"
  human_pair: "met {where}|went to [the {site}]|shared [an office]|arrived {when}|talked for [hours]|waited outside|left together|worked late|travelled to [{city}]|laughed|played [chess]|stayed [home]"
  follows: replaced|succeeded|filled in for|learned from|bought [the shop] from|stood in for|overtook|defeated|heard about|came after|studied under|outlived
  instead: for|instead of|on behalf of|with|despite|to please
  mixes: replaced|matched|swapped|wiped|filled|paired|hit|lined|tied|cleaned|combined|confused
  mix: replace|wipe|fill|line|clean|wrap|secure|test|mark
  adverb: also|later|first|now|then|still|recently
  launches: unveiled|recalled|patented|is selling|advertised|designed|withdrew
  officer: founder|chairman|lawyers|spokesperson|director|engineers|owner|board
  often: "[Each spring]|[Every {day}]|[That evening]|[Last {month}]|[One day]|[Next morning]"
  before: before|after|without|instead of|while
  inside: in|on|under|behind|beside
  help: help|call|trust|pay|visit|teach|excuse|introduce|remind|forgive|thank
  arrives: came in|arrived|called|stood up|took over|walked past|knocked|joined {when}|turned up|woke up
  lives: "lives in [{city}]|was born in [{city}]|grew up in [{city}]|moved to [{city}] in [{year}]|comes from [{city}]|is [a {job}]|retired in [{year}]"
  works: "works at [the {site}]|teaches [music]|wrote [three novels]|studied [law]|runs [a {site}]|likes [{object}s]|died in [{year}]|plays [tennis]|founded [{brand}]|has [two children]"
  owns: owns|adopted|bought|found|keeps|rescued|has|got
  pets: feeds|walks|adores|brushes|trained|spoils|washed|fed|named|misses
  beast: "sleeps all day|is very shy|ran away|eats [carrots]|was hungry|likes [children]|bit [the postman]"
  leaves: left|reached|stayed near|hurried to|came back to|went past|looked for|ran to|abandoned|found|waited by
  shut: was closed|was empty|was locked|was very old|was small|looked shabby|was on [fire]|was damp|had been sold|was hard to find
  gap: ' | |\n|\n\n'
  label: Room|Gate|Table|Model|Version|Box|Line|Unit
contrasts:
  - red|blue|green|black|white|yellow|grey|brown
  - first|second|third|last
  - old|new
  - big|small
  - left|right
  - front|back
  - upper|lower
  - French|German|Spanish|Chinese|Italian|Swiss
  - wooden|plastic|metal|leather|paper
  - clean|dirty
  - full|empty
  - round|square
  - morning|evening|night
  - kitchen|bedroom|office|garden
  - early|late
  - real|fake
templates:
  - cast: {a: man|named_man, b: woman|named_woman}
    either_order: true
    weight: 6
    texts:
      - "<a> {meets} <b>{aside}. {then}<b.he> {human}."
      - "<a> {meets} <b>{aside}. {then}<a.he> {human}."
      - "<a> {meets} <b> {because} <b.he> {human}."
      - "<a> {meets} <b>, {because} <a.he> {human}."
      - "<a> {meets} <b>. <b.he> {handles} [<a.his> {object}]."
      - "<a> {meets} <b>{aside}. <a.he> {handles} [<b.his> {object}]."
      - "<a> {meets} <b>. <b.he> {meets} <a.him>{aside}."
      - "<a> {gives} <b> [a {object}]. <b.he> {meets} <a.him>."
      - "<a> {gives} [a {object}] to <b>. <b.he> {human}, and <a.he> {human}."
      - "<a> {thinks} <b> {human}. <a.he> {meets} <b.him>."
      - "<a> told <b> that <b.he> {human}."
      - "<a> asked <b> about [<b.his> {object}]."
      - "<a> {meets} <b> and {handles} [<b.his> {object}]."
      - "When <a> {meets} <b>, <b.he> {human}."
      - "[<a> ^and <b>] {human_pair}. <b.he> {human}. <a.he> {human}."
      - "[<a> ^and <b>] {human_pair}. <a.he> {handles} [<b.his> {object}]."
      - "[=c <a> ^and <b>] {human_pair}. {then}[=c they] {human_pair}."
      - "<a> {human}. <b> {human}. {then}<a.he> {meets} <b.him>."
      - "<a> {meets} <b>. [<b.his> {object}] {inert}."
      - "<a> {meets} <b>{aside}."
      - "<a> {meets} <b>. <b.again> {human}. <a.again> {human}."
  - cast: {a: man|woman|worker|people, t: thing|things}
    weight: 4
    texts:
      - "<a> {handles} <t>{aside}. {then}<t.he> {inert}."
      - "<a> {handles} <t>{aside}. {then}<a.he> {human}."
      - "<a> {handles} <t> {because} <t.he> {inert}."
      - "<a> {handles} <t> {because} <a.he> {human}."
      - "<a> {handles} <t>. {then}<a.he> {handles} <t.him>."
      - "<a> {handles} <t> and {handles} <t.him>{aside}."
      - "<a> {handles} <t> {before} {handling} <t.him>."
      - "<a> {handles} <t> to {handle} <t.him>."
      - "<a> {handles} <t> so that <a.he> could {handle} <t.him>."
      - "<t> {inert}, so <a> {handles} <t.him>."
      - "<t> {inert}. <a> {handles} <t.him>. <a.he> {human}."
      - "<a> {handles} <t> {where}. <t.again> {inert}."
      - "<a> {handles} <t>{aside}."
      - "After <a.he> {handles} <t>, <a> {human}."
  - cast: {a: people|people|man|woman, t: objects|objects|object}
    weight: 2
    texts:
      - "<a> {handles} [=t <a.his> <t.word>] {before} {handling} <t.him>."
      - "<a> {handles} [=t <a.his> <t.word>] and {handles} <t.him>."
      - "<a> {handles} [=t <a.his> <t.word>]. <t.he> {inert}."
      - "<a> {handles} [=t <a.his> <t.word>] because <a.he> {human}."
  - cast: {a: people|things, b: man|woman|worker, t: thing}
    texts:
      - "<b> {handles} <t> for <a>. <t.he> {inert}."
      - "<b> put <t> next to <a>. {then}<b.he> {meets} <a.him>."
      - "<b> looked at <a> and then at <t>. <t.he> {inert}."
  - cast: {s: things, t: thing, a: man|woman}
    either_order: true
    texts:
      - "<a> put <s> {inside} <t>. <s.he> {inert}."
      - "<a> put <s> {inside} <t>. <t.he> {inert}."
      - "<t> lay beside <s>. <a> {handles} <s.him>."
  - cast: {a: man|woman|worker|people, b: like a}
    weight: 3
    texts:
      - "<a> {hurts} <a.self>{aside}."
      - "<a> {meets} <b>. <b.again> {hurts} <b.self>."
      - "<a> {thinks} <b> {hurts} <b.self>."
      - "<a> {thinks} <b> {meets} <a.him>."
      - "<a> {human} {because} <b> {meets} <a.him>."
      - "<a> {human}. <b> {meets} <a.him>{aside}."
      - "<a> {human}, so <b> {gives} <a.him> [a {object}]."
      - "<a> asked <b> to {help} <a.him>."
      - "<a> told <b> to {help} <b.self>."
      - "<a> {meets} <b> and {gives} <b.him> [a {object}]."
      - "<a> {meets} <b> and {meets} <b.him>."
      - "<a> {meets} <b> to {help} <b.him>."
      - "<a> {human}. {then}<b> {handles} [<b.his> {object}]."
      - "<a> {human}. <a.he> {human}. {then}<b> {arrives}. <b.he> {human}."
      - "<a> {human}. <b> {arrives} and {thinks} <b.he> {human}."
      - "<a> {human}, and <b> {hurts} <b.self>."
      - "<a> {lives}. <a.he> {works}. <b> {lives}. <b.he> {works}."
      - "<a> {handles} [<a.his> {object}], and <b> {handles} [<b.his> {object}]."
      - "<a> {human}. <b>, however, {thinks} <b.he> {human}."
  - cast: {a: named_man|named_woman|man|woman, b: like a}
    weight: 3
    texts:
      - "<a> {lives}. {then}<b> {meets} <a.again>{aside}. <b.he> {human}."
      - "<a> {human}. <b> {handles} [[=a <a.word> 's] {object}]. <b.he> {human}."
      - "<a> {human}. <b> {follows} <a.again>{aside}, and <b.he> {works}."
      - "<a> {works}. {when}, <b> {follows} <a.again>. <b.he> {handles} [<b.his> {object}]."
      - "<a> {handles} [<a.his> {object}] and {human}. {then}<b> {arrives}, looking for <a.again>. <b.he> {human}."
      - "<a> {human}. <b> {arrives} {where}. <b.he> {human}."
      - "<a> {human}. <b> {handles} [the {object}] {instead} <a.again> {because} <b.he> {human}."
      - "<b> {meets} <a>{aside}. <b.he> {handles} [<b.his> {object}]."
  - cast: {a: man|woman, t: thing, s: thing|things, f: firm}
    weight: 2
    texts:
      - "<a> {mixes} <t> with <s>. <s.again> {inert}."
      - "<a> {mixes} <t> with <s>. <t.again> {inert}, but <s.again> {inert}."
      - "Put <t> {inside} <s>. {mix} <t.again> with [a {object}]."
      - "{mix} <s> with <t> and {handle} <s.again> {where}."
      - "<f> {launches} <t>{aside}. [<f.his> {officer}] {thinks} <t.again> {inert}."
      - "<f> {launches} <t>. <t.he> {inert}."
      - "{often} <a> {handles} <t>. {often} <a.again> {meets} [{male_name}]."
  - cast: {f: firm, g: firm, a: man|woman|worker}
    weight: 2
    texts:
      - "<f> {announces} {when} that <f.he> {business}."
      - "<f> {announces} {where} that <f.he> {business}."
      - "<f> {announces} <f.he> {business}. <f.he> also {business}."
      - "{when}, <f> published [<f.his> {asset}]."
      - "<f> changed [<f.his> {asset}] {when}. <f.he> {business}."
      - "<f> hired <a> {when}. <a.he> {human}."
      - "<a> joined <f> {when}. <f.he> {business}."
      - "<a> left <f> because <f.he> {business}."
      - "<f> {business}. <g> {announces} that <g.he> {business}."
      - "<f> defended [<f.his> {asset}], while <g> reviewed [<g.his> {asset}]."
      - "<f> sued <g> {when}. <g.again> {announces} <g.he> {business}."
  - cast: {a: man|woman, p: animal}
    texts:
      - "<a> {owns} <p>. <a.he> {pets} <p.pet>{aside}."
      - "<a> {owns} <p>. <p.he> {beast}."
      - "<a> {owns} <p>. <a.he> {pets} <p.him> every day."
      - "<a> {owns} <p>. <a.again> {pets} <p.again>{aside}."
      - "<p> followed <a>. <a.he> {pets} <p.him>."
  - cast: {a: man|woman|people|worker, s: site|thing}
    weight: 3
    texts:
      - "<a> {leaves} <s> {because} [it] {weather}."
      - "[It] {weather}, so <a> {leaves} <s>."
      - "<a> {leaves} <s>. [It] {weather}."
      - "[It] {weather}. <a> {leaves} <s>. [It] {vague}."
      - "<a> {leaves} <s>. [It] {vague}."
      - "<s> {shut}, and [it] {vague}."
      - "<a> {leaves} <s>, but <s.he> {shut}."
      - "[It] {weather} when <a> {leaves} <s>. <s.he> {shut}."
      - "[It] {vague}. <s> {shut} because <s.he> {shut}."
      - "[We] {leaves} <s> {because} [it] {weather}."
      - "<a> {thinks} [it] {vague}."
      - "<a> found [it] {easy} to {act} near <s>."
  - cast: {t: object, u: like t, a: man|woman}
    weight: 3
    texts:
      - "[The {one} <t.word>] {inert}. [The {other} <t.word>] {inert}."
      - "<a> {handles} [=t a {one} <t.word>] and {handles} [=u a {other} <t.word>]. [=t The {one} <t.word>] {inert}."
      - "<a> {handles} [[=t the {one} <t.word>] ^and [=u the {other} <t.word>]]. [=u The {other} <t.word>] {inert}, but [=t the {one} <t.word>] {inert}."
      - "[=t The {one} <t.word>] {inert}, so <a> {handles} [=u the {other} <t.word>]. [=u It] {inert}."
      - "<a> {handles} [a <t.word>]. {then}<a.he> {handles} [another <t.word>]."
      - "[One <t.word>] {inert}. [The other <t.word>] {inert}."
      - "[[My] <t.word>] {inert}. [[Your] <t.word>] {inert}."
      - "[[{female_name} 's] <t.word>] {inert}, but [[{male_name} 's] <t.word>] {inert}."
      - "[The ^<t.word> in [{city}]] {inert}. [The ^<t.word> in [{city}]] {inert}."
      - "<a> {handles} [=t a {one} <t.word>]. [=t The <t.word>] {inert}."
      - "[=t The {one} <t.word>] {inert}. <a> {handles} [=t the {one} <t.word>]."
      - "[^{label} {number}] {inert}. [^{label} {number}] {inert}."
      - "<a> {handles} [a <t.word>]. [{male_name}] {handles} [a <t.word>] too."
  - cast: {a: named_man, b: named_woman}
    either_order: true
    weight: 3
    texts:
      - "[=a <a.title> {family}] {meets} [=b <b.title> {family}]{aside}. [=b <b.title> {family}] {human}."
      - "[<a.title> {family}] {human}. [<b.title> {family}] {human}."
      - "[=a <a.word> {family}] {meets} [=b <b.word> {family}]. [=a <a.word>] {human}, and [=b <b.title> {family}] {human}."
      - "[<a.word> {family}] {human}. [{male_name} {family}] {human}."
      - "[<a.word> {family}] {meets} [<a.word> {surname}]."
      - "[=a <a.word> {family}] {works}. [=a {family}] {lives}. <a.he> {human}."
      - "[=a {neutral_title} <a.word> {family}] {meets} <b>. <b.again> {meets} [=a <a.title> {family}]."
      - "[=a <a.word> {family}] {human}. <b> {meets} [=a <a.word>]{aside}."
      - "[=a {neutral_title} {family}] {meets} [{neutral_title} {surname}]. [=a {family}] {human}."
      - "[=a <a.word> ^{family}, a {job} from [{city}]], {human}. <a.he> {meets} <b>."
  - cast: {a: man|woman}
    weight: 3
    texts:
      - "[=f {company} {trade} {suffix}] {business}. [=f {company} {trade}] {announces} that [=f it] {business}."
      - "[=f {company} {suffix}] {business}. <a> joined [=f {company}] {when}."
      - "[=f {company} {trade}] sued [=g {brand} {suffix}]. [=f {company}] {business}."
      - "[=f {company} {trade}] {business}. [=f The company] {business}."
      - "[{company} {trade}] {business}. [{brand} {trade}] {business}."
      - "[=f The {agency}] {announces} {when} that [=f it] {business}. [=f The {initials}] {business}."
      - "[=f The {agency_head} ({initials})] {business}. <a> works for [=f the {initials}]."
      - "[=f The {agency}] revised [[=f its] {asset}]. [=f The {initials}] {adverb} {business}."
      - "<a> wrote to [=f the {agency}]. [=f {initials}] {business}."
      - '[=f {company} ^{suffix} (the "{term}")] {duty}. [=f The {term}] {duty}.'
      - '[This agreement] is between [[=f {company} ^{suffix} ("{term}")] ^and [=g {brand} ^{suffix} ("{other_term}")]]. [=g {other_term}] {duty}. [=f {term}] {duty}.'
      - '[=f {male_name} ^{surname} (the "{term}")] engages [=g {brand} {trade} ^{suffix} (the "{other_term}")]. [=g The {other_term}] {duty}, and [=f the {term}] {duty}.'
      - "[The ^University of [{city}]] {business}. [The ^University of [{city}]] {business}."
      - "<a> moved to [=p {home}] {when}. <a.he> liked [=p {home}]."
      - "[=p {home}] is larger than [{city}]. <a> has never seen [=p {home}]."
  - cast: {a: named_man|named_woman|man|woman, b: named_man|named_woman}
    weight: 4
    texts:
      - '"[=a I] {i_do}," {says} <a>.{gap}"[=b I] {i_do}," {says} <b>.'
      - '"[=a I] {i_do}," <a> {says}.{gap}"[=b I] {i_do}," <b> {says}.'
      - '<a> {says}, "[=a I] {i_do}." <b> {says}, "[=b I] {handles} [[=b my] {object}]."'
      - '"[=b You] {you_do}," <a> told <b>.'
      - '<a> said to <b>, "[=a I] {handles} [[=b your] {object}]."'
      - '"{ask} [=b you] {help} [=a me], <b>?" asked <a>.{gap}"[=b I] {i_do}," {says} <b.again>.'
      - '<a> {human}. "[=a I] {i_do}," <a.he> {says}.'
      - '<a> {meets} <b>.{gap}"[=a I] {i_do}," <a.again> {says}. "[=b You] {you_do}."'
      - '"[=a I] {i_do}," {says} <a>, "and [[=a my] {object}] {inert}."'
      - '"Where is [[=a my] {object}]?" <a> asked.\n\n"[=b I] {i_do}," {says} <b>.\n\n"[=b You] {you_do}."'
      - '[=n I] {meets} <a>. "[=a I] {i_do}," <a.he> {says}. [=n I] {human_pair}.'
      - '"[I] {i_do}," {says} [someone] {where}.{gap}"[=b I] {i_do}," {says} <b>.'
  - cast: {a: named_man|named_woman|named, b: named_man|named_woman|named, c: named_man|named_woman}
    weight: 4
    texts:
      - '<a>: [=a I] {i_do}.\n<b>: [=b I] {i_do}.'
      - '<a>: {ask} [=b you] {request}?\n<b>: Yes, [=b I] {i_do}.\n<a.again>: [=a I] {i_do}.'
      - '<a>: [=a I] {handles} [[=b your] {object}].\n<b>: [=a You] {you_do}.'
      - '<a>: [[=a My] {object}] {inert}.\n<b>: [=b I] {i_do}.\n<c>: [=c I] {i_do}.\n<a.again>: {thanks}, <c.again>.'
      - '<a>: <c>, {ask} [=c you] {request}?\n<b>: [=b I] {i_do}.\n<c.again>: [=c I] {i_do}.'
      - '[=a {role}]: How can [=a I] {help} [=b you]?\n[=b {role}]: [=b I] {i_do}.'
      - '<a>: [The {object}] {inert}.\n<b>: Really?\n<a.again>: Yes.'
      - '<a>: [=a I] {meets} <c>.\n<b>: {ask} <c.he> {request}?'
      - '<a>: [=a I] {handles} [=t the {object}].\n<b>: Where is [=t it]?\n<a.again>: [=t It] {inert}.'
  - cast: {a: named, b: named}
    weight: 3
    texts:
      - "<a>, {ask} [=a you] {request}? [I] {i_do}."
      - "<a>, [=a you] {you_do}. [=n I] {handles} [[=n my] {object}]."
      - "{thanks}, <a>. [=a You] {you_do}, and [I] {i_do}."
      - "{ask} [=a you] {request}, <a>? [=n I] {i_do} and [=n I] {i_do}."
      - "<a>, please {handle} [[=a your] {object}]. <b>, {ask} [=b you] {request}?"
      - "<a>, {ask} [=a you] {help} <b>? <b.again> {human}."
      - "[=n I] {handles} [[=a your] {object}], <a>. [=n I] {i_do}."
      - '{hello} <a>,\n\n[=b I] {i_do}. {ask} [=a you] {request}?\n\n{bye},\n<b>'
      - '{hello} <a>, [=n I] {handles} [[=a your] {object}]. [=n I] {i_do}.'
      - '{hello} <a>,\n[[=a Your] {object}] {inert}. [=b I] {i_do}.\n{bye},\n<b>'
      - 'From: <b>\nTo: <a>\nSubject: [{object}s]\n\n{hello} <a.again>,\n\n{ask} [=a you] {help} [=b me]? [=b I] {i_do}.\n\n{bye},\n<b.again>'
      - "[=n I] {i_do}. [=y You] {you_do}. [=n I] {handles} [[=y your] {object}]."
  - cast: {a: man|woman, t: thing, f: firm}
    weight: 2
    texts:
      - '{hashes} [{heading}]\n{bullet} <a> {handles} <t>\n{bullet} <t.he> {inert}'
      - '{hashes} [{heading}]\n\n{bullet} <a> {human}\n{bullet} <f> {business}\n{bullet} <a.he> {handles} <t>'
      - '{hashes} [=p {company}]\n\n[=p {company}] is [a tool] for [{object}s]. [=p It] {inert}.'
      - '{hashes} [=a {female_name} {family}]\n[=a {family}] {lives}. [=a She] {works}.'
      - '[{heading}]\n\n<a> {handles} <t>. <t.he> {inert}.'
      - '1. {handle} <t>\n2. {handle} <t.him>\n3. {handle} [the {object}]'
      - '{bullet} [{object}s]\n{bullet} [{object}s]\n{bullet} [a {object}]'
      - '{bullet} <a>\n{bullet} <f>\n\n<a.again> {human}.'
      - "<a> {lives}.{cite} <a.he> {works}.{cite}"
      - "**<a>** {handles} *<t>*. <t.he> {inert}."
common_names:
  male_name: adam ahmed alan ali andrew ben brian carlos daniel david diego edward eric felix frank george hans harry henry ian ivan jacob james john jorge joseph kenji kevin leo liam luis marco mark martin michael nick oliver omar oscar patrick paul pedro peter rahul ravi robert ryan samuel simon steve thomas tom victor william yusuf
  female_name: aisha alice amy anna beth carla carol chloe clara diana elena ella emily emma eva fatima fiona hannah helen ingrid irene jane julia karen kate laura lena linda lisa maria marta mary maya mei mia nadia nina olga olivia paula priya rachel rosa ruth sarah sofia susan tina vera yuki zoe
  surname: adams allen baker becker brown campbell carter chen clark cohen costa davis diaz evans fischer garcia gray green gupta hall harris hill ito jackson jensen jones khan kim king kowalski lee lewis lopez martin meyer miller moore morgan murphy nguyen novak okoro park patel perez reed rossi sato scott shaw silva singh stone tanaka taylor turner walker wang ward watson weber white wilson wong wood wright young
