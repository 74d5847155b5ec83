classes: [m, f, mp, fp]
forms:
  first: [el N|el N|un N, la N|la N|una N, los N|unos N, las N|unas N]
  the: [el N, la N, los N, las N]
  a: [un N, una N, unos N, unas N]
  this: [este N|ese N, esta N|esa N, estos N, estas N]
  other: [otro N, otra N, otros N, otras N]
  title: [el señor S|don F|el doctor S, la señora S|doña F|la doctora S]
  él: [él, ella, ellos, ellas]
  lo: [lo, la, los, las]
  le: [le, le, les, les]
  su: [su, su, su, su]
  o: [o, a, os, as]
  el: [el, la, los, las]
spelling:
  - ['\b([Dd]e|[Aa]) (\[=\w+ )el ', '\1§ \2']
  - ['e§', 'el']
  - ['([Aa])§', '\1l']
nouns:
  person:
    m: padre|hermano|abuelo|vecino|camarero|niño|profesor|cartero|alcalde|enfermero|cocinero|joven|director|portero|sobrino|marinero|dueño|inquilino|cliente|conductor|médico|alumno|juez|novio
    f: madre|hermana|abuela|vecina|camarera|niña|profesora|cartera|alcaldesa|enfermera|cocinera|joven|directora|portera|sobrina|actriz|dueña|inquilina|clienta|conductora|médica|alumna|jueza|novia
  people: {mp: vecinos|alumnos|turistas|niños|obreros|invitados|socios|padres|jugadores|clientes, fp: vecinas|alumnas|niñas|enfermeras|hermanas|gemelas|jugadoras|invitadas}
  thing:
    m: libro|coche|paquete|reloj|informe|cuadro|sombrero|vaso|teléfono|abrigo|mapa|armario|sobre|pastel|contrato|martillo|espejo|billete|cuaderno|jarrón|ordenador|sofá|paraguas|barco|horno|cajón|queso|documento
    f: carta|bicicleta|llave|mesa|botella|maleta|lámpara|camisa|foto|guitarra|silla|caja|tarta|factura|radio|manta|escalera|cámara|taza|mochila|revista|alfombra|nevera|moto|puerta|sopa|cesta|furgoneta
  things: {mp: libros|zapatos|papeles|guantes|vasos|billetes|tomates|cuadros|muebles, fp: llaves|gafas|flores|cartas|botas|manzanas|sillas|entradas|facturas}
  firm:
    m: banco:subirá las comisiones de sus cuentas|fabricante:fabrica piezas de avión|grupo:compró dos hoteles|club:fichó a un delantero|periódico:publicó una exclusiva|laboratorio:ensaya una vacuna|partido:perdió las elecciones
    f: empresa:abrió una fábrica|compañía:ganó menos este año|aerolínea:canceló veinte vuelos|cadena:cerrará diez tiendas|editorial:publica novelas|aseguradora:vende pólizas|firma:lanzó un perfume|entidad:concede préstamos|asociación:reúne a mil socios
  work:
    m: disco:tiene doce canciones|libro:cuenta una guerra|festival:dura tres días|barco:zarpó al amanecer|medicamento:baja la fiebre|videojuego:salió para consolas|programa:se emite los martes|río:nace en la sierra|hotel:tiene cien habitaciones|museo:expone cuadros|modelo:tiene motor eléctrico|huracán:derribó árboles
    f: película:se rodó en Almería|novela:tiene ochocientas páginas|serie:tendrá otra temporada|aplicación:se descarga gratis|canción:suena en la radio|vacuna:protege a los niños|obra:se estrena el viernes|revista:sale cada mes|feria:reúne a cien expositores|tormenta:inundó las calles|nave:orbita la Luna
  place: {f: ciudad:Valencia|ciudad:Bogotá|localidad:Ronda|capital:Lima|ciudad:Bilbao|isla:Menorca|región:Murcia|ciudad:Lyon, m: país:Chile|país:Portugal|pueblo:Aínsa|municipio:Getafe|país:Japón}
