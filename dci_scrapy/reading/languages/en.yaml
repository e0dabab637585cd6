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
    - (being built|being constructed|broke ground)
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
