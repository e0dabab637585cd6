# The words in English. The other languages have the same terms, and all are read together.
# A phrase matches whole words in any letter case, with or without accents and hyphens. `(a|b)` is a choice, and
# `(a|)` is optional. Where two labels overlap, the longer one counts.

site:
  # What a power figure measures.
  it_power:
    - (critical |)(it|ite|ict|i t) (load|loads|power|capacity)
    - (critical|compute|computing|customer|client|sellable|saleable|leasable|technical) (load|power|capacity)
    - critical (it|campus capacity|campus load|site capacity)
    - (it|critical) (mw|megawatts)
    - (mw|megawatts) (it|ite|itl|critical|of it)
    - (mw|megawatts) to the (data floor|data halls|white space)
    - (it|critical) (design|usable|total|electrical|facility|ups) (load|power|capacity)
    - (white space|whitespace|data hall|usable|net) (power|load)
    - (power|capacity) (to|for) (it|customers)
    - (power|capacity) for servers
    - (it|critical) (energy|supply|output|electrical load|mw capacity|load capacity)
    - (protected|conditioned|ups protected|ups backed|server|tenant|rentable) (power|load|capacity)
    - (data hall|white space|whitespace) power capacity
  utility_power:
    - (utility|grid|incoming|mains|gross) (power|capacity|supply|feed|feeds|connection|connections|load|service)
    - (total|total site|total facility|total campus|total building|site|facility) power
    - (power|electrical) (supply|connection|intake)
    - (connected|import|connection) (load|capacity)
    - from the grid
    - from the utility
    - (power|supply) to (site|the site)
    - (mw|megawatt) (supply|feed|feeds|connection|utility|grid|gross)
    - (mains|utility) electricity
    - (gross|total facility|total site|total building) (facility |)load
    - (receiving|receivable) (power|capacity)
    - (utility|grid|mains) (access|allocation|input|intake|power capacity|mw)
    - (secured|contracted|allocated|installed) (grid|utility) (power|capacity)
    - total (electrical|electric|installed|connected|incoming) power
    - (megawatts|mw) total power
    - (initial |)connection of
    - (power|capacity) available (to|at) (the |)site
    - (initial |)connection at
  some_power:
    - power
    - capacity
    - load
    - megawatts
    - (mw|electricity|energy capacity)
  for_it: [critical, it, ite]  # these two say it only in a label of a few words
  from_grid: [utility, grid, mains, incoming]
  provides:
    - (provide|deliver|offer|support)(s|)
    - providing
    - delivering
    - offering
    - (boasts|boasting|features|featuring|supplies|has|designed for)
  spans: [(span|cover|measure|total|comprise)(s|), (encompasses|encompassing|spanning|covering|occupies|occupying|extends to), spread (over|across)]
  other_power:
    - (substation|sub station|transformer|generator|genset|turbine|chiller|feeder|pdu|fuel cell)(s|)
    - (generation|generating|ups|diesel|battery|batteries|bess|solar|photovoltaic|pv|wind|hydro|hydroelectric|ppa)
    - (backup|back up|standby|emergency|cooling|thermal|heating|chilled water) (power|capacity|load|plant)
    - (of|waste|excess|surplus) heat
    - of cooling
    - heat (reuse|recovery|rejection|export)
    - (power|energy|gas) (plant|station|storage|purchase)
    - (power |rack |cab |cabinet |)(density|densities)
    - (deployments|requirements|increments|suites|lease|leased|pre leased|sold|contract)
    - energy (centre|center)
    - (drups|rotary ups|flywheel|flywheels|switchgear|switchboard|busbar|busway|busways|rectifier|rectifiers)
    - (crac|crah|cracs|crahs|cdu|cdus|cooler|coolers|cooling tower|cooling towers|heat pump|heat pumps|boiler)
    - (refrigeration|air conditioning|hvac|load bank|load banks|microgrid|nuclear|geothermal|dam|chargers)
    - (power|cooling) (block|blocks|module|modules|train|trains|skid|skids)
    - (renewable|clean|green) (energy|power) (project|projects|farm|capacity)

  # What an area measures.
  hall_area:
    - (technical|tech|it|white|colocation|colo|co location|customer|server|hosting|rack|computer room) (floor |)(space|area)
    - (whitespace|net technical|ntm|white floor|raised floor|raised flooring|data floor|production space|colocation floor)
    - (data|technical|it|server) (hall|halls|room|rooms|suites)
    - data (center|centre) (floor |)space
    - (it|technical) (square|sq)
    - data (center|centre) floor
    - (datacenter|datacentre|dc|data hall|data) (floor |)space
    - (net lettable|lettable|net usable) (technical |)(space|area)
    - (colocation|colo|it|technical|white space) (footprint|floor|floorspace)
    - (raised|white|data|server|colocation|colo|it) floor (space|area)
    - (server farm|serverfarm|machine room|machine hall|computer floor|equipment|conditioned|cage) (area|space)
    - (computer|machine|colocation|colo) (room|rooms|hall|halls)
    - (sellable|saleable|usable it|usable data center|usable data centre|critical|mission critical|compute) (space|area)
    - (of|for) (colocation|colo)
    - raised (space|area)
    - dedicated to (raised floor|colocation|white space|data halls|it equipment)
    - space for (servers|racks|it equipment)
    - (data center|data centre|datacenter|colocation|colo) (sq|square|sf|sqft)
  building_area:
    - (building|facility|data center|data centre) (size|area)
    - (gross|total) (floor |building |internal |external |facility |)(area|space|size|floorspace)
    - (gross|total) (square|sq|sf|sqft|sqm)
    - (m|sqm|ft|sqft|sf|metres|meters|feet) gross
    - (total|building|facility|data center|data centre) footprint
    - (floor area|built up area|constructed area|gfa|gia|gea)
    - (building|facility) (floor space|floorspace|floor area|square footage)
    - building space
    - (gross|total) (building|facility) (floor space|square footage)
    - (built up|built|constructed|under roof) (area|space)
    - of (building|buildings)
    - (building|facility) (square feet|sq ft|total|gross area)
    - (overall|total) (building|facility|constructed|built|built up|covered) (size|area|space)
    - (shell space|shell size|shell area)
  land_area:
    - (site|land|plot|parcel|lot|campus) (area|size|footprint)
    - (land|plot|parcel)
    - (total|overall) (site|land|plot|campus) (area|size)
  some_area:
    - (size|area|space|floor space|floorspace|footprint|square footage)
  other_area:
    - (office|offices|storage|ancillary|warehouse|staging|workspace|roof|rooftop|solar|retail|garden|amenity|expansion)
    - (meeting|conference|meet me) (room|rooms|space)
    - (living|green) wall
    - (cages|suites) from
    - (glasshouse|glasshouses|greenhouse|greenhouses|parking|landscaping|green space)
    - (cage|cages|suite|suites|noc|loading dock|business continuity|disaster recovery|workplace|work area)

  # Other figures.
  pue: [pue, power usage effectiveness]
  racks:
    - (racks|cabinets|cabs)
    - (rack|cabinet) (capacity|count|spaces|positions|equivalents)
    - (rack|cabinet) (space|units total)
    - (server racks|enclosures)
  buildings:
    - (buildings|data centers|data centres|datacenters|datacentres|facilities)

  # Words that make a figure something other than the whole.
  each: [per, each, apiece]
  every: [each]  # opening a clause, it holds for all the figures that follow
  available:
    - (available|availability|remaining|vacant|unsold|spare|contiguous)
    - minimum (commitment|deployment|order|requirement)
    - (immediately available|move in ready|starting at|starting from|as little as|as small as)
  total:
    - (total|totalling|totaling|combined|overall|aggregate)
  benchmark:
    - (industry|global|national|market|sector) average
    - (typical|traditional|conventional|compared)
    - where the average
    - average (data center|data centre|facility)
    - (up|down) from
  ceiling:
    - (sub|below|under|less than|lower than|better than|up to|max|maximum)
  floor:
    - (as low as|from|lowest|down to)

  # Whose figure it is.
  site:
    - (data center|data centre|datacenter|datacentre|facility|site|building|ai factory)
    - (ibx|colocation center|colocation centre|carrier hotel|idc|data hub)
  structure:
    - (data center|data centre|datacenter|datacentre|facility|building)
    - (carrier hotel|bunker|property|premises)
  no_building: [(market|provider|operator|industry|sector|company|developer|region)]  # after "data center"
  this_site:
    - (this|the) (data center|data centre|datacenter|datacentre|facility|site|building)
    - (our|this) (flagship |newest |new |)(data center|data centre|datacenter|datacentre|facility)
  campus:
    - (campus|data center park|data centre park)
  member_of:
    - (building|facility|phase) of (a|an)
    - (part of|belongs to|one of|addition to|joins|adjacent to|next to|connected to)
    - (located|situated|sits|set|built|constructed|based|housed|is) (on|in|within|at)
    - (on|in|within|at|of) our
    - (on|within) (a|an|the)
    - (data center|data centre|datacenter|facility) (at|in) the
  relative: [which, that, where, offering, providing]
  company:
    - (portfolio|worldwide|globally|fleet|pipeline|nationwide|company wide|group wide)
    - (our|global|national|european|regional) (platform|footprint|estate|network of)
    - across (our|all our|all of our|europe|asia|emea|apac|the globe|the world|the country|the uk|the us|the region|north america)
    - (we|company|group) (operate|operates|own|owns|manage|manages)
    - (market|region|country|city) (has|had|reached)
    - market (size|capacity|supply)
    - (vacancy rate|absorption|of inventory|data center supply|data centre supply|a platform with)
    - (estate|portfolio|fleet) wide
    - across the (estate|group|business)
    - under management
    - (forecast|projected|predicted) to (reach|exceed|double|triple)
    - (operator|operators|provider|providers) in the (world|united states|us|uk|country)
    - by (2030|2035|2040|2050)
    - (across|in) (all|all of) (our |)(sites|locations|campuses|facilities|data centers|data centres|regions|markets)
    - across (its|their) (sites|locations|campuses|facilities|data centers|data centres)
    - (global|group|company|portfolio|network|platform) (capacity|total|power|it capacity|it load)
    - (our|all our|all of our|all) (data centers|data centres|datacenters|facilities|sites) (offer|provide|deliver|have|total|span)
  owns: [(now |currently |)has (a|an|over|more than), (now|currently) has]  # after the operator's name
  owns_one: [we (own|operate|own and operate) (a|an|our own), we own and operate our]
  company_count:
    - countries
    - markets
    - continents
    - metros
    - cities
    - employees
    - campuses
    - locations
    - worldwide
    - globally
    - (sites|regions|states|metro areas)
  first_part:
    - first (building|facility|data center|data centre)
    - (first|initial) (phase|stage)
  numbered_building: [(building|data center|data centre) (1|2|3|4|5|6|7|8|9|a|b|c|d|e|f|one|two|three|four|five)]
  part:
    - (phase|building|hall|floor|suite|module|block|pod|stage) (1|2|3|4|5|6|7|8|i|ii|iii|iv|b|c|d|one|two|three|four)
    - (second|third|fourth) (building|facility|data center|data centre)
    - (hall|data hall|room|phase|stage) (a|five|six|v)
    - (ground|first|second|third|fourth|top) floor
    - (second|third|next|final|latest) (phase|hall|data hall|stage)
    - (first|initial) (hall|data hall)
  neighbour:
    - (neighbouring|neighboring|adjacent|sister|nearby|other) (site|sites|facility|facilities|building|data center|data centre)
    - (it|this|which) (follows|complements) our
    - (follows|following) the (completion|opening|launch|success) of
    - (miles|km|kilometres|kilometers|minutes) from our
    - (for|to|from) (a|your) primary
    - also (consider|visit|operate|operates)
  outsider:  # what else may be "based in" a town
    - (business|businesses|company|companies|customer|customers|client|clients|organisations|organizations|enterprises)
    - (firm|firms|bank|partner|team|teams|plant|farm|station|airport)

  # The stage of a figure.
  full_build:
    - (full|final|complete|ultimate) (build|buildout|development|fit out)
    - (at|upon|on|when at) (full capacity|completion|build out|buildout)
    - (once|when) (fully |)(built|developed|complete|completed|fitted|finished)
    - fully (built|developed|fitted)
    - (ultimate|ultimately|end state|master planned|masterplan)
    - (at|upon) (its|a) full (capacity|build)
  potential: [eventual, eventually, potential, potentially, could]
  growth:
    - (expandable|scalable|scaling|scale|rising|growing|grow|increasing|increase|expanding|expand|upgradable|extendable) (up |)to
    - (growing|scaling|expandable|scalable|rising|increasing) to (a |)maximum
    - (expansion|expandable|scalable|upgrade|room to grow|path) (potential |capacity |capability |)(up |)to
  addition:
    - (additional|further|another|extra|adds|adding|add)
  future:
    - (planned|future|proposed|targeting|will|upcoming|coming online|in development|under development)
    - (projected|under contract|anticipated)
  live:
    - (live|operational|in operation|in service|existing|current|currently|today|commissioned|day one|day 1)

  # The stage of a site.
  operational:
    - (fully |now |)operational
    - (live|in operation|in service|now open|opened|went live)
  under_construction:
    - (under|in) construction
    - (being built|being constructed|broke ground|nears completion|nearing completion)
    - construction (is |)(underway|under way|has begun|has started|in progress)
  planning:
    - (in planning|planned|proposed|planning stage|planning phase|in design)
  approved:
    - (planning|permit|permits) (permission |consent |)(granted|approved|secured)
    - (consented|fully permitted)
  announced: [announced, coming soon]
  closed: [closed, decommissioned]
  unbuilt:
    - will (be|offer|deliver|provide|feature|include|comprise|have|open|support)
    - (in development|under development|once complete|once operational|is set to|is due to)
  is: [is, are, is now, is currently, is already, currently, now, has been, was]
  not_yet: [once, when, until, not, not yet, working towards, aiming for, pursuing]
  some_of: [of which, two of, one of which, three of, first of, buildings, phases]
  status: [status, stage, project status, site status, operational since]
  opened:
    - (opened|opened its doors|launched|commissioned|inaugurated|went live|came online|year opened)
    - (operational|operating|live|in operation|in service|open) since
  opening:
    - (ready for service|rfs|coming online|opening|opens|go live|launching|target completion|expected completion)
    - (becomes|become) operational
    - (will|due to|expected to|scheduled to|set to) (open|launch|go live|come online|be operational|be ready|be completed)

  # Headings that open a section about something else, and those that return to the site.
  elsewhere:
    - (other|more|related|nearby|similar|neighbouring|neighboring|additional) (locations|sites|campuses|facilities|markets|projects)
    - (other|more|related|nearby|similar|additional) (data centers|data centres|datacenters|datacentres)
    - (also|nearby) in
    - you (may|might) (also|be interested)
    - (read|see) also
    - related (content|resources|articles|news|posts|insights)
    - (latest|recent) (news|insights|articles|posts)
    - (upcoming event|upcoming events|community event|case studies|in the news)
    - (next|previous) (location|site|campus|project)
    - (our|meet our|see our|view our|discover our|explore our|check out our) other
    - (nearby|neighbouring|neighboring) (data center|data centre|facility)
    - (testimonials|from the blog|from our blog|featured resources|customer stories|success stories)
    - (more from|explore other|explore more|keep exploring|continue exploring)
    - (nearby|local|nearest|recommended) (hotels|airports|restaurants|accommodation|accommodations)
  onward:
    - (find out|learn|read|discover|see) more
    - (view|explore|visit) (location|site|campus|facility|details|data center|data centre)
    - (view|see|explore) (this |the |)(specs|specifications|facility details|more)
    - (details|more info|more information|more details|view more|take a tour|explore)
  button: [view, see, visit, back to, browse, show]
  own_section:
    - (overview|specifications|specification|specs|key facts|key features|at a glance|highlights|key figures)
    - (technical details|tech specs|technical data|fast facts|quick facts|facts|features|site details|facility details)
  site_address:
    - (site|campus|facility|data center|data centre|datacenter|building) (address|location)
  address:
    - (address|location|located at|situated at|find us|getting here|directions)
    - visit us
    - (where we are|how to find us|site location|physical address|street address)
  coordinates: [(gps |)coordinates, gps, lat, latitude]
  postcode: [postcode, post code, postal code, zip code]
  town:
    - city
    - town
    - (locality|suburb|municipality)
  office:
    - (head|registered|corporate|sales|european|regional|main|uk|us|our|london) (office|offices)
    - (headquarters|headquartered|hq|registered in|registered address|mailing address|po box|company number)
    - (venue|town hall|open house|join us|community meeting|elementary|high school|hotel near)
    - (nearest|nearby|local) (hotel|hotels|station|train station|railway station|airport)
    - (village hall|community centre|community center|public exhibition|public consultation|drop in)
    - (mail|postal|billing|correspondence|business) address
    - (office|offices|head quarters|vat|company no|registration number)
  copyright: [all rights reserved, copyright]
  contact:
    - (contact|contact us|get in touch|newsletter|subscribe)
    - required fields
    - first name
  about: [about, why, advantage, difference]
  legal:
    - (privacy policy|privacy notice|privacy statement|terms of use|cookies|cookie)
  footer_link: [about us, careers, quick links, useful links, sitemap, linkedin, follow us]
  menu_entry: [careers, career, (customer |client |)(login|log in), customer portal]  # never a heading in the text
  company_form: [ltd, limited, inc, llc, plc, pty, pte, corp, pvt, sdn bhd, oy, ehf, aps, bv]

  # What a page's heading says of the page.
  trade: [(data center|data centre|datacenter|datacentre)(s|), colocation, colo, hyperscale, carrier neutral]
  many_sites:
    - (data centers|data centres|datacenters|datacentres|locations|facilities|sites|campuses)
    - (data center|data centre|datacenter) (locations|portfolio|network|map)
  story:
    - (announces|unveils|launches|opens|acquires|raises|secures|signs|expands|plans|approves|says|wins|appoints|breaks)
    - to (build|open|invest|develop|acquire|expand|launch)
    - (what|why|how|guide|webinar|report|updates|news|blog|press release|case study|white paper|whitepaper|goes)
    - (completes|reaches|achieves|celebrates|enters|partners with|tops out)
  story_folder: [news, blog, blogs, press, newsroom, insights, articles, article, stories, resources, events, latest]
  not_found:
    - (page|location) not found
    - (find that|find this|find the) page
    - page (doesn t|does not|no longer) (exist|exists)
  other_page:
    - (solutions|services|provider|connectivity|cooling|partners|team|policy|thank you|not found|404)
    - (about|contact|careers|jobs|privacy|terms|sustainability|leadership|investors|login|search|home|homepage|faq|pricing)
  offering:  # a name with no other words is a product's
    - (colocation|wholesale|retail|hyperscale|hosting|scalable|modular|build to suit|built to suit|powered shell)
    - (high density|ai ready|hpc|suites|cages|cabinets|racks|reference design)
    - (private|dedicated|secure|flexible|global|managed|custom|enterprise|sustainable)
    - (rack|cabinet|cage|suite|quarter|half|full|shared|starter|basic|standard|premium|pro|business|plus|small|medium|large)
    - (bronze|silver|gold|platinum|package|plan|server|servers|cloud|vps|footprint|pod|custom)
  located:
    - (located|situated|based|set|sits|planned|proposed|built|constructed) (in|for)
    - (borough|town|suburb|district|municipality) of
    - (data center|data centre|datacenter|facility|campus|site) in
    - in the (heart|town|city|suburb) of
    - (located|situated|positioned|nestled|based) (within|at|on the outskirts of|on the edge of|in the heart of)
    - (positioned|nestled|lies|stands|project|ai factory|building|hub) in
  near:
    - in
    - near
    - outside
    - located
    - (km|miles|minutes) from
    - (close to|outskirts of)
    - (north|south|east|west) of
  distance: [km, kilometres, kilometers, miles, minutes, near, outside, close to]
  # After a town's name these make it the name of something else, as in "Oxford Road". Then, words that are also towns.
  landmark:
    - (house|hall|tower|hotel|square|street|st|road|rd|avenue|ave|boulevard|blvd|parkway|way|court|lane|drive)
  estate: [park, valley, point, ridge]  # only after a small town's name
  continent: [europe, asia, asia pacific, africa, emea, apac, americas, (north|latin|south) america, nordics, uk, usa]
  compass: [north, south, east, west, central, greater, downtown, (northern|southern|eastern|western)]
  not_a_town:
    - (data|center|centre|central|campus|metro|edge|cloud|power|enterprise|industrial|university|the|our|green|prime)
    - (union|liberty|independence|alliance|mobile|summit|harbour|gateway|titan|apollo|mega|tech|one|best|colo)
    - (street|road|park|house|north|south|east|west|city|hall)
    - (docklands|downtown|midtown|uptown|westend|airport|waterfront)
    - (security|cooling|network|carrier|fiber|energy|capacity|space|access|service|services|support|tier|phase|home)
    - (commerce|industry|media|research|science|progress|opportunity|fortune|global|national|federal|plan|price|bar)
    - (about|contact|more|menu|search|login|english|deutsch|rack|server|status|total|welcome|superior|golden|ideal|normal)

  # Features.
  renewable: [renewable, renewables, green energy, green power, green electricity]
  other_tier: [carrier, carriers, network, networks, providers, provider, isp, isps, market, markets, city, cities, service providers]
  optional: [ready, capable, option, options, optional, support, supports, supporting, on request]
  cloud_access:
    - (on ramp|on ramps|onramp|onramps|direct connect|expressroute|fastconnect|direct link|cloud connect|interconnect)
    - (access|connectivity|connections|connection|connect) to
    - cloud (providers|access|connectivity)
  cooling_liquid: [liquid (cooling|cooled), (direct|liquid|water) to chip]
  cooling_immersion: [immersion cooling]
  cooling_evaporative: [(evaporative|adiabatic)]
  cooling_free: [free (air |)cooling, (direct|indirect|fresh) air cooling]
  cooling_chilled_water: [chilled water, water cooled]
  cooling_air: [air cooled]

  # A heading over the operator's sites, and one over its own totals.
  our_sites:
    - (our|all|all our|explore our|discover our|view all) (locations|sites|data centers|data centres|datacenters|facilities|campuses)
  in_numbers:
    - (by the numbers|in numbers|in figures|our numbers|our impact|our scale|our reach|our footprint|who we are|about us)

  # Labels of a site's name, its code and its country.
  name_label:
    - (name|site|facility|data center|data centre|datacenter|building|campus|dc|site name|facility name)
  code_label:
    - (code|site code|facility code|site id|facility id|dc code)
  country_label:
    - country

  # Words of headings that name a topic, and so no site.
  topic:
    - (power|cooling|security|connectivity|network|networks|fire|compliance|certifications|certificates|sustainability)
    - (efficiency|reliability|resilience|redundancy|uptime|availability|scalability|flexibility|design|infrastructure)
    - (amenities|benefits|support|monitoring|energy|electrical|mechanical|environment|environmental|construction|access)
    - (gallery|download|downloads|brochure|datasheet|data sheet|spec sheet|video|tour|quote|faq|faqs|carriers|fiber|fibre)
    - (general|information|summary|description|details|technical|technology|performance|scale|growth|water|investment|jobs)
    - (resilient|reliable|efficient|connected|redundant|certified|installed|secured|maximum|minimum|average|peak|initial)
    - (primary|secondary|feed|option|step|before|after|yes|no|tier|sla|hours|phone|email|map|year|type|level|neutral)
    - (latency|hotel|hotels|airport|airports|restaurants|parking|travel|shipping|deliveries|visitors|history)
  cooling:
    - (cooling|climate control|generators|backup power|emergency power|ups systems)

  # A full stop after one of these ends no sentence.
  abbreviation:
    - (max|min|approx|ste|pkwy|fwy|bldg)

  # Before a power, these make it one customer's share.
  deal:
    - (leased|leases|pre leased|lease for|contracted for|signed|sold|deployed|takes|has taken)

  # Words of advertising, which name no site.
  praise:
    - (largest|biggest|leading|premier|best|modern|newest|advanced|trusted|unmatched|unrivalled|unparalleled|superior)
    - (world class|state of the art|purpose built|next generation|cutting edge|future proof|future ready|mission critical)
    - (strategic|strategically|prime|innovative|powerful|smart|your|ultimate|exceptional|high performance|local|sovereign)
    - (computing|service|as a service|it|digital|interconnected|interconnection)
  storeys:
    - (floors|levels|storeys|stories|storey|story building)

  # These mark a page as a story or a job offer, whatever else its title says.
  no_site_page:
    - (case study|customer story|success story|press release|webinar|whitepaper|white paper|podcast)
    - (engineer|technician|manager|director|specialist|internship|vacancy)


