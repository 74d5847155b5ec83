classes: [m, f, "n", p]
forms:
  first: [der N|der N|ein N, die N|die N|eine N, das N|das N|ein N, die N]
  the: [der N, die N, das N, die N]
  a: [ein N, eine N, ein N, N]
  den: [den N|den N|einen N, die N|die N|eine N, das N|das N|ein N, die N]
  dem: [dem N|dem N|einem N, der N|der N|einer N, dem N|dem N|einem N, den N]
  einen: [einen N, eine N, ein N, N]
  the_den: [den N, die N, das N, die N]
  the_dem: [dem N, der N, dem N, den N]
  this: [diesen N, diese N, dieses N, diese N]
  other: [einen anderen N, eine andere N, ein anderes N, andere N]
  title: [Herr S|Dr. S, Frau S|Dr. S]
  er: [er, sie, es, sie]
  ihn: [ihn, sie, es, sie]
  ihm: [ihm, ihr, ihm, ihnen]
  seine: [seine, ihre, seine, ihre]
  seinen: [seinen, ihren, seinen, ihren]
  sein: [sein, ihr, sein, ihr]
  seiner: [seiner, ihrer, seiner, ihrer]
  article: [den, die, das, die]
  en: [en, e, e, en]
nouns:
  person:
    m: Vater|Bruder|Kellner|Lehrer|Briefträger|Bürgermeister|Pfleger|Koch|Direktor|Hausmeister|Onkel|Fahrer|Chef|Mieter|Arzt|Schüler|Richter|Bäcker|Anwalt|Verkäufer|Gärtner|Rentner|Trainer
    f: Mutter|Schwester|Kellnerin|Lehrerin|Nachbarin|Bürgermeisterin|Pflegerin|Köchin|Direktorin|Tante|Fahrerin|Chefin|Mieterin|Ärztin|Schülerin|Richterin|Bäckerin|Anwältin|Verkäuferin|Kundin|Studentin|Kollegin
  people: {p: Nachbarn|Eltern|Touristen|Studenten|Kollegen|Kunden|Frauen|Zeugen|Soldaten|Patienten}
  thing:
    m: Brief|Wagen|Schlüssel|Tisch|Koffer|Mantel|Hut|Kuchen|Vertrag|Hammer|Spiegel|Bericht|Schrank|Stuhl|Computer|Schirm|Korb|Teppich|Ofen|Rucksack|Teller|Drucker|Topf|Ball
    f: Flasche|Lampe|Uhr|Tasche|Gitarre|Kiste|Torte|Rechnung|Decke|Leiter|Kamera|Tasse|Zeitung|Vase|Jacke|Karte|Suppe|Brille|Pfanne|Schüssel|Mappe|Maschine|Kette|Bank
    n: Buch|Fahrrad|Paket|Bild|Glas|Handy|Hemd|Foto|Radio|Sofa|Boot|Messer|Regal|Heft|Kleid|Auto|Brot|Kissen|Klavier|Zelt|Formular|Gerät
  things: {p: Blumen|Flaschen|Akten|Tassen|Karten|Kisten|Socken|Kartoffeln|Unterlagen|Fotos}
  firm:
    m: Konzern:hat zwei Kliniken gekauft|Hersteller:baut Lastwagen|Verein:hat einen Stürmer verpflichtet|Verlag:druckt Romane|Versicherer:erhöht die Beiträge|Sender:zeigt eine neue Serie|Betrieb:bildet Lehrlinge aus
    f: Firma:hat ein Werk eröffnet|Fluggesellschaft:streicht zwanzig Flüge|Kette:schließt zehn Filialen|Bank:vergibt weniger Kredite|Partei:hat die Wahl verloren|Brauerei:verkauft mehr Bier|Stiftung:fördert junge Künstler
    n: Unternehmen:hat weniger verdient|Institut:testet einen Impfstoff|Unternehmen:sucht Ingenieure|Blatt:hat eine Umfrage veröffentlicht
  work:
    m: Film:wurde in Bayern gedreht|Roman:erzählt vom Krieg|Sturm:deckte Dächer ab|Impfstoff:schützt Kinder|Frachter:lief am Morgen aus|Song:läuft im Radio|Wagen:hat einen Elektromotor|Wettbewerb:dauert drei Tage
    f: Serie:bekommt eine neue Staffel|App:lässt sich gratis laden|Ausstellung:zeigt hundert Bilder|Zeitschrift:erscheint monatlich|Sonde:umkreist den Mars|Messe:hat hundert Aussteller|Sendung:läuft dienstags|Software:prüft Rechnungen
    n: Album:hat zwölf Lieder|Medikament:senkt das Fieber|Festival:dauert drei Tage|Schiff:sticht morgen in See|Spiel:erscheint für Konsolen|Stück:hat am Freitag Premiere|Hotel:hat hundert Zimmer|Buch:hat achthundert Seiten
  place: {f: Stadt:Leipzig|Stadt:Basel|Gemeinde:Oberau|Hauptstadt:Wien|Insel:Rügen|Hansestadt:Bremen|Stadt:Kassel|Metropole:Mailand, m: Ort:Lindow|Kurort:Davos, n: Land:Portugal|Land:Japan|Dorf:Kleinau|Bundesland:Hessen}
