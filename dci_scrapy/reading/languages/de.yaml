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


# The words of news stories. docs/news.md says what each term means.

common_words: >-
  der die das und in den von zu mit für ist im auf des dem ein eine einen einem einer eines nicht sich auch es an als
  wird werden soll sollen bei nach aus am um über hat haben sind noch bis zum zur vor wie oder dass will neues neue
  rechenzentrum rechenzentren rechenzentrums millionen milliarden baut plant per ja data datacenter darf bauen
  erster eröffnet investiert

abbreviations: mio mrd ca bzw dr prof nr st str rd inkl z.b u.a d.h evtl ggf max mill tsd co

sentence_openers: Der Die Das Es

story_grammar:
  finite_endings: [t, te, en]
  capital_nouns: yes
  compounds: yes
  subject_may_follow: yes
  ordinal_stops: yes
  local_datelines: yes
  town_adjective_ending: er
  decimal: ','
  euro_country: DE
  countries: [DE, AT, CH]
  noun_endings: [ung, ungen, heit, keit, keiten, schaft, schaften, tion, tionen, ität, nis, nisse, ismus, enz,
    anz, ment, ur, ik, ie, ien, ler, ner, ern, chen, liche, licher, liches, ische, ischer, isches, ige, iger,
    iges, ende, ender, endes]

story_pairs:
  abandon: [(zieht|ziehen|zog|zogen) ... zurück, (gibt|geben|gab) ... auf, (sagt|sagen|sagte|bläst) ... ab,
    (steigt|steigen) ... aus, (springt|sprang) ... ab, (kommt|baut|entsteht) ... nicht]
  refuse: [(lehnt|lehnen|lehnte|lehnten) ... ab, (stimmt|stimmen|stimmte|stimmten) ... dagegen]
  approve: [(stimmt|stimmen|stimmte|stimmten) ... zu, (winkt|winkte) ... durch,
    (macht|machen|machte) ... frei, (segnet|segnete) ... ab]
  announce: [(kündigt|kündigen|kündigte) ... an, (stellt|stellen|stellte) ... vor,
    (gibt|gab|geben) ... bekannt]
  grow: [(baut|bauen) ... aus, (stockt|stocken) ... auf]
  open: [(weiht|weihte|weihen) ... ein, (stellt|stellte) ... fertig]
  file: [(reicht|reichte|reichen) ... ein]
  build: [(siedelt|siedeln) ... an, (zieht|ziehen) ... hoch]
  begin: [(legt|legen) ... los]