roles: médico,médica:opera en el hospital|escritor,escritora:publicó una novela|cantante,cantante:grabó un disco|tenista,tenista:ganó el torneo|ministro,ministra:presentó la ley|arquitecto,arquitecta:diseñó el puente|abogado,abogada:defendió al acusado|pintor,pintora:expone en el museo|director,directora:rodó una película|científico,científica:descubrió una bacteria|empresario,empresaria:fundó tres negocios|entrenador,entrenadora:dirige al equipo|periodista,periodista:firmó el reportaje|cocinero,cocinera:abrió un restaurante|profesor,profesora:enseña química|ciclista,ciclista:ganó la etapa
words:
  m: Pablo|Javier|Diego|Carlos|Sergio|Miguel|Alberto|Iván|Hugo|Raúl|Tomás|Emilio|Fernando|Mateo|Jorge|Óscar|Luis|Iñaki|Álvaro|Nicolás|Rubén|Felipe|Marcos|Ignacio|Eusebio|Fermín|Unai|Rodrigo
  f: Carmen|Elena|Laura|Nuria|Teresa|Sofía|Irene|Alba|Beatriz|Paula|Silvia|Isabel|Clara|Raquel|Julia|Amparo|Begoña|Noelia|Lorena|Ainhoa|Consuelo|Mercedes|Ximena|Celia|Olga|Maite|Dolores|Eva
  surname: Ortega|Navarro|Molina|Serrano|Vidal|Castaño|Ibáñez|Fuentes|Robles|Medina|Aguirre|Pardo|Salas|Bravo|Quintana|Herrero|Montes|Cabrera|Lozano|Peña|Soler|Arroyo|Benítez|Ferrer|Urrutia|Campos
  when: ayer|el lunes|anoche|esta mañana|en marzo|el año pasado|a mediodía|el viernes|hace un mes|después de comer
  where: en la estación|en el mercado|en Sevilla|junto al río|en la oficina|en el parque|en la cocina|frente al teatro|en el puerto|en casa
  aside: "||| {when}| {where}"
  link: ". |. |. |. Luego |. Al final |. Sin embargo, |, pero | porque |, aunque | y | mientras |; |. Según parece, |. Aquel día "
  meets: llamó|visitó|saludó|invitó|contrató|esperó|siguió|entrevistó|abrazó|avisó|buscó|recogió|felicitó|reconoció|despertó|vio|escuchó|atendió
  with: habló con|discutió con|cenó con|trabaja con|viajó con|se sentó junto a|se despidió de|se casó con|quedó con|bailó con|se acordó de|vive cerca de
  human: tenía prisa|no dijo nada|sonrió|llegó tarde|tenía fiebre|pidió perdón|quería irse|pagó la cuenta|no contestó|parecía feliz|se marchó pronto|necesitaba ayuda|prefirió callar|ya lo sabía|vive en el campo|no sabe conducir|se echó a reír|prometió volver
  feeling: cansad|enfadad|content|nervios|preocupad|enferm|ocupad|agradecid|sorprendid
  gives: dio|envió|regaló|prestó|trajo|enseñó|vendió
  handles: compró|encontró|vendió|limpió|guardó|perdió|arregló|trajo|escondió|envolvió|revisó|tiró|devolvió|rompió|cogió|movió|usó|olvidó|dejó
  near: junto a|sobre|al lado de|debajo de|detrás de|cerca de|con|encima de
  state: rot|suci|mojad|vací|viej|nuev|estropead|intact|rayad
  lies: estaba|apareció|quedó|sigue|cayó|acabó
  colour: roj|negr|blanc|amarill|nuev|viej|pequeñ
  says: dijo|dijo|respondió|contestó|exclamó|murmuró|añadió|explicó|gritó|comentó|susurró|insistió
  thinks: dijo que|cree que|explicó que|aseguró que|anunció que|admitió que|sabe que
  plan: todo irá bien|no habrá cambios|hace falta tiempo|el plazo es corto|la crisis ha pasado|aún queda trabajo
  after: está de viaje|recibió un premio|no hizo declaraciones|tiene cuarenta años|nació en Zaragoza|dará una charla|agradeció el apoyo|piensa retirarse
  fame: sale en todos los periódicos|divide a los expertos|sorprendió a muchos|sigue dando que hablar|ya tiene página propia|causó mucho revuelo
  discusses: habla de|escribió sobre|preguntó por|criticó|mencionó|no conocía
  business: no quiso hacer comentarios|emplea a mil personas|tiene deudas|prevé crecer|nació en 1980|busca un socio|cambiará de sede
  mine: "[=§ yo] pago|[=§ yo] no voy|[=§ me] duele la cabeza|[[=§ mi] ^tren] sale a las ocho|eso no [=§ me] gusta|hoy cocino [=§ yo]|[[=§ mi] ^casa] queda lejos|a [=§ mí] no [=§ me] importa|nadie [=§ me] avisó|[=§ yo] no sé nada|he perdido [[=§ mis] ^llaves]|[=§ me] quedo aquí"
  yours: "[=§ tú] decides|[=§ te] toca|[[=§ tu] ^coche] estorba|[=§ tú] tienes razón|[=§ te] esperan fuera|esto es para [=§ ti]|[=§ usted] se equivoca|[[=§ tus] ^padres] han llamado|[=§ te] veo mal|[=§ tú] no sabes nada"
