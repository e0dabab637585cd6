# The events that a story may report. Each word that has a `cue` term gives a candidate, which
# weights/story.yaml scores; the best one decides. Terms are those of the language files.
#
#   about         what the cue must act on; `none` allows a cue with no object
#   with          a term that must be in the same clause
#   if_future     the event that is meant where the cue is only expected or possible
#   sharpened_by  the lead decides instead, if it reports one of these classes

# Projects that move on

planned:
  {class: NEW_BUILD, status: announced, cue: [build, intend, planned, become, behind], about: [site, sites, project],
   sharpened_by: [PLANNING, CONSTRUCTION_START]}
unveiled:
  {class: NEW_BUILD, status: announced, cue: [announce], about: [site, sites, project],
   sharpened_by: [PLANNING, CONSTRUCTION_START, OPENING, EXPANSION]}
site_funded:
  {class: NEW_BUILD, status: announced, cue: [invest], about: [site, sites, project],
   sharpened_by: [PLANNING, CONSTRUCTION_START, OPENING, EXPANSION]}
new_site:
  {class: NEW_BUILD, status: announced, cue: [new], about: [site],
   sharpened_by: [PLANNING, CONSTRUCTION_START, OPENING, EXPANSION, LAND_ACQUISITION, CANCELLATION]}
market_entered:
  {class: NEW_BUILD, status: announced, cue: [enter, grow], about: [site, sites],
   sharpened_by: [PLANNING, CONSTRUCTION_START, OPENING, EXPANSION, LAND_ACQUISITION, LEASE, ACQUISITION]}
site_agreed:
  {class: NEW_BUILD, status: announced, cue: [sign], about: [site], sharpened_by: [LEASE, POWER_DEAL, LAND_ACQUISITION]}
site_described:
  {class: NEW_BUILD, cue: [power, sum, area], about: [site],
   sharpened_by: [PLANNING, CONSTRUCTION_START, OPENING, EXPANSION, LAND_ACQUISITION]}
land_eyed: {class: NEW_BUILD, status: announced, cue: [intend], with: [site], about: [land]}
town_entered:
  {class: NEW_BUILD, status: announced, cue: [enter],
   sharpened_by: [PLANNING, CONSTRUCTION_START, OPENING, EXPANSION, LAND_ACQUISITION, LEASE, ACQUISITION]}
being_built: {class: NEW_BUILD, status: under_construction, cue: [under_construction], about: [site]}
size_promised: {class: NEW_BUILD, status: announced, cue: [future], with: [power], about: [site]}
capacity_planned:
  {class: NEW_BUILD, status: announced, cue: [build, intend], about: [capacity, power]}
approval_sought:
  {class: PLANNING, status: planning, cue: [file, review], about: [site, sites, project, none]}
approval_awaited:
  {class: PLANNING, status: planning, cue: [consent], with: [seek], about: [site, sites, project, none]}
proposal_weighed:
  {class: PLANNING, status: planning, cue: [weigh], with: [authority], about: [site, project]}
decision_put_off:
  {class: PLANNING, status: planning, cue: [postpone], with: [decision, authority, ends in county], about: [site, sites, project]}
approval_given:
  {class: PLANNING, status: approved, cue: [approve], about: [site, sites, project, land, none], if_future: approval_sought}
consent_obtained:
  {class: PLANNING, status: approved, cue: [consent], with: [obtain], about: [site, sites, project, none],
   if_future: approval_sought}
consent_headlined: {class: PLANNING, status: approved, cue: [go_ahead], with: [for], about: [site, project]}
proposal_backed:
  {class: PLANNING, status: planning, cue: [back], with: [authority], about: [site, project]}
ground_broken:
  {class: CONSTRUCTION_START, status: under_construction, cue: [ground], about: [site, sites, project, none],
   if_future: planned}
work_begun:
  {class: CONSTRUCTION_START, status: under_construction, cue: [works, build], with: [begin],
   about: [site, sites, project, none], if_future: planned}