# The words of news stories. docs/news.md says what each term means.

common_words: >-
  the of and to in is that for with on as at by from it its will has have are was be this an or said which not but
  new their would could been more than into over after about up out who they were also how why what data center centre per
  datacenter

abbreviations: >-
  inc corp co ltd st mt ft mr mrs ms dr gov sen rep no sq approx vs jr sr prof ave blvd rd ln hwy dept est jan feb aug
  sept sep oct nov dec calif fla ill ariz va ga pa wis ind mich minn miss tenn okla ore colo neb nev ala ky la md mo

sentence_openers: The It This They In

story_grammar:
  finite_endings: [s, ed]
  verb_endings: [ed, ing, ly]
  title_case: yes

story_pairs:
  dispute: [(rejects|rejected|refuses) ... offer(s|)]
  abandon: [drop ... (plan|plans|proposal|bid)]
  approve: [vote(s|d|) ... (approve|favor|favour|allow|to rezone), overturn(s|ed) ... (rejection|refusal|denial)]
  refuse: [vote(s|d) ... (against|deny|reject|refuse),
    overturn(s|ed|) ... (approval|permit|permission|rezoning), vote(s|d) ... (kill|block|stop)]
  stall: [(delays|delayed|postpones|postponed) ... indefinitely]
  open: [br(ings|ought) ... (online|live)]
  become: [(turn|turns|turning|convert|converts|converting|transform|transforms|transforming) ... (into|to),
    (redevelop|redevelops|repurpose|repurposes|pivot|pivots) ... (into|to|as|for), replace(d|s|) ... with]

