classes: [m, f, mp, fp]
forms:
  first: [le N|le N|un N, la N|la N|une N, les N|des N, les N|des N]
  the: [le N, la N, les N, les N]
  a: [un N, une N, des N, des N]
  this: [ce N, cette N, ces N, ces N]
  other: [un autre N, une autre N, d'autres N, d'autres N]
  title: [M. S|monsieur S|le docteur S, Mme S|madame S]
  il: [il, elle, ils, elles]
  le: [le, la, les, les]
  lui: [lui, lui, leur, leur]
  eux: [lui, elle, eux, elles]
  son: [son, son, leur, leur]
  e: ["", e, s, es]
  the_word: [le, la, les, les]
spelling:
  - ['\b([Ll]|[Dd]|[Qq]u|[Jj]|[Mm]|[Tt]|[Nn])e(\]*) ((?:\[=\w+ |\[|\^)*[aeiouéèêAEIOUÉ])', "\\1'\\2\\3"]
  - ['\b([Ll])a(\]*) (\^?[aeiouéèê])', "\\1'\\2\\3"]
  - ['\bde (\[=\w+ )le ', '\1du ']
  - ['\bde (\[=\w+ )[ld]es ', '\1des ']
  - ['\bà (\[=\w+ )le ', '\1au ']
  - ['\bà (\[=\w+ )les ', '\1aux ']
  - ['\bce (\^?[aeioué])', 'cet \1']
nouns:
  person:
    m: père|frère|voisin|serveur|garçon|professeur|facteur|maire|infirmier|cuisinier|directeur|gardien|neveu|marin|patron|client|chauffeur|étudiant|boulanger|avocat|vendeur|pharmacien|cousin
    f: mère|sœur|voisine|serveuse|fillette|institutrice|factrice|infirmière|cuisinière|directrice|gardienne|nièce|actrice|patronne|cliente|conductrice|étudiante|boulangère|avocate|vendeuse|pharmacienne|cousine
  people: {mp: voisins|élèves|touristes|enfants|ouvriers|invités|parents|joueurs|clients, fp: voisines|étudiantes|filles|infirmières|sœurs|jumelles|joueuses|invitées}
  thing:
    m: livre|vélo|colis|réveil|rapport|tableau|chapeau|verre|téléphone|manteau|plan|placard|gâteau|contrat|marteau|miroir|billet|cahier|vase|ordinateur|canapé|parapluie|bateau|four|tiroir|fromage|dossier|panier
    f: lettre|voiture|clé|table|bouteille|valise|lampe|chemise|photo|guitare|chaise|boîte|tarte|facture|radio|couverture|échelle|caméra|tasse|montre|revue|armoire|moto|porte|soupe|assiette|camionnette
  things: {mp: livres|papiers|gants|verres|billets|tableaux|meubles|outils|dossiers, fp: clés|lunettes|fleurs|lettres|bottes|pommes|chaises|factures|chaussures}
  firm:
    m: constructeur:fabrique des camions|groupe:a racheté deux cliniques|club:a recruté un attaquant|journal:a publié une enquête|laboratoire:teste un vaccin|parti:a perdu les élections|assureur:vend des contrats|éditeur:publie des romans
    f: entreprise:a ouvert une usine|société:a gagné moins cette année|compagnie:a annulé vingt vols|enseigne:fermera dix magasins|banque:accorde des prêts|marque:lance un parfum|association:compte mille membres|firme:recrute des ingénieurs
  work:
    m: film:a été tourné en Corse|roman:raconte une guerre|festival:dure trois jours|navire:a levé l'ancre|médicament:fait baisser la fièvre|jeu:sort sur console|disque:compte douze titres|fleuve:prend sa source en montagne|musée:expose des toiles|logiciel:se télécharge gratuitement|modèle:a un moteur électrique
    f: série:aura une autre saison|application:se télécharge gratuitement|chanson:passe à la radio|pièce:se joue vendredi|revue:paraît chaque mois|exposition:réunit cent toiles|tempête:a inondé les rues|rivière:a débordé|sonde:tourne autour de Mars|émission:passe le mardi
  place: {f: ville:Nantes|ville:Genève|commune:Cassis|capitale:Dakar|cité:Carcassonne|ville:Lille|métropole:Montréal|ville:Turin, m: village:Giverny|port:Brest|pays:Madagascar|pays:Cuba}
