# Templates in which a description is, or is not, another word for what went before.
# The tables `animal`, `area`, `artifact`, `event`, `food`, `group`, `notion` and `plant` come from WordNet.
types:
  ORGANIZATION: [trader, rival_trader, institute, side]
  PLACE: [named_place, premises]
  EVENT: [incident]
  OBJECT: [ware]
entities:
  trader: ["{brand} {industry.name}", "{brand} {industry.name}", "{surname} {industry.name}", "{foreign} {industry.name}", "{town} {industry.name}", "{brand}", "{industry.known}"]
  rival_trader: ["{brand} {industry2.name}", "{surname} {industry2.name}", "{industry2.known}"]
  ware: ["a new {industry.ware}", "a {adjective} {industry.ware}", "the {industry.ware}"]
  institute: ["{establishment.name}"]
  side: ["{town} {club}", "{brand} {club}"]
  named_place: ["{geography.name}"]
  premises: ["{venue.place}"]
  incident: ["a {incident.noun}", "a {grave} {incident.noun}", "the {incident.noun}"]
  star_man: ["{male_name} {surname}", "{male_name} {surname}", "{male_name} {foreign}", "{foreign} {foreign}", "{surname}"]
  star_woman: ["{female_name} {surname}", "{female_name} {surname}", "{female_name} {foreign}", "{foreign} {foreign}", "{surname}"]