story:
  # Grammar
  article: [a, an, the, its, their, his, her, our, this, another, that, one of (the|its)]
  this: [the, this, its]
  its: [its, their]
  and: [and, or, plus]
  in: [in, into, within, inside, (city|town|village|municipality|commune|borough) of,
    (coming|comes|headed|heading) to]
  at: [at, 'on']
  near: [near, nearby, outside (of|), close to, (north|south)(east|west|) of, (east|west) of,
    (north|south) (east|west) of, (outskirts|edge|suburb|suburbs|coast) of,
    (miles|km|kilometers|kilometres|minutes) from]
  beside: [next to, adjacent to, beside, opposite, across from, neighbo(u|)ring, alongside, between]
  of: [of, worth of]
  for: [for]
  by: [by]
  from: [from]
  with: [with, together with, along with, in (partnership|collaboration|cooperation) with]
  to: [to]
  preposition: [over, under, through, via, against, about, across, around, per, without, including, during,
    until, toward(s|), among, throughout, like, such as, onto, using, serving, powering, supporting, spanning,
    featuring, unlike]
  about: [about, over, against]
  clause: [amid, after, despite, following, ahead of, while, but, because, due to, although, though, if,
    unless, even as, since, before, whereas, citing]
  as: [as]
  relative: [which, who, where, whose, that]
  auxiliary: [is, are, was, were, has, have, had, be, been, being, does, did, do, it, they, we, re, ve]
  not: [not, never, no plans, isn t, aren t, doesn t, didn t, hasn t, yet to, no intention, don t, won t,
    wasn t, (refuses|refused|declines|declined|fails|failed) to, no longer]
  future: [will, ll, would,
    (set|due|expected|scheduled|slated|poised|ready|on track|hopes|aims|expects|plans|looks) to, soon, once,
    when, upon, (expected|scheduled|due) (for|in|by), (look|looking|aim|hope) to, nears, closer to]
  maybe: [could, may, might, should, urge(s|d|), call(s|ed|) (for|on), threaten(s|ed|) to, ask(s|ed) to]
  past: [last (year|summer|spring|fall|autumn|winter), previously, earlier this year, (years|months) ago,
    already, to date, so far, originally, in the past, has since, since then, over the (past|last),
    (previous|former) owner, spent, has invested]
  aside: [elsewhere, separately, meanwhile, also (has|operates|owns|runs),
    (is|are) also (developing|building|planning), founded in, unrelated,
    (nearby|neighboring|neighbouring|separate|rival) (data center|data centre|campus|project),
    (by|for) comparison, compared (to|with), in addition to,
    other (operators|companies|developers|projects|sites|data centers|data centres),
    currently (operates|has|owns|runs), retains, unclear (if|whether)]
  second_item: [as, while, also, after, follows, comes]
  count: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, several, multiple, dozens,
    more, many, pair of, trio of, twin, series of]
  ordinal: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, latest, newest]
  further: [another, additional, extra, further, second, third, fourth, fifth, sixth]
  new: [new, future, upcoming]
  former: [former, ex, old, disused, vacant, defunct, shuttered, decommissioned, derelict, retired, closed]
  existing: [existing, current(ly|), flagship, operates, owns, runs]
  compass: [(north|south)(east|west|)(ern|), (east|west)(ern|), (north|south) (east|west)(ern|), central,
    greater, downtown, rural, suburban, upstate, metro, historic, inner, outer]
  month: [january, february, march, april, june, july, august, september, october, november, december,
    (mon|tues|wednes|thurs|fri|satur|sun)day, may]
  ordinary: [major, massive, huge, large(r|st|), big(ger|gest|), small(er|), mega, local, unnamed, unknown,
    mystery, mysterious, secret(ive|), controversial, potential, possible, municipal, national, sovereign,
    private, public, joint, next, global, sustainable, modular, underground, underwater, floating,
    containerized, prefab, gigawatt, megawatt, multi, (multi|)(billion|million)(s|), dollar, industrial, scale,
    story, storey, powered, cooled, ready, density, high, focused, neutral, class, world, state of the art,
    generation, gen, fast, growing, edge, tech, technology, real estate, bitcoin, crypto, mining,
    artificial intelligence, liquid, purpose built, carrier, advanced, strategic, record, today, yesterday, now,
    also, officially, reportedly, recently, finally, quietly, formally, again, likely, still, however, 'yes',
    'no', one, all, some, both, there, he, she, you, these, those, up, out, off, back, down, ahead, than,
    more than, nearly, according, report, update(d|), exclusive, breaking, news, press release, year(s|), week,
    month, people, jobs, details, documents, filing(s|), records, sources, area, use, support, meet, presence,
    ground, leading, premier, largest ever, ever, key, long, top, best, home, here, just, only, so, then, very,
    much, most, each, other, own, early, late, initial, final, total, overall, economic, development, sq, ft,
    acre(s|), significant, additional, preliminary, instead, together, due, worth, close, few, behind the meter,
    (launch|opening) date, indigenous, tribal, hope(s|), interest, momentum, excitement, uncertainty, questions,
    talks, progress, unanimously, frustration(s|), crews, location, conceptual, effectively, fully, newly,
    reactions, mission critical]
  verb: [says, said, say, sees, makes, made, takes, took, goes, went, comes, came, faces, draws, sparks, moves,
    sets, puts, keeps, holds, marks, celebrates, shares, tells, told, reports, reported, claims, shows, brings,
    offers, offer, provides, provide, includes, include, generates, creates, continues, returns, helps, turns,
    bets, nears, hits, reaches, reach, loses, fails, leads, joins, forms, cuts, unlocks, accelerates, reflects,
    needs, aims, hopes, expects, looks, looking, operates, owns, runs, releases, powers, features, feature,
    span, spans, consist, comprise, named, costs, spurs, prompts, stirs, raises concerns, welcomes, welcome,
    lays out, revises, unveiling, located, sits, gives, wins, turn, convert, rise, names, appoints,
    doubles down, belongs, already (secured|leased|pre leased|signed),
    lift(s|ed) (the|) (halt|pause|injunction|order), represents]
  says: [said, says, told, added, explained, stated, noted, according to, wrote, commented]

  # Things
  site: [data (center|centre), data(center|centre), server farm, bit barn, data (campus|park|hall|hub),
    carrier hotel,
    (AI|compute|computing|HPC|hyperscale|colocation|colo|cloud|digital infrastructure|AI infrastructure) (campus|facility),
    (AI|hyperscale|HPC) (site|park|complex|project|development), AI (giga|super|)factory,
    (AI|super)(computing|) center,
    (AI|) (computing|compute|data processing|data storage) (center|centre|complex|hub), supercluster,
    server (campus|facility), AI cluster, hyper scale data center]
  sites: [data (centers|centres), data(centers|centres), server farms, AI (giga|)factories, bit barns,
    (AI|hyperscale|HPC) (campuses|facilities|sites), data processing (centers|centres)]
  topic: [hyperscale(r|rs|), colocation, co location, data halls,
    (AI|compute|computing|HPC|cloud) (capacity|infrastructure), (AI|GPU) cluster(s|), cloud region(s|),
    AI compute, AI compute infrastructure]
  campus: [campus, facility, complex, hub, park, building, hall, megacampus, cluster, supercomputer,
    (technology|tech|digital|compute|computing) (center|centre|campus)]
  campuses: [campuses, facilities, sites, projects, developments, locations, proposals, hubs, build out,
    buildout, complexes, planning applications]
  plot: [site, property, megasite]
  plan: [plan(s|), project, proposal, application(s|), request, bid, scheme, development, rezoning, zoning,
    use, case, paperwork]
  phase: [phase, stage, module, tranche, phases, stages]
  first_phase: [(first|initial|1st) (phase|stage|building|module|tranche), phase (one|1|i), initially, initial,
    at launch, to begin with, day one, (second|next) phase]
  each: [each, per (building|hall|phase), apiece]
  partly: [partial(ly|), partly, first (two|three|four) of, available now]
  part_of_site: [building, (data|) hall]
  building_in_general: [development, construction, approvals]
  whole: [full (build|buildout|build out|capacity|scale), fully (built|developed|built out), in total,
    total(ing|ling|), up to, eventually, ultimately, (once|when) complete(d|), (at|upon|on) completion,
    expandable, (increas|ris|grow|scal)(ing|e|) to, will total, (will|can|could|to) reach]
  works: [construction, work(s|), building work(s|), site work, groundwork(s|), clearing land, land clearing,
    grading]
  operations: [operation(s|), service, doors]
  land: [land, parcel(s|), plot(s|), acreage, tract, farmland, farm, ranch, golf course, brownfield,
    land (purchase|acquisition|lease|sale) (agreement|deal|), land deal]
  energy: [solar, wind, photovoltaic, PV, (natural|nat|) gas, nuclear, geothermal, hydro(power|electric|gen|),
    biomethane, fusion, renewable(s|), (clean|green|carbon free|renewable) (energy|power), SMR(s|),
    (micro|)reactor(s|), turbine(s|), fuel cell(s|), batter(y|ies), BESS, microgrid(s|),
    (energy|battery) storage, generator(s|), genset(s|), engine(s|),
    (power|energy|solar|wind|gas|coal|nuclear) (plant|plants|farm|farms|station|stations|park|project|projects|array),
    (power|new|of|onsite|on site|electricity|gas) generation, substation(s|), transmission (line|lines|),
    diesel, coal, backup, grid upgrades, gas pipeline]
  electricity: [power, energy, electricity, electric (service|), grid (connection|)]
  capacity: [capacity, compute, load, space, footprint, infrastructure]
  it_load: [IT (load|capacity|power), critical (IT|load|power|capacity)]
  equipment: [cooling, chiller(s|), technologies, solution(s|), system(s|), software, product(s|), design(s|),
    chip(s|), GPU(s|), server(s|), network(s|ing|), fiber, fibre, equipment, services, water, program(me|),
    UPS, rack(s|), cable(s|), tool(s|), hardware, processor(s|), accelerator(s|), PoP(s|), on ramp(s|),
    internet exchange, pilot, website, standard(s|), initiative(s|), framework, model(s|), (waste|) heat,
    district heating, cloud region(s|), availability zone(s|), course, academy, campaign, guide, index,
    transformer(s|), switchgear, quantum computer, connectivity, tender, offering, road(s|), package,
    platform, fluid, switches, carbon (removal|credits), credits, testbed,
    (data center|data centre|AI factory) reference (design|architecture), subsea cable(s|)]
  other_site: [factory, plant, fab, manufacturing, office(s|), headquarters, lab(oratory|), warehouse, mill,
    mall, refinery, smelter, mine, cryptomine, (research|innovation|training|distribution) (center|centre),
    housing, homes, printing press, printworks, brewery, quarry, (cable|) landing station]
  other_industry: [chipmaker, semiconductor(s|), fab(s|), students,
    (university|college|school|office|hospital|medical) campus]
  market: [market(s|), industry, sector, boom, business, division, strategy, push, race, trend(s|), spending,
    supply chain(s|), economy, workforce, workers, ambitions, arm, unit, customers, growth, demand, era, team,
    lobby, pivot, landscape, bet, data (center|centre) needs]
  company: [firm, company, operator, developer, provider, start up, startup, giant, specialist, investor,
    conglomerate, telco, neocloud, hyperscaler, (crypto|)miner, maker, manufacturer, manager, owner, landlord,
    subsidiary, affiliate, (joint|) venture, JV, platform, newcomer, builder, producer, retailer, group,
    applicant, consortium, REIT, parent, (developer|operator|firm|provider|owner|investor)s, companies,
    businessman, billionaire, landowner(s|), MSP, ISP, exec(s|utives), trader, partner]
  stake: [stake(s|), portfolio, assets, shares in, (equity|majority|minority|controlling) interest]
  deal: [deal(s|), agreement(s|), contract(s|), MoU(s|), LoI, partnership(s|), pact, relationship, supply,
    order(s|)]
  contract: [contract, order]
  request: [(planning|zoning|rezoning) (application|request), application (for|to)]
  appeal: [(wins|won|loses|lost) (planning|) appeal]
  challenge: [appeal(s|), challenge, motion, injunction, referendum]
  authority: [council(s|lors|ors|), commission(ers|ers court|), board, official(s|), authorit(y|ies),
    supervisors, planners, trustees, committee, regulator(s|), court, judge, mayor, governor, minist(er|ry),
    government, gov t, govt, parliament, administration, department, county, city, town, township, village,
    borough, parish, state, municipality, voters, aldermen, leaders, panel, agency, inspector, chamber,
    (planning|zoning) (commission|board|committee|officials|department), An (Bord|Coimisiún) Pleanála,
    planning inspectorate, cabinet, tribunal, (zoning|) (appeals|hearing) board, zoners, county executive]
  public: [residents, locals, campaigners, activists, neighbo(u|)rs, opponents, community, communities,
    farmer(s|), critics]
  person: [CEO, CFO, CTO, COO, (vice|) president, chairman, chair, director, founder, mayor, governor, gov, sen,
    rep, mr, ms, dr, secretary, minister, premier, spokes(person|man|woman), chief, officer, commissioner,
    councillor, attorney, head of, activist]
  supplier: [utility, contractor, architect(s|), consultan(t|ts|cy), law firm, supplier, lender(s|),
    advis(er|or|ed by), (supplied|served|powered|provided|designed) by, newspaper, reported by]
  building_trade: [construction, contracting, contractors, constructors, builders, engineering]
  tenant: [tenant, customer, end user, client, occupier, anchor, customers, offtaker]
  to_host: [host(s|), house]
  converted: [(turned|converted|transformed|redeveloped) (into|to|as)]
  provides: [provide(s|d), arrange(s|d), leads, to (fund|finance)]
  occupied: [occupied, leased]
  buyer: [buyer, purchaser]
  seller: [seller]
  leased_to: [(leased|let|pre leased|preleased|rented) (to|by), (used|occupied) by, on behalf of, to serve]
  on_behalf: [on behalf of]
  based: [based, headquartered, listed, backed, owned, linked, led, affiliated, founded, occupied, parent]
  based_in: [(based|headquartered|headquarters|office|offices|founded|listed) in, based out of]
  behind: [behind]
  county: [county, parish]
  counties: [counties, parishes]
  township: [township, twp]
  region: [province, prefecture, region, state, territory, island, valley, metropolitan area, metro area,
    market, corridor, commonwealth, local government area]
  district: [district, neighbo(u|)rhood, area, quarter, ward, precinct]
  surroundings: [area, suburb(s|), outskirts]
  border: [border, state line]
  metro: [metro, greater, suburban]
  namesake: [(lesser|less|little) known, less (famous|well known), the other, namesake]
  estate: [(industrial|business|technology|tech|science|commerce|logistics|innovation|energy) (park|estate|zone|area|hub),
    airport, port, trading estate, zoo]
  street: [road, street, avenue, drive, highway, route, lane, boulevard, parkway, way, rd, ave, blvd,
    interstate, river, meridian]
  spread: [across (the country|the US|the UK|Europe|Asia|the region|the state), nationwide, worldwide,
    globally, portfolio, pipeline, network of, around the world, countries, cities, states, markets, combined,
    company wide, roll out, rollout]
  called: [known as, dubbed, called, code named, codenamed, code name, branded (as|), to be named, named]
  codename: [project]
  name_tail: [data (centers|centres), data(centers|centres), data, digital, energy, power, group, capital,
    partners, infrastructure, holdings, properties, development(s|), technologies, technology, systems,
    solutions, cloud, land, ventures, estates, real estate, company, companies, networks, services, DC, AI,
    REIT, compute, mining, solar, renewables, global, edge]
  spending: [cost(s|ing|), worth, valued at, budget, price tag, capital (investment|expenditure),
    spend(s|ing|), (investment|capital) value]
  not_spending: [valu(ation|ing), revenue(s|), tax(es|), donat(e|es|ed|ion|ions), gift, grant(s|), fee(s|),
    payment(s|), incentive(s|), abatement(s|), savings, damages, GDP, wage(s|), salar(y|ies), payroll, backlog,
    profit(s|), sales, earnings, assets under management, market (cap|value),
    economic (impact|output|activity|benefit|benefits), contribut(e|es|ion),
    community (fund|benefit|benefits|commitment|investment), annually, (a|per|each) (year|month|acre), capex,
    school(s|), local infrastructure, upgrades, improvements, fund, to the (local|) economy, trading volume,
    industrial (development|) revenue bond(s|), in bonds, hit, write (down|off), impairment, value the company,
    investment (to|for) the local (area|community|economy)]
  part_of: [part of, broader, wider]
  opening_date: [open(s|ing|), launch(es|ing|), (go|goes|going|be|come|due) live, online, operational,
    operations, operating, complet(e|ed|ion), ready (for service|), deliver(ed|y), commission(ed|ing),
    in service, energi(z|s)ed, wrap up, finish(ed|)]
  action: [investment(s|), expansion, extension, acquisition(s|), opening, completion, inauguration, sale,
    tenant(s|), rejection, refusal, withdrawal, cancellation, groundbreaking, takeover,
    land (purchase|acquisition|lease|sale) (agreement|deal|), land deal]
  launch: [launch(es|ed|)]
  to_power: [to power]
  landscape: [valley, ridge, point, creek, farm, bend, lake, gateway, crossing, hill(s|), ranch, river,
    field(s|), springs, grove]
  recommend: [recommend(s|ed|ation|)]
  builder: [developer, applicant, backer]
  town: [town, city, village, municipality, suburb, community, commune, hamlet]
  per: [per]
  finish: [complet(e|es|ed|ion), finish(es|ed)]
  institution: [university, bank, college, institute]
  one_of: [one of (the|its)]
  choose: [pick(s|ed|), select(s|ed|), choose(s|), chose]
  deploy: [deploys, deployment(s|)]
  relocate: [to move (from|to), relocat(e|es|ed|ing|ion), (moves|moving|shifts|switches) to,
    (set|plans|looks) to (move|relocate) (from|to)]
  product: [prefab(ricated|), modular, containeri(s|z)ed, micro, portable, product(s|), turnkey, in a box]
  town_hall: [(city|town) hall]
  go_ahead: [go ahead, green light, thumbs up, nod, approval, consent, (planning|) permission]
  interim: [first reading, hurdle, tentatively, preliminary, tentative]

  # Events
  build: [build(s|ing|), develop(s|ing|ed|), construct(s|ing|ed|), establish(es|ing|), set(s|ting|) up,
    erect(s|), locat(e|es|ing), (development|construction) of, to (deliver|deploy|bring|create), bringing,
    takes shape, attempts to push on, (to|will|could) rise, (put|puts|putting) up, to put, erect(ed|ing),
    (stand|standing) up, redevelop(ment|ed), (hopes|wants|plans|aims) to bring]
  intend: [plan(s|ning|), propos(e|es|ing), eye(s|ing), target(s|ing), mull(s|ing), consider(s|ing),
    explor(e|es|ing), plots, pitch(es|), weighs, seeks, wants, pursu(es|ing), prepares, preps, floats, readies,
    lines up, picks, selects, chooses, chose, progresses, revives, advanc(es|ing),
    (pushes|moves|moving|presses) (ahead|forward|on) with, assembles, target,
    (move|push|press) (ahead|forward) with, pitching, intend(s|), want(ed|), seeking to, eyed, mulled, plotting,
    preparing, envision(s|ed), earmarks, picked, select, choose, pick, explored, weighing, scout(s|ing),
    lined up, moved (ahead|forward) with, in talks to, sets (its|) sights on, (scales|scaled) (back|down),
    downsizes, reworks, makes (the|its|) case for, under consideration, (moves|moving) forward, restart(s|ed),
    in (early|advanced|) talks (over|for|about), forge(s|d) ahead]
  planned: [planned, proposed, pitched, eyed, targeted, mooted, floated, slated, touted, earmarked, coming,
    (coming|headed|heading) to, in the works, on the (cards|way|table), on track, chosen, selected, come to,
    built, under development, surfaces, emerges]
  announce: [announc(e|es|ed|ing), unveil(s|ed|), reveal(s|ed|), confirm(s|ed|), details, outlines, presents,
    rolls out, unveil, reveal, outlined, put(s|) forward]
  invest: [invest(s|ing|), investment(s|), spend(s|), commit(s|ted|), pledge(s|d|), pour(s|ing|), pump(s|),
    bets, invested, committing, pledging, poured, plough(s|), plow(s|)]
  become: [become(s|), host, house, make way for, (future|new) home (of|to), (be|become) home to, replace,
    get, getting, (turned|converted|transformed|redeveloped) (into|to|as), land(s|) a, accommodate,
    be the (site|location|home) of]
  file: [(re|)fil(e|es|ed|ing), (re|)submit(s|ted|), lodg(e|es|ed), appl(y|ies|ied),
    (planning|zoning|rezoning) (application|request), application (for|to), to rezone, petitioning,
    seek(s|ing) to (rezone|annex)]
  review: [recommend(s|ed|ation|), (public|planning|zoning) (hearing|consultation|inquiry), consultation,
    environmental (review|assessment|impact), (to|will) (consider|review|hear|decide|vote|weigh|discuss),
    vote on, rule on, appeals, under review, (heads|goes) (to|before) (council|planning|vote)]
  weigh: [consider(s|ing|), review(s|), hears, hear, weigh(s|), discuss(es|)]
  postpone: [delay(s|ed|), postpone(s|d|), defer(s|red|), table(s|d), pushed back]
  decision: [decision, vote, hearing, approval, application, planning decision]
  consent: [approval(s|), permit(s|), (planning|) permission, consent, go ahead, green light, greenlight, nod,
    licen(c|s)e, clearance, authori(s|z)ation, thumbs up, OK, rezoning, annexation, hurdle,
    tax (break|breaks|abatement|abatements), incentives, industrial (development|) revenue bond(s|)]
  seek: [seek(s|ing|), sought, request(s|ed), await(s|ing), needs, asks for, eyes]
  obtain: [get(s|), got, win(s|), won, receiv(e|es|ed), secur(e|es|ed), gain(s|ed|), obtain(s|ed|), lands,
    earns, scores, bags, grant(s|ed), give(s|n|), gave, awarded, issue(s|d), clears, reserve(s|d)]
  approve: [approv(e|es|ed), green (lights|lit|lighted), greenl(ights|it|ighted), okay(s|ed), oks, ok d,
    authori(s|z)(es|ed), rezon(es|ed), annex(es|ed),
    vot(e|es|ed) (to approve|in favor|in favour|to allow|to advance|to rezone|for), sign(s|ed) off, cleared,
    clears (the|) way, to go ahead, OK, vot(e|es|ed) to (move ahead|move forward|proceed) (with|),
    green light(ed|ing), (give|gives|gave) (the|) (go ahead|green light|nod), sa(y|ys|id) yes to,
    wave(s|d) through, rubber stamp(s|ed), (wins|won) (planning|) appeal, (approved|allowed) on appeal,
    sign off, okay, greenlight(ing), approve]
  back: [back(s|), clears, advance(s|), allow(s|), pass(es|ed), support(s), endorse(s|)]
  refuse: [reject(s|ed|ion|), refus(e|es|ed|al), block(s|ed|), veto(es|ed),
    vot(e|es|ed) (down|against|to deny|to reject), turn(s|ed|) down, nix(es|ed), quash(es|ed), revok(es|ed),
    void(s|ed|), say(s|) no to, (shoots|shot|strikes|struck) down, thrown out, throws out, denial, shoot down,
    strike down, throw out, threw out, knock(s|ed) back, said no to, rebuff(s|ed),
    (loses|lost) (planning|) appeal, (rezoning|vote|proposal|bid|application) fail(s|ed), nix, defeat(s|ed),
    thwart(s|ed), rule(s|d) against]
  deny: [den(y|ies|ied)]
  denial: [den(y|ies|ied) (that|it|report|reports|claim|claims|rumors|rumours|involvement|link|links),
    no plans, dismisses, refutes, debunks, (is|are) not (building|planning|behind), rumo(u|)r(s|)]
  abandon: [withdraw(s|n|al|ing|), withdrew, cancel(s|led|ed|lation|), scrap(s|ped|), abandon(s|ed|),
    drop(s|ped), ax(es|ed), ditch(es|ed), kill(s|ed), terminat(es|ed), call(s|ed) off,
    pull(s|ed) (out|the plug|plug|), back(s|ed) (off|out|away), walk(s|ed) away, gives up,
    no longer (pursue|pursuing|planned|going ahead|moving forward), (is|declared) dead, dies,
    (will not|won t|not) (go ahead|going ahead|proceed|proceeding|be built|move forward|moving forward|pursue),
    falls through, axe, ditch, pull (out|the plug), back out, walk away, gave up, scuttle(s|d), fell through,
    scupper(s|ed), ends (pursuit of|plans for|plan for), backs down, bows out, (plans|hopes) dashed,
    no longer (planning|plans|building), rescind(s|ed)]
  stall: [stall(s|ed), paus(es|ed), halt(s|ed), suspend(s|ed), shelv(es|ed), freezes, frozen, on hold, on ice,
    in limbo, held (back|up), unlikely to (go|proceed|happen) (ahead|forward|), pause, halt, suspend, shelve,
    mothball(s|ed), (hits|hit|presses) (pause|the brakes) (on|),
    (indefinitely) (delayed|postponed|delays|postpones), (puts|put|pumps) the brakes on]
  ground: [(break|breaks|breaking|broke|broken) ground, ground (breaking|broken), groundbreaking,
    top(s|ped|ping|) (out|off), (foundation|first) stone, cornerstone, turn(s|ed|) (the|) (first|) sod,
    (starts|begins|began|started) building, shovels, (begin|begins|began|start|starts) development,
    (diggers|bulldozers) (move|moved|roll) in, (spades|spade) in the ground, sod turning,
    construction (has begun|has started|underway|under way|is underway|is under way), tops outs,
    launch(es|ed) construction, complet(es|ed) (the|) (shell|structure|structural work)]
  begin: [start(s|ed|ing|), begin(s|ning|), began, begun, commenc(e|es|ed|ement), kick(s|ed|) off, underway,
    under way, enters, resume(s|d), restart(s|ed)]
  open: [launch(es|ed|ing|), open(s|ed|ing|), inaugurat(e|es|ed|ion), energi(s|z)(es|ed), commission(s|ed),
    complet(e|es|ed|ion), debuts, delivers, activates, switches on, powers (up|on), ribbon,
    (go|goes|going|went|now|is) (live|online|operational), now open, comes online,
    (goes|went|go) into (operation|service), brings online, fully operational, deploys, switched on, switch on,
    powered (up|on), (cut|cuts) (the|) ribbon, came online, brought online, activated, debuted, fire(s|d) up,
    up and running, (finishes|finished|completes|completed) (construction|work) (of|on), hand(s|ed) over]
  grow: [expand(s|ed|ing|), expansion, extend(s|), extension, enlarge(s|), doubl(e|es|ing), tripl(e|es|ing),
    grow(s|), boost(s|ing|), increas(e|es|ing), upsize(s|), ups, scales up, upgrade(s|)]
  add: [add(s|ing|)]
  enter: [enter(s|), (expand|expands|expanding|expansion) (into|to), strengthens, entry into,
    (coming|comes) to]
  buy: [buy(s|ing|), bought, acquir(e|es|ed|ing), purchas(e|es|ed|ing), snaps up, picks up, acquisition(s|),
    pays, land (purchase|acquisition|lease|sale) (agreement|deal|), snap(ped|) up, picked up, scoop(s|ed) up,
    (completes|closes|finali(s|z)es|announces|agrees|proposes) (the|) (acquisition|purchase), land deal,
    (closes|closed) on land, paid]
  sell: [sell(s|ing|), sold, sale, divest(s|), offload(s|), allot(s|), allocates, change(s|d) hands,
    (completes|closes|announces|agrees) (the|) sale, trades, flips]
  merge: [merg(e|es|er), takeover, take(s|) over, buyout, SPAC, (bid|offer) for]
  for_sale: [(up|) for sale, on the market, on sale, (available|up) for lease]
  raise: [rais(e|es|ed|ing), clos(es|ed) (on|in on|), nets, borrows, prices, issue]
  lend: [lends, lent]
  funding: [(re|)financing, funding, finance, loan(s|), debt, bond(s|), notes, note offering, backstop,
    asset backed, securiti(s|z)ation, (C|)MBS, ABS, IPO(s|),
    (credit|loan|debt|bridge) (facility|facilities|line), series (a|b|c|d|e|f),
    equity (investment|raise|commitment), (pre|) seed (round|), fundrais(e|ing), capital raise, rights issue,
    go(es|) public, (data center|infrastructure|venture|investment) fund, strategic invest(or|ors|ment),
    to (fund|finance)]
  lease: [(pre|)leas(e|es|ed), leasing, rent(s|), sign(s|) (on|up) for, tenant(s|), anchor customer,
    (capacity|colocation|colo|hosting|compute|computing|cloud|AI infrastructure|GPU|GPUaaS) (deal|deals|agreement|agreements|contract|contracts),
    (cloud computing|AI cloud|cloud services|cloud computing service|compute capacity) (contract|agreement|deal),
    (extend|extends|extended|renew|renews|renewed) (its|) lease, (to|will) occupy, pre leas(e|es)]
  sign: [sign(s|ed|), ink(s|ed), agree(s|d), seals, pens, partners, team(s|) up, taps, orders, form(s|),
    contracts, ink, partner (for|on|with), strike(s|) (a|) deal, partnering, partnered, teaming up, partner]
  supply: [suppl(y|ies), procure(s|), to (provide|install|operate)]
  ppa: [(v|c|)PPA(s|), power purchase, off take, offtake]
  law: [moratori(um|ums|a), ban(s|ning|ned|), bill(s|), law(s|), legislation, ordinance(s|),
    regulat(ion|ions|e|es|ing), rule(s|making|), polic(y|ies), executive order, referendum, ballot, tariff(s|),
    rate class, ratepayer(s|), restrict(s|ion|ions|), curb(s|), guidelines,
    zoning (code|amendment|amendments|changes|standards), lawmaker(s|), legislat(ors|ure), senat(e|or|ors),
    congress, white house, pause on, (limits|caps|requirements|rates|freeze) on, to require, FERC, PJM, ERCOT,
    NERC, MISO, EPA, Ofgem, national (plan|strategy), perks, freeze, licensing,
    (governor|government) (orders|directs), data (center|centre) (development|) pause]
  tax: [tax(es|), tax (break|breaks|abatement|abatements|exemption|exemptions|incentive|incentives),
    incentives]
  dispute: [sue(s|d|), suing, lawsuit(s|), file(s|d|) (suit|claim), legal (action|challenge|battle|fight),
    court (case|battle), judicial review, oppos(e|es|ition), protest(s|ers|), petition(s|), concern(s|ed|),
    backlash, threat(s|ens|), rall(y|ies), object(s|ions), outcry, debate, pushback, push back, fight(s|),
    fear(s|), worr(y|ies|ied), challenges, complain(ts|), anger, slam(s|), criticism, battle, drop(s|) support,
    appeal against, fury, uproar, controversy, tension(s|), doubt(s|), alarm, unease,
    (could|may|might) (scupper|derail), (wins|won|loses|lost) appeal against, taking legal action, to court,
    blasts, scrutiny, (denies|denied|dismisses|rejects) (challenge|challenges|lawsuit|suit)]
  incident: [outage(s|), fire, blaze, explosion, attack(s|), drone(s|), raid(s|), arrest(s|ed|), police,
    stolen, damage(d|), injured, evacuated, breach, ransomware, disrupt(ed|ion), bankruptcy, killed in,
    shut(s|) down, to close, demoli(sh|shed|tion), pelt(s|ed|), vandali(s|z)(e|es|ed), sabotage(d|)]
  people: [appoint(s|ed|ment), hir(es|ing), promotes, resigns, steps down, layoff(s|), lay(s|ing|) off,
    job cuts, rebrands, names,
    (as|new) (CEO|CFO|CTO|COO|chief|president|chair|vice president|regional vice president),
    joins (the|) board, takes over as]
  accolade: [certifi(ed|cation|cations), award(s|), recogni(s|z)ed, anniversary, scholarship(s|),
    donat(es|ion), apprenticeship(s|), training (program|programme|course|scheme),
    (sustainability|ESG|impact) report, conference, website, open house, tour]
  results: [earnings, revenue(s|), results, profit(s|), capex, stock, shares (drop|fall|rise|jump|surge),
    (beats|misses|tops) (estimates|expectations|forecasts),
    (first|second|third|fourth) quarter (results|earnings), quarterly, guidance]
  research: [survey, study, report (finds|says|shows|evaluating), new (research|report), forecast(s|),
    outlook, CAGR, vacancy, analyst(s|), CBRE, JLL, Gartner, Omdia, Moody s, BloombergNEF]
  commentary: [sponsored, opinion, analysis, podcast, webinar, interview, whitepaper, explainer, op ed,
    editorial, commentary, column, year in review, highlights, predictions, trends, to watch, round up,
    roundup, lessons, need to know, letter to, biggest stories, guest (column|essay|view|opinion), viewpoint]
  question: [why, how, what, when, where, who, inside, beyond, top, can, are, is, do, does]
  unearthly: [orbital, orbit, space based, in space, space data, lunar, satellite(s|), simulator, video game,
    space race]

  # The page around a story
  teaser: [related, recommended, read (more|also|next), see also, also read, watch, more, sign up, subscribe,
    advertisement, photo, image, credit, source, originally posted, click here, follow us]
  story_end: [more (in|from|on|stories|news|like this),
    (related|recommended|popular|latest|trending|top) (articles|stories|news|posts|content|reading), tags,
    read next, most read, you (may|might) also like, comments, forward looking statement(s|), about,
    media contact(s|)]
  updated: [updated, update, modified, edited, revised]
  published: [published, posted]

  # Planning papers and filings
  paper_refuses: [(I|we|hereby) (refuse|refuses|deny|denies), notice of refusal,
    refusal of (planning permission|consent),
    (application|permission|consent|request) (is|was|has been) (hereby|) (refused|denied|withdrawn)]
  paper_approves: [(I|we|hereby) (approve|approves|grant|grants),
    granted (consent|planning permission|approval), approved data (center|centre),
    (application|permission|consent|request) (is|was|has been) (hereby|) (approved|granted)]
  paper_applies: [(assessment|staff) report, planning statement, environmental impact (statement|assessment),
    the applicant,
    (planning|development|rezoning|zoning|permit|site plan|special exception) (application|request),
    application (for|seeks)]
  paper_date: [date of (decision|issue), decision date, date(d|), updated (as of|)]
  condition: [if, unless, should]
  adviser: [consult(ing|ants|ancy), architect(s|), engineer(s|ing), planning, planners, associates,
    attorney(s|), LLP, Arup, AECOM, WSP, Urbis]
  filer: [the company, the registrant, we]
  cover_page: [forward looking, risk factors]

