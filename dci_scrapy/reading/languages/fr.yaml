# The words in French. en.yaml explains the terms.

site:
  it_power:
    - (puissance|capacité|charge) (électrique |totale |)(it|informatique|critique|ti|client|utile)
    - (mw|mégawatts) (it|informatiques|utiles)
  utility_power:
    - puissance (électrique |)(totale|raccordée|souscrite|de raccordement)
    - (raccordement|alimentation) (électrique|réseau|au réseau)
    - (puissance|capacité) (du réseau|réseau|électrique installée|totale installée)
  some_power: [(puissance|capacité|énergie)]
  for_it: [critique, informatique]
  from_grid: [réseau]
  provides: [offre, fournit, dispose de]
  spans: [s étend sur, couvre, occupe]
  other_power:
    - (sous station|poste source|poste électrique|transformateur|transformateurs|onduleur|onduleurs|générateurs)
    - (groupe électrogène|groupes électrogènes|solaire|photovoltaïque|éolien|densité|chaleur)
    - (puissance|capacité) (frigorifique|de refroidissement|de secours)
    - (groupes froids|groupe froid|climatisation|production de froid|asi)

  hall_area:
    - (surface|surfaces|espace|espaces|salle|salles) (it|informatique|informatiques|technique|techniques|blanche|blanches|client|clients)
    - (surface|espace) (de colocation|d hébergement|de salles)
    - (salles|salle) (serveurs|d hébergement|de données|machines)
    - (surface|superficie) (utile it|it utile|des salles|d exploitation it)
    - (d hébergement|de colocation)
  building_area:
    - (surface|superficie) (totale|du bâtiment|bâtie|de plancher|construite|brute)
  land_area: [(terrain|parcelle|foncier), (surface|superficie) du (site|terrain)]
  some_area: [(surface|superficie|espace)]
  other_area: [(bureaux|stockage|toiture|entrepôt)]

  pue: [efficacité énergétique pue]
  racks: [(baies|armoires)]
  buildings: [(bâtiments|centres de données)]

  each: [(par|chacun|chacune|chaque)]
  every: [chaque, chacun, chacune]
  available: [(disponible|disponibles|restants)]
  total: [(totale|au total)]
  benchmark: [moyenne (du secteur|du marché|mondiale|nationale)]
  ceiling: [(inférieur à|moins de|jusqu à)]
  floor: [(à partir de|dès)]

  site: [(centre de données|bâtiment)]
  structure: [centre de données, bâtiment]
  no_building: [marché, opérateur, fournisseur]
  this_site: [(ce|le|notre) (datacenter|data center|centre de données|site)]
  campus: [parc de datacenters]
  member_of: [(fait partie|au sein), sur (le|notre)]
  relative: [qui, offrant]
  company:
    - (dans le monde|en europe|portefeuille|nous exploitons)
    - (sur l ensemble de nos|tous nos) (sites|datacenters|data centers)
  owns: [dispose (désormais|actuellement) de]
  owns_one: [nous exploitons (un|notre propre)]
  company_count: [pays, collaborateurs, implantations]
  neighbour: [(site|datacenter|bâtiment) voisin]
  outsider: [(entreprise|entreprises|clients|centrale|aéroport)]
  first_part: [premier bâtiment]
  numbered_building: [bâtiment (1|2|3|4|5|6|a|b|c|d)]
  part:
    - (tranche|bâtiment|salle) (1|2|3|4)
    - (première|deuxième|seconde) (phase|tranche)

  full_build: [(à terme|à pleine capacité), une fois (achevé|terminé|entièrement)]
  potential: [potentiel, potentiellement]
  growth: [(extensible|évolutif|évolutive) (à|jusqu à)]
  addition: [(supplémentaire|supplémentaires|additionnels)]
  future: [(prévu|prévue|prévus|futur|future|offrira|disposera|proposera|accueillera|sera)]
  live: [(en service|en exploitation|opérationnel|opérationnels|actuellement|aujourd hui|actuelle)]

  operational: [(en service|en exploitation|opérationnel|inauguré|ouvert depuis)]
  under_construction: [(en construction|en cours de construction|en chantier)]
  planning: [(en projet|à l étude|planifié)]
  approved: [permis de construire (obtenu|accordé)]
  announced: [(annoncé|prochainement)]
  closed: [(fermé|mis hors service)]
  unbuilt: [(offrira|disposera|proposera|accueillera|sera|ouvrira|en développement)]
  is: [est, est actuellement, actuellement, a été]
  not_yet: [une fois, pas, pas encore]
  some_of: [dont]
  status: [(statut|état)]
  opened: [(inauguré|ouvert|mis en service|en service depuis|opérationnel depuis)]
  opening: [(ouverture|livraison|mise en service) prévue, ouvrira]

  elsewhere:
    - (nos |)autres (sites|datacenters|data centers|centres de données|implantations|campus)
    - (actualités|articles similaires|à lire aussi|à découvrir aussi|témoignages)
  onward: [en savoir plus, découvrir]
  button: [voir, retour]
  own_section: [(présentation|caractéristiques|chiffres clés|en bref|spécifications|fiche technique)]
  site_address: [adresse du (site|campus|datacenter|data center)]
  address: [(adresse|localisation|emplacement|situé au|accès)]
  coordinates: [coordonnées gps]
  postcode: [code postal]
  town: [ville]
  office: [(siège|siège social|rcs|siret|bureau commercial)]
  copyright: [tous droits réservés]
  contact: [contactez nous, nous contacter]
  about: [à propos de, pourquoi]
  legal: [(mentions légales|politique de confidentialité)]
  footer_link: [à propos, carrières, plan du site]
  menu_entry: [carrières, nous rejoindre, espace client]
  company_form: [sas, sarl]

  trade: [centre de données, centres de données, hébergement]
  many_sites: [(centres de données|implantations)]
  story: [(annonce|inaugure|lance|investit|construit|ouvre|pourquoi|comment|communiqué)]
  story_folder: [actualités, presse]
  not_found: [page introuvable, page non trouvée]
  other_page: [(à propos|qui sommes nous|carrières|mentions légales|accueil)]
  offering:
    - (hébergement|baies|sur mesure|haute densité)
    - (baie|demi|quart|offre|offres|cage|privative)
  located:
    - (situé|située|implanté|implantée|basé|datacenter|data center|centre de données) à
    - (situé|située|implanté|implantée|installé|localisé) (en plein cœur|au cœur|dans la ville|sur la commune) de
    - (installé|localisé|site|campus) à
  near:
    - à
    - près de
    - (à proximité|aux portes|au nord|au sud) de
  distance: [kilomètres, près de]
  landmark: [parc]
  estate: [vallée]
  continent: [asie, afrique]
  compass: [sud, ouest]
  not_a_town:
    - site
    - (sécurité|puissance|surface|nos|notre|plus)

  renewable: [(renouvelable|renouvelables|énergie verte|électricité verte)]
  other_tier: [opérateurs]
  optional: [compatible, en option]
  cloud_access: [(accès direct|connexion directe|accès à)]
  cooling_liquid: [refroidissement (liquide|par liquide)]
  cooling_immersion: [refroidissement par immersion]
  cooling_evaporative: [(adiabatique|évaporatif)]
  cooling_free: [refroidissement (naturel|par air extérieur)]
  cooling_chilled_water: [eau glacée]
  cooling_air: [refroidi par air]
  our_sites:
    - (nos|tous nos) (implantations|sites|datacenters|data centers|centres de données)
  in_numbers:
    - (en chiffres|en quelques chiffres|qui sommes nous)
  name_label:
    - (nom|bâtiment|centre de données)
  code_label:
    - code (site|du site)
  country_label:
    - pays
  topic:
    - (énergie|électricité|alimentation|refroidissement|climatisation|sécurité|sûreté|connectivité|réseau|incendie)
    - (environnement|efficacité|disponibilité|redondance|avantages|équipements|galerie|téléphone|oui|non)
  cooling:
    - (refroidissement|climatisation|secours)
  abbreviation:
    - (env|av|bd)
  deal:
    - (loué|signé|vendu)
  praise:
    - (moderne|sécurisé|souverain|écoresponsable|notre|nos|votre|vos)
  storeys:
    - (étages|niveaux)
  no_site_page:
    - (étude de cas|cas client|communiqué de presse|technicien|ingénieur)