roles: Arzt,Ärztin:operiert in der Klinik|Autor,Autorin:hat einen Roman geschrieben|Sänger,Sängerin:hat ein Album aufgenommen|Spieler,Spielerin:hat das Turnier gewonnen|Minister,Ministerin:stellte das Gesetz vor|Politiker,Politikerin:sitzt im Landtag|Anwalt,Anwältin:verteidigt den Angeklagten|Maler,Malerin:stellt im Museum aus|Regisseur,Regisseurin:drehte einen Film|Forscher,Forscherin:entdeckte ein Bakterium|Unternehmer,Unternehmerin:gründete drei Firmen|Trainer,Trainerin:betreut die Mannschaft|Reporter,Reporterin:schrieb den Artikel|Koch,Köchin:eröffnete ein Restaurant|Lehrer,Lehrerin:unterrichtet Chemie|Bürgermeister,Bürgermeisterin:leitet das Rathaus
words:
  m: Peter|Jonas|Klaus|Stefan|Matthias|Uwe|Jürgen|Felix|Lukas|Dirk|Florian|Tobias|Murat|Horst|Jan|Malte|Bernd|Moritz|Holger|Sven|Wolfgang|Niklas|Rainer|Till|Georg|Kai|Volker|Emil
  f: Sabine|Katrin|Julia|Heike|Lena|Monika|Birgit|Hanna|Petra|Anke|Greta|Ursula|Aylin|Silke|Franziska|Nele|Renate|Miriam|Gisela|Maren|Claudia|Jutta|Leonie|Ingrid|Svenja|Doris|Carola|Wiebke
  surname: Becker|Hoffmann|Krüger|Lehmann|Brandt|Vogel|Neumann|Schuster|Winkler|Kaiser|Albrecht|Sommer|Engel|Hartmann|Yilmaz|Kuhn|Seidel|Pohl|Ziegler|Lorenz|Böhm|Franke|Busch|Thiele|Nowak
  when: gestern|am Montag|am Abend|heute früh|im März|letzte Woche|mittags|am Freitag|nach dem Essen|später|danach
  where: am Bahnhof|auf dem Markt|in Kiel|am Fluss|im Büro|im Park|in der Küche|vor dem Theater|im Hafen|zu Hause
  aside: "||| {when}| {where}"
  link: ". |. |. |, aber |, denn | und |. Doch |; |, doch "
  because: weil|obwohl|als|da|nachdem|während|bis
  meets: besuchte|begrüßte|traf|suchte|fragte|umarmte|warnte|lobte|erkannte|weckte|sah|beobachtete|bediente|informierte|kennt|unterstützt|heiratete
  helps: half|dankte|schrieb|folgte|antwortete|gratulierte|begegnete|vertraut|sprach mit|stritt mit|arbeitet mit|tanzte mit|wohnt bei|saß neben
  human: hatte Hunger|sagte nichts|lächelte|kam zu spät|hatte Fieber|wollte gehen|zahlte die Rechnung|antwortete nicht|wirkte müde|brauchte Hilfe|wohnt auf dem Land|war krank|lachte laut|verpasste den Zug|ist nervös|blieb ruhig
  human_last: Hunger hatte|zu spät kam|krank war|gehen wollte|Hilfe brauchte|nichts sagte|müde wirkte|Geburtstag hat|den Zug verpasste|keine Zeit hatte
  gives: gab|schickte|schenkte|lieh|brachte|zeigte|verkaufte
  handles: kaufte|fand|verkaufte|putzte|verlor|reparierte|brachte|versteckte|verpackte|prüfte|holte|nahm|benutzte|vergaß|behielt|suchte|trug|bestellte
  puts: stellte|legte|schob|warf|hängte
  near: neben|auf|unter|hinter|vor
  state: kaputt|nass|schmutzig|alt|neu|zu schwer|zu klein|teuer|beschädigt|leer|verschwunden|noch gut
  lies: lag|steht|liegt|stand|blieb|landete
  colour: rot|blau|grün|schwarz|alt|neu|klein|gelb
  says: sagte|sagte|sagt|antwortete|rief|flüsterte|erklärte|meinte|erwiderte|murmelte|betonte
  thinks: sagte,|meint,|erklärte,|betonte,|glaubt,|hofft,
  plan: alles werde gut|es gebe keine Änderungen|die Frist sei kurz|die Krise sei vorbei|die Arbeit gehe weiter|die Preise würden sinken
  after: ist verreist|erhielt einen Preis|schweigt dazu|ist vierzig Jahre alt|lebt in Bonn|hält einen Vortrag|dankte dem Publikum|will bald aufhören
  fame: steht in allen Zeitungen|entzweit die Fachleute|überraschte viele|bleibt im Gespräch|hat schon eine Webseite|sorgte für Aufsehen
  discusses: erwähnte|kritisierte|beschreibt|entdeckte|untersuchte|kennt
  business: schweigt dazu|beschäftigt tausend Menschen|hat Schulden|will wachsen|besteht seit 1980|sucht einen Partner|zieht nach Ulm
  mine: "[=§ ich] zahle|[=§ ich] komme nicht|[=§ mir] ist kalt|[[=§ mein] ^Zug] fährt um acht|das gefällt [=§ mir] nicht|heute koche [=§ ich]|[[=§ meine] ^Wohnung] ist klein|niemand fragt [=§ mich]|[=§ ich] weiß nichts|[=§ ich] habe [[=§ meinen] ^Pass] verloren|[=§ ich] bleibe hier|das kann [=§ ich] nicht"
  yours: "[=§ du] entscheidest|[[=§ dein] ^Auto] stört|[=§ du] hast recht|draußen wartet man auf [=§ dich]|das ist für [=§ dich]|da irren [=§ Sie]|[[=§ deine] ^Eltern] haben angerufen|das steht [=§ dir] gut|jetzt sind [=§ Sie] dran|hier ist [[=§ Ihr] ^Taxi]|das schadet [=§ Ihnen]"