tables:
  industry:
    - {name: Bank|Savings|Credit|Financial|Bancorp|Trust, known: HSBC|Barclays|Citigroup|Santander, noun: bank|lender, ware: account|mortgage|card, deed: "raised [interest rates]|wrote off [bad loans]|closed [forty branches]|tightened [lending]"}
    - {name: Motors|Auto|Automotive|Cars, known: Toyota|Ford|Volvo|Honda|Renault|Tesla, noun: carmaker|automaker|manufacturer, ware: sedan|truck|car|hatchback, deed: "halted [production]|sold [fewer cars]|will build [electric vehicles]|idled [two plants]"}
    - {name: Air|Airways|Airlines|Aviation, known: Lufthansa|Ryanair|Qantas|Delta, noun: airline|carrier, ware: route|fare|lounge, deed: "cancelled [sixty flights]|grounded [ten jets]|raised [fares]|carried [more passengers]"}
    - {name: Stores|Mart|Markets|Retail|Outfitters, known: Walmart|Tesco|Ikea|Aldi|Costco, noun: retailer|chain|grocer|supermarket, ware: catalogue|voucher|store, deed: "will shut [thirty shops]|cut [prices]|had [a weak Christmas]|opened [a warehouse]"}
    - {name: Pharma|Pharmaceuticals|Therapeutics|Biotech|Labs, known: Pfizer|Novartis|Roche|Bayer, noun: drugmaker|manufacturer|maker, ware: vaccine|pill|treatment, deed: "stopped [a trial]|won [approval]|will license [a patent]|withdrew [a painkiller]"}
    - {name: Insurance|Mutual|Life|Assurance, known: Allianz|Aviva|Prudential, noun: insurer|underwriter, ware: policy|plan, deed: "raised [premiums]|rejected [most claims]|paid [flood victims]"}
    - {name: Press|Books|Publishing|House, known: Penguin|Pearson|Macmillan, noun: publisher|imprint, ware: novel|textbook|series, deed: "signed [three authors]|pulped [a memoir]|will print [fewer titles]"}
    - {name: Energy|Power|Electric|Water|Gas, known: Enel|Exelon, noun: utility|supplier|provider|operator, ware: tariff|meter|turbine, deed: "raised [bills]|restored [power]|will close [a coal plant]"}
    - {name: Oil|Petroleum|Mining|Resources|Minerals, known: Shell|Chevron|Exxon|Glencore, noun: producer|giant|miner|group, ware: pipeline|well|mine, deed: "cut [output]|found [new reserves]|was fined for [a spill]"}
    - {name: Telecom|Mobile|Wireless|Communications, known: Vodafone|Verizon|Orange, noun: operator|carrier|provider|network, ware: plan|handset|router, deed: "lost [subscribers]|suffered [an outage]|will lay [more fibre]"}
    - {name: Software|Systems|Technologies|Digital|AI|Robotics, known: Microsoft|Google|Oracle|Adobe|Spotify, noun: startup|developer|vendor|maker, ware: app|browser|platform|update, deed: "patched [a flaw]|raised [ten million dollars]|laid off [engineers]"}
    - {name: Semiconductor|Micro|Electronics|Devices, known: Intel|Nvidia|Samsung|Qualcomm, noun: chipmaker|manufacturer|supplier, ware: chip|processor|sensor, deed: "will build [a factory]|warned of [shortages]|beat [forecasts]"}
    - {name: Brewing|Brewery|Foods|Dairy|Bakeries|Farms, known: Heineken|Nestle|Danone|Kraft, noun: producer|brand|maker|brewer|supplier, ware: drink|snack|sauce|recipe, deed: "recalled [a batch]|changed [a recipe]|blamed [grain prices]"}
    - {name: Studios|Pictures|Films|Games|Entertainment, known: Disney|Pixar|Paramount|Nintendo, noun: studio|distributor|publisher, ware: film|sequel|game|trailer, deed: "delayed [a sequel]|won [four awards]|cancelled [a series]"}
    - {name: Records|Music|Sound, known: Motown|Decca, noun: label, ware: album|single, deed: "signed [a rapper]|reissued [old albums]|dropped [two bands]"}
    - {name: Times|Herald|Post|Gazette|Tribune|Journal, known: Reuters|Newsweek, noun: newspaper|paper|publication|outlet, ware: supplement|column|podcast, deed: "printed [an apology]|hired [a new editor]|lost [readers]"}
    - {name: TV|Broadcasting|Radio|Media|News, known: CNN|NBC|Netflix, noun: broadcaster|network|channel|station, ware: show|documentary|drama, deed: "axed [a talk show]|bought [football rights]|lost [viewers]"}
    - {name: Rail|Railways|Ferries|Transit|Lines|Shipping|Freight, known: Amtrak|Maersk|Eurostar, noun: operator|carrier|line, ware: timetable|ticket|service, deed: "suspended [services]|ordered [new trains]|apologised for [delays]"}
    - {name: Hotels|Resorts|Inns|Coffee|Burgers|Pizza, known: Hilton|Marriott|Starbucks, noun: chain|group|franchise, ware: menu|branch|app, deed: "opened [twelve sites]|raised [wages]|saw [bookings] fall"}
    - {name: Homes|Construction|Properties|Builders|Engineering, known: Skanska|Bechtel, noun: builder|developer|contractor, ware: tower|estate|design, deed: "missed [a deadline]|won [a contract]|bought [land]"}
    - {name: Capital|Partners|Ventures|Holdings|Investments, known: BlackRock|Fidelity, noun: fund|investor|firm|group, ware: fund|bond, deed: "bought [a stake]|froze [withdrawals]|backed [six startups]"}
    - {name: Steel|Chemicals|Industries|Works|Aerospace, known: Boeing|Airbus|Siemens, noun: manufacturer|steelmaker|conglomerate|supplier, ware: alloy|engine|furnace, deed: "shut [a mill]|won [a large order]|will shed [jobs]"}
  establishment:
    - {name: "{town} University|{surname} College|{surname} Institute|Harvard|Stanford|Oxford", noun: university|college|school|institution, deed: "raised [tuition]|admitted [more students]|opened [a campus]|offers [scholarships]"}
    - {name: "{surname} High School|{brand} Academy|{brand} Primary", noun: school, deed: "banned [phones]|hired [two teachers]|sent [pupils] home"}
    - {name: "{town} General Hospital|{surname} Clinic|{brand} Medical Center", noun: hospital|clinic|facility, deed: "added [forty beds]|postponed [operations]|lacks [nurses]"}
    - {name: "the {surname} Museum|the {town} Gallery|the Louvre", noun: museum|gallery|institution, deed: "returned [a statue]|drew [record crowds]|bought [a portrait]"}
    - {name: "the {surname} Foundation|{brand} Aid|Oxfam|{brand} Relief", noun: charity|organisation|organization|nonprofit|group, deed: "sent [blankets]|appealed for [donations]|feeds [poor families]"}
    - {name: "the {sector} Commission|the {sector} Authority|the FDA|NASA|the {sector} Office", noun: agency|regulator|watchdog|body, deed: "opened [an inquiry]|issued [new guidance]|fined [two firms]"}
    - {name: "the {scope} Party|the {sector} Alliance|Labour", noun: party, deed: "lost [nine seats]|chose [a new leader]|leads in [the polls]"}
    - {name: "the {sector} Workers Union|the {sector} Federation", noun: union|group, deed: "called [a strike]|rejected [an offer]|wants [higher pay]"}
    - {name: "the {town} Philharmonic|the {surname} Quartet|{brand}", noun: orchestra|ensemble|band|group, deed: "toured [Europe]|recorded [an album]|cancelled [a concert]"}
    - {name: "the Supreme Court|the {town} Tribunal", noun: court|panel, deed: "heard [an appeal]|overturned [a ruling]|will decide in [June]"}
  geography:
    - {name: "{country}", noun: country|nation|republic, deed: "exports [coffee]|held [elections]|has [a young population]|imports [most fuel]|closed [the borders]"}
    - {name: "{country}", noun: country, deed: "{of_place}"}
    - {name: "{town}", noun: city|capital|town, deed: "{of_place}|banned [cars]|is building [a metro]|elected [a new mayor]"}
    - {name: "{brand}|{foreign}|Port {surname}", noun: town|village|city|resort, deed: "has [one school]|lies on [a hill]|was founded in [{year}]|holds [a market]"}
    - {name: "Sicily|Crete|Bali|Tasmania|Cuba|Malta|Madagascar|Corsica|Iceland|Java|{brand} Island", noun: island, deed: "has [fine beaches]|depends on [ferries]|is volcanic"}
    - {name: Texas|Ohio|Oregon|Florida|Kerala|Queensland|Bavaria|Nevada|Alaska, noun: state, deed: "passed [a tax]|has [few doctors]|suffers from [drought]"}
    - {name: Tuscany|Siberia|Patagonia|Quebec|Catalonia|Normandy|Yorkshire, noun: region|province|area, deed: "is thinly settled|produces [wine]|wants [more autonomy]"}
    - {name: "Everest|Kilimanjaro|Etna|Mount {surname}|Mount {foreign}", noun: mountain|peak|volcano, deed: "is covered in [snow]|attracts [climbers]|is very steep"}
    - {name: "the {river}|the {foreign} River", noun: river|waterway, deed: "floods often|is badly polluted|carries [barges]"}
    - {name: Mars|Jupiter|Venus|Saturn|Neptune, noun: planet, deed: "has [a thin atmosphere]|is visible at [dusk]|has [moons]"}
  career:
    - {role: striker|forward|midfielder|winger|captain|defender|goalkeeper, other: referee|coach|manager, deed: "scored [two goals]|signed [a new contract]|missed [a penalty]|limped off|joined [{town} United]"}
    - {role: pitcher|quarterback|rookie|veteran|guard|batsman, other: umpire|coach, deed: "was traded|set [a record]|tore [a ligament]|led [the league]"}
    - {role: sprinter|runner|swimmer|cyclist|athlete|champion|skier|boxer, other: trainer|starter|judge, deed: "won [gold]|broke [a record]|failed [a drug test]|finished second|will defend [the title]"}
    - {role: singer|songwriter|rapper|musician|star|guitarist, other: promoter|producer|drummer, deed: "released [an album]|cancelled [a tour]|topped [the charts]|sang at [a festival]"}
    - {role: pianist|violinist|composer|conductor|soprano, other: critic|usher, deed: "gave [a recital]|recorded [three sonatas]|will perform in [{town}]"}
    - {role: actor|star|comedian|performer|presenter, other: director|agent|interviewer, deed: "won [an Oscar]|starred in [a sitcom]|will play [a detective]|turned down [a part]"}
    - {role: director|filmmaker|producer|playwright, other: critic|cameraman, deed: "shot [a documentary]|premiered [a drama]|is making [a sequel]"}
    - {role: novelist|author|writer|poet|biographer, other: publisher|editor|translator|reviewer, deed: "published [a novel]|wrote [twelve books]|won [a literary prize]|is finishing [a memoir]"}
    - {role: painter|artist|sculptor|photographer|designer, other: dealer|curator|buyer, deed: "opened [an exhibition]|sold [a portrait]|works in [a barn]|painted [murals]"}
    - {role: senator|lawmaker|congressman|Democrat|Republican|politician, other: speaker|moderator|reporter, deed: "introduced [a bill]|voted against [the budget]|will seek [another term]|held [a rally]"}
    - {role: minister|president|governor|mayor|leader|chancellor|premier, other: ambassador|interpreter|protester, deed: "signed [a decree]|promised [tax cuts]|survived [a vote]|visited [the flooded area]"}
    - {role: physicist|scientist|researcher|chemist|biologist|professor|astronomer, other: assistant|reviewer|dean, deed: "published [a study]|discovered [a particle]|won [a Nobel Prize]|runs [a laboratory]"}
    - {role: economist|analyst|historian|expert|scholar, other: host|interviewer, deed: "predicted [a recession]|studied [old archives]|disputes [the figures]"}
    - {role: entrepreneur|billionaire|founder|executive|investor|tycoon|banker, other: auditor|shareholder, deed: "sold [a company]|made [a fortune]|donated [millions]|launched [a startup]"}
    - {role: chef|cook|baker|restaurateur, other: waiter|critic|inspector, deed: "opened [a restaurant]|earned [a star]|wrote [a cookbook]|serves [local fish]"}
    - {role: lawyer|attorney|prosecutor|barrister, other: witness|judge|defendant, deed: "filed [an appeal]|won [the case]|called [three witnesses]"}
    - {role: defendant|suspect|accused|prisoner, other: judge|prosecutor|guard, deed: "pleaded guilty|was arrested|denied [the charges]|faces [ten years]|was refused [bail]"}
    - {role: surgeon|doctor|physician|cardiologist|nurse, other: patient|porter, deed: "performed [a transplant]|treats [children]|opened [a clinic]"}
    - {role: patient, other: doctor|nurse|surgeon|pharmacist, deed: "{suffers}|was admitted {when}|takes [{medicine}]|reported [dizziness]|was discharged|denies [chest pain]|tolerated [the procedure]"}
    - {role: journalist|reporter|columnist|correspondent|blogger, other: editor|source|spokesman, deed: "exposed [a scandal]|covered [two wars]|wrote [a column]"}
    - {role: pilot|astronaut|sailor|explorer|climber|skipper, other: controller|guide|rescuer, deed: "landed safely|crossed [the Atlantic]|reached [the summit]|spent [a year] in [orbit]"}
    - {role: architect|engineer|inventor|programmer, other: client|builder, deed: "designed [a bridge]|holds [nine patents]|built [a prototype]"}
    - {role: farmer|rancher|grower|fisherman|beekeeper, other: vet|inspector|buyer, deed: "lost [a harvest]|keeps [goats]|planted [an orchard]"}
    - {role: teacher|lecturer|principal|student|graduate, other: examiner|caretaker, deed: "taught for [thirty years]|won [a scholarship]|studies [maths]"}
    - {role: general|officer|commander|soldier|detective|inspector, other: witness|messenger|driver, deed: "led [the operation]|was promoted|ordered [a search]"}
    - {role: activist|campaigner|priest|bishop|volunteer, other: official|policeman, deed: "organised [a march]|runs [a shelter]|collected [signatures]"}
    - {role: tenant|customer|applicant|claimant|employee|passenger, other: landlord|manager|clerk, deed: "filed [a complaint]|asked for [a refund]|paid [a deposit]|gave [notice]"}
  venue:
    - {place: a restaurant|a cafe|the diner|a bar, staff: waiter|waitress|cook|owner|bartender, part: menu|bill|kitchen|coffee|music}
    - {place: a hotel|the inn|a hostel, staff: receptionist|porter|manager|maid, part: lobby|room|lift|breakfast|pool}
    - {place: the clinic|the hospital|a pharmacy, staff: nurse|doctor|receptionist|pharmacist, part: queue|corridor|ward}
    - {place: a shop|the supermarket|a bakery|the bank, staff: cashier|clerk|assistant|guard|teller, part: counter|till|window}
    - {place: the station|the airport|the harbour, staff: guard|conductor|agent|officer, part: platform|gate|timetable|clock}
    - {place: an old house|a cottage|a flat|a farm, staff: landlord|owner|neighbour|agent, part: roof|garden|kitchen|door|rent|cellar}
    - {place: the school|the library|a museum|the theatre, staff: teacher|librarian|guide|usher|caretaker, part: entrance|hall|stage|exhibit}
    - {place: the court|the town hall|the embassy, staff: judge|clerk|official|secretary, part: staircase|form|waiting room}
  incident:
    - {noun: fire|wildfire|bushfire, again: blaze|fire|inferno, deed: "destroyed [six homes]|broke out {where}|spread quickly|was put out by [dawn]"}
    - {noun: crash|collision|derailment|pileup, again: accident|crash|incident|wreck, deed: "injured [four people]|blocked [the road]|happened {when}"}
    - {noun: hurricane|typhoon|cyclone|blizzard|tornado, again: storm|disaster, deed: "hit [the coast]|cut [power]|flattened [crops]"}
    - {noun: earthquake, again: quake|tremor|disaster, deed: "shook [{town}]|toppled [buildings]|struck at [night]"}
    - {noun: explosion, again: blast|incident, deed: "shattered [windows]|killed [two workers]|was heard for [miles]"}
    - {noun: strike, again: walkout|stoppage|action|dispute, deed: "halted [trains]|began {when}|lasted [a week]"}
    - {noun: protest|march|rally, again: demonstration|event|gathering, deed: "drew [thousands]|stayed peaceful|filled [the square]"}
    - {noun: robbery|burglary, again: raid|theft|heist|crime, deed: "took [four minutes]|was caught on [camera]|shocked [locals]"}
    - {noun: bombing|shooting|stabbing, again: attack|assault|incident, deed: "wounded [three]|was condemned|occurred {where}"}
    - {noun: merger|takeover|acquisition|buyout, again: deal|transaction|move, deed: "needs [approval]|was announced {when}|will close in [{month}]"}
    - {noun: treaty|ceasefire|truce|contract, again: agreement|pact|deal|accord, deed: "was signed {when}|takes [effect] soon|runs for [five years]"}
    - {noun: election|referendum, again: vote|poll|ballot, deed: "is due in [{month}]|was close|split [the country]"}
    - {noun: lawsuit, again: case|suit|complaint|action, deed: "was filed {when}|seeks [damages]|was dismissed"}
    - {noun: inquiry|investigation|audit, again: probe|review|inquiry, deed: "began {when}|found [errors]|will take [months]"}
    - {noun: survey|study|experiment|trial, again: research|study|work|project, deed: "involved [900 adults]|ran for [two years]|found [no effect]"}
    - {noun: bill|law|ban, again: measure|legislation|rule|proposal, deed: "passed narrowly|faces [opposition]|applies from [{month}]"}
    - {noun: wedding|funeral|festival|conference|summit, again: ceremony|event|gathering, deed: "was held {where}|lasted [three days]|was televised"}
    - {noun: final|derby|semifinal, again: match|game|contest, deed: "ended in [a draw]|was postponed|sold out"}
    - {noun: outage|blackout|glitch|bug|leak, again: problem|failure|issue|fault|disruption, deed: "affected [many users]|was fixed {when}|began at [noon]"}
    - {noun: voyage|expedition|cruise|flight|hike, again: trip|journey, deed: "took [nine hours]|was exhausting|started badly"}
    - {noun: transplant|operation|biopsy, again: procedure|surgery, deed: "went well|took [six hours]|was delayed"}