# The words of news stories. docs/news.md says what each term means.

common_words: >-
  le la les de des du d l un une et à en dans pour sur par au aux est sont qui que qu ce cette son sa ses avec plus pas ne
  il elle a ont été être va sera près leur mais ou nouveau données millions milliards projet data
  datacenter avoir annonce inaugure

abbreviations: m mme mm dr st ste env av bd cf etc

sentence_openers: Il Elle Ce Cette

story_grammar:
  finite_endings: [e, t, ra]
  head_first: yes
  decimal: ','
  euro_country: FR
  countries: [FR, BE, CH, CA]
  future_endings: [ra, ront, rait, raient]

story_pairs: {}

story:
  # Grammar
  article: [le, la, les, l, un, une, son, sa, ses, leur(s|), ce, cet, cette, ces, notre, (l|) un des,
    (l|) une des]
  this: [le, la, l, ce, cet, cette, du]
  and: [et, ou, ainsi que]
  in: [à, en, dans, au, aux, (commune|ville|village|municipalité) (de|d|du)]
  at: [sur]
  near: [près (de|d|du), à proximité (de|d|du), proche (de|d|du), non loin (de|d),
    (nord|sud|est|ouest) (de|d), aux portes (de|d), (banlieue|périphérie|agglomération|région) (de|d),
    à côté (de|d), (km|kilomètres) (de|d), en région, dans la région (de|)]
  beside: [voisin(e|) (de|d|du), en face (de|d|du)]
  of: [de, d, du, des]
  for: [pour, afin (de|d), destiné(e|s|es|) (à|au)]
  by: [par]
  from: [auprès (de|d)]
  with: [avec, en partenariat avec, aux côtés (de|d)]
  to: [pour, de, d, à]
  preposition: [contre, sans, entre, sous, vers, chez, depuis, selon, d ici, comme, via, autour]
  clause: [malgré, après, alors (que|qu), tandis (que|qu), mais, car, si, parce (que|qu), avant, faute (de|d),
    face (à|au|aux)]
  relative: [qui, que, qu, dont, où]
  auxiliary: [est, sont, a, ont, été, être, était, avait, vient (de|d), se, s, il, elle, on, nous, c, y]
  not: [pas, jamais, aucun(e|)]
  future: [va, vont, sera, seront, devrait, devraient, doit, doivent, compte, prévu(e|s|es|), bientôt,
    prochainement, veut, souhaite, attendu(e|), s apprête]
  maybe: [pourrait, pourraient, menace, réclame(nt|), appelle(nt|)]
  past: [l an (dernier|passé), l année dernière, déjà, précédemment, auparavant, il y a, initialement]
  aside: [par ailleurs, à titre de comparaison, fondé(e|) en, d autres (opérateurs|projets|sites), exploite,
    ailleurs, exploite déjà]
  count: [deux, trois, quatre, cinq, six, sept, huit, dix, douze, plusieurs, dizaine(s|), nombreux]
  ordinal: [premier, première, deuxième, second(e|), troisième, quatrième, cinquième, sixième]
  further: [supplémentaire(s|), autre, deuxième, second(e|), troisième, quatrième, cinquième]
  new: [nouveau, nouvel(le|), nouveaux, futur(e|), géant, gigantesque, immense, méga]
  former: [ancien(ne|s|nes|), ex, friche, désaffecté(e|)]
  existing: [existant(e|s|), actuel(le|lement|)]
  compass: [nord, sud, ouest, Grand]
  month: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre,
    lundi, mardi, mercredi, jeudi, vendredi]
  ordinary: [grand(e|s|), plus, très, tout(e|s|), tous, ne, n, aussi, ainsi, désormais, enfin, officiellement,
    aujourd hui, hier, cela, ça, ici, voici, numérique, intelligence artificielle, cloud, souverain(e|),
    million(s|), milliard(s|), euros, emplois, environ, situé(e|), porté(e|), lors, outre, cependant,
    économie, info, exclusif, vidéo, État, total, objectif, coût, montant, fin, début, ils, pourtant, dès,
    quand, tech, énergie, environnement, non, oui, reportage, enquête, territoire]
  verb: [fait, dit, indique, explique, précise, affirme, déclare, pose(nt|), met(tent|), prend, donne, passe,
    devient, permet(tra|), dispose(ra|), compte, représente, poursuit, accélère, porte(nt|), suscite, reste,
    arrive, offrira, comprendra, atteindra, offre, pos(é|ée), promet, possède, détient]
  says: [explique, déclare, a déclaré, indique, précise, selon, affirme, souligne, assure, confie]

  # Things
  site: [data (center|centre), data(center|centre),
    centre (de données|de traitement de données|de stockage de données|de calcul|d hébergement de données),
    (méga|giga|super)(datacenter|centre de données),
    campus (IA|d IA|de datacenters|de data centers|de centres de données|numérique|dédié à l IA),
    (usine|gigafactory) (d IA|IA|à IA), ferme de serveurs, centre de stockage de données informatiques,
    centre (informatique|de serveurs|de data|de traitement des données|de données numériques),
    (méga|giga) (data center|centre de données), usine (à données|numérique), campus de données]
  sites: [data(s|) (centers|centres), data(centers|centres), centres (de données|de calcul),
    fermes de serveurs, usines (d IA|IA)]
  topic: [hyperscale(r|rs|), colocation, infrastructure(s|) (IA|d IA|cloud)]
  campus: [campus, bâtiment, complexe, installation, équipement, infrastructure, centre, supercalculateur]
  campuses: [sites, projets, implantations]
  plot: [site]
  plan: [projet, plan(s|), dossier, demande, programme, implantation, création, arrivée]
  phase: [phase(s|), tranche(s|), étape]
  first_phase: [première (phase|tranche|étape), premier bâtiment, dans un premier temps, initial(e|), chacun,
    au démarrage]
  whole: [à terme, au total, total(e|), jusqu à, à pleine capacité]
  works: [construction, travaux, chantier]
  operations: [exploitation, activité(s|), portes]
  land: [terrain(s|), parcelle(s|), foncier, terres, emprise]
  energy: [solaire(s|), photovoltaïque(s|), éolien(ne|nes|s|), nucléaire(s|), gaz, centrale(s|), réacteur(s|),
    batterie(s|), poste (électrique|source), groupes électrogènes, renouvelable(s|), hydrogène,
    hydroélectrique, turbines, parc (solaire|éolien)]
  electricity: [électricité, énergie, raccordement]
  capacity: [capacité(s|), puissance]
  it_load: [(puissance|capacité|charge) (IT|informatique), charge informatique critique]
  equipment: [refroidissement, solution(s|), système(s|), logiciel(s|), produit(s|), puce(s|), GPU(s|),
    serveurs, réseau(x|), fibre, services, eau, chaleur (fatale|), câble(s|), offre, gamme, région cloud,
    technologie(s|), plateforme, outil(s|), formation]
  other_site: [usine, bureaux, siège, laboratoire, entrepôt, logements]
  other_industry: [semi conducteurs, étudiants]
  market: [marché, secteur, filière, industrie, boom, stratégie, essor, course]
  company: [entreprise, société, groupe, opérateur(s|), géant, spécialiste, promoteur, développeur, hébergeur,
    fournisseur, start up, startup, filiale, investisseur(s|), firme, acteur, leader, exploitant,
    porteur (du|de) projet, coentreprise, consortium, fonds, foncière, multinationale]
  stake: [participation, parts, portefeuille, actifs, capital]
  deal: [accord(s|), contrat(s|), partenariat, protocole, promesse]
  authority: [mairie, ville, commune, municipalité, conseil (municipal|communautaire|), élus, préfet, préfète,
    préfecture, agglomération, agglo, métropole, gouvernement, ministère, tribunal, justice, autorité(s|),
    commission, département, communauté de communes, collectivité(s|)]
  public: [riverains, habitants, opposants, associations, collectif, écologistes]
  person: [maire, président(e|), directeur, directrice, PDG, ministre, fondateur, patron, DG, CEO, M, Mme,
    porte parole, responsable, mairesse, préfet, préfète, député(e|), sénateur, élu(e|), vice président(e|),
    cofondateur]
  supplier: [RTE, Enedis, architecte(s|), cabinet, journal, quotidien]
  tenant: [locataire, client, utilisateur]
  leased_to: [loué(e|) (à|par), pour le compte (de|d)]
  based: [basé(e|)]
  based_in: [(basé|basée|siège|siège social|siège est|fondé|fondée) (à|en|au|aux)]
  behind: [derrière]
  region: [région, province, département, canton]
  district: [quartier, arrondissement, lieu dit, secteur de]
  estate: [zone (industrielle|d activité|d activités), parc (d activité|d activités|industriel), technopole,
    aéroport, port]
  street: [rue, avenue, boulevard, route, autoroute]
  spread: [dans le monde, à travers (la France|l Europe|le pays), sur (tout|l ensemble du) (le|) territoire,
    portefeuille, pays, villes, réseau de]
  called: [baptisé(e|), nommé(e|), dénommé(e|), appelé(e|), nom de code]
  codename: [projet, Project]
  name_tail: [Data (Centers|Center), Datacenter(s|), Group(e|), Digital, Energy, Énergie(s|), Cloud, DC, AI]
  spending: [coût(e|era|er|), budget, montant, estimé(e|) à, évalué(e|) à, chiffré à, enveloppe, coûté,
    sur la table, facture, mobilis(e|era|er), débours(e|era|er), pèse]
  not_spending: [chiffre d affaires, bénéfice(s|), valoris(ation|é|ée), taxe(s|), impôt(s|), fiscal(es|e|),
    subvention(s|), recettes, retombées, par an, aide(s|), de CA, capitalisation]
  part_of: [dans le cadre, s inscrit, fait partie, s inscrivent, (plan|programme) d investissement(s|)]
  opening_date: [(mise|mis|entrer|entrera|entrée) en service, opérationnel(le|s|), ouv(rir|rira|erture),
    livr(é|ée|aison), achevé(e|), voir le jour, exploitation]
  action: [investissement(s|), extension, expansion, agrandissement, acquisition, achat, rachat, vente,
    inauguration, ouverture, annulation, abandon, suspension, dépôt]
  launch: [lance]
  recommend: [avis (favorable|défavorable)]
  builder: [porteur (du|de) projet, promoteur, maître d ouvrage]
  town: [commune, ville, village, localité]
  with_article: [au, aux]
  finish: [achève, achevé(e|)]
  institution: [université, banque, caisse]
  one_of: [(l|) un des, (l|) une des]
  relocate: [déplac(e|é|er), déménage, relocalis(e|é|er)]
  choose: [choisi(t|), choisissent, a choisi]
  product: [modulaire(s|), préfabriqué(e|s|), conteneur(s|), micro, gamme, clé en main]
  town_hall: [conseil municipal, mairie, municipalité]

  # Events
  build: [constru(it|ire|isent|ira|iront|ite|its), bâti(r|t|ra), implant(e|er|era|é|ée|ent),
    install(e|er|era|é|ent), développ(e|er|era|ent), cré(e|er|era), érig(er|é), (voir|verra) le jour,
    (sortir|sortira|sort) de terre, (construction|implantation|création|installation) (d|de|du),
    se dot(e|er|era), déploie(ra|), aménag(e|er|era), édifi(er|era), réalis(er|era), bâtiront, implanteront,
    (pousser|poussera), dot(er|era)]
  intend: [prévoi(t|ent), projet(te|tent), envisage(nt|), veut, veulent, souhaite, prépare(nt|), vise,
    choisi(t|), étudie, ambitionne, songe, mise sur, lorgne, projet, compte, projetait, prévoyait, voulait,
    entend, planche(nt|) sur, jette son dévolu sur, a choisi, choisissent]
  planned: [prévu(e|s|es|), en projet, à l étude, envisagé(e|), attendu(e|), bientôt, se précise, arrive,
    retenu(e|)]
  announce: [annonc(e|ent|é|ée), dévoil(e|ent|é), présent(e|ent|é), confirm(e|é), officialis(e|é)]
  invest: [investi(t|r|ra|ront|ssent|s|), investissement(s|), inject(e|er|era), consacr(e|er|era),
    engag(e|er), allou(e|é)]
  become: [accueill(e|ir|era|ent), devenir, deviendra, transform(é|ée|er) en, reconverti(e|) en, héberger(a|),
    abriter(a|), remplac(er|é|era), avoir, aura]
  file: [dépos(e|ent|é|ée|er), dépôt, sollicite]
  review: [enquête publique, concertation, consultation (publique|du public), avis (favorable|défavorable),
    autorité environnementale, MRAe, mise à l enquête]
  weigh: [examine(nt|), étudie(nt|), se prononce(r|ra|)]
  postpone: [report(e|é|ée), ajourn(e|é|ée), retard(é|ée|)]
  decision: [décision, vote]
  consent: [permis (de construire|), autorisation(s|), agrément, aval]
  seek: [attend, demande, attente]
  obtain: [obtient, obtenu, obtiennent, reçoit, reçu, décroche, accord(é|ée|e), délivr(é|ée|e), sécurise,
    signé]
  approve: [approuv(e|ent|é|ée), autoris(e|ent|é|ée), valid(e|ent|é|ée), feu vert, dit oui]
  back: [vote(nt|), soutient, adopte]
  refuse: [refus(e|ent|é|ée|), rejet(te|tent|é|ée|), retoqu(e|é|ée), di(t|sent) non, bloqu(e|é), veto,
    invalid(e|é), recal(e|é), censur(e|é)]
  denial: [dément, démenti, nie, rumeur(s|)]
  abandon: [abandon(ne|nent|né|née|), renonc(e|ent|é), annul(e|é|ée|ation), retir(e|é|ée), jette l éponge,
    enterr(e|é), tombe à l eau, ne verra pas le jour, n aura pas lieu, ne se fera pas, capote,
    fait marche arrière, tourne court, à la trappe, fait machine arrière]
  stall: [suspend(u|ue|), suspension, gel(é|ée), gèle, en pause, à l arrêt, au point mort, en suspens]
  ground: [première pierre, premier coup de (pioche|pelle), première pelletée, mise en chantier]
  begin: [début(e|ent|é|era|eront|er|), démarr(e|ent|é|age|era|eront|er), commenc(e|ent|é|era|eront|er),
    lanc(e|ent|é|és|ement|era|er), coup d envoi, entame]
  open: [inaugur(e|ent|é|ée|ation|era|er), ouv(re|rent|ert|erte|erture|rira|rir),
    (met|mis|mise|entre|entré|entrée|mettra|entrera) en service, livr(e|é|aison),
    (est|désormais) opérationnel, lance, achève, coupe le ruban,
    (mis|mise|entre|entré) en (exploitation|production|activité), ouvre ses portes]
  grow: [agrandi(t|r|ra|ssement|), étend(re|ra|), extension, expansion, doubl(e|er|era), tripl(e|er),
    augment(e|er), renforce(r|), muscle]
  add: [ajout(e|er|era)]
  enter: [s implante, débarque, s installe]
  buy: [achète(nt|), achet(é|er), rachète(nt|), rachet(é|er), acquiert, acqui(s|se), acquérir, acquisition,
    achat, s offre, reprend]
  sell: [vend(u|ue|re|ent|), vente, cède, céd(é|er), cession]
  merge: [rachat, fusion(ne|), OPA]
  for_sale: [à vendre, en vente]
  raise: [lève(nt|), lev(é|er), emprunte, boucle]
  funding: [financement, levée de fonds, prêt, dette, emprunt, obligations, refinancement,
    introduction en bourse, tour de table, crédit]
  lease: [loue(r|ra|), bail, location, locataire]
  sign: [sign(e|ent|é), conclu(t|ent|), s associe(nt|), s allie(nt|)]
  supply: [fourni(t|r|ra), aliment(e|er|era), approvisionn(er|ement)]
  ppa: [PPA(s|), contrat d achat d électricité]
  law: [loi, projet de loi, décret, réglementation, règles, moratoire, interdi(t|re|ction), Sénat, sénateurs,
    députés, Assemblée nationale, amendement, encadrer, stratégie nationale, directive]
  tax: [taxe(s|), fiscalité]
  dispute: [recours, plainte, opposition, oppos(e|ent), contest(é|e|ent|ation), inquiét(ude|udes),
    inquiète(nt|), colère, pétition, manifest(ation|ent), polémique, mobilis(ation|ent), dénonce(nt|), fronde,
    grogne, divise, critiqu(é|es)]
  incident: [panne, incendie, explosion, attaque, cyberattaque, police, faillite]
  people: [nomme, nomination, recrute, licenci(e|ements), nouveau (directeur|PDG|président)]
  accolade: [certifi(é|cation), récompens(é|e), anniversaire, salon, conférence, visite, label]
  results: [chiffre d affaires, résultats, bénéfice(s|), en bourse]
  research: [étude, rapport, baromètre, sondage, prévisions, Ademe, Arcep]
  commentary: [tribune, opinion, interview, entretien, podcast, décryptage, analyse, chronique, édito,
    sponsorisé, tendances]
  question: [pourquoi, comment, quel(s|le|les|), qu est ce, faut il, où, combien]
  unearthly: [orbite, orbital(e|), orbitaux, dans l espace, spatial, spatiaux, satellite(s|)]

  # The page around a story
  teaser: [(à|) lire (aussi|également), voir aussi, sur le même sujet, publicité, photo, crédit, source,
    abonnez vous]
  story_end: [articles (similaires|liés), à découvrir, les plus lus, commentaires, à propos (de|d),
    contact(s|) presse, vous aimerez aussi]
  updated: [mis à jour, mise à jour, modifié]
  published: [publié]