roles: chirurgien,chirurgienne:opère à la clinique|romancier,romancière:a publié un récit|chanteur,chanteuse:a enregistré un album|joueur,joueuse:a gagné le tournoi|ministre,ministre:a présenté la loi|architecte,architecte:a dessiné le pont|avocat,avocate:a défendu le prévenu|peintre,peintre:expose au musée|réalisateur,réalisatrice:a tourné un film|chercheur,chercheuse:a découvert une bactérie|dirigeant,dirigeante:a fondé trois entreprises|entraîneur,entraîneuse:dirige les juniors|journaliste,journaliste:a signé le reportage|cuisinier,cuisinière:a ouvert un restaurant|enseignant,enseignante:donne des cours de chimie|député,députée:siège depuis dix ans
words:
  m: Pierre|Julien|Nicolas|Antoine|Mathieu|Olivier|Thierry|Hugo|Luc|Bastien|Rémi|Vincent|Karim|Gilles|Étienne|Fabien|Jean|Michel|Yann|Arnaud|Théo|Pascal|Damien|Bernard|Loïc|Marc|Xavier|Gaspard
  f: Claire|Sophie|Nathalie|Julie|Hélène|Manon|Isabelle|Chloé|Sandrine|Margot|Élise|Aurélie|Samira|Josette|Léa|Pauline|Agnès|Colette|Inès|Maud|Brigitte|Solène|Odile|Lucie|Mireille|Anaïs|Céline|Jeanne
  surname: Moreau|Lefèvre|Garnier|Roussel|Faure|Mercier|Blanchard|Perrin|Chevalier|Dumas|Marchand|Leroux|Fontaine|Carpentier|Benali|Renard|Vasseur|Poirier|Delmas|Gauthier|Lemoine|Barbier|Colin|Tessier
  when: hier|lundi|hier soir|ce matin|en mars|la semaine dernière|à midi|vendredi|après le repas
  where: à la gare|au marché|à Rennes|près du fleuve|au bureau|dans le parc|dans la cuisine|devant le théâtre|sur le quai|à la maison
  aside: "||| {when}| {where}"
  link: ". |. |. |. Ensuite, |. Finalement, |. Pourtant, |, mais | parce que |, car | et | pendant que | ; |. Ce jour-là, | quand "
  meets: appelle|salue|invite|embauche|attend|suit|interroge|embrasse|prévient|cherche|félicite|reconnaît|réveille|voit|écoute|remercie|regarde|rejoint
  met: a appelé|a salué|a invité|a attendu|a rencontré|a interrogé|a prévenu|a félicité|a reconnu|a aidé|a croisé|a remercié|a parlé avec|a dîné avec|travaille avec|a écrit à|a répondu à|vit près de|a épousé|rend visite à
  human: avait faim|ne dit rien|a souri|avait de la fièvre|a demandé pardon|voulait partir|a payé le repas|ne répond pas|a ri|avait besoin de repos|préfère attendre|vit à la campagne|ne sait pas conduire|a promis de revenir|était en retard|semblait triste|a raté le train
  gives: donne|envoie|offre|prête|apporte|montre|vend
  handles: achète|trouve|vend|nettoie|range|perd|répare|apporte|cache|emballe|vérifie|jette|rend|casse|prend|déplace|utilise|oublie|garde
  handled: a acheté|a trouvé|a posé|a laissé|a rangé|a mis|a oublié|a caché
  near: à côté de|sur|sous|derrière|près de|avec|devant|contre
  state: cassé|mouillé|abîmé|usé|rayé|trop lourd|trop petit|intact|taché|perdu
  lies: était|se trouve|reste|traîne|est|attend
  colour: rouge|jaune|noir(a.e)|vert(a.e)|bleu(a.e)|gris(a.e)
  says: dit|dit|répond|répondit|cria|murmura|ajouta|explique|a déclaré|a dit|chuchote|lance
  thinks: a dit que|pense que|explique que|assure que|a annoncé que|admet que|sait que
  plan: tout ira bien|rien ne changera|le délai est court|la crise est finie|le travail continue|les prix baisseront
  after: est en voyage|a reçu un prix|ne fait aucun commentaire|a quarante ans|vit à Toulouse|donnera une conférence|remercie le public|compte prendre du repos
  fame: fait la une des journaux|divise les experts|a surpris tout le monde|fait encore parler|a déjà un site|a fait grand bruit
  discusses: évoque|a critiqué|mentionne|a découvert|décrit|a étudié
  business: ne fait aucun commentaire|emploie mille personnes|a des dettes|prévoit de grandir|existe depuis 1980|cherche un partenaire|changera de siège
  mine: "[=§ je] paie|[=§ je] ne viens pas|[=§ je] ai mal à la tête|[[=§ mon] ^train] part à huit heures|cela ne [=§ me] plaît pas|[=§ moi], [=§ je] reste|[[=§ ma] ^maison] est loin|personne ne [=§ me] écoute|[=§ je] ne sais rien|[=§ je] ai perdu [[=§ mes] ^clés]|[=§ je] arrive|[=§ je] suis d'accord"
  yours: "[=§ tu] décides|[[=§ ta] ^voiture] gêne|[=§ tu] as raison|on [=§ te] attend dehors|ceci est pour [=§ toi]|[=§ vous] avez tort|[[=§ tes] ^parents] ont appelé|[[=§ votre] ^taxi] est là|[=§ tu] es en retard|[=§ vous] pouvez entrer"
