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