story_countries:
  AE: [émirati(e|)]
  BE: [belge(s|), wallon(ne|)]
  CA: [canadien(ne|), québécois(e|)]
  CH: [suisse]
  CI: [ivoirien(ne|)]
  CN: [chinois(e|)]
  DE: [allemand(e|)]
  DZ: [algérien(ne|)]
  ES: [espagnol(e|)]
  FR: [français(e|es|), francilien(ne|), Hexagone]
  GB: [britannique]
  IT: [italien(ne|)]
  JP: [japonais(e|)]
  MA: [marocain(e|)]
  NL: [néerlandais(e|)]
  SE: [suédois(e|)]
  SN: [sénégalais(e|)]
  TN: [tunisien(ne|)]
  US: [américain(e|s|)]

# Words that only one country's press uses.
story_usage:
  BE: [bourgmestre, échevin(e|), permis (d urbanisme|unique), zoning]
  CA: [Hydro Québec, mairesse, MRC, Rive (Sud|Nord)]
  CH: [canton de, cantonal(e|), mise à l enquête]
  FR: [préfet, préfète, préfecture, tribunal administratif, communauté (de communes|d agglomération), RTE,
    Enedis, MRAe, PLU]

story_numbers: {2: [deux], 3: [trois], 4: [quatre], 5: [cinq], 6: [six], 7: [sept], 8: [huit]}