texts:
  people:
    - "<a> {meets}{aside} <b.den>{link}<x.er> {human}."
    - "<a> {helps} <b.dem>{link}<x.er> {human}."
    - "<a> {meets} <b.den>{aside}, {because} <x.er> {human_last}."
    - "[<a> ^und <b>] warteten {where}. <x.er> {human}{link}<y.er> {human}."
    - "<a> {meets} <b.den> und {gives} <b.ihm> Blumen."
    - "<a> {helps} <b.dem>. {when} {meets} <x.er> <y.ihn>."
    - "<a> {meets} <b.den>. <c> {meets} <x.ihn>{aside}."
    - "Dank <a.dem> kam <b> pünktlich. Alle vertrauen <x.ihm>."
    - "<a> {gives} <b.dem> ein Buch{link}<x.er> {human}."
    - "<a> {helps} <b.dem>{link}[<x.seine> ^Wohnung] ist klein."
    - "<a> {gives} <b.dem> [<x.seinen> ^Schlüssel]."
    - "Ohne <a.den> wäre <b> verloren. {when} zahlte <x.er> alles."
    - "<a> {human}. <b> fragte nach <a.ihm> und [<a.seiner> ^Arbeit]."
  things:
    - "<c> {puts} <a.den> {near} <b.den>. {when} {handles} man <x.ihn>."
    - "<a> {lies} {near} <b.dem>{link}<x.er> war {state}."
    - "<a> {lies} {near} <b.dem>. Jemand {handles} <x.ihn>{aside}."
    - "Wir haben <a.den> {near} <b.den> gestellt, {because} <x.er> {state} war."
    - "<c> {handles} <a.den> {near} <b.dem> und {handles} <x.ihn>{aside}."
    - "{near} <a.dem> {lies} <b.a>. <x.er> stammt aus Italien."
    - "<a> traf <b.den>, und nun ist <x.er> {state}."
    - "Ich habe <a.den> gegen <b.den> getauscht. <x.er> kostet viel Geld."
    - "<a> passt nicht zu <b.dem>, also verkaufen wir <x.ihn>."
  person_and_thing:
    - "<a> {handles} <b.den>{aside} und {handles} <b.ihn>."
    - "<a> {handles} <b.den>{link}<a.er> {human}."
    - "<a> {handles} <b.den>{link}<b.er> war {state}."
    - "<b> von <a.dem> {lies} {where}. <a.er> {handles} <b.ihn>."
    - "<a> {handles} <b.den> für [<a.sein> ^Büro], {because} <b.er> {state} war."
  number:
    - "<a> {meets} <b.den>{link}<b.er> waren müde."
    - "<b> warteten auf <a.den>{link}<a.er> {human}."
    - "<a> {meets} <b.den> und {gives} <b.ihm> Obst."
    - "<a> {puts} <d.den> {near} <c.den>{link}<d.er> sind {state}."
    - "<d> liegen {near} <c.dem>{link}<c.er> ist {state}."
  names:
    - "<a.full> {meets} <b.full>{aside}. <x.last> {thinks} {plan}."
    - "<a.full> {helps} <b.full>. <x.given> {human}, und <y.given> {human}."
    - "<a.full> arbeitet bei <c>. <a.title> {after}. <c> {business}."
    - "<c> konkurriert mit <d>. Laut <a.full> wächst <c> schneller."
    - "<a.given> {meets} <b.given>{aside}{link}<x.given> {human}."
  namesakes:
    - "<a.full> {meets} <b.full>{aside}. <x.given> {human}."
    - "<a.full> {helps} <c.full>. <c.last> {human}{link}<a.last> {human}."
    - "<a.full> {after}. <b.full> {after}. <x.full> {thinks} {plan}."
    - "<c.full> kennt <a.full> nicht. <a.title> {after}."
  repeated:
    - "<c> {handles}{aside} <a.einen>. <a.the> war {state}."
    - "<c> {handles} <a.einen>, und <d> {handles} <b.einen>."
    - "<c> {handles} <a.den> und {handles} dann <b.other>."
    - "<c> {handles} [=a (a.article) {colour}(a.en) ^(a.noun)] und <d> {handles} [=b (a.article) {colour}(a.en) ^(a.noun)]."
    - "<c> {handles} <a.einen>. {when} {handles} <d> <a.this>."
  roles:
    - "<a.full> (a.deed). <a.the_role> {after}."
    - "<a.full> (a.deed), und <c.full> (c.deed). <a.the_role> {after}."
    - "<c.full> {meets} <a.full>. <a.last> (a.deed). <a.the_role> {thinks} {plan}."
    - "<a.full> {helps} <b.full>. <x.the_role> {after}."
    - "<a.full> (a.deed). <b.the_role> {human}."
    - "<a.the_role> (a.deed). <a.full> {thinks} {plan}."
    - "<a.full> (a.deed). <c.a_role> {thinks} {plan}."
    - "<a.full> (a.deed). Alle bewundern <a.the_den_role> für [<a.seine> ^Arbeit]."
  bodies:
    - "<a> (a.deed). <a.the_role> {business}."
    - "<b.full> verließ <a>{aside}. <a.the_role> {business}."
    - "<a> (a.deed). <b.full> lobt <a.the_den_role> und [<a.seine> ^Pläne]."
    - "<a> holte <b.full> nach <c>. <a.the_role> {business}, und <b.last> {after}."
    - "<b> besuchte <c>{aside}. <c.the_role> feiert ein Fest."
    - "<c> leidet unter der Dürre. In <c.the_dem_role> fehlt Wasser."
    - "<a> eröffnet ein Büro in <c>. <c.the_role> lockt viele Touristen an."
    - "<a.the_role> (a.deed){link}<a.er> {business}."
  works:
    - "<a> (a.deed). <a.the_role> {fame}."
    - "<b.full> {discusses} <a>{aside}. <a.the_role> (a.deed)."
    - "<a> (a.deed), schreibt <b.full>. <a.the_role> {fame}, und <b.last> {after}."
    - "<c> (c.deed). <a> (a.deed). <c.the_role> {business}."
    - "<a> (a.deed), meldet <c>. Ganz <d> {discusses} <a.the_den_role>."
    - "<b.full> (b.deed) und {discusses} <a>. <b.the_role> {after}."
  speakers:
    - "„{mine:a}“, {says} <a>."
    - "»{mine:a}«, {says} <a> zu <b.given>. »{yours:b}.«"
    - "<a> {says}: „{mine:a}.“ <b> {says}: „{mine:b}.“"
    - '"<b.given>, {yours:b}", {says} <a>. "{mine:a}."'
    - "„{mine:a}“, {says} <a>.\n„{mine:b}“, {says} <b>."
    - "„{yours:b}, <b.given>“, {says} <a>.\n„{mine:b}.“"
    - "<a.given>: {mine:a}.\n<b.given>: {yours:a}. {mine:b}."
    - "<a.given>: {yours:b}.\n<b.given>: {mine:b}.\n<a.given>: {mine:a}."
    - "<b> {human}. Da {says} <a>: „{mine:a}.“"
    - "Hallo <b.given>,\n\n{mine:a}. {yours:b}.\n\nViele Grüße\n<a.given>"
