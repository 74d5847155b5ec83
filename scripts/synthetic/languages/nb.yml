classes: [m, f, en, et, p]
forms:
  first: [D|D|en N, D|D|en N, D|D|en N, D|D|et N, D|noen N]
  the: [D, D, D, D, D]
  a: [en N, en N, en N, et N, noen N]
  this: [denne D, denne D, denne D, dette D, disse D]
  other: [en annen N, en annen N, en annen N, et annet N, andre N]
  title: [herr S|doktor S, fru S|doktor S]
  han: [han, hun, den, det, de]
  ham: [ham|ham|han, henne, den, det, dem]
  hans: [hans, hennes, dens, dets, deres]
  sin: [sin, sin, sin, sin, sin]
  t: ["", "", "", t, e]
  den: [den, den, den, det, de]
nouns:
  person:
    m: far/faren|bror/broren|gutt/gutten|mann/mannen|bestefar/bestefaren|onkel/onkelen|nevø/nevøen|konge/kongen|sønn/sønnen|prins/prinsen|brannmann/brannmannen|svigerfar/svigerfaren|brudgom/brudgommen|fetter/fetteren
    f: mor/moren|søster/søsteren|jente/jenta|kvinne/kvinnen|dame/damen|bestemor/bestemoren|tante/tanten|niese/niesen|dronning/dronningen|datter/datteren|nabokone/nabokona|venninne/venninnen|brud/bruden|kusine/kusinen
  people: {p: naboer/naboene|foreldre/foreldrene|turister/turistene|barn/barna|studenter/studentene|gjester/gjestene|kunder/kundene|spillere/spillerne|elever/elevene}
  thing:
    en: bok/boka|sykkel/sykkelen|nøkkel/nøkkelen|koffert/kofferten|jakke/jakka|hatt/hatten|kake/kaken|hammer/hammeren|stol/stolen|paraply/paraplyen|kurv/kurven|flaske/flasken|lampe/lampen|veske/veska|gitar/gitaren|eske/esken|stige/stigen|avis/avisen|bil/bilen|båt/båten|klokke/klokka|pakke/pakken|rapport/rapporten|kopp/koppen|sofa/sofaen|kniv/kniven
    et: brev/brevet|bord/bordet|maleri/maleriet|glass/glasset|speil/speilet|skap/skapet|kamera/kameraet|brød/brødet|teppe/teppet|skjema/skjemaet|apparat/apparatet|vindu/vinduet|bilde/bildet|kart/kartet|telt/teltet|tau/tauet|piano/pianoet|fat/fatet|skjerf/skjerfet|eple/eplet
  things: {p: blomster/blomstene|flasker/flaskene|papirer/papirene|sko/skoene|billetter/billettene|esker/eskene|votter/vottene|nøkler/nøklene|bøker/bøkene}
  firm:
    en: produsent/produsenten:bygger lastebiler|klubb/klubben:har kjøpt en spiss|kjede/kjeden:stenger ti butikker|bank/banken:gir færre lån|bedrift/bedriften:søker ingeniører|avis/avisen:trykte en måling|organisasjon/organisasjonen:har tusen medlemmer
    et: selskap/selskapet:har åpnet en fabrikk|konsern/konsernet:kjøpte to klinikker|flyselskap/flyselskapet:innstiller tjue avganger|forlag/forlaget:gir ut romaner|parti/partiet:tapte valget|rederi/rederiet:bestiller nye skip|firma/firmaet:tjente mindre i fjor
  work:
    en: film/filmen:ble spilt inn i Lofoten|roman/romanen:handler om krigen|serie/serien:får en ny sesong|app/appen:kan lastes ned gratis|storm/stormen:rev av tak|plate/platen:har tolv låter|utstilling/utstillingen:viser hundre bilder|elv/elva:gikk over breddene|festival/festivalen:varer i tre dager|medisin/medisinen:senker feberen|bil/bilen:har elmotor|ferje/ferja:går hver time
    et: skip/skipet:legger ut i morgen|spill/spillet:kommer til konsoller|hotell/hotellet:har hundre rom|program/programmet:sendes på tirsdager|museum/museet:viser gamle malerier|stykke/stykket:har premiere fredag|blad/bladet:kommer hver måned|fjell/fjellet:er bratt
  place: {en: by/byen:Bergen|by/byen:Tromsø|kommune/kommunen:Lom|hovedstad/hovedstaden:Oslo|øy/øya:Senja|bygd/bygda:Flåm|by/byen:Milano, et: land/landet:Portugal|land/landet:Japan|fylke/fylket:Nordland|tettsted/tettstedet:Geilo}
