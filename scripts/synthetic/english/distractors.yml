# Templates in which other nouns stand between a mention and its antecedent, as they do in real
# sentences. From short templates alone, a model learns to take the nearest noun that agrees.
tables:
  # A deed, what it is done to, and the noun for it. That noun is none of those who took part.
  nominal:
    - {verb: closed|shut, noun: closure|shutdown, things: factories}
    - {verb: closed|shut, noun: closure|shutdown, things: branches}
    - {verb: closed|shut, noun: closure|shutdown, things: mines}
    - {verb: sold|auctioned, noun: sale|disposal, things: ships}
    - {verb: sold|auctioned, noun: sale|disposal, things: hotels}
    - {verb: sold|auctioned, noun: sale|disposal, things: paintings}
    - {verb: bought|purchased, noun: purchase|investment, things: jets}
    - {verb: bought|purchased, noun: purchase|investment, things: buses}
    - {verb: bought|purchased, noun: purchase|investment, things: shops}
    - {verb: cancelled|scrapped, noun: cancellation|decision, things: orders}
    - {verb: cancelled|scrapped, noun: cancellation|decision, things: concerts}
    - {verb: cancelled|scrapped, noun: cancellation|decision, things: routes}
    - {verb: dismissed|laid off, noun: dismissal|move|cut, things: drivers}
    - {verb: dismissed|laid off, noun: dismissal|move|cut, things: cleaners}
    - {verb: dismissed|laid off, noun: dismissal|move|cut, things: engineers}
    - {verb: withdrew|recalled, noun: withdrawal|recall|measure, things: toys}
    - {verb: withdrew|recalled, noun: withdrawal|recall|measure, things: heaters}
    - {verb: withdrew|recalled, noun: withdrawal|recall|measure, things: ladders}
    - {verb: inspected|searched, noun: inspection|search, things: kitchens}
    - {verb: inspected|searched, noun: inspection|search, things: lorries}
    - {verb: inspected|searched, noun: inspection|search, things: bridges}
    - {verb: repaired|renovated, noun: repair|renovation|work, things: roofs}
    - {verb: repaired|renovated, noun: repair|renovation|work, things: trams}
    - {verb: repaired|renovated, noun: repair|renovation|work, things: tunnels}
    - {verb: delivered|shipped, noun: delivery|shipment, things: engines}
    - {verb: delivered|shipped, noun: delivery|shipment, things: crates}
    - {verb: delivered|shipped, noun: delivery|shipment, things: turbines}
    - {verb: donated|gave away, noun: donation|gesture, things: blankets}
    - {verb: donated|gave away, noun: donation|gesture, things: laptops}
    - {verb: donated|gave away, noun: donation|gesture, things: meals}
    - {verb: tested|surveyed, noun: test|survey|exercise, things: wells}
    - {verb: tested|surveyed, noun: test|survey|exercise, things: pupils}
    - {verb: tested|surveyed, noun: test|survey|exercise, things: batteries}
    - {verb: demolished|destroyed, noun: demolition|destruction, things: towers}
    - {verb: demolished|destroyed, noun: demolition|destruction, things: sheds}
    - {verb: demolished|destroyed, noun: demolition|destruction, things: cottages}
    - {verb: installed|replaced, noun: installation|upgrade|change, things: cameras}
    - {verb: installed|replaced, noun: installation|upgrade|change, things: meters}
    - {verb: installed|replaced, noun: installation|upgrade|change, things: pumps}
    - {verb: suspended|banned, noun: suspension|ban|step, things: accounts}
    - {verb: suspended|banned, noun: suspension|ban|step, things: players}
    - {verb: suspended|banned, noun: suspension|ban|step, things: suppliers}
    - {verb: evacuated|rescued, noun: evacuation|rescue|effort, things: families}
    - {verb: evacuated|rescued, noun: evacuation|rescue|effort, things: tourists}
    - {verb: evacuated|rescued, noun: evacuation|rescue|effort, things: miners}
    - {verb: launched|opened, noun: launch|expansion, things: satellites}
    - {verb: launched|opened, noun: launch|expansion, things: clinics}
    - {verb: launched|opened, noun: launch|expansion, things: kiosks}
  # What a firm deals in, and what is said only of that.
  goods:
    - {noun: yoghurt|cheese|cereal|chocolate|coffee|beer|pasta|ice cream, does: "tastes of [vanilla]|contains [no sugar]|keeps for [a month]|is sold in [tubs]|is made from [oats]"}
    - {noun: furniture|luggage|clothing|jewellery|carpeting, does: "is handmade|wears out quickly|comes in [six colours]|is made of [bamboo]"}
    - {noun: software|equipment|machinery|hardware, does: "runs on [batteries]|breaks down often|is easy to install|was full of [faults]"}
    - {noun: steel|cement|glass|paper|plastic|timber|fertiliser, does: "is shipped by [rail]|costs [ninety dollars] [a ton]|can be recycled|is very strong"}
    - {noun: shampoo|soap|perfume|paint|sunscreen, does: "smells of [lemons]|dries quickly|is sold in [small bottles]|irritates [the skin]"}
  # A noun for a kind of person that no title or name gives away, and where they are met.
  party_to:
    - {role: patient, event: "was put on [{medicine}]|was given [{medicine}] for [{illness}]|came to [the clinic] with [a cough]|was admitted to [the ward] after [a fall]", later: "felt better|refused [surgery]|had [no fever]|went [home]|missed [two doses]"}
    - {role: tenant, event: "signed [a lease] for [the flat]|moved into [the house] in [{month}]", later: "stopped paying|reported [a leak]|must clean [the yard]"}
    - {role: customer|buyer, event: "ordered [a {object}] from [the shop]|paid for [two {object}s] by [card]", later: "wants [a refund]|never got [a receipt]|phoned twice"}
    - {role: applicant|candidate, event: "applied for [a post] at [the {site}]|sent [a form] to [the council]", later: "has [a degree]|was shortlisted|gave [two references]"}
    - {role: driver|motorist, event: "crashed [a van] into [a fence]|was stopped at [the lights] for [speeding]", later: "was unhurt|had been drinking|lost [a licence]"}
    - {role: victim, event: "was attacked near [the {site}]|was robbed of [a {object}] on [a train]", later: "is in [hospital]|described [the attacker]|needed [stitches]"}
    - {role: defendant|accused, event: "was charged with [fraud] in [{town}]|went on [trial] for [arson]", later: "denies [the charges]|was granted [bail]|showed [no remorse]"}
    - {role: student|pupil, event: "failed [an exam] in [{month}]|enrolled in [a course] on [law]", later: "may try again|asked for [more time]|has [good marks]"}
    - {role: passenger|traveller, event: "missed [a flight] to [{town}]|lost [a suitcase] at [the airport]", later: "was offered [a voucher]|slept on [a bench]|complained"}
    - {role: employee|worker, event: "was hurt by [a crane] at [the plant]|was suspended over [an email]", later: "is on [leave]|has hired [a lawyer]|returned in [{month}]"}