texts:
  people:
    - "<a> {met} <b>{aside}{link}<x.il> {human}."
    - "<a> {meets} <b>{aside}{link}<x.il> {human}."
    - "[<a> ^et <b>] se retrouvent {where}. <x.il> {human}{link}<y.il> {human}."
    - "<a> {meets} <b>{aside} et <b.le> {meets}."
    - "<a> {met} <b>. Depuis, <x.il> <y.le> {meets} souvent."
    - "<a> {met} <b>. <c> <x.le> {meets}{aside}."
    - "Grâce à <a>, <b> {human}. Tout le monde compte sur <x.eux>."
    - "<a> {gives} un livre à <b>{link}<x.il> {human}."
    - "Quand <a> {met} <b>, <x.il> {human}. Personne ne <x.le> {meets}."
    - "Sans <a>, <b> ne ferait rien. C'est <x.eux> qui paie."
    - "<a> {human}. <b> {human} et pense à <a.eux>."
    - "<a> {met} <b>{aside}. <x.il> <y.lui> {gives} des fleurs."
  things:
    - "<c> {handled} <a> {near} <b>{link}<c.il> <x.le> {handles}."
    - "<a> {lies} {near} <b>. On <x.le> {handles}{aside}."
    - "<a> {lies} {near} <b>{link}<x.il> est {state}(x.e)."
    - "On {handled} <a> {near} <b>{link}<x.il> était {state}(x.e)."
    - "<a> {lies} {near} <b>, mais <c> ne <x.le> {handles} pas."
    - "<c> {handles} <a> {near} <b> et <x.le> {handles}{aside}."
    - "{near} <a>, il y avait <b.a>. <x.il> date de 1990."
    - "<a> a touché <b>, et <x.il> ne vaut plus rien."
    - "Nous avons remplacé <a> par <b>. <x.il> coûte cher."
  person_and_thing:
    - "<a> {handles} <b>{aside} et <b.le> {handles}."
    - "<a> {handled} <b>{link}<a.il> {human}."
    - "<a> {handled} <b>{link}<b.il> est {state}(b.e)."
    - "<b> de <a> {lies} {where}. <a.il> <b.le> {handles}."
    - "<a> {handles} <b> avec [<a.son> ^associé]{link}<b.il> coûte cher."
  number:
    - "<a> {met} <b>{link}<b.il> étaient en retard."
    - "<b> attendaient <a>{link}<a.il> {human}."
    - "<a> {meets} <b> et <b.lui> {gives} des fruits."
    - "<a> {handled} <d> {near} <c>{link}<d.il> sont {state}(d.e)."
    - "<a> {handled} <c> {near} <d>. On <d.le> {handles}."
    - "<d> sont {near} <c>. <a> <c.le> {handles}."
  names:
    - "<a.full> {met} <b.full>{aside}. <x.last> {thinks} {plan}."
    - "<a.full> {met} <b.full>. <x.given> {human}, et <y.given> {human}."
    - "<a.full> travaille chez <c>. <a.title> {after}. <c> {business}."
    - "<c> concurrence <d>{aside}. Selon <a.full>, <c> {business}."
    - "<a.given> {met} <b.given>{aside}{link}<x.given> {human}."
  namesakes:
    - "<a.full> {met} <b.full>{aside}. <x.given> {human}."
    - "<a.full> {met} <c.full>. <c.last> {human}{link}<a.last> {human}."
    - "<a.full> {after}. <b.full> {after}. <x.full> {thinks} {plan}."
    - "<c.full> ne connaît pas <a.full>. <a.title> {after}."
  repeated:
    - "<c> {handled} <a.a>{aside}. <a.the> était {state}(a.e)."
    - "<c> {handles} <a.a>, et <d> {handles} <b.a>."
    - "<c> {handles} <a>, puis {handles} <b.other>."
    - "<c> {handles} [=a (a.the_word) ^(a.noun) {colour}] et <d> {handles} [=b (a.the_word) ^(a.noun) {colour}]."
    - "<c> {handled} <a.a>. {when}, <d> {handled} <a.this> {where}."
  roles:
    - "<a.full> (a.deed){aside}. <a.the_role> {after}."
    - "<a.full> (a.deed) et <c.full> (c.deed). <a.the_role> {after}."
    - "<c.full> {met} <a.full>, [=a qui] (a.deed). <a.the_role> {thinks} {plan}."
    - "<a.full> {met} <b.full>{aside}. <x.the_role> {after}."
    - "<a.full> (a.deed). <b.the_role> {human}."
    - "<a.the_role> (a.deed){aside}. <a.full> {thinks} {plan}."
    - "<a.full> (a.deed). <c.a_role> {thinks} {plan}."
    - "<a.full> (a.deed). Tous admirent <a.the_role> pour [<a.son> ^travail]."
  bodies:
    - "<a> (a.deed){aside}. <a.the_role> {business}."
    - "<b.full> a quitté <a>{aside}. <a.the_role> {business}."
    - "<a> (a.deed). <b.full> {thinks} <a.the_role> {business}."
    - "<a> a recruté <b.full> à <c>. <a.the_role> {business}, et <b.last> {after}."
    - "<b> visite <c> {when}. <c.the_role> est en fête."
    - "<c> manque d'eau. Les élus de <c.the_role> demandent une aide."
    - "<a> ouvre un bureau à <c>. <c.the_role> attire beaucoup de touristes."
  works:
    - "<a> (a.deed){aside}. <a.the_role> {fame}."
    - "<b.full> {discusses} <a>. <a.the_role> (a.deed)."
    - "Selon <b.full>, <a> (a.deed). <a.the_role> {fame}, et <b.last> {after}."
    - "<c> (c.deed). <a> (a.deed). <c.the_role> {business}."
    - "<a> (a.deed), indique <c>. Tout <d> {discusses} <a.the_role>."
    - "<b.full> (b.deed) et {discusses} <a>. <b.the_role> {after}."
  speakers:
    - "« {mine:a} », {says} <a>."
    - "« {mine:a} », {says} <a> à <b>. « {yours:b}. »"
    - "<a> {says} : « {mine:a}. » <b> {says} : « {mine:b}. »"
    - '"<b.given>, {yours:b}", {says} <a>. "{mine:a}."'
    - "— {mine:a}, {says} <a>.\n— {mine:b}, {says} <b>."
    - "— {yours:b}, <b.given>, {says} <a>.\n— {mine:b}."
    - "<a.given> : {mine:a}.\n<b.given> : {yours:a}. {mine:b}."
    - "<a.given>: {yours:b}.\n<b.given>: {mine:b}.\n<a.given>: {mine:a}."
    - "<a> {met} <b>. « {mine:a} et {yours:b} », <b.lui> {says} <a.given>."
    - "« {mine:a}, {says} <a>, et {mine:a}. »"
    - "Bonjour <b.given>,\n\n{mine:a}. {yours:b}.\n\nCordialement,\n<a.given>"