roles: lege/legen:opererer på sykehuset|forfatter/forfatteren:ga ut en roman|sanger/sangeren:spilte inn et album|skiløper/skiløperen:vant rennet|statsråd/statsråden:la fram loven|arkitekt/arkitekten:tegnet broen|advokat/advokaten:forsvarer den tiltalte|kunstner/kunstneren:stiller ut på museet|regissør/regissøren:laget en film|forsker/forskeren:oppdaget en bakterie|gründer/gründeren:startet tre firmaer|trener/treneren:leder laget|journalist/journalisten:skrev artikkelen|kokk/kokken:åpnet en restaurant|lærer/læreren:underviser i kjemi|ordfører/ordføreren:styrer kommunen
words:
  m: Per|Lars|Ola|Knut|Anders|Eirik|Bjørn|Magnus|Terje|Håkon|Sindre|Geir|Ali|Odd|Jan|Espen|Trond|Henrik|Svein|Jonas|Arne|Vegard|Nils|Øystein|Tore|Even|Rolf|Sverre
  f: Kari|Ingrid|Silje|Anne|Marit|Nora|Hilde|Solveig|Ida|Berit|Tone|Astrid|Amina|Gunn|Liv|Thea|Randi|Siri|Ragnhild|Maja|Torunn|Hege|Åse|Mari|Unni|Live|Gro|Sunniva
  surname: Hansen|Berg|Haugen|Larsen|Dahl|Bakken|Solberg|Moen|Lund|Strand|Nygård|Eide|Lie|Johnsen|Aas|Myhre|Tangen|Vik|Holm|Brekke|Sæther|Fjeld|Rønning|Hauge
  when: i går|på mandag|om kvelden|i morges|i mars|forrige uke|fredag|etter middag|senere|etterpå
  where: på stasjonen|på torget|i Bodø|ved elva|på kontoret|i parken|på kjøkkenet|foran teateret|på kaia|hjemme
  aside: "||| {when}| {where}"
  link: ". |. |. |, men |, for |, og | fordi | selv om | da | mens |. Men "
  meets: besøkte|hilste på|møtte|lette etter|ringte|klemte|advarte|roste|vekket|så|hjalp|takket|kjenner|støtter|fulgte|snakket med|jobber med|danset med|ventet på|satt ved siden av
  human: var sulten|sa ingenting|smilte|kom for sent|hadde feber|ville gå|betalte regningen|virket trøtt|trengte hjelp|bor på landet|var syk|lo høyt|mistet toget|er nervøs|hadde det travelt
  gives: ga|sendte|lånte|viste|solgte|tilbød
  handles: kjøpte|fant|solgte|vasket|mistet|reparerte|gjemte|sjekket|hentet|tok|brukte|glemte|beholdt|bar|bestilte|kastet
  puts: satte|la|skjøv|kastet|hengte
  near: ved siden av|på|under|bak|foran|ved
  state: tung|dyr|tom|stor|ren|fin|skjev
  broken: ødelagt|borte|i stykker|skadet|brukt|til salgs|fra Italia
  lies: lå|står|ligger|sto|havnet
  colour: røde|blå|grønne|svarte|gamle|nye|store|gule
  says: sa|sa|sier|sier|svarte|ropte|hvisket|forklarte|mumlet|forteller
  thinks: sa at|tror at|forklarte at|understreker at|vet at|håper at
  plan: alt går bra|ingenting endres|fristen er kort|krisen er over|arbeidet fortsetter|prisene faller
  after: er på reise|fikk en pris|vil ikke kommentere saken|er førti år|bor i Molde|holder et foredrag|takket publikum|vil snart gi seg
  fame: omtales i alle aviser|splitter ekspertene|overrasket mange|er fortsatt et samtaleemne|har alt en nettside|vakte oppsikt
  discusses: nevnte|kritiserte|beskriver|oppdaget|undersøkte|kjenner
  business: vil ikke kommentere saken|har tusen ansatte|har stor gjeld|vil vokse|ble stiftet i 1980|søker en partner|flytter til Hamar
  mine: "[=§ jeg] betaler|[=§ jeg] kommer ikke|[=§ jeg] fryser|[^toget [=§ mitt]] går klokka åtte|dette passer [=§ meg] dårlig|i dag lager [=§ jeg] mat|[^leiligheten [=§ min]] er liten|ingen spør [=§ meg]|[=§ jeg] vet ingenting|[=§ jeg] har mistet [^passet [=§ mitt]]|[=§ jeg] blir her|nå må [=§ jeg] gå"
  yours: "[=§ du] bestemmer|[^bilen [=§ din]] står i veien|[=§ du] har rett|noen venter på [=§ deg]|[=§ du] kan gå inn|[^foreldrene [=§ dine]] har ringt|nå er det [[=§ din] ^tur]|her er kaffe til [=§ deg]|[=§ du] er sent ute"
