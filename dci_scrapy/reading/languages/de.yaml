# The words in German. en.yaml explains the terms.

site:
  it_power:
    - (it|kritische) (leistung|last|kapazität|gesamtleistung|anschlussleistung|stromkapazität|nutzleistung)
    - (kundenleistung|nutzleistung)
    - (it|server|kunden) (strom|stromleistung|power|anschlusswert|nennleistung)
    - (leistung|kapazität) für (it|die it|kunden)
  utility_power:
    - (anschlussleistung|gesamtanschlussleistung|netzanschluss|netzanschlussleistung|netzleistung|stromanschluss)
    - (gesamtleistung|stromversorgung|anschlusskapazität)
    - (netzkapazität|netzanbindung|einspeisung|einspeiseleistung|anschlusswert|gesamtstromleistung|netzanschlusskapazität)
  some_power:
    - (leistung|kapazität|gesamtkapazität|stromkapazität|leistungskapazität|strom)
    - (stromleistung|energiekapazität|ausbauleistung|nennleistung)
  for_it: [kritisch]
  from_grid: [netz]
  provides: [bietet, liefert, verfügt über]
  spans: [umfasst, erstreckt sich über]
  other_power:
    - (umspannwerk|umspannwerks|umspannwerke|transformator|transformatoren|generator|generatoren|usv|kraftwerk)
    - (notstrom|notstromaggregate|notstromleistung|notstromversorgung|netzersatzanlage|netzersatzanlagen|dieselgeneratoren)
    - (kühlleistung|kälteleistung|abwärme|wärmeleistung|photovoltaik|photovoltaikanlage|solaranlage|windpark|leistungsdichte)
    - (kälteanlage|kälteanlagen|kältemaschinen|klimatisierung|klimaleistung|kühlkapazität|trafo|trafos|nea|diesel|dieselaggregate)

  hall_area:
    - (it|rechenzentrums|rz|colocation|server|white space|whitespace) (fläche|nutzfläche)
    - (rechenzentrumsfläche|serverfläche|technikfläche|doppelbodenfläche|colocationfläche|kundenfläche|datenhallen)
    - (housing|hosting|technik|netto it|rack|kunden|doppelboden|datacenter|data center) fläche
    - (rechenzentrumsflächen|serverraumfläche|serverraum|serverräume|housingfläche|rechnerfläche|rechnerraumfläche|stellfläche|datacenterfläche|it flächen)
  building_area:
    - (gebäudefläche|gesamtfläche|bruttogeschossfläche|bruttogrundfläche|bruttofläche|geschossfläche|bgf|gebäudegröße)
    - (gesamtgebäudefläche|gesamtnutzfläche|gesamtgröße)
  land_area: [(grundstück|grundstücks|grundstücksfläche|grundstücksgröße|gelände|areal)]
  some_area: [(fläche|größe|nutzfläche)]
  other_area: [(büro|büros|bürofläche|büroflächen|lager|lagerfläche|lagerflächen|dachfläche|fassade)]

  pue: [pue wert]
  racks:
    - (serverschränke|schränke|serverschränken|stellplätze)
    - (serverracks|rackstellplätze|rack stellplätze|serverschrank stellplätze)
  buildings: [(gebäude|gebäuden|rechenzentren)]

  each: [(pro|je|jeweils)]
  every: [jede, jeder, jedes, jeweils]
  available: [(verfügbar|verfügbare|verfügbarer|frei|freie)]
  total: [(insgesamt|gesamt)]
  benchmark: [(branchendurchschnitt|durchschnitt der branche|herkömmliche)]
  ceiling: [(unter|kleiner als|bis zu|maximal)]
  floor: [ab]

  site:
    - (rechenzentrum|rechenzentrums|standort)
    - (datacenter|rz|rechenzentrumsstandort)
  structure: [rechenzentrum, gebäude]
  no_building: [markt, anbieter, betreiber]
  this_site:
    - (das|dieses|unser) rechenzentrum
    - (der|dieser) standort
    - unser (eigenes|modernes|hochmodernes|neues) rechenzentrum
  campus:
    - rechenzentrumscampus
    - (datacenter park|data center park|rechenzentrumspark)
  member_of: [teil (des|unseres), auf (dem|unserem), gehört zum]
  relative: [der über, welcher]
  company:
    - (weltweit|europaweit|deutschlandweit|bundesweit|wir betreiben)
    - (an allen|über alle|an unseren) standorte(n|)
    - (alle|unsere) rechenzentren (bieten|verfügen|haben)
  owns: [verfügt (derzeit|inzwischen) über]
  owns_one: [wir betreiben (ein|unser eigenes)]
  company_count: [länder, ländern, standorte, standorten, mitarbeiter, mitarbeitende]
  neighbour: [(benachbarte|benachbarten|nachbar) (rechenzentrum|standort)]
  outsider: [(unternehmen|kunden|kraftwerk|flughafen)]
  first_part: [(ersten|erste) gebäude]
  numbered_building: [(gebäude|rechenzentrum) (1|2|3|4|5|6|a|b|c|d)]
  part:
    - (bauabschnitt|ausbaustufe|gebäude|halle|bauphase) (1|2|3|4)
    - (erste|ersten|erster|zweite|zweiten|zweiter) (bauabschnitt|ausbaustufe|bauphase|phase)

  full_build: [(endausbau|vollausbau|endausbaustufe), nach fertigstellung]
  potential: [potenzial, perspektivisch]
  growth: [(erweiterbar|ausbaubar|skalierbar) (auf|bis)]
  addition: [(zusätzlich|zusätzliche|weitere)]
  future: [(geplant|geplante|geplanten|künftig|zukünftig|soll|entsteht|entstehen)]
  live: [(in betrieb|derzeit|aktuell|heute)]

  operational: [(in betrieb|eröffnet)]
  under_construction: [(im bau|in bau|wird gebaut|bauarbeiten haben begonnen)]
  planning: [(in planung|geplant|geplantes|geplante)]
  approved: [(genehmigt|baugenehmigung erteilt)]
  announced: [(angekündigt|demnächst)]
  closed: [(geschlossen|stillgelegt)]
  unbuilt: [(entsteht|entstehen|soll|in entwicklung)]
  is: [ist, befindet sich, derzeit, wurde, seit]
  not_yet: [sobald, nicht, noch nicht]
  some_of: [davon]
  status: [projektstatus]
  opened: [(eröffnet|in betrieb seit|in betrieb genommen)]
  opening: [(geplante|voraussichtliche) (inbetriebnahme|fertigstellung|eröffnung), betriebsbereit ab]

  elsewhere:
    - (weitere|andere|unsere weiteren|unsere anderen) (standorte|rechenzentren)
    - (aktuelles|neuigkeiten|ähnliche beiträge|das könnte sie auch|referenzen|kundenstimmen)
  onward:
    - mehr erfahren
    - zum standort
    - (weiterlesen|mehr infos|mehr informationen|zum rechenzentrum)
  button: [zurück, zur, anzeigen]
  own_section: [(überblick|übersicht|technische daten|auf einen blick|fakten|eckdaten|spezifikationen)]
  site_address: [standortadresse, (adresse|anschrift) des (rechenzentrums|standorts)]
  address:
    - (adresse|anschrift|standort|anfahrt)
    - (lage|so finden sie uns|hier finden sie uns)
  coordinates: [koordinaten]
  postcode: [postleitzahl, plz]
  town: [stadt, ort]
  office:
    - (hauptsitz|firmensitz|unternehmenssitz|zentrale|geschäftsführer|handelsregister|postfach|vertriebsbüro)
    - (büro|verwaltung|postanschrift|amtsgericht|ust id)
  copyright: [alle rechte vorbehalten]
  contact: [kontakt]
  about: [über, warum]
  legal: [(impressum|datenschutz|datenschutzerklärung)]
  footer_link: [über uns, karriere]
  menu_entry: [karriere, kundenportal]
  company_form: [gmbh, ag, kg]

  trade: [rechenzentrum, rechenzentren, rechenzentrums, rechenzentrumscampus]
  many_sites: [(rechenzentren|standorte)]
  story: [(kündigt|eröffnet|baut|plant|investiert|übernimmt|erweitert|warum|pressemitteilung)]
  story_folder: [presse, aktuelles, neuigkeiten]
  not_found: [seite nicht gefunden]
  other_page: [(über uns|kontakt|karriere|impressum|datenschutz|nachhaltigkeit|startseite)]
  offering:
    - (skalierbare|modulare|serverschränke)
    - (viertel|halbes|ganzes|schrank|käfig|paket|tarif|housing|serverhousing)
  located:
    - (liegt|befindet sich|rechenzentrum|standort|entsteht) in
    - (gelegen|angesiedelt|standort|datacenter|data center|campus|rechenzentrums) in
    - (im herzen|im norden|im süden|im osten|im westen|im zentrum) von
    - im stadtteil
  near:
    - bei
    - nahe
    - (in der nähe|nördlich|südlich|östlich|westlich|vor den toren) von
  distance: [kilometer, minuten, bei, nahe]
  landmark: [straße, allee, weg]
  estate: [tal]
  continent: [europa, asien]
  compass: [nord, süd, ost]
  not_a_town:
    - rechenzentrum
    - (sicherheit|leistung|lage|standort|strom|kontakt|anfahrt|netz|brand|halle a|weil|waren|wissen|zeit)

  renewable: [(ökostrom|grünstrom|erneuerbare|erneuerbaren|erneuerbarer|regenerativen)]
  other_tier: [netzbetreiber]
  optional: [optional, möglich, vorbereitet]
  cloud_access: [(anbindung an|zugang zu|cloud anbindung)]
  cooling_liquid: [(flüssigkühlung|flüssigkeitskühlung|direktwasserkühlung)]
  cooling_immersion: [(immersionskühlung|tauchkühlung)]
  cooling_evaporative: [(adiabate|adiabatische|adiabatischer|verdunstungskühlung)]
  cooling_free: [(freie kühlung|freier kühlung|freikühlung)]
  cooling_chilled_water: [(kaltwasser|kaltwassersystem|wassergekühlt)]
  cooling_air: [(luftgekühlt|luftkühlung)]
  our_sites:
    - (unsere|alle) (standorte|rechenzentren)
  in_numbers:
    - (in zahlen|über uns|wer wir sind)
  name_label:
    - (rechenzentrum|gebäude|bezeichnung)
  code_label:
    - (standortcode|kürzel)
  country_label:
    - land
  topic:
    - (strom|stromversorgung|kühlung|klima|klimatisierung|sicherheit|anbindung|konnektivität|netzwerk|brandschutz)
    - (zertifizierungen|zertifikate|nachhaltigkeit|effizienz|verfügbarkeit|redundanz|vorteile|ausstattung|technik|energie)
    - (allgemein|allgemeines|infrastruktur|zutritt|leistungen|galerie|datenblatt|telefon|ja|nein)
    - (hotels|flughafen|parken)
  cooling:
    - (kühlung|klimatisierung|kälte|notstrom|notstromversorgung)
  abbreviation:
    - (ca|str|nr|mio|inkl|bzw|ggf)
  deal:
    - (vermietet|gemietet|verkauft)
  praise:
    - (modern|modernes|hochmodernes|sicheres|grünes|nachhaltiges|eigenes|unser|unsere|ihr|ihre)
  storeys:
    - (etagen|stockwerke|stockwerken|geschossen)
  no_site_page:
    - (fallstudie|pressemitteilung|techniker|stellenangebot|m w d)