opened:
  {class: OPENING, status: operational, cue: [open], about: [site, sites, project], if_future: planned}
service_begun:
  {class: OPENING, status: operational, cue: [operations], with: [begin], about: [site, project], if_future: planned}
extended:
  {class: EXPANSION, status: announced, cue: [grow, add], about: [site, sites, project], sharpened_by: [LEASE]}
extension_finished:
  {class: EXPANSION, status: operational, cue: [grow], with: [finish], about: [site, project], if_future: extended}
budget_raised: {class: EXPANSION, cue: [invest], with: [further, grow, add], about: [site]}
land_bought:
  {class: LAND_ACQUISITION, status: announced, cue: [buy, sell, obtain], about: [land, plot, other_site]}

# Projects that stop

refused:
  {class: CANCELLATION, status: cancelled, cue: [refuse], about: [site, sites, project, land], if_future: dispute}
turned_down:
  {class: CANCELLATION, status: cancelled, cue: [deny], about: [site, sites, project, land], if_future: dispute}
withdrawn:
  {class: CANCELLATION, status: cancelled, cue: [abandon], about: [site, sites, project, land]}
backer_left: {class: CANCELLATION, status: cancelled, cue: [abandon], with: [builder], about: [none]}
stalled:
  {class: CANCELLATION, status: stalled, cue: [stall], about: [site, sites, project], if_future: dispute}

# Deals

company_bought:
  {class: ACQUISITION, cue: [buy, sell], about: [site, sites, company, stake, name, project, projects, market, sum]}
companies_merged: {class: ACQUISITION, cue: [merge]}
stake_taken: {class: ACQUISITION, cue: [buy, sell, obtain, verb], about: [stake]}
money_raised: {class: FINANCING, cue: [funding]}
sum_raised: {class: FINANCING, cue: [raise, obtain, lend], about: [sum]}
company_funded:
  {class: FINANCING, cue: [invest], about: [company, name, stake],
   sharpened_by: [NEW_BUILD, PLANNING, CONSTRUCTION_START, OPENING, EXPANSION]}
capacity_leased: {class: LEASE, cue: [lease]}
capacity_taken: {class: LEASE, cue: [sign, obtain, supply], with: [sum, power], about: [capacity, power]}
deal_with_occupier: {class: LEASE, cue: [sign], with: [deal]}
power_purchased: {class: POWER_DEAL, cue: [ppa]}
power_bought: {class: POWER_DEAL, cue: [sign, buy, obtain, supply, deal], about: [energy, electricity]}
power_promised: {class: POWER_DEAL, cue: [to_power], with: [sign, deal]}

# Everything else

legislation: {class: POLICY, cue: [law]}
taxation: {class: POLICY, cue: [tax]}
denial: {class: OTHER, cue: [denial, deny]}
dispute: {class: OTHER, cue: [dispute]}
incident: {class: OTHER, cue: [incident]}
people: {class: OTHER, cue: [people]}
accolade: {class: OTHER, cue: [accolade]}
results: {class: OTHER, cue: [results]}
research: {class: OTHER, cue: [research]}
commentary: {class: OTHER, cue: [commentary]}
not_on_land: {class: OTHER, cue: [unearthly]}
for_sale: {class: OTHER, cue: [for_sale]}
money_pledged:
  {class: OTHER, cue: [invest], sharpened_by: [NEW_BUILD, PLANNING, CONSTRUCTION_START, OPENING, EXPANSION, FINANCING]}
arrival:
  {class: OTHER, cue: [enter, grow, add], sharpened_by: [NEW_BUILD, PLANNING, CONSTRUCTION_START, OPENING, EXPANSION, ACQUISITION]}
something_else:
  {class: OTHER, cue: [build, intend, announce, open, grow, add, sign, supply, buy, obtain, approve, ground, invest, abandon, refuse, file],
   about: [equipment, energy, other_site, market]}