texts:
  people:
    - "<a> {meets} a <b>{aside}{link}<x.él> {human}."
    - "<a> {with} <b>{aside}{link}<x.él> {human}."
    - "<a> {with} <b>{aside}{link}<x.él> estaba {feeling}(x.o)."
    - "[<a> ^y <b>] coincidieron {where}. <x.él> {human}{link}<y.él> {human}."
    - "<a> {meets} a <b>{aside} y <b.lo> {meets} otra vez {when}."
    - "<a> {with} <b>. {when}, <x.él> <y.lo> {meets}."
    - "<a> {meets} a <b>. <c> <x.lo> {meets} {when}."
    - "Gracias a <a>, <b> {human}. Todos confían en <x.él>."
    - "<a> <b.le> {gives} un libro a <b>{link}<x.él> {human}."
    - "Cuando <a> {with} <b>, <x.él> {human}. Nadie <x.lo> {meets}."
    - "Sin <a>, <b> no saldría adelante. Fue <x.él> quien pagó."
    - "<a> {human}. <b> {human} y preguntó por <a.él>."
    - "<a> {with} <b>{aside} y <b.le> {gives} flores."
  things:
    - "<c> dejó <a> {near} <b>{link}<c.él> <x.lo> {handles}."
    - "<a> {lies} {near} <b>. Alguien <x.lo> {handles}{aside}."
    - "<a> {lies} {near} <b>, pero <c> no <x.lo> {handles}."
    - "<c> {handles} <a> {near} <b> y <x.lo> {handles}{aside}."
    - "<c> {handles} [<a> ^y <b>]. Después <x.lo> {handles} porque estaba {state}(x.o)."
    - "{near} <a> había <b.a>. <c> ya <x.lo> {handles}."
    - "<a> golpeó <b> y <b.lo> dejó {state}(b.o)."
    - "<c> puso <a> {near} <b>. Ahora nadie <x.lo> encuentra."
    - "<a> no cabe {near} <b>, así que <x.lo> hemos vendido."
    - "<c> cambió <a> por <b>, y {when} preguntaron por <x.él>."
  person_and_thing:
    - "<a> {handles} <b>{aside} y <b.lo> {handles}."
    - "<a> {handles} <b>{link}<a.él> {human}."
    - "<b> de <a> {lies} {where}. <a.él> <b.lo> {handles}."
    - "<a> {handles} [<a.su> ^(b.noun)]{link}<a.él> {human}."
  number:
    - "<a> {meets} a <b>{link}<b.él> estaban {feeling}(b.o)."
    - "<b> esperaban a <a>{link}<a.él> {human}."
    - "<a> {with} <b> y <b.le> {gives} fruta."
    - "<a> dejó <d> {near} <c> y <d.lo> {handles}{aside}."
    - "<a> dejó <c> {near} <d>. Alguien <d.lo> {handles}."
    - "<d> están {near} <c>. <a> <c.lo> {handles}."
  names:
    - "<a.full> {with} <b.full>{aside}. <x.last> {thinks} {plan}."
    - "<a.full> {meets} a <b.full>. <x.given> {human}, y <y.given> {human}."
    - "<a.full> trabaja en <c>. <a.title> {after}. <c> {business}."
    - "<c> compite con <d>{aside}. Según <a.full>, <c> {business}."
    - "<a.given> {with} <b.given>{aside}{link}<x.given> {human}."
  namesakes:
    - "<a.full> {with} <b.full>{aside}. <x.given> {human}."
    - "<a.full> {meets} a <c.full>. <c.last> {human}{link}<a.last> {human}."
    - "<a.full> {after}. <b.full> {after}. <x.full> {thinks} {plan}."
    - "<c.full> no es pariente de <a.full>. <a.last> {after}."
  repeated:
    - "<c> {handles} <a.a>{aside}. <a.the> estaba {state}(a.o)."
    - "<c> {handles} <a.a>, y <d> {handles} <b.a>."
    - "<c> {handles} <a> y luego {handles} <b.other>."
    - "<c> {handles} [=a (a.el) ^(a.noun) {colour}(a.o)] y <d> {handles} [=b (a.el) ^(a.noun) {colour}(a.o)]."
    - "<c> {handles} <a.a>. {when}, <d> {handles} <a.this>."
  roles:
    - "<a.full> (a.deed){aside}. <a.the_role> {after}."
    - "<a.full> (a.deed) y <c.full> (c.deed). <a.the_role> {after}."
    - "<c.full> {meets} a <a.full>, que (a.deed). <a.the_role> {thinks} {plan}."
    - "<a.full> {with} <b.full>{aside}. <x.the_role> {after}."
    - "<a.full> (a.deed). <b.the_role> {human}."
    - "<a.the_role> (a.deed){aside}. <a.full> {thinks} {plan}."
    - "<a.full> (a.deed). <c.a_role> {thinks} {plan}."
    - "<a.full> (a.deed). Todos admiran a <a.the_role> por [<a.su> ^trabajo]."
  bodies:
    - "<a> (a.deed){aside}. <a.the_role> {business}."
    - "<b.full> dejó <a>{aside}. <a.the_role> {business}."
    - "<a> (a.deed). <b.full> {thinks} <a.the_role> {business}."
    - "<a> contrató a <b.full> en <c>. <a.the_role> {business}, y <b.last> {after}."
    - "<b> llegó a <c> {when}. <c.the_role> estaba de fiesta."
    - "<c> sufre una sequía. Los habitantes de <c.the_role> piden ayuda."
    - "<a> abrió una oficina en <c>. <c.the_role> atrae a muchos turistas."
  works:
    - "<a> (a.deed){aside}. <a.the_role> {fame}."
    - "<b.full> {discusses} <a>, que (a.deed). <a.the_role> {fame}."
    - "Según <b.full>, <a> (a.deed). <a.the_role> {fame}, y <b.last> {after}."
    - "<c> (c.deed). <a> (a.deed). <c.the_role> {business}."
    - "<a> (a.deed), informó <c>. En <d> nadie {discusses} <a.the_role>."
    - "<b.full> (b.deed) y {discusses} <a>. <b.the_role> {after}."
  speakers:
    - '"{mine:a}", {says} <a>.'
    - '«{mine:a}», <b.le> {says} <a> a <b>. «{yours:b}».'
    - '<a> {says}: "{mine:a}". <b> {says}: "{mine:b}".'
    - '"<b.given>, {yours:b}", {says} <a>. "{mine:a}".'
    - "—{mine:a} —{says} <a>.\n—{mine:b} —{says} <b>."
    - "—{yours:b}, <b.given> —{says} <a>.\n—{mine:b}."
    - "<a.given>: {mine:a}.\n<b.given>: {yours:a}. {mine:b}."
    - "<a.given>: {yours:b}.\n<b.given>: {mine:b}.\n<a.given>: {mine:a}."
    - '<a> {meets} a <b>. "{mine:a} y {yours:b}", <b.le> {says} <a.given>.'
    - "Hola, <b.given>:\n\n{mine:a}. {yours:b}.\n\nSaludos,\n<a.given>"