words:
  adjective: cheap|large|small|popular|new|simple|costly|famous|strange|plain|rare|huge|little|modern|lovely
  grave: major|serious|sudden|second|huge|small|recent|big
  club: United|City|Rovers|Athletic|Rangers|FC|Tigers|Wanderers
  any_firm: company|company|firm|business|group
  its_noun: "{industry.noun}|{industry.noun}|{industry.noun}|{any_firm}|{origin} {industry.noun}|{fortune} {industry.noun}"
  origin: Swedish|Japanese|British|German|French|Canadian|Korean|Dutch|Indian|Brazilian|Kenyan|Irish
  fortune: struggling|troubled|small|largest|fast-growing|family-owned
  epithet: "{career.role}|{career.role}|{career.role}|{career.role}|{origin} {career.role}|{standing} {career.role}|{years_old}"
  standing: young|veteran|former|retired|celebrated|popular|outspoken
  years_old: 24-year-old|31-year-old|58-year-old|19-year-old|67-year-old|teenager
  firm_does: "{industry.deed}|{industry.deed}|{industry.deed}|{business}|employs [900 people]|declined to comment|was founded in [{year}]|reported [a loss]|is based in [{town}]"
  person_does: "{career.deed}|{career.deed}|{career.deed}|declined to comment|thanked [supporters]|was born in [{town}]|has [two children]|{human}|turned [fifty] {when}"
  public_act: "spoke to [reporters] {when}|arrived in [{town}] {when}|announced [a comeback]|has died|will retire in [{month}]|got married {when}|gave [an interview]|{career.deed}|{career.deed}|{career.deed}|{career.deed}"
  appoints: appointed|named|promoted|fired|sued|dismissed|recruited|chose|has signed|poached
  opines: said|said that|argued that|warned that|believes|added that|wrote that|expects that|told [reporters] that|admitted that
  must: "must change|has to cut [costs]|will grow|can recover|is doing well|needs [new owners]|was badly run|should apologise|has [a bright future]"
  outsider: regulator|government|union|court|ministry|economy|market|industry|police|judge|public|weather|pandemic
  intervenes: "has not responded|is to blame|will look into [the matter]|had other [plans]|is another [worry]|did not help"
  lead_in: "||||But |However, |Last [year], |Meanwhile, |In [{month}], |So far, |Since then, |According to [analysts], |Now "
  acquires: bought|found|ordered|borrowed|rented|inherited|noticed|photographed|was given|brought|spotted|chose|picked up|got|saw|described
  has_quality: "was {adjective}|was bigger than expected|looked old|is still there|was gone by [noon]|did not last|turned out fine|was [a surprise]|caused [trouble]|seemed ordinary|had been moved|is worth [a lot]"
  treats_it: admired|examined|kept|sold|ignored|returned|described|forgot|disliked|measured|showed [everyone]|paid for|looked at|got rid of|talked about
  mentions: mentioned|discussed|reported|proposed|described|announced|studied|remembered|planned|criticised|wrote about|heard about
  matters: "was unexpected|matters [a great deal]|is still unclear|worried [many people]|came too late|made [headlines]|was soon forgotten|changed [everything]|took [time]"
  cooks: cooked|ordered|served|bought|made|tasted|brought|prepared
  tastes: "was delicious|had gone bad|tasted odd|was too salty|was fresh|smelled good|was cold|was gone in [minutes]"
  moves_off: "ran off|was injured|looked hungry|did not move|came closer|was frightened|escaped|made [a noise]|was very young"
  grows: "grew quickly|needs [shade]|died in [winter]|is in [bloom]|was tall"
  squad: club|team|side
  age_number: 23|34|41|52|68|77
  aftermath: damage|reaction|cost|outcome|response|reason|aftermath|result
  detail: price|colour|handle|lid|label|box|size|seller|receipt|paint|manual|cover
  enters: went into|walked into|arrived at|stopped at|visited|hurried to|called|sat in
  serves: "was busy|smiled|looked up|asked for [a name]|was on [the phone]|said [nothing]|was very rude|came over"