story_countries:
  AE: [Emirati]
  AL: [Albanian]
  AM: [Armenian]
  AO: [Angolan]
  AR: [Argentin(e|ian)]
  AT: [Austrian]
  AU: [Australian, Aussie, NSW]
  AZ: [Azerbaijani]
  BD: [Bangladeshi]
  BE: [Belgian]
  BG: [Bulgarian]
  BH: [Bahraini]
  BR: [Brazilian]
  CA: [Canadian]
  CH: [Swiss]
  CL: [Chilean]
  CN: [Chinese]
  CO: [Colombian]
  CY: [Cypriot]
  CZ: [Czech]
  DE: [German]
  DK: [Danish]
  DZ: [Algerian]
  EE: [Estonian]
  EG: [Egyptian]
  ES: [Spanish]
  ET: [Ethiopian]
  FI: [Finnish]
  FR: [French]
  GB: [British, Scottish, Welsh]
  GH: [Ghanaian]
  GR: [Greek]
  HR: [Croatian]
  HU: [Hungarian]
  ID: [Indonesian]
  IE: [Irish]
  IL: [Israeli]
  IN: [Indian]
  IQ: [Iraqi]
  IS: [Icelandic]
  IT: [Italian]
  JO: [Jordanian]
  JP: [Japanese]
  KE: [Kenyan]
  KH: [Cambodian]
  KR: [(South|) Korean]
  KW: [Kuwaiti]
  KZ: [Kazakh]
  LK: [Sri Lankan]
  LT: [Lithuanian]
  LV: [Latvian]
  MA: [Moroccan]
  MX: [Mexican]
  MY: [Malaysian]
  NG: [Nigerian]
  NL: [Dutch]
  NO: [Norwegian]
  NP: [Nepali]
  OM: [Omani]
  PE: [Peruvian]
  PH: [Philippine, Filipino]
  PK: [Pakistani]
  PL: [Polish]
  PT: [Portuguese]
  PY: [Paraguayan]
  QA: [Qatari]
  RO: [Romanian]
  RS: [Serbian]
  RU: [Russian]
  RW: [Rwandan]
  SA: [Saudi]
  SE: [Swedish]
  SG: [Singaporean]
  SI: [Slovenian]
  SK: [Slovak]
  SN: [Senegalese]
  TH: [Thai]
  TN: [Tunisian]
  TR: [Turkish]
  TW: [Taiwanese]
  TZ: [Tanzanian]
  UA: [Ukrainian]
  UG: [Ugandan]
  US: [American]
  UY: [Uruguayan]
  UZ: [Uzbek]
  VN: [Vietnamese]
  ZA: [South African]

story_numbers: {2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight]}