story:
  # Grammar
  article: [der, die, das, den, dem, ein, eine, einen, einem, einer, sein(e|en|em|er|), ihr(e|en|em|er|),
    dies(e|er|es|em|en), unser(e|en|), (eines|einen|eins|einer) der]
  this: [der, die, das, dem, des, dies(e|er|es|em|en)]
  and: [und, sowie, oder]
  in: [in, im, ins, (am|den|der|zum|für den|als) Standort, (in der|der|die) (Stadt|Gemeinde),
    (kommt|kommen) nach]
  at: [am, an, auf, beim]
  near: [bei, nahe, unweit (von|), in der Nähe (von|),
    (nördlich|südlich|östlich|westlich|nordöstlich|nordwestlich|südöstlich|südwestlich) (von|),
    vor den Toren (von|), (am Rande|am Rand|im Umland|im Norden|im Süden|im Osten|im Westen) von,
    im (Raum|Großraum)]
  beside: [neben, gegenüber]
  of: [des, eines, von, vom, seines, ihres, dieses]
  for: [für, fürs, zum, zur]
  by: [von, vom, durch]
  from: [aus]
  with: [mit, (gemeinsam|zusammen) mit]
  to: [zu]
  preposition: [über, unter, gegen, um, ohne, zwischen, bis, ab, seit, vor, nach, pro, laut, als]
  clause: [trotz, weil, nachdem, während, aber, obwohl, wenn, falls, wegen, sondern]
  relative: [dass, welche(r|s|), wo]
  auxiliary: [ist, sind, war, waren, hat, haben, hatte, wurde(n|), worden, sei, habe, sich, es, wird, werden,
    er, sie, wir, man]
  not: [nicht, kein(e|en|), nie]
  future: [soll(en|te|ten|), will, wollen, wolle, voraussichtlich, künftig, demnächst, bald, möchte(n|),
    geplant, vorgesehen]
  maybe: [könnte(n|), droht, fordert, fordern, möglicherweise, vielleicht]
  past: [(im|) (vergangenen|letzten|vorigen) Jahr, bereits, zuvor, bisher, bislang, damals, ursprünglich,
    vor (zwei|drei|einigen) Jahren]
  aside: [zum Vergleich, andernorts, unterdessen, gegründet, weitere Standorte,
    andere(n|) (Betreiber|Rechenzentren), betreibt]
  count: [zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, zwölf, mehrere(n|r|), viele, dutzende]
  ordinal: [(erst|zweit|dritt|viert|fünft|sechst)(e|es|en|er)]
  further: [weitere(s|n|r|), zusätzliche(s|n|r|), (zweit|dritt|viert|fünft)(e|es|en|er)]
  new: [neu(e|es|en|er|em), künftige(s|n|r|), Neubau]
  former: [ehemalige(n|s|r|m|), frühere(n|s|r|m|), alte(n|s|r|m|), stillgelegte(n|s|r|), einstige(n|s|r|), Ex]
  existing: [bestehende(n|s|r|m|), bisherige(n|s|r|), derzeit, aktuell]
  compass: [Nord(en|), Süd(en|), Ost(en|), West(en|)]
  month: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember,
    Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag, Frühjahr, Sommer, Herbst, Winter]
  ordinary: [(groß|größt|riesig|gigantisch|modern|modernst|nachhaltig|grün|eigen|klimaneutral|umstritten|hochmodern|digital|künstlich)(e|es|en|er|em),
    Mega, Giga, Riesen, Groß, Million(en|), Milliarde(n|), Euro, Dollar, Megawatt, Gigawatt, Hektar,
    Quadratmeter(n|), Jahr(e|en|es|), Ende, Anfang, Mitte, Woche, Monat(e|en|), Tag, Zeit, Zukunft,
    Arbeitsplätze, Jobs, Daten, Cloud, Intelligenz, Tech, Technik, Internet, Edge, Weg, Schritt, Ziel, Grund,
    Teil, Rahmen, Höhe, Nähe, Bedarf, Nachfrage, Frage(n|), Thema, Angaben, Bericht, Sitzung, Mehrheit, Welt,
    Land, Ort, Platz, Geld, Summe, Betrag, Zahl, Größe, Name(n|), Start, Chance(n|), Folge(n|), Stand, Blick,
    Details, Foto, Bild, Mitarbeiter, Menschen, Kunden, Prozent, Meter, Kilometer, Infrastruktur, Sicherheit,
    Wirtschaft, Industrie, Politik, Meilenstein, Hyperscale, Colocation, High, jetzt, nun, hier, dort, auch,
    noch, so, doch, damit, dabei, dafür, dazu, zudem, außerdem, insgesamt, rund, etwa, mehr, nur, schon,
    heute, offiziell, erst, dann, denn, alle, zunächst, derweil, demnach, immer, endlich, offenbar, wohl,
    weiter(hin|), nächste(r|n|s|), Europas, Deutschlands, Update, exklusiv, Rathaus, Lärm, Stimmen, Bagger,
    Abend, (Montag|Dienstag|Mittwoch|Donnerstag|Freitag)(abend|morgen|vormittag|nachmittag), Ortsrand,
    Stadtrand, Nachricht(en|), Hoffnung, Interesse, Gespräch(e|en|), Herzen, Rand, Zuge, Beisein, Anschluss,
    Kern, Raum, Boden, Feld, Wiese, Wald, Kürze, Aussicht, Sicht, Vorfeld, Umfeld, Bereich, Detail, Einsatz,
    Gegenzug, Vergleich]
  verb: [sagt(e|), teilte, erklärt(e|), setzt, macht, geht, steht, gibt, bringt, nimmt, feiert, legt, stellt,
    sieht, zeigt, liegt, bleibt, sorgt, treibt, kann, können, muss, darf, schafft, lässt, heißt,
    berichtet(e|), rückt, hält, bietet, verfügt, zieht, kündigt(e|), gab]
  says: [sagt(e|), erklärt(e|), betont(e|), so, laut, erläutert(e|), ergänzt(e|)]

  # Things
  site: [(Groß|Mega|Riesen|Super|Hochleistungs|Giga|Hyperscale|Cloud|)rechenzentrum(s|), Datenzentrum(s|),
    Data (Center|Centre|Centers), Datacenter(s|), Serverfarm, Serverpark,
    Rechenzentrum(s|)(campus|projekt|projekts|neubau|bau|standort|park|pläne|komplex|gebäude|ansiedlung),
    Rechenzentren (Campus|Park), Rechenzentren(campus|park), KI (Fabrik|Gigafactory|Gigafabrik|Campus),
    Datencenter, Datencampus, Rechencenter, Server Farm, Cloud Zentrum, Datenfabrik, Serverhalle,
    Serverzentrum, Server (Halle|Zentrum|Park|Campus), KI (Zentrum|Rechenpark), Daten (Zentrum|Campus|Center),
    Datenpark, Rechenzentrums (Campus|Standort|Projekt|Neubau|Park), (Data Center|Datacenter) (Campus|Park),
    Cloud Campus]
  sites: [(Groß|Mega|Riesen|)rechenzentren, Datenzentren, Serverfarmen,
    KI (Fabriken|Gigafactories|Gigafabriken), Rechenzentrums(projekte|standorte), Serverhallen,
    Rechenzentrums Standorte]
  topic: [Hyperscaler, Colocation,
    Rechenzentrums(betreiber|markt|branche|kapazität|kapazitäten|fläche|entwickler|anbieter|betreibers),
    KI Infrastruktur]
  campus: [Campus, Anlage, Komplex, Gebäude, Park, Halle, Neubau, Zentrum]
  campuses: [Standorte(n|), Projekte(n|), Anlagen]
  plot: [Standort(s|)]
  plan: [Plan, Pläne(n|), Planung(en|), Projekt(s|es|), Vorhaben(s|), Antrag, Bauantrag, Ansiedlung,
    Bebauungsplan(s|), B Plan]
  phase: [Bauabschnitt(s|e|en|), Phase(n|), Ausbaustufe(n|), Etappe(n|), Modul]
  first_phase: [erste(n|r|) (Bauabschnitt|Phase|Ausbaustufe|Schritt|Gebäude|Etappe), zunächst, anfangs,
    zum Start, jeweils, je]
  whole: [Endausbau, Vollausbau, insgesamt, bis zu, Gesamtleistung, Gesamtkapazität, perspektivisch]
  works: [Bau(s|), Bauarbeiten, Arbeiten, Errichtung, Bauphase, Hochbau]
  operations: [Betrieb]
  land: [Grundstück(s|e|), Fläche(n|), Gelände(s|), Areal(s|), Acker, Bauland, Brache]
  energy: [Solar(park|strom|anlage|), Wind(park|kraft|strom|räder|energie), Photovoltaik(anlage|),
    Kraftwerk(s|e|), Gas, Ökostrom, Grünstrom, Batterie(speicher|), Umspannwerk(s|), Notstrom(aggregate|),
    Generatoren, Brennstoffzellen, Atomkraft, Kernkraft, Reaktor(en|), Wasserkraft,
    erneuerbare(n|r|) Energie(n|), Turbinen, Dieselgeneratoren]
  electricity: [Strom, Energie, Netzanschluss, Stromversorgung]
  capacity: [Kapazität(en|), Leistung, Anschlussleistung, Rechenleistung, Anschlusskapazität, Strombedarf,
    Gesamtleistung, Gesamtkapazität]
  it_load: [IT (Leistung|Last|Kapazität|Anschlussleistung)]
  equipment: [Kühlung, Lösung(en|), System(e|), Software, Produkt(e|), Chip(s|), GPU(s|), Server, Netz,
    Glasfaser, Dienst(e|), Service(s|), Wasser, Abwärme, Fernwärme, Wärme(netz|), Programm, Kabel, Plattform,
    Cloud Region, Angebot, Technologie, Prozessor(en|), Initiative, Konzept, Wärmepumpe(n|)]
  other_site: [Fabrik, Werk, Büro(s|), Zentrale, Labor, Lager, Logistikzentrum, Wohnungen, Kaserne]
  other_industry: [Chipfabrik, Halbleiter, Studierende(n|), Studenten]
  market: [Markt, Branche, Boom, Geschäft, Strategie, Sparte, Trend(s|),
    Rechenzentrums(markt|branche|boom|strategie)]
  company: [Unternehmen(s|), Firma, Betreiber(s|in|), Entwickler(s|), Anbieter(s|), Konzern(s|), Riese(n|),
    Gigant(en|), Investor(s|en|in|), Start up, Startup, Dienstleister(s|), Tochter, Spezialist(en|),
    Hersteller, Bauherr(in|), Vorhabenträger(in|), Gruppe, Joint Venture, Hoster, Provider, Mutter,
    Rechenzentrums(betreiber|betreibers|entwickler|anbieter), Gesellschaft, Konsortium, Rechenzentrenbetreiber]
  stake: [Anteil(e|), Mehrheit an, Beteiligung, Portfolio]
  deal: [Vertrag, Verträge, Vereinbarung, Deal, Partnerschaft, Kooperation, Absichtserklärung, Auftrag]
  authority: [Stadt, Gemeinde, Stadtrat, Gemeinderat, Rat, Ausschuss, Stadtverordnete(n|),
    Stadtverordnetenversammlung, Gemeindevertret(ung|er), Magistrat, Parlament, Verwaltung, Behörde(n|),
    Regierung(spräsidium|), Ministerium, Gericht, Kommune(n|), Senat, Bezirk, Landratsamt, Bund, Kanton]
  public: [Anwohner(n|), Bürger(n|), Bürgerinitiative, Gegner, Kritiker, Naturschützer, Grüne(n|)]
  person: [(Ober|)bürgermeister(in|), Geschäftsführer(in|), Chef(in|), Minister(in|präsident|), Landrat,
    Sprecher(in|), Vorstand, CEO, Dr, Kanzler, Leiter(in|), Stadtpräsident(in|), Gemeindepräsident(in|),
    Landeshaupt(mann|frau), Landrätin, Wirtschaftsförderer, Stadträtin, Dezernent(in|)]
  supplier: [Netzbetreiber, Versorger, Generalunternehmer, Architekt(en|), Kanzlei, Planungsbüro, Zeitung]
  tenant: [Mieter(in|), Kunde, Nutzer, Ankermieter, Ankerkunde]
  leased_to: [vermietet an, im Auftrag von]
  based: [ansässige(n|r|s|)]
  based_in: [(Sitz|Hauptsitz|Zentrale|Firmensitz) in]
  behind: [hinter]
  county: [Landkreis, Kreis]
  region: [Region, Bundesland, Kanton, Provinz, Bundesstaat, Metropolregion]
  district: [Stadtteil, Ortsteil, Bezirk, Viertel, Stadtbezirk, Gemarkung]
  estate: [Gewerbegebiet, Industriegebiet, Industriepark, Gewerbepark, Technologiepark, Flughafen, Hafen]
  street: [Straße, Allee, Autobahn]
  spread: [bundesweit, deutschlandweit, europaweit, weltweit, Portfolio, Ländern, Städten, landesweit]
  called: [namens, (dem|den) Namen, genannt, Projektname(n|)]
  codename: [Projekt, Project]
  name_tail: [Data (Centers|Centres), Datacenter(s|), Gruppe, Group, Digital, Energie, Energy, Holding, Cloud]
  spending: [kostet, kosten, Kosten, teure(s|n|r|), teuer, Investitions(volumen|summe|kosten), Volumen,
    Baukosten, Gesamtinvestition, Wert, gekostet, schwere(s|n|r|), in die Hand, Kostenpunkt, kostete(n|),
    Gesamtkosten, Investitionsbudget, Budget, Gesamtvolumen, veranschlagt]
  not_spending: [Umsatz, Gewinn, Steuer(n|einnahmen|), Gewerbesteuer(einnahmen|), Bewertung,
    Förder(ung|mittel), Einnahmen, jährlich, pro Jahr, Spende, Wertschöpfung, Börsenwert, Zuschuss,
    Bruttoinlandsprodukt, Marktkapitalisierung]
  part_of: [Teil (eines|einer|des|der|von), im Rahmen]
  opening_date: [Betrieb, Inbetriebnahme, Fertigstellung, fertig(gestellt|), ans Netz, Eröffnung,
    eröffne(n|t), betriebsbereit, online]
  action: [Investition(en|), Erweiterung, Ausbau, Eröffnung, Einweihung, Inbetriebnahme, Kauf, Erwerb,
    Verkauf, Übernahme, Spatenstich, Grundsteinlegung, Richtfest, Baubeginn, Baustart, Ablehnung, Rückzug,
    Absage, Baustopp]
  launch: [startet]
  recommend: [empfiehlt, Empfehlung]
  builder: [Bauherr(in|), Investor(in|), Vorhabenträger(in|), Projektentwickler(in|), Betreiber(in|)]
  town: [Stadt, Gemeinde, Kleinstadt, Ort]
  with_article: [im, ins]
  per: [pro, je]
  finish: [abgeschlossen, fertiggestellt]
  institution: [Stadtwerke, Universität, Uni, Sparkasse, Hochschule]
  one_of: [(eines|einen|eins|einer) der]
  relocate: [verlegt, verlagert, Alternativstandort]
  choose: [wählt]
  product: [modular(e|es|en), vorgefertigt(e|es|en), Container, Mini, Micro, Produkt(e|)]

  # Events
  build: [bau(t|en), gebaut, errichte(t|n), entsteh(t|en), entwickel(t|n), realisier(t|en), ansiedeln,
    angesiedelt, hochziehen, aufbauen, Bau (eines|des|von), schaffen, hochgezogen, zu bauen, anzusiedeln,
    aufzubauen, entstand, erbaut, baute(n|), errichtete, Errichtung (eines|des|von)]
  intend: [plan(t|en), prüft, erwägt, sucht, wählt, will, wollen, Pläne (für|zum), projektiert, plante(n|),
    möchte(n|), beabsichtigt, liebäugelt, entscheidet sich für]
  planned: [geplant(e|es|en|er|), vorgesehen, in Planung, kommt, kommen, (kommt|kommen) nach,
    nimmt Gestalt an, rückt näher]
  announce: [angekündigt, vorgestellt, präsentier(t|en), bestätigt, bekannt gegeben, verkündet, bekanntgegeben]
  invest: [investier(t|en), Investition(en|), steck(t|en), pumpt, fließen, Milliardeninvestition,
    Millioneninvestition, investierte(n|), fließt, flossen, gesteckt, Milliardenprojekt, Millionenprojekt]
  become: [bekomm(t|en), wird zum, weich(t|en), umgebaut, umgewandelt]
  file: [beantrag(t|en), eingereicht, Bauantrag, Bauvoranfrage, Genehmigungsantrag]
  review: [Aufstellungsbeschluss, Offenlage, Auslegung, Anhörung, Öffentlichkeitsbeteiligung,
    Genehmigungsverfahren, empfiehlt, Bebauungsplan(verfahren|), Bürgerentscheid, Bauleitplanung, Baugesuch,
    Flächennutzungsplan, Umwidmung, Umweltverträglichkeitsprüfung, Gestaltungsplan, öffentliche(n|) Auflage]
  weigh: [berät, beraten, diskutier(t|en), entscheide(t|n), prüft]
  postpone: [vertag(t|en), verschoben, verschiebt, verzögert]
  decision: [Entscheidung, Abstimmung, Beschluss]
  consent: [Genehmigung, Baugenehmigung, Baurecht, Zustimmung, Baubewilligung, Hürde, Zuschlag]
  seek: [wartet, braucht, beantragt, hofft]
  obtain: [erhält, erhalten, erhielt, bekommt, erteilt, sicher(t|n), gesichert, liegt vor, nimmt, genommen,
    geschaffen]
  approve: [genehmig(t|en), grünes Licht, zugestimmt, beschlossen, beschließ(t|en), Weg frei,
    Satzungsbeschluss, bewilligt, gebilligt, darf, Ja (zum|zu), stimm(t|en) für, ebnet, genehmigte,
    bewilligte, beschloss(en|), billigt(e|), durchgewunken, abgesegnet, Weg ist frei]
  back: [unterstützt, befürwortet]
  refuse: [abgelehnt, Ablehnung, Nein (zum|zu), stimm(t|en|te|ten) gegen, Absage, verhindert, kippt, gekippt,
    verweigert, untersagt, kipp(en|te|ten), abgeschmettert, durchgefallen, fällt durch]
  denial: [dementiert, bestreitet, keine Pläne, Gerücht(e|), Dementi]
  abandon: [zurückgezogen, Rückzug, aufgegeben, abgesagt, gescheitert, scheitert, geplatzt, platzt, vom Tisch,
    verzichtet, streicht, gestrichen, beerdigt, begräbt, Aus für, doch kein, wird nicht gebaut,
    kommt (doch|) nicht, verwirft, kein Interesse mehr, abgesprungen, ausgestiegen, Rückzieher, eingestampft,
    verworfen]
  stall: [auf Eis, pausiert, gestoppt, stoppt, Baustopp, ausgesetzt, ruht, stockt]
  ground: [Spatenstich(s|), Grundstein(legung|), Richtfest, Baubeginn, Baustart, Bagger rollen,
    rollen (die|) Bagger, Bagger (rücken|sind) (an|angerückt), Spatenstiche, Aufrichte, Gleichenfeier,
    Bauarbeiten haben begonnen]
  begin: [beginn(t|en), begonnen, start(et|en), gestartet, Start, Startschuss, Beginn, laufen, aufgenommen]
  open: [eröffne(t|n|te), Eröffnung, eingeweiht, Einweihung, in Betrieb, Inbetriebnahme, ans Netz,
    fertiggestellt, (geht|ist) (online|fertig), an den Start, startet, in Betrieb genommen, ans Netz gegangen,
    in Betrieb gegangen, feierlich übergeben, online gegangen, weiht, starten]
  grow: [erweiter(t|n), Erweiterung, Ausbau, ausbauen, ausgebaut, vergrößer(t|n), verdoppel(t|n), wächst,
    erhöht]
  add: [ergänzt]
  enter: [expandiert, Markteintritt]
  buy: [kauf(t|en), gekauft, erwirbt, erworben, erwerben, Kauf, Erwerb, übernimmt, übernehmen, übernommen]
  sell: [verkauf(t|en), Verkauf, veräußert]
  merge: [Übernahme, Fusion, fusionier(t|en)]
  for_sale: [zum Verkauf]
  raise: [sammelt, eingesammelt]
  funding: [Finanzierung(srunde|), Kredit(e|), Darlehen, Anleihe(n|), Börsengang, Kapitalerhöhung,
    Fremdkapital, Fonds]
  lease: [miete(t|n), vermietet, Mietvertrag, Ankermieter, gemietet]
  sign: [unterzeichne(t|n), schließ(t|en), vereinbar(t|en), kooperier(t|en)]
  supply: [liefer(t|n), versorg(t|en), bezieht, beliefert]
  ppa: [PPA(s|), Stromliefervertrag, Stromabnahmevertrag]
  law: [Gesetz(es|entwurf|), Energieeffizienzgesetz, EnEfG, Verordnung, Regulierung, Regeln, Vorgaben,
    Moratorium, Verbot, Richtlinie, Bundestag, Bundesregierung, Rechenzentrumsstrategie, nationale Strategie,
    Auflagen]
  tax: [Stromsteuer, Industriestrompreis]
  dispute: [Klage(n|), klag(t|en), Protest(e|), protestieren, Widerstand, Kritik, kritisier(t|en), Streit,
    Sorge(n|), Bedenken, Petition, Ärger, Einsprache(n|), Bürgerbegehren, wehr(t|en), warn(t|en), Debatte]
  incident: [Ausfall, Störung, Brand, Feuer, Explosion, Angriff, Cyberangriff, Razzia, Polizei, Insolvenz,
    Stromausfall]
  people: [ernennt, ernannt, beruft, neuer (Chef|CEO|Geschäftsführer), Stellenabbau, entlässt]
  accolade: [zertifiziert, Zertifizierung, Auszeichnung, ausgezeichnet, Jubiläum, Konferenz, Messe,
    Blauer Engel, Tag der offenen Tür]
  results: [Umsatz, Gewinn, Quartalszahlen, Aktie(n|), Bilanz, Geschäftsjahr, Jahreszahlen]
  research: [Studie, Umfrage, Prognose, Analyse, Bitkom, Report, Marktbericht, Stromverbrauch]
  commentary: [Kommentar, Meinung, Interview, Podcast, Anzeige, Gastbeitrag, Kolumne, Überblick, Trends,
    Tipps, Ratgeber]
  question: [warum, wie, was, wer, wo, wann, welche, wieso, so, darum]
  unearthly: [Weltall, Weltraum, Orbit, im All, Satellit(en|)]

  # The page around a story
  teaser: [lesen Sie (auch|), auch interessant, mehr zum Thema, siehe auch, Anzeige, Foto, Bild, Quelle,
    Newsletter]
  story_end: [(ähnliche|weitere|verwandte) (Artikel|Beiträge|Meldungen), das könnte Sie auch interessieren,
    meistgelesen, Kommentare, über, Pressekontakt]
  updated: [aktualisiert, geändert, Update]
  published: [veröffentlicht, erstellt]

