classes: [m, f, de, het, p]
forms:
  first: [de N|de N|een N, de N|de N|een N, de N|de N|een N, het N|het N|een N, de N]
  the: [de N, de N, de N, het N, de N]
  a: [een N, een N, een N, een N, N]
  this: [deze N, deze N, deze N|die N, dit N|dat N, deze N]
  other: [een andere N, een andere N, een andere N, een ander N, andere N]
  title: [meneer S|de heer S|dokter S, mevrouw S|dokter S]
  hij: [hij, zij|ze|ze, hij|hij|die, het, ze|zij]
  hem: [hem, haar, hem|hem|die, het, ze|hen]
  zijn: [zijn, haar, zijn, zijn, hun]
  de: [de, de, de, het, de]
nouns:
  person:
    m: vader|broer|buurman|ober|jongen|leraar|opa|oom|neef|man|koning|zoon|boer|timmerman|brandweerman|schoonvader|bruidegom|acteur
    f: moeder|zus|buurvrouw|serveerster|vrouw|lerares|oma|tante|dame|koningin|dochter|boerin|verpleegster|verkoopster|schoonmoeder|bruid|actrice|studente
  people: {p: buren|ouders|toeristen|kinderen|studenten|gasten|klanten|spelers|leerlingen|arbeiders}
  thing:
    de: brief|fiets|sleutel|tafel|koffer|jas|hoed|taart|hamer|spiegel|kast|stoel|computer|paraplu|mand|fles|lamp|tas|gitaar|doos|ladder|camera|krant|vaas|auto|pan|boot|klok
    het: boek|pakket|schilderij|glas|horloge|overhemd|mes|rapport|contract|schrift|brood|kussen|bord|formulier|apparaat|kleed|raam|bed|bureau|cadeau|kopje|tapijt|touw
  things: {p: bloemen|flessen|papieren|schoenen|kaartjes|dozen|sokken|appels|sleutels|boeken}
  firm:
    de: fabrikant:bouwt vrachtwagens|club:heeft een spits gekocht|uitgever:drukt romans|verzekeraar:verhoogt de premies|maatschappij:schrapt twintig vluchten|keten:sluit tien winkels|bank:verstrekt minder leningen|partij:verloor de verkiezingen|onderneming:zoekt ingenieurs
    het: bedrijf:heeft een fabriek geopend|concern:kocht twee klinieken|bedrijf:maakte minder winst|instituut:test een vaccin|blad:publiceerde een peiling
  work:
    de: film:is in Zeeland opgenomen|roman:gaat over de oorlog|serie:krijgt een nieuw seizoen|app:is gratis te downloaden|storm:blies daken weg|plaat:telt twaalf liedjes|tentoonstelling:toont honderd schilderijen|rivier:trad buiten de oevers|beurs:telt honderd kramen|auto:heeft een elektromotor|voorstelling:speelt op vrijdag
    het: medicijn:verlaagt de koorts|festival:duurt drie dagen|schip:vaart morgen uit|spel:verschijnt voor consoles|boek:telt achthonderd bladzijden|hotel:heeft honderd kamers|programma:komt op dinsdag|museum:toont oude meesters|vaccin:beschermt kinderen|lied:is vaak op de radio
  place: {de: stad:Utrecht|stad:Gent|gemeente:Ede|hoofdstad:Brussel|havenstad:Rotterdam|provincie:Drenthe|stad:Milaan, het: land:Portugal|land:Japan|dorp:Giethoorn|eiland:Texel}
