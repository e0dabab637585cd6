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
  approve: [vote(s|d) ... (approve|favor|favour|allow|to rezone)]
  refuse: [vote(s|d) ... (against|deny|reject|refuse)]
  open: [br(ings|ought) ... (online|live)]
  become: [(turn|turns|turning|convert|converts|converting|transform|transforms|transforming) ... (into|to),
    (redevelop|redevelops|repurpose|repurposes|pivot|pivots) ... (into|to|as|for), replace(d|s|) ... with]

story:
  # Grammar
  article: [a, an, the, its, their, his, her, our, this, another, that, one of (the|its)]
  this: [the, this, its]
  and: [and, or, plus]
  in: [in, into, within, inside, (city|town|village|municipality|commune|borough) of,
    (coming|comes|headed|heading) to]
  at: [at, 'on']
  near: [near, nearby, outside (of|), close to, (north|south)(east|west|) of, (east|west) of,
    (north|south) (east|west) of, (outskirts|edge|suburb|suburbs|coast) of,
    (miles|km|kilometers|kilometres|minutes) from]
  beside: [next to, adjacent to, beside, opposite, across from, neighbo(u|)ring, alongside]
  of: [of, worth of]
  for: [for]
  by: [by]
  from: [from]
  with: [with, together with, along with, in (partnership|collaboration|cooperation) with]
  to: [to]
  preposition: [over, under, through, via, against, about, across, around, between, per, without, including,
    during, until, toward(s|), among, throughout, like, such as, onto, using, serving, powering, supporting,
    spanning, featuring]
  clause: [amid, after, despite, following, ahead of, while, but, because, due to, although, though, if,
    unless, even as, since, before, whereas, citing]
  as: [as]
  relative: [which, who, where, whose, that]
  auxiliary: [is, are, was, were, has, have, had, be, been, being, does, did, do, it, they, we, re, ve]
  not: [not, never, no plans, isn t, aren t, doesn t, didn t, hasn t, yet to, no intention, don t, won t,
    wasn t]
  future: [will, ll, would,
    (set|due|expected|scheduled|slated|poised|ready|on track|hopes|aims|expects|plans|looks) to, soon, once,
    when, upon, (expected|scheduled|due) (for|in|by), (look|looking|aim|hope) to]
  maybe: [could, may, might, should, urge(s|d|), call(s|ed|) (for|on), threaten(s|ed|) to, ask(s|ed) to]
  past: [last (year|summer|spring|fall|autumn|winter), previously, earlier this year, (years|months) ago,
    already, to date, so far, originally, in the past, has since, since then, over the (past|last)]
  aside: [elsewhere, separately, meanwhile, also (has|operates|owns|runs),
    (is|are) also (developing|building|planning), founded in, unrelated,
    (nearby|neighboring|neighbouring|separate|rival) (data center|data centre|campus|project),
    (by|for) comparison, compared (to|with), in addition to,
    other (operators|companies|developers|projects|sites|data centers|data centres),
    currently (operates|has|owns|runs)]
  count: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, several, multiple, dozens,
    more, many, pair of, trio of, twin, series of]
  ordinal: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, latest, newest]
  further: [another, additional, extra, further, second, third, fourth, fifth, sixth]
  new: [new, future, upcoming]
  former: [former, ex, old, disused, vacant, defunct, shuttered, decommissioned, derelict, retired, closed]
  existing: [existing, current(ly|), flagship]
  compass: [(north|south)(east|west|)(ern|), (east|west)(ern|), (north|south) (east|west)(ern|), central,
    greater, downtown, rural, suburban, upstate, metro, historic, inner, outer]
  month: [january, february, march, april, june, july, august, september, october, november, december,
    (mon|tues|wednes|thurs|fri|satur|sun)day]
  ordinary: [major, massive, huge, large(r|st|), big(ger|gest|), small(er|), mega, local, unnamed, unknown,
    mystery, mysterious, secret(ive|), controversial, potential, possible, municipal, national, sovereign,
    private, public, joint, next, global, sustainable, modular, underground, underwater, floating,
    containerized, prefab, gigawatt, megawatt, multi, (multi|)(billion|million)(s|), dollar, industrial,
    scale, story, storey, powered, cooled, ready, density, high, focused, neutral, class, world,
    state of the art, generation, gen, fast, growing, edge, tech, technology, real estate, bitcoin, crypto,
    mining, artificial intelligence, liquid, purpose built, carrier, advanced, strategic, record, today,
    yesterday, now, also, officially, reportedly, recently, finally, quietly, formally, again, likely, still,
    however, 'yes', 'no', one, all, some, both, there, he, she, you, these, those, up, out, off, back, down,
    ahead, than, more than, nearly, according, report, update(d|), exclusive, breaking, news, press release,
    year(s|), week, month, people, jobs, details, documents, filing(s|), records, sources, area, use, support,
    meet, presence, ground, leading, premier, largest ever, ever, key, long, top, best, home, here, just,
    only, so, then, very, much, most, each, other, own, early, late, initial, final, total, overall, economic,
    development, sq, ft, acre(s|), significant, additional, preliminary, instead, together, due, worth, close,
    few, behind the meter, (launch|opening) date, indigenous, tribal, hope(s|), interest, momentum,
    excitement, uncertainty, questions, talks, progress, unanimously, frustration(s|), crews]
  verb: [says, said, say, sees, makes, made, takes, took, goes, went, comes, came, faces, draws, sparks,
    moves, sets, puts, keeps, holds, marks, celebrates, shares, tells, told, reports, reported, claims, shows,
    brings, offers, offer, provides, provide, includes, include, generates, creates, continues, returns,
    helps, turns, bets, nears, hits, reaches, reach, loses, fails, leads, joins, forms, cuts, unlocks,
    accelerates, reflects, needs, aims, hopes, expects, looks, looking, operates, owns, runs, releases,
    powers, features, feature, span, spans, consist, comprise, named, costs, spurs, prompts, stirs,
    raises concerns, welcomes, welcome, lays out, revises, unveiling, located, sits, gives, wins, turn,
    convert, rise, names, appoints, doubles down, belongs]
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
    (AI|compute|computing|HPC|cloud) (capacity|infrastructure), (AI|GPU) cluster(s|), cloud region(s|)]
  campus: [campus, facility, complex, hub, park, building, hall, megacampus, cluster, supercomputer,
    (technology|tech|digital|compute|computing) (center|centre|campus)]
  campuses: [campuses, facilities, sites, projects, developments, locations, proposals, hubs, build out,
    buildout, complexes, planning applications]
  plot: [site, property, megasite]
  plan: [plan(s|), project, proposal, application(s|), request, bid, scheme, development, rezoning, zoning,
    use, case, paperwork]
  phase: [phase, stage, module, tranche, phases, stages]
  first_phase: [(first|initial|1st) (phase|stage|building|module|tranche), phase (one|1|i), initially,
    initial, at launch, to begin with, day one, (second|next) phase, each, per (building|hall|phase), apiece]
  whole: [full (build|buildout|build out|capacity|scale), fully (built|developed|built out), in total,
    total(ing|ling|), up to, eventually, ultimately, (once|when) complete(d|), (at|upon|on) completion,
    expandable]
  works: [construction, work(s|), building work(s|), site work, groundwork(s|), clearing land, land clearing,
    grading]
  operations: [operation(s|), service, doors]
  land: [land, parcel(s|), plot(s|), acreage, tract, farmland, farm, ranch, golf course, brownfield,
    land (purchase|acquisition|lease|sale) (agreement|deal|)]
  energy: [solar, wind, photovoltaic, PV, (natural|nat|) gas, nuclear, geothermal, hydro(power|electric|gen|),
    biomethane, fusion, renewable(s|), (clean|green|carbon free|renewable) (energy|power), SMR(s|),
    (micro|)reactor(s|), turbine(s|), fuel cell(s|), batter(y|ies), BESS, microgrid(s|),
    (energy|battery) storage, generator(s|), genset(s|), engine(s|),
    (power|energy|solar|wind|gas|coal|nuclear) (plant|plants|farm|farms|station|stations|park|project|projects|array),
    (power|new|of|onsite|on site|electricity|gas) generation, substation(s|), transmission (line|lines|),
    diesel, coal, backup, grid upgrades]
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
    businessman, billionaire, landowner(s|), MSP, ISP, exec(s|utives), trader]
  stake: [stake(s|), portfolio, assets, shares in, (equity|majority|minority|controlling) interest]
  deal: [deal(s|), agreement(s|), contract(s|), MoU(s|), LoI, partnership(s|), pact, relationship, supply,
    order(s|)]
  authority: [council(s|lors|ors|), commission(ers|ers court|), board, official(s|), authorit(y|ies),
    supervisors, planners, trustees, committee, regulator(s|), court, judge, mayor, governor, minist(er|ry),
    government, gov t, govt, parliament, administration, department, county, city, town, township, village,
    borough, parish, state, municipality, voters, aldermen, leaders, panel, agency, inspector, chamber,
    (planning|zoning) (commission|board|committee|officials|department), An (Bord|Coimisiún) Pleanála,
    planning inspectorate, cabinet, tribunal]
  public: [residents, locals, campaigners, activists, neighbo(u|)rs, opponents, community, communities,
    farmer(s|), critics]
  person: [CEO, CFO, CTO, COO, (vice|) president, chairman, chair, director, founder, mayor, governor, gov,
    sen, rep, mr, ms, dr, secretary, minister, premier, spokes(person|man|woman), chief, officer,
    commissioner, councillor, attorney, head of]
  supplier: [utility, contractor, architect(s|), consultan(t|ts|cy), law firm, supplier, lender(s|),
    advis(er|or|ed by), (supplied|served|powered|provided|designed) by, newspaper, reported by]
  tenant: [tenant, customer, end user, client, occupier, anchor]
  leased_to: [(leased|let|pre leased|preleased|rented) (to|by), (used|occupied) by, on behalf of, to serve]
  based: [based, headquartered, listed, backed, owned, linked, led, affiliated, founded, occupied, parent]
  based_in: [(based|headquartered|headquarters|office|offices|founded|listed) in, based out of]
  behind: [behind]
  county: [county, parish]
  counties: [counties, parishes]
  township: [township, twp]
  region: [province, prefecture, region, state, territory, island, valley, metropolitan area, metro area,
    market, corridor, commonwealth, local government area]
  district: [district, neighbo(u|)rhood, area, quarter, ward, precinct]
  estate: [(industrial|business|technology|tech|science|commerce|logistics|innovation|energy) (park|estate|zone|area|hub),
    airport, port, trading estate]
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
    payment(s|), incentive(s|), abatement(s|), savings, damages, GDP, wage(s|), salar(y|ies), payroll,
    backlog, profit(s|), sales, earnings, assets under management, market (cap|value),
    economic (impact|output|activity|benefit|benefits), contribut(e|es|ion),
    community (fund|benefit|benefits|commitment|investment), annually, (a|per|each) (year|month|acre), capex,
    school(s|), local infrastructure, upgrades, improvements, fund, to the (local|) economy, trading volume]
  part_of: [part of, broader, wider]
  opening_date: [open(s|ing|), launch(es|ing|), (go|goes|going|be|come|due) live, online, operational,
    operations, operating, complet(e|ed|ion), ready (for service|), deliver(ed|y), commission(ed|ing),
    in service, energi(z|s)ed, wrap up, finish(ed|)]
  action: [investment(s|), expansion, extension, acquisition(s|), opening, completion, inauguration, sale,
    tenant(s|), rejection, refusal, withdrawal, cancellation, groundbreaking, takeover,
    land (purchase|acquisition|lease|sale) (agreement|deal|)]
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

  # Events
  build: [build(s|ing|), develop(s|ing|ed|), construct(s|ing|ed|), establish(es|ing|), set(s|ting|) up,
    erect(s|), locat(e|es|ing), (development|construction) of, to (deliver|deploy|bring|create), bringing,
    takes shape, attempts to push on, (to|will|could) rise, (put|puts|putting) up, to put, erect(ed|ing),
    (stand|standing) up, redevelop(ment|ed), (hopes|wants|plans|aims) to bring]
  intend: [plan(s|ning|), propos(e|es|ing), eye(s|ing), target(s|ing), mull(s|ing), consider(s|ing),
    explor(e|es|ing), plots, pitch(es|), weighs, seeks, wants, pursu(es|ing), prepares, preps, floats,
    readies, lines up, picks, selects, chooses, chose, progresses, revives, advanc(es|ing),
    (pushes|moves|moving|presses) (ahead|forward|on) with, assembles, target,
    (move|push|press) (ahead|forward) with, pitching, intend(s|), want(ed|), seeking to, eyed, mulled,
    plotting, preparing, envision(s|ed), earmarks, picked, select, choose, pick, explored, weighing,
    scout(s|ing), lined up, moved (ahead|forward) with, in talks to]
  planned: [planned, proposed, pitched, eyed, targeted, mooted, floated, slated, touted, earmarked, coming,
    (coming|headed|heading) to, in the works, on the (cards|way|table), on track, chosen, selected, come to,
    built, under development]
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
    wave(s|d) through, rubber stamp(s|ed)]
  back: [back(s|), clears, advance(s|), allow(s|), pass(es|ed), support(s), endorse(s|)]
  refuse: [reject(s|ed|ion|), refus(e|es|ed|al), block(s|ed|), veto(es|ed),
    vot(e|es|ed) (down|against|to deny|to reject), turn(s|ed|) down, nix(es|ed), quash(es|ed), revok(es|ed),
    void(s|ed|), say(s|) no to, (shoots|shot|strikes|struck) down, thrown out, throws out, denial, shoot down,
    strike down, throw out, threw out, knock(s|ed) back, said no to, rebuff(s|ed)]
  deny: [den(y|ies|ied)]
  denial: [den(y|ies|ied) (that|it|report|reports|claim|claims|rumors|rumours|involvement|link|links),
    no plans, dismisses, refutes, debunks, (is|are) not (building|planning|behind), rumo(u|)r(s|)]
  abandon: [withdraw(s|n|al|ing|), withdrew, cancel(s|led|ed|lation|), scrap(s|ped|), abandon(s|ed|),
    drop(s|ped), ax(es|ed), ditch(es|ed), kill(s|ed), terminat(es|ed), call(s|ed) off,
    pull(s|ed) (out|the plug|plug|), back(s|ed) (off|out|away), walk(s|ed) away, gives up,
    no longer (pursue|pursuing|planned|going ahead|moving forward), (is|declared) dead, dies,
    (will not|won t|not) (go ahead|going ahead|proceed|proceeding|be built|move forward|moving forward|pursue),
    falls through, axe, ditch, pull (out|the plug), back out, walk away, gave up, scuttle(s|d), fell through,
    scupper(s|ed)]
  stall: [stall(s|ed), paus(es|ed), halt(s|ed), suspend(s|ed), shelv(es|ed), freezes, frozen, on hold, on ice,
    in limbo, held (back|up), unlikely to (go|proceed|happen) (ahead|forward|), pause, halt, suspend, shelve,
    mothball(s|ed)]
  ground: [(break|breaks|breaking|broke|broken) ground, ground (breaking|broken), groundbreaking,
    top(s|ped|ping|) (out|off), (foundation|first) stone, cornerstone, turn(s|ed|) (the|) (first|) sod,
    (starts|begins|began|started) building, shovels, (begin|begins|began|start|starts) development,
    (diggers|bulldozers) (move|moved|roll) in, (spades|spade) in the ground, sod turning,
    construction (has begun|has started|underway|under way|is underway|is under way)]
  begin: [start(s|ed|ing|), begin(s|ning|), began, begun, commenc(e|es|ed|ement), kick(s|ed|) off, underway,
    under way, enters]
  open: [launch(es|ed|ing|), open(s|ed|ing|), inaugurat(e|es|ed|ion), energi(s|z)(es|ed), commission(s|ed),
    complet(e|es|ed|ion), debuts, delivers, activates, switches on, powers (up|on), ribbon,
    (go|goes|going|went|now|is) (live|online|operational), now open, comes online,
    (goes|went|go) into (operation|service), brings online, fully operational, deploys, switched on,
    switch on, powered (up|on), (cut|cuts) (the|) ribbon, came online, brought online, activated, debuted,
    fire(s|d) up, up and running]
  grow: [expand(s|ed|ing|), expansion, extend(s|), extension, enlarge(s|), doubl(e|es|ing), tripl(e|es|ing),
    grow(s|), boost(s|ing|), increas(e|es|ing), upsize(s|), ups, scales up, upgrade(s|)]
  add: [add(s|ing|)]
  enter: [enter(s|), (expand|expands|expanding|expansion) (into|to), strengthens, entry into,
    (coming|comes) to]
  buy: [buy(s|ing|), bought, acquir(e|es|ed|ing), purchas(e|es|ed|ing), snaps up, picks up, acquisition(s|),
    pays, land (purchase|acquisition|lease|sale) (agreement|deal|), snap(ped|) up, picked up, scoop(s|ed) up]
  sell: [sell(s|ing|), sold, sale, divest(s|), offload(s|), allot(s|), allocates]
  merge: [merg(e|es|er), takeover, take(s|) over, buyout, SPAC, (bid|offer) for]
  for_sale: [(up|) for sale, on the market, on sale, (available|up) for lease]
  raise: [rais(e|es|ed|ing), clos(es|ed) (on|in on|), nets, borrows, lends, prices]
  funding: [(re|)financing, funding, finance, loan(s|), debt, bond(s|), notes, note offering, backstop,
    asset backed, securiti(s|z)ation, (C|)MBS, ABS, IPO(s|),
    (credit|loan|debt|bridge) (facility|facilities|line), series (a|b|c|d|e|f),
    equity (investment|raise|commitment), (pre|) seed (round|), fundrais(e|ing), capital raise, rights issue,
    go(es|) public, (data center|infrastructure|venture|investment) fund, strategic invest(or|ors|ment),
    to (fund|finance)]
  lease: [(pre|)leas(e|es|ed), leasing, rent(s|), sign(s|) (on|up) for, tenant(s|), anchor customer,
    (capacity|colocation|colo|hosting|compute|computing|cloud|AI infrastructure|GPU|GPUaaS) (deal|deals|agreement|agreements|contract|contracts),
    (cloud computing|AI cloud|cloud services|cloud computing service|compute capacity) (contract|agreement|deal),
    (extend|extends|extended|renew|renews|renewed) (its|) lease]
  sign: [sign(s|ed|), ink(s|ed), agree(s|d), seals, pens, partners, team(s|) up, taps, orders, form(s|),
    contracts, ink, partner (for|on|with), strike(s|) (a|) deal]
  supply: [suppl(y|ies), procure(s|), to (provide|install|operate)]
  ppa: [(v|c|)PPA(s|), power purchase, off take, offtake]
  law: [moratori(um|ums|a), ban(s|ning|ned|), bill(s|), law(s|), legislation, ordinance(s|),
    regulat(ion|ions|e|es|ing), rule(s|making|), polic(y|ies), executive order, referendum, ballot,
    tariff(s|), rate class, ratepayer(s|), restrict(s|ion|ions|), curb(s|), guidelines,
    zoning (code|amendment|amendments|changes|standards), lawmaker(s|), legislat(ors|ure), senat(e|or|ors),
    congress, white house, pause on, (limits|caps|requirements|rates|freeze) on, to require, FERC, PJM, ERCOT,
    NERC, MISO, EPA, Ofgem, national (plan|strategy), perks, freeze, licensing,
    (governor|government) (orders|directs)]
  tax: [tax(es|), tax (break|breaks|abatement|abatements|exemption|exemptions|incentive|incentives),
    incentives]
  dispute: [sue(s|d|), suing, lawsuit(s|), file(s|d|) (suit|claim), legal (action|challenge|battle|fight),
    court (case|battle), judicial review, oppos(e|es|ition), protest(s|ers|), petition(s|), concern(s|ed|),
    backlash, threat(s|ens|), rall(y|ies), object(s|ions), outcry, debate, pushback, push back, fight(s|),
    fear(s|), worr(y|ies|ied), challenges, complain(ts|), anger, slam(s|), criticism, battle,
    drop(s|) support, appeal against, fury, uproar, controversy, tension(s|), doubt(s|), alarm, unease,
    (could|may|might) (scupper|derail)]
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