texts:
  people:
    - "<a> {meets} <b>{aside}{link}<x.han> {human}."
    - "{when} snakket <a> med <b>{link}<x.han> {human}."
    - "[<a> ^og <b>] ventet {where}. <x.han> {human}{link}<y.han> {human}."
    - "<a> {meets} <b> og {gives} <b.ham> blomster."
    - "<a> {meets} <b>. <x.han> {gives} <y.ham> en bok."
    - "<a> {meets} <b>. <c> {meets} <x.ham>{aside}."
    - "Takket være <a> kom <b> i tide. Alle stoler på <x.ham>."
    - "<a> {gives} <b> en bok{link}<x.han> {human}."
    - "<a> {meets} <b>{link}[^huset <x.hans>] er lite."
    - "<a> {gives} <b> [^nøkkelen <b.hans>]."
    - "<a> {gives} <b> [^nøkkelen <a.sin>]."
    - "Uten <a> var <b> fortapt. {when} betalte <x.han> alt."
    - "<a> {human}. <b> spurte etter <a.ham>."
  things:
    - "<c> {puts} <a> {near} <b>. {when} {handles} noen <x.ham>."
    - "<a> {lies} {near} <b>{link}<x.han> var {broken}."
    - "<a> {lies} {near} <b>. Ingen {handles} <x.ham>."
    - "Vi satte <a> {near} <b>{link}<x.han> er {state}(x.t)."
    - "<c> {handles} <a> {near} <b> og {handles} <x.ham>{aside}."
    - "{near} <a> {lies} <b.a>. <x.han> er {broken}."
    - "<a> traff <b>, og nå er <x.han> {broken}."
    - "Jeg byttet <a> mot <b>. <x.han> koster mye."
    - "<a> passer ikke til <b>, så vi selger <x.ham>."
  person_and_thing:
    - "<a> {handles} <b>{aside} og {handles} <b.ham>."
    - "<a> {handles} <b>{link}<a.han> {human}."
    - "<a> {handles} <b>{link}<b.han> var {broken}."
    - "<b.the> {lies} hos <a>. <a.han> {handles} <b.ham>."
  number:
    - "<a> {meets} <b>{link}<b.han> var slitne."
    - "<b> ventet på <a>{link}<a.han> {human}."
    - "<a> {meets} <b> og {gives} <b.ham> frukt."
    - "<a> {puts} <d> {near} <c>{link}<d.han> er {broken}."
    - "<d> ligger {near} <c>{link}<c.han> er {broken}."
  names:
    - "<a.full> {meets} <b.full>{aside}. <x.last> {thinks} {plan}."
    - "<a.full> {meets} <b.full>. <x.given> {human}, og <y.given> {human}."
    - "<a.full> jobber i <c>. <a.last> {after}. <c> {business}."
    - "<c> konkurrerer med <d>. Ifølge <a.full> vokser <c> raskere."
    - "<a.given> {meets} <b.given>{aside}{link}<x.given> {human}."
  namesakes:
    - "<a.full> {meets} <b.full>{aside}. <x.given> {human}."
    - "<a.full> {meets} <c.full>. <c.last> {human}{link}<a.last> {human}."
    - "<a.full> {after}. <b.full> {after}. <x.full> {thinks} {plan}."
    - "<c.full> kjenner ikke <a.full>. <a.title> {after}."
  repeated:
    - "<c> {handles} <a.a>{aside}. <a.the> var {broken}."
    - "<c> {handles} <a.a>, og <d> {handles} <b.a>."
    - "<c> {handles} <a> og {handles} så <b.other>."
    - "<c> {handles} [=a (a.den) {colour} (a.the)] og <d> {handles} [=b (a.den) {colour} (a.the)]."
    - "<c> {handles} <a.a>. {when} {handles} <d> <a.this>."
  roles:
    - "<a.full> (a.deed). <a.the_role> {after}."
    - "<a.full> (a.deed), og <c.full> (c.deed). <a.the_role> {after}."
    - "<c.full> {meets} <a.full>. <a.last> (a.deed). <a.the_role> {thinks} {plan}."
    - "<b.full> (b.deed). <a.full> (a.deed). <x.the_role> {after}."
    - "<a.full> (a.deed). <a.han> {meets} <c.the_role>{aside}."
    - "<a.the_role> (a.deed). <a.full> {thinks} {plan}."
    - "<a.full> (a.deed). <c.a_role> {thinks} {plan}."
    - "<a.full> (a.deed). Alle beundrer <a.the_role> for [^innsatsen <a.hans>]."
  bodies:
    - "<a> (a.deed). <a.the_role> {business}."
    - "<b.full> forlot <a>{aside}. <a.the_role> {business}."
    - "<a> (a.deed). <b.full> {thinks} <a.the_role> {business}."
    - "<a> hentet <b.full> til <c>. <a.the_role> {business}, og <b.last> {after}."
    - "<b> besøkte <c>{aside}. <c.the_role> feirer jubileum."
    - "<c> sliter med tørke. Innbyggerne i <c.the_role> ber om hjelp."
    - "<a> åpner et kontor i <c>. <c.the_role> lokker mange turister."
  works:
    - "<a> (a.deed). <a.the_role> {fame}."
    - "<b.full> {discusses} <a>{aside}. <a.the_role> (a.deed)."
    - "<a> (a.deed), skriver <b.full>. <a.the_role> {fame}, og <b.last> {after}."
    - "<c> (c.deed). <a> (a.deed). <c.the_role> {business}."
    - "<a> (a.deed), melder <c>. Hele <d> {discusses} <a.the_role>."
    - "<b.full> (b.deed) og {discusses} <a>. <b.the_role> {after}."
  speakers:
    - "«{mine:a}», {says} <a>."
    - "«{mine:a}», {says} <a> til <b>. «{yours:b}.»"
    - "<a> {says}: «{mine:a}.» <b> {says}: «{mine:b}.»"
    - '"<b.given>, {yours:b}", {says} <a>. "{mine:a}."'
    - "– {mine:a}, {says} <a>.\n– {mine:b}, {says} <b>."
    - "– {yours:b}, <b.given>, {says} <a>.\n– {mine:b}."
    - "<a> {after}. – {mine:a}, {says} <a.han>."
    - "<a.given>: {mine:a}.\n<b.given>: {yours:a}. {mine:b}."
    - "<a.given>: {yours:b}.\n<b.given>: {mine:b}.\n<a.given>: {mine:a}."
    - "<b> {human}. Da {says} <a>: «{mine:a}.»"
    - "Hei <b.given>,\n\n{mine:a}. {yours:b}.\n\nHilsen\n<a.given>"