templates:
  # Firms and institutions.
  - cast: {f: trader, g: rival_trader, a: star_man|star_woman, t: ware}
    weight: 9
    texts:
      - "<f> {industry.deed}{aside}. {lead_in}[=f the {its_noun}] {firm_does}."
      - "<f> {industry.deed}. [=f The {its_noun}] {announces} that <f.he> {firm_does}."
      - "<f> {firm_does}. [=f The {its_noun}] blamed [the {outsider}]. <f.he> {firm_does}."
      - "<f> {appoints} <a>{aside}. <a.he> {opines} [=f the {its_noun}] {must}."
      - "<f> {appoints} [=a {either_name} {family}] as [{boss}]. [=a {family}] {opines} [=f the {its_noun}] {must}."
      - "<a> left <f> in [{year}]. <a.he> {led} [=f the {its_noun}] for [{count} years]."
      - "<a> works for <f> in [{town}]. [=f The {its_noun}] pays <a.him> well."
      - "<a> is suing <f>. <a.he> {opines} [=f the {its_noun}] cheated <a.him>."
      - "[^Shares in <f>] fell {when} after [=f the {its_noun}] {industry.deed}."
      - "[Investors] dumped <f> when [=f the {its_noun}] {firm_does}."
      - "[The {outsider}] criticised <f>{aside}, saying that [=f the {its_noun}] {must}."
      - "<f> {launches} <t>{aside}. [=f The {its_noun}] {opines} <t.he> {ships}."
      - "<f> {launches} <t> in [{country}]. [[=f The {its_noun} 's] {asset}] {matters}."
      - "<f> {industry.deed}. [A ^spokesman for [=f the {its_noun}]] declined to comment."
      - "<f> has [{count} offices] in [{country}]. [Customers] trust [=f the {its_noun}]."
      - "<f> sued <g>{aside}. [=g The {industry2.noun}] {industry2.deed}."
      - "<f> will {deal} <g>. [=f The {industry.noun}] {industry.deed}, and [=g the {industry2.noun}] {industry2.deed}."
      - "<g> {industry2.deed}, while <f> {industry.deed}. [=g The {industry2.noun}] {business}."
      - "<f> {industry.deed}. <a> {opines} [the {outsider}] {intervenes}. [=f The {its_noun}] {firm_does}."
      - "[<f.s> {asset}] {matters}. [=f The {its_noun}] {firm_does}."
  - cast: {f: trader, a: star_man|star_woman}
    weight: 2
    texts:
      - "<f> {industry.deed}. [The {outsider}] {intervenes}."
      - "<f> {appoints} <a>. [The {outsider}] {intervenes}, <a.he> said."
      - "<f> {firm_does}. [The {boss}] {resigns}."
      - "<f> {firm_does}. [A rival {industry.noun}] {industry.deed}."
      - "<f> {industry.deed}. [The {nearby}] {judged}."
      - "<a> {public_act}. [The {outsider}] {intervenes}."
  - cast: {f: institute, a: star_man|star_woman, s: side}
    weight: 4
    texts:
      - "<f> {establishment.deed}{aside}. {lead_in}[=f the {establishment.noun}] {establishment.deed}."
      - "<a> joined <f> in [{year}]. [=f The {establishment.noun}] {establishment.deed}, <a.he> said."
      - "<f> {appoints} <a>. <a.he> {opines} [=f the {establishment.noun}] {must}."
      - "<a> criticised <f>{aside}. [=f The {establishment.noun}] {announces} that <f.he> {establishment.deed}."
      - "<f> {establishment.deed}. <a> has run [=f the {establishment.noun}] since [{year}]."
      - "<s> lost again {when}. [=s The club] {appoints} <a>."
      - "<a> has left <s>. [=s The {squad}] thanked <a.him>."
      - "<s> won [the cup]. [=s They] beat [{town}], and [=s the {squad}] will celebrate {when}."
  # Places.
  - cast: {p: named_place, a: star_man|star_woman|man|woman|people, f: trader}
    weight: 3
    texts:
      - "<p> {geography.deed}. {lead_in}[=p the {geography.noun}] {geography.deed}."
      - "<a> wrote about <p> in [{year}]. [=p The {geography.noun}] {geography.deed}."
      - "<a> first saw <p> {when}. <a.he> {thinks} [=p the {geography.noun}] {geography.deed}."
      - "[Few people] know <p> well. [[=p The {geography.noun} 's] {nearby}] {judged}."
      - "<f> is interested in <p>, because [=p the {geography.noun}] {geography.deed}."
      - "<a> {likes} <p>. [The {nearby}] {judged}, but [=p the {geography.noun}] {geography.deed}."
  # People.
  - cast: {a: star_man|star_woman, b: star_man|star_woman, f: trader}
    weight: 8
    texts:
      - "<a> {public_act}. {lead_in}[=a the {epithet}] {person_does}."
      - "<a> {career.deed}{aside}. [=a The {epithet}] {opines} <a.he> {human}."
      - "<a> {career.deed}. <a.he> {human}. [=a The {epithet}] {person_does}."
      - "<a> {public_act}. [Fans] praised [=a the {epithet}]."
      - "<a> {career.deed} in [{year}]. [[=a The {career.role} 's] family] {lives}."
      - "[Crowds] greeted <a> in [{town}], where [=a the {epithet}] {career.deed}."
      - "<f> {appoints} <a>{aside}. [=a The {epithet}] {career.deed}."
      - "<a> {career.deed}. [The {outsider}] {intervenes}, [=a the {career.role}] said."
      - '<a> {career.deed}. "[=a I] {i_do}," [=a the {career.role}] said.'
      - "<a> {career.deed}, and <b> {career2.deed}. [=a The {career.role}] {person_does}."
      - "<b> {career2.deed}. <a> {career.deed}. [=b The {career2.role}] {career2.deed}."
      - "[=a {career.role} <a.word>] {public_act}. [=a The {career.role}] {person_does}."
      - "[=a The ^{career.role} of [the year]] is retiring. <a> said so {when}. <a.he> {career.deed}."
      - "[=a A {standing} {career.role}] {career.deed}{aside}. <a> {opines} <a.he> {human}."
      - "[=a [{town} 's] most famous {career.role}] {public_act}. <a> {person_does}."
      - "[=a A {origin} {career.role}] {career.deed}. [=a <a.head>, {age_number}], {person_does}."
  - cast: {a: man|woman|full_man|full_woman}
    weight: 2
    texts:
      - "<a> {suffers}. [=a The patient] {suffers}."
      - "<a> was prescribed [=m {medicine}] {when}. [=a The patient] tolerated [=m the {remedy}] well."
      - "<a> was seen {when} for [=i {illness}]. [=a The patient] has had [=i the condition] for [years]."
      - "<a> rents [a flat] in [{town}]. [=a The tenant] owes [two months]."
      - "[Police] arrested <a> {where}. [=a The suspect] denied [the charges]."
      - "<a> applied for [a loan]. [=a The applicant] {lives}."
  - cast: {a: star_man|star_woman|man|woman, v: premises}
    weight: 5
    texts:
      - "<a> {career.deed}. [The {career.other}] {meets} <a.him>."
      - "<a> {career.deed}{aside}. [The {career.other}] disagreed."
      - "<a> {meets} [=o the {career.other}]. [=o The {career.other}] {human}."
      - "<a> {enters} <v>. [The {venue.staff}] {serves}."
      - "<a> {enters} <v>{aside}. [The {venue.part}] {judged}."
      - "<a> {enters} <v>. [The {venue.staff}] {meets} <a.him>, and [the {venue.part}] {judged}."
      - "<a> {enters} <v>. [=o The {venue.staff}] {serves}, so <a.he> {meets} [=o the {venue.staff}]."
      - "[We] {enters} <v>. [The {venue.part}] {judged}, but [=v the place] {shut}."
      - "<a> {enters} <v>. [=v The building] {shut}."
  # Events.
  - cast: {e: incident, a: star_man|star_woman|people|worker}
    weight: 4
    texts:
      - "<e> {incident.deed}. {lead_in}[=e the {incident.again}] {incident.deed}."
      - "<e> {incident.deed}{aside}. <a> {opines} [=e the {incident.again}] {matters}."
      - "<a> {mentions} <e> in [{town}]. [=e The {incident.again}] {incident.deed}."
      - "There was <e> {when}. [Nobody] expected [=e the {incident.again}]."
      - "<e> {incident.deed}. [The ^cause of [=e the {incident.again}]] is not known."
      - "<e> {incident.deed}. [The {outsider}] {intervenes}."
      - "<e> {incident.deed}. [The {aftermath}] {matters}."
  # WordNet's pairs.
  - cast: {a: man|woman|named_man|named_woman|people|worker}
    types: {t: OBJECT, u: OBJECT}
    weight: 7
    texts:
      - "<a> {acquires} [=t a {artifact.noun}]{aside}. {then}[=t the {artifact.again}] {has_quality}."
      - "<a> {acquires} [=t a {adjective} {artifact.noun}]. {then}<a.he> {treats_it} [=t the {artifact.again}]."
      - "<a> {acquires} [=t a {artifact.noun}], but [=t the {artifact.again}] {inert}."
      - "[=t <a.s> {artifact.noun}] {inert}. <a.he> {treats_it} [=t the {artifact.again}]{aside}."
      - "There is [=t a {artifact.noun}] {where}. <a> {treats_it} [=t the {artifact.again}]."
      - "<a> put [=t the {artifact.noun}] near [=u a {artifact2.noun}]. [=t The {artifact.again}] {has_quality}."
      - "<a> {acquires} [=t a {artifact.noun}] {where}. <a.he> {human}. [=t The {artifact.again}] {inert}."
      - "[=t The {artifact.noun}] {has_quality}, so <a> {treats_it} [=t the {adjective} {artifact.again}]."
      - "<a> {acquires} [=t a {artifact.noun}]{aside}. [=u The {artifact2.noun}] {has_quality}."
      - "<a> {acquires} [=t a {artifact.noun}]. <a.he> {treats_it} [=u the {artifact2.noun}]."
      - "<a> {acquires} [=t a {artifact.noun}]. [The {detail}] {judged}."
  - cast: {a: man|woman|named_man|named_woman|people|worker}
    types: {p: ANIMAL, q: ANIMAL, d: SUBSTANCE, e: SUBSTANCE, l: PLANT}
    weight: 4
    texts:
      - "<a> {acquires} [=p a {animal.noun}]{aside}. [=p The {animal.again}] {moves_off}."
      - "[=p A {animal.noun}] appeared {where}. <a> {treats_it} [=p the {animal.again}]."
      - "<a> followed [=p a young {animal.noun}] until [=p the {animal.again}] {moves_off}."
      - "<a> {acquires} [=p a {animal.noun}]. [=q The {animal2.noun}] {moves_off}."
      - "<a> {cooks} [=d some {food.noun}]{aside}. [=d The {food.again}] {tastes}."
      - "<a> {cooks} [=d the {food.noun}], and [everyone] loved [=d the {food.again}]."
      - "<a> {cooks} [=d some {food.noun}]. [=e The {food2.noun}] {tastes}."
      - "<a> planted [=l a {plant.noun}] in [{year}]. [=l The {plant.again}] {grows}."
  - cast: {a: man|woman|named_man|named_woman|people|worker}
    weight: 4
    texts:
      - "<a> {mentions} [=e a {event.noun}]{aside}. [=e The {event.again}] {matters}."
      - "[=e The {event.noun}] {matters}. <a> {mentions} [=e the {event.again}]."
      - "<a> {mentions} [=n a {notion.noun}]{aside}. [=n The {notion.again}] {matters}."
      - "<a> {mentions} [=n the {notion.noun}], and [=n this {notion.again}] {matters}."
      - "<a> {mentions} [=p a {area.noun}]. [=p The {area.again}] {has_quality}."
      - "<a> {mentions} [=g a {group.noun}]{aside}. [=g The {group.again}] {matters}."
      - "<a> {mentions} [a {event.noun}]. [The {notion.noun}] {matters}."
      - "<a> {mentions} [a {notion.noun}]. [The {event.noun}] {matters}."
      - "<a> {mentions} [a {notion.noun}]{aside}. [The {notion2.noun}] {matters}."