roles: chirurg,chirurg:opereert in het ziekenhuis|schrijver,schrijfster:publiceerde een roman|zanger,zangeres:nam een album op|tennisser,tennisster:won het toernooi|minister,minister:presenteerde de wet|architect,architect:ontwierp de brug|advocaat,advocate:verdedigt de verdachte|schilder,schilderes:exposeert in het museum|regisseur,regisseur:maakte een film|onderzoeker,onderzoekster:ontdekte een bacterie|ondernemer,ondernemer:richtte drie bedrijven op|trainer,trainster:leidt de ploeg|journalist,journaliste:schreef het artikel|kok,kok:opende een restaurant|leraar,lerares:geeft scheikunde|burgemeester,burgemeester:bestuurt de gemeente
words:
  m: Pieter|Daan|Jeroen|Bram|Willem|Sander|Henk|Thijs|Joost|Ruben|Maarten|Koen|Youssef|Gerrit|Jan|Stijn|Wouter|Lars|Bart|Niels|Hugo|Sjoerd|Dirk|Teun|Erik|Floris|Cor|Tim
  f: Sanne|Marieke|Lotte|Anouk|Els|Femke|Ingrid|Saskia|Eva|Marjan|Noor|Truus|Fatima|Lieke|Karin|Roos|Annelies|Iris|Wilma|Nienke|Esther|Mirjam|Tess|Greet|Hanneke|Merel|Ria|Sophie
  surname: Jansen|Bakker|Visser|Smit|Meijer|Mulder|Bos|Vos|Peeters|Hendriks|Dekker|Brouwer|Dijkstra|Kuipers|Verhoeven|Maas|Willems|Hoekstra|Koster|Prins|Claes|Postma|Blom|Timmermans
  when: gisteren|maandag|vanavond|vanochtend|in maart|vorige week|vrijdag|na het eten|later|daarna
  where: op het station|op de markt|in Leiden|bij de rivier|op kantoor|in het park|in de keuken|voor het theater|in de haven|thuis
  aside: "||| {when}| {where}"
  link: ". |. |. |, maar |, want | en |. Maar |; "
  because: omdat|hoewel|toen|nadat|terwijl|zodat
  meets: bezocht|begroette|ontmoette|zocht|belde|omhelsde|waarschuwde|prees|herkende|wekte|zag|hielp|bedankte|kent|steunt|volgde|sprak met|werkt met|danste met|wachtte op|zat naast
  human: had honger|zei niets|glimlachte|kwam te laat|had koorts|wilde weg|betaalde de rekening|antwoordde niet|leek moe|had hulp nodig|woont op het platteland|was ziek|lachte hard|miste de trein|is zenuwachtig|bleef kalm
  human_last: honger had|te laat kwam|ziek was|weg wilde|hulp nodig had|niets zei|moe leek|jarig is|de trein miste|geen tijd had
  gives: gaf|stuurde|leende|bracht|toonde|verkocht
  handles: kocht|vond|verkocht|poetste|verloor|repareerde|bracht|verstopte|controleerde|haalde|pakte|gebruikte|vergat|bewaarde|zocht|droeg|bestelde
  puts: zette|legde|schoof|gooide|hing
  near: naast|op|onder|achter|voor|bij
  state: kapot|nat|vies|oud|nieuw|te zwaar|te klein|duur|beschadigd|leeg|verdwenen|nog goed
  lies: lag|staat|ligt|stond|bleef|belandde
  colour: rode|blauwe|groene|zwarte|oude|nieuwe|kleine|gele
  says: zei|zei|zegt|antwoordde|riep|fluisterde|verklaarde|mompelde|vertelt|benadrukte
  thinks: zei dat|denkt dat|verklaarde dat|benadrukt dat|weet dat|hoopt dat
  plan: alles goed komt|er niets verandert|de termijn kort is|de crisis voorbij is|het werk doorgaat|de prijzen dalen
  after: is op reis|kreeg een prijs|geeft geen commentaar|is veertig jaar oud|woont in Breda|houdt een lezing|bedankte het publiek|wil binnenkort stoppen
  fame: staat in alle kranten|verdeelt de kenners|verraste velen|blijft de tongen losmaken|heeft al een website|baarde opzien
  discusses: noemde|bekritiseerde|beschrijft|ontdekte|onderzocht|kent
  business: geeft geen commentaar|telt duizend werknemers|heeft schulden|wil groeien|bestaat sinds 1980|zoekt een partner|verhuist naar Zwolle
  mine: "[=§ ik] betaal|[=§ ik] kom niet|[=§ ik] heb het koud|[[=§ mijn] ^trein] gaat om acht uur|dat bevalt [=§ me] niet|vandaag kook [=§ ik]|[[=§ mijn] ^huis] is klein|niemand vraagt [=§ mij] iets|[=§ ik] weet niets|[=§ ik] ben [[=§ mijn] ^pas] kwijt|[=§ ik] blijf hier|dat kan [=§ ik] niet"
  yours: "[=§ jij] beslist|[[=§ jouw] ^auto] staat in de weg|[=§ je] hebt gelijk|er is post voor [=§ jou]|[=§ u] mag naar binnen|[[=§ je] ^ouders] hebben gebeld|dat staat [=§ je] goed|nu ben [=§ jij] aan de beurt|hier is [[=§ uw] ^taxi]|[=§ je] bent te laat"