words:
  adjunct: "|| in [{town}]| in [{year}]| {when}| at [a trade fair]| for [an undisclosed sum]| after [a long delay]| under [a new contract]| through [a website]| despite [a protest]| at [a ^meeting in [{town}]]| as [^part of [a wider plan]]"
  setting: "|| {where}| {when}| after [a long walk]| on [the ^way to [the {site}]]| during [a storm]| from [a ^stall in [the market]]| for [a few coins]| at [the ^back of [the {site}]]"
  firm_move: "{firm_does}|{firm_does}|{business}|expanded into [{country}]|went public in [{year}]|moved to [{town}]|opened [an office] in [{town}]|now has [400 staff]|was bought by [a rival]|forecasts [further growth]|went bankrupt|denies [any wrongdoing]|expects [a better year]|plans [more cuts]|hopes to double [sales]|blamed [the weather]|will pay [a dividend]|has hired [advisers]"
  firm_deals: began making|started exporting|first sold|stopped producing|switched to|specialises in|imports|is known for|has long supplied|gave up selling
  figure: revenue|income|output|turnover|debt|share price|margin|market share|order book|workforce
  figures: earnings|sales|losses|costs|shares|exports|results|orders|revenues|margins
  changes: "fell sharply|doubled|rose by [a tenth]|beat [forecasts]|disappointed [analysts]|shrank {when}|grew slowly|hit [a record]|stayed flat"
  firm_needs: "needs [tighter controls]|needs [fresh capital]|must win back [customers]|has [too much debt]|will hire again|should sell [assets]|lacks [a strategy]|{must}"
  consequence: "will take [months]|was expensive|angered [many people]|was announced {when}|came as [a shock]|is the largest so far|had been expected|will save [millions]|was widely praised"
  of_several: "were too old|were unsafe|had [serious faults]|are no longer needed|were in [poor shape]|had been neglected"
  acclaim: oldest|leading|best-loved|richest|youngest|longest-serving|top|most decorated|only
  domain: town|country|region|island|nation|county|state
  steps_back: "is stepping down|has died|is moving abroad|has won [a prize]|is to marry|has been arrested|will take [a break]|is coming back|has been taken ill"
  speaks_up: "confirmed [the news] {when}|made [the announcement] {when}|told [reporters] {when}|gave [no reason]|was [{age_number}]|broke [the news] on [the radio]|{career.deed}"
  worked_at: joined|started at|came to|signed with|spent [a summer] at|applied to
  worked_on: edited|produced|helped with|promoted|typed up|illustrated|reviewed|translated|worked on|paid for
  crew: "the {job}s|the {crowd}|{count} {job}s|the inspectors|the volunteers|the researchers|the police"
  crew_does: "were exhausted|had worked all [night]|wanted [more pay]|asked for [help]|agreed|went on [strike]|took [notes]|were not paid|hope to finish soon|said [nothing]"
  contains: about|on|concerning|describing
  document: report|book|letter|article|memo|study|leaflet|essay|post
  document_does: "runs to [ninety pages]|was published {when}|has [many footnotes]|is badly written|was leaked|quotes [several experts]|is out of [print]"
  handles_drug: tolerated|gave up|reacted badly to|ran out of|responded to|forgot|disliked|is still on
  inert_one: "was {state}|broke|tipped over|had [a crack]|was too {size}"
  beside: near|beside|behind|next to|in front of|under
  creature: "{pet}|{pet}|fox|deer|owl|squirrel|rat|swan|donkey|lamb|snake|monkey"