story_countries:
  AT: [österreichisch(e|en|er|es)]
  CH: [Schweizer, schweizerisch(e|en|er|es)]
  DE: [deutsch(e|en|er|es), (hessisch|bayerisch|sächsisch|brandenburgisch)(e|en|er|es), NRW]
  DK: [dänisch(e|en|er|es)]
  ES: [spanisch(e|en|er|es)]
  FI: [finnisch(e|en|er|es)]
  FR: [französisch(e|en|er|es)]
  GB: [britisch(e|en|er|es)]
  IE: [irisch(e|en|er|es)]
  IT: [italienisch(e|en|er|es)]
  JP: [japanisch(e|en|er|es)]
  NL: [niederländisch(e|en|er|es)]
  NO: [norwegisch(e|en|er|es)]
  PL: [polnisch(e|en|er|es)]
  SE: [schwedisch(e|en|er|es)]
  US: [amerikanisch(e|en|er|es), texanisch(e|en|er|es)]

# Words that only one country's press uses.
story_usage:
  AT: [Landeshaupt(mann|frau|mannes), Bezirkshauptmannschaft, Umwidmung, Jänner, heuer, Gleichenfeier]
  CH: [Kanton(s|), kantonale(n|), Baugesuch, Einsprache(n|), Gemeindepräsident(in|), Stadtpräsident(in|),
    Franken]
  DE: [Landkreis(es|), Stadtverordnete(n|), Stadtverordnetenversammlung, Oberbürgermeister(in|), Landratsamt,
    Gewerbesteuer, Regierungspräsidium, Gemeindevertret(ung|er), Aufstellungsbeschluss]

story_numbers: {2: [zwei], 3: [drei], 4: [vier], 5: [fünf], 6: [sechs], 7: [sieben], 8: [acht]}