texts:
  people:
    - "<a> {meets} <b>{aside}{link}<x.hij> {human}."
    - "{when} sprak <a> met <b>{link}<x.hij> {human}."
    - "<a> {meets} <b>{aside}, {because} <x.hij> {human_last}."
    - "[<a> ^en <b>] wachtten {where}. <x.hij> {human}{link}<y.hij> {human}."
    - "<a> {meets} <b> en {gives} <b.hem> bloemen."
    - "<a> {meets} <b>. <x.hij> {gives} <y.hem> een boek."
    - "<a> {meets} <b>. <c> {meets} <x.hem>{aside}."
    - "Dankzij <a> kwam <b> op tijd. Iedereen vertrouwt <x.hem>."
    - "<a> {gives} <b> een boek{link}<x.hij> {human}."
    - "<a> {meets} <b>{link}[<x.zijn> ^huis] is klein."
    - "<a> {gives} <b> [<x.zijn> ^sleutel]."
    - "Zonder <a> was <b> verloren. {when} betaalde <x.hij> alles."
    - "<a> {human}. <b> vroeg naar <a.hem> en [<a.zijn> ^werk]."
  things:
    - "<c> {puts} <a> {near} <b>. {when} {handles} iemand <x.hem>."
    - "<a> {lies} {near} <b>{link}<x.hij> was {state}."
    - "<a> {lies} {near} <b>. Niemand {handles} <x.hem>."
    - "We hebben <a> {near} <b> gezet, {because} <x.hij> {state} was."
    - "<c> {handles} <a> {near} <b> en {handles} <x.hem>{aside}."
    - "{near} <a> {lies} <b.a>. <x.hij> komt uit Italië."
    - "<a> raakte <b>, en nu is <x.hij> {state}."
    - "Ik heb <a> voor <b> geruild. <x.hij> kost veel geld."
    - "<a> past niet bij <b>, dus verkopen we <x.hem>."
  person_and_thing:
    - "<a> {handles} <b>{aside} en {handles} <b.hem>."
    - "<a> {handles} <b>{link}<a.hij> {human}."
    - "<a> {handles} <b>{link}<b.hij> was {state}."
    - "<b> van <a> {lies} {where}. <a.hij> {handles} <b.hem>."
    - "<a> {handles} <b> voor [<a.zijn> ^kantoor], {because} <b.hij> {state} was."
  number:
    - "<a> {meets} <b>{link}<b.hij> waren moe."
    - "<b> wachtten op <a>{link}<a.hij> {human}."
    - "<a> {meets} <b> en {gives} <b.hem> fruit."
    - "<a> {puts} <d> {near} <c>{link}[=d ze] zijn {state}."
    - "<d> liggen {near} <c>{link}<c.hij> is {state}."
  names:
    - "<a.full> {meets} <b.full>{aside}. <x.last> {thinks} {plan}."
    - "<a.full> {meets} <b.full>. <x.given> {human}, en <y.given> {human}."
    - "<a.full> werkt bij <c>. <a.title> {after}. <c> {business}."
    - "<c> concurreert met <d>. Volgens <a.full> groeit <c> sneller."
    - "<a.given> {meets} <b.given>{aside}{link}<x.given> {human}."
  namesakes:
    - "<a.full> {meets} <b.full>{aside}. <x.given> {human}."
    - "<a.full> {meets} <c.full>. <c.last> {human}{link}<a.last> {human}."
    - "<a.full> {after}. <b.full> {after}. <x.full> {thinks} {plan}."
    - "<c.full> kent <a.full> niet. <a.title> {after}."
  repeated:
    - "<c> {handles}{aside} <a.a>. <a.the> was {state}."
    - "<c> {handles} <a.a>, en <d> {handles} <b.a>."
    - "<c> {handles} <a> en {handles} toen <b.other>."
    - "<c> {handles} [=a (a.de) {colour} ^(a.noun)] en <d> {handles} [=b (a.de) {colour} ^(a.noun)]."
    - "<c> {handles} <a.a>. {when} {handles} <d> <a.this>."
  roles:
    - "<a.full> (a.deed). <a.the_role> {after}."
    - "<a.full> (a.deed), en <c.full> (c.deed). <a.the_role> {after}."
    - "<c.full> {meets} <a.full>. <a.last> (a.deed). <a.the_role> {thinks} {plan}."
    - "<b.full> (b.deed). <a.full> (a.deed). <x.the_role> {after}."
    - "<a.full> (a.deed). <a.hij> {meets} <c.the_role>{aside}."
    - "<a.the_role> (a.deed). <a.full> {thinks} {plan}."
    - "<a.full> (a.deed). <c.a_role> {thinks} {plan}."
    - "<a.full> (a.deed). Iedereen bewondert <a.the_role> om [<a.zijn> ^werk]."
  bodies:
    - "<a> (a.deed). <a.the_role> {business}."
    - "<b.full> verliet <a>{aside}. <a.the_role> {business}."
    - "<a> (a.deed). <b.full> prijst <a.the_role> om [<a.zijn> ^plannen]."
    - "<a> haalde <b.full> naar <c>. <a.the_role> {business}, en <b.last> {after}."
    - "<b> bezocht <c>{aside}. <c.the_role> viert feest."
    - "<c> kampt met droogte. De inwoners van <c.the_role> vragen om hulp."
    - "<a> opent een kantoor in <c>. <c.the_role> trekt veel toeristen."
  works:
    - "<a> (a.deed). <a.the_role> {fame}."
    - "<b.full> {discusses} <a>{aside}. <a.the_role> (a.deed)."
    - "<a> (a.deed), schrijft <b.full>. <a.the_role> {fame}, en <b.last> {after}."
    - "<c> (c.deed). <a> (a.deed). <c.the_role> {business}."
    - "<a> (a.deed), meldt <c>. Heel <d> {discusses} <a.the_role>."
    - "<b.full> (b.deed) en {discusses} <a>. <b.the_role> {after}."
  speakers:
    - '"{mine:a}," {says} <a>.'
    - "‘{mine:a},’ {says} <a> tegen <b>. ‘{yours:b}.’"
    - "<a> {says}: “{mine:a}.” <b> {says}: “{mine:b}.”"
    - '"<b.given>, {yours:b}", {says} <a>. "{mine:a}."'
    - "'{mine:a},' {says} <a>.\n'{mine:b},' {says} <b>."
    - "„{yours:b}, <b.given>”, {says} <a>.\n„{mine:b}.”"
    - "<a.given>: {mine:a}.\n<b.given>: {yours:a}. {mine:b}."
    - "<a.given>: {yours:b}.\n<b.given>: {mine:b}.\n<a.given>: {mine:a}."
    - '<b> {human}. Toen {says} <a>: "{mine:a}."'
    - "Beste <b.given>,\n\n{mine:a}. {yours:b}.\n\nGroeten,\n<a.given>"