templates:
  # A firm, and what it deals in.
  - cast: {f: trader|business, g: rival_trader, a: star_man|star_woman}
    types: {t: SUBSTANCE}
    weight: 7
    texts:
      - "<f> {firm_deals} [{goods.noun}]{adjunct}. {lead_in}<f.he> {firm_move}."
      - "<f> {firm_deals} [=t {goods.noun}]{adjunct}. [=t It] {goods.does}."
      - "[=f <f.head>, a {any_firm} owned by <g>], {firm_deals} [{goods.noun}]{adjunct}. <f.he> {firm_move}."
      - "[=f <f.head>, a subsidiary of <g>], {firm_deals} [{goods.noun}]{adjunct}. {lead_in}<f.he> {firm_move}."
      - "[=f <f.head>, which belongs to <g>], {firm_deals} [{goods.noun}]. <f.he> {firm_move}."
      - "[=f <f.head>, a {origin} {industry.noun}], {firm_deals} [=t {goods.noun}]{adjunct}. [=t It] {goods.does}."
      - "<f> {firm_deals} [{goods.noun}] and [{goods2.noun}]{adjunct}, and <f.he> {firm_move}."
      - "Founded by <a> in [{year}], <f> {firm_deals} [{goods.noun}]. <f.he> {firm_move}."
      - "<a> founded <f> in [a garage] to sell [{goods.noun}]. <f.he> {firm_move}."
      - "<f> built [a {site}]{adjunct} to store [{goods.noun}]. {lead_in}<f.he> {firm_move}."
      - "<f> {launches} [a {product}] with [a {quality} {part}]{adjunct}. <f.he> {firm_move}."
  - cast: {f: trader|business|firm, g: rival_trader}
    weight: 5
    texts:
      - "[<f.s> {figures}] {changes}{aside}, and <f.he> {firm_move}."
      - "[<f.s> {figure}] {changes}, but <f.he> {firm_move}."
      - "[<f.s> {figure}] {changes}{aside}. <f.he> {firm_move}."
      - "[=t <f.s> {figure}] {changes}{aside}. [=t It] {changes} again {when}."
      - "[=t <f.s> {figures}] {changes}. [=t They] {changes} again {when}, and <f.he> {firm_move}."
      - "[^{figures} at <f>] {changes}, so <f.he> {firm_move}."
      - "Although [<f.s> {figures}] {changes}, <f.he> {firm_move}."
      - "[<f.s> {figures}] {changes} as <f.he> {firm_move}."
      - "[A ^fall in [<f.s> {figure}]] worried [investors]. [=f The {any_firm}] {firm_move}."
  # A firm, and a person who is named with it.
  - cast: {f: trader, a: star_man|star_woman|world_man|world_woman, b: star_man|star_woman}
    weight: 7
    texts:
      - "<f> {appoints} [=a {either_name} {family}]{adjunct}. [=a {family}] {opines} [=f the {its_noun}] {firm_needs}."
      - "<f> has recruited [=a {foreign} {family}]. [=a {family}] {opines} [=f the {industry.noun}] {firm_needs}."
      - "<f> {appoints} <a> to replace <b>. [=f The {its_noun}] {firm_needs}, <a.he> said."
      - "<a> took over at <f>{adjunct}. <a.he> {opines} [=f the {its_noun}] {firm_needs}."
      - "<f> {appoints} [=a {either_name} {family}]. [=a {family}] {career.deed}, and [=f the {its_noun}] {firm_move}."
      - "<f> {appoints} [=a {either_name} {family}]{adjunct}. [=a The {career.role}] {opines} [=f the {its_noun}] {firm_needs}."
      - "[=a {either_name} {family}] has resigned from <f>. [=a {family}] had criticised [=f the {its_noun}]{adjunct}."
      - "<f> paid [=a {either_name} {family}] [a bonus]. [Critics] say [=f the {its_noun}] {firm_needs}, but [=a {family}] disagrees."
  # A deed, and then its noun.
  - cast: {f: trader|institute|firm}
    types: {e: EVENT}
    weight: 6
    texts:
      - "<f> {nominal.verb} [{count} {nominal.things}]{adjunct}. [The {nominal.noun}] {consequence}."
      - "<f> {nominal.verb} [=t {count} {nominal.things}]{adjunct}. [The {nominal.noun}] {consequence}, since [=t the {nominal.things}] {of_several}."
      - "<f> {nominal.verb} [=t {count} hundred {nominal.things}]. [=e The {nominal.noun}] {consequence}. [=e It] {consequence}."
      - "<f> {nominal.verb} [=t {count} {nominal.things}]{adjunct} because [=t they] {of_several}. [The {nominal.noun}] {consequence}."
      - "[=t {count} {nominal.things}] were {nominal.verb}{adjunct}. [The {nominal.noun}] {consequence}, and [=t the {nominal.things}] {of_several}."
      - "<f> {nominal.verb} [{count} {nominal.things}]{adjunct}. <f.he> {opines} [the {nominal.noun}] {consequence}."
  - cast: {f: trader}
    weight: 2
    texts:
      - "<f> {nominal.verb} [=t {count} {nominal.things}]{adjunct}. [The {nominal.noun}] will hurt [=f the {its_noun}], although [=t the {nominal.things}] {of_several}."
      - "<f> {nominal.verb} [{count} {nominal.things}]. After [the {nominal.noun}], [=f the {its_noun}] {firm_move}."
  # A person's part in a case.
  - cast: {a: man|woman|full_man|full_woman|world_man|world_woman|star_man|star_woman}
    weight: 6
    texts:
      - "<a> {party_to.event}. {lead_in}[=a the {party_to.role}] {party_to.later}."
      - "[=a <a.title> {surname}] {party_to.event}{aside}. [=a The {party_to.role}] {party_to.later}."
      - "[=a <a.title> {foreign}] {party_to.event}. [=a The {party_to.role}] {party_to.later}, and <a.he> {human}."
      - "<a> {party_to.event}. {filler} [=a The {party_to.role}] {party_to.later}."
      - "[=a <a.title> {surname}] began taking [=m {medicine}]{aside}. [=a The patient] {handles_drug} [=m the {remedy}]."
      - "[The {medic}] gave <a> [=m {medicine}] for [{illness}]. [=a The patient] {handles_drug} [=m the {remedy}]."
  # The description first, and the name after it.
  - cast: {a: star_man|star_woman|full_man|full_woman|world_man|world_woman, b: star_man|star_woman}
    weight: 5
    texts:
      - "[=a [The {domain} 's] {acclaim} {career.role}] {steps_back}. <a> {speaks_up}."
      - "[=a [{country} 's] {acclaim} {career.role}] {steps_back}{aside}. <a> {speaks_up}."
      - "[=a A {standing} ^{career.role} from [{town}]] {steps_back}. <a> {speaks_up}, and <a.he> {human}."
      - "[=a The {acclaim} ^{career.role} in [the {domain}]] {steps_back}. [=a <a.head>, {age_number}], {speaks_up}."
      - "[=a The {origin} {career.role}] {steps_back}. <b> paid [tribute] to <a.him>."
      - "[=a [The {domain} 's] {acclaim} {career.role}] {steps_back}. <b> will replace <a.him>."
  # "His" and "her" are never a firm, a place or the speaker.
  - cast: {f: trader|business|institute|place, b: man|woman}
    weight: 2
    texts:
      - "[=me I] {worked_at} <f>{adjunct} and {worked_on} [<b.his> {output}]. <b.he> {human}."
      - "[=us We] {worked_at} <f> in [{year}], where [=us we] {worked_on} [<b.his> last {output}]. <b.he> {lives}."
      - "[=me I] {worked_on} [<b.his> {output}] for <f>{adjunct}. <b.he> {human}."
      - "[You] {worked_at} <f> and never met <b.him>. <b.he> {works}."
  # Several people, and several things.
  - cast: {t: things, a: man|woman}
    types: {c: PERSON}
    weight: 4
    texts:
      - "[=c {crew}] {handles} <t>{setting}. {then}[=c they] {crew_does}."
      - "[=c {crew}] {handles} <t>{setting}. <t.he> {inert}."
      - "[=c {crew}] {handles} <t> because <t.he> {inert}."
      - "[=c {crew}] {handles} <t>{setting}, although [=c they] {crew_does}."
      - "<a> {gives} <t> to [=c {crew}]{aside}. <t.he> {inert}."
      - "<a> {gives} [=c {crew}] <t>{setting}. [=c They] {crew_does}."
      - "<t> were left with [=c {crew}]{aside}, and [=c they] {handles} <t.him>."
  # Things of different kinds.
  - cast: {t: first_thing, u: second_thing, a: man|woman|named_man|named_woman|worker}
    weight: 6
    texts:
      - "<a> {acquires} <t>{setting} and left <t.him> {beside} <u>. <t.he> {fit.does}."
      - "<a> {acquires} <t>{setting}. Then <a.he> noticed <u> {beside} [the {object}]. <u.he> {fit2.does}."
      - "<a> saw <t> {beside} <u>{setting}. {then}<a.he> {fit.done} <t.him>."
      - "<a> saw <t> {beside} <u>{setting}. {then}<a.he> {fit2.done} <u.him>."
      - "<t> was {beside} <u>{setting}, but <t.he> {fit.does}."
      - "<t> was {beside} <u>{setting}, but <u.he> {fit2.does}."
      - "<a> {fit.done} <t>{setting}, although <t.he> {fit.does}."
      - "<a> {fit.done} <t> and {fit2.done} <u>{setting}. <t.again> {fit.does}."
  - cast: {a: man|woman|named_man|named_woman, f: trader|institute, p: named_place}
    types: {d: OBJECT, n: ANIMAL}
    weight: 4
    texts:
      - "<a> wrote [=d a ^{document} {contains} <p>]{adjunct}. [=d It] {document_does}."
      - "<f> issued [=d a ^{document} {contains} [{goods.noun}]]{adjunct}. [=d It] {document_does}."
      - "<f> issued [a ^{document} {contains} [{goods.noun}]]{adjunct}. <f.he> {opines} [prices] will rise."
      - "[=d A ^{document} by <a>] criticises <f>. [=d It] {document_does}, and <f.again> {firm_move}."
      - "<a> read [a ^{document} {contains} <p>]. <p.he> {geography.deed}."
      - "[=n A {creature}] {settles} [the {object}]{setting}. [=n It] {feels}."
      - "[A {creature}] {settles} [=t the {object}]{setting}. [=t It] {inert_one}."
      - "<a> found [=n a {creature}] {beside} [the {object}]{setting}. [=n The animal] {moves_off}."
  # A person, with others named in passing.
  - cast: {a: man|named_man|full_man|world_man|star_man, b: woman|named_woman|full_woman|world_woman, c: like a, f: trader, p: place}
    weight: 2
    texts: &in_passing
      - "[=a <a.head>, who once worked with <c> at <f>], {lives}. <a.he> {works}."
      - "<a> {meets} <b> at <f>{adjunct}. <a.he> {human}, and <b.he> {human}."
      - "<a> moved to <p> with [=b <a.his> <b.kin>]{adjunct}. <b.he> {works}, and <a.he> {works}."
      - "Like <c>, <a> {career.deed}{adjunct}. <a.he> {lives}."
      - "According to <c>, <a> {career.deed}. <a.he> {career.deed} too."
      - "<a> {acquires} [a ^{document} by <c>]{setting}. <a.he> {human}."
      - "<a> {handles} [<c.s> {object}]{setting}, and <a.he> {human}."
      - "<f> sent <a> to <p>{adjunct}. <a.he> {thinks} <f.he> {firm_move}."
  - cast: {a: woman|named_woman|full_woman|world_woman|star_woman, b: man|named_man|full_man|world_man, c: like a, f: trader, p: place}
    weight: 2
    texts: *in_passing
