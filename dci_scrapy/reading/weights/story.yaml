# The weights of the story reader's features, set by hand. A candidate is stated if its weights,
# with the bias, add up to 0 or more. `dci trace` shows each candidate's features.

# Which event does the story report?
event:
  bias: -1.0
  # Where the cue stands
  in_title: 3.0
  first_sentence: 0.3
  second_sentence: 0.0
  third_sentence: -0.3
  in_body: -0.3
  first_cue: 0.7
  later_cue: 0.0
  side_clause: -2.0
  inserted: -1.5
  past: -1.5
  background: -0.7  # the lead mentions a deal, a law or a dispute
  # What it acts on
  direct_object: 0.7
  vague_object: -0.7
  no_object: -0.8
  site_modifies_noun: -6.0
  # Doubts about news of a site
  expected: 0.3
  negated: -8.0
  question: -3.0
  denied_by_company: -4.0
  no_site_in_opening: -4.5
  sites_in_general: -1.0
  headline_has_no_site: -0.8
  # How much each event of events.yaml says by itself
  planned: 1.0
  unveiled: 0.5
  site_funded: 0.8
  new_site: 0.1
  market_entered: 1.0
  capacity_planned: -0.5
  approval_sought: 2.1
  approval_awaited: 2.6
  proposal_weighed: 1.5
  decision_put_off: 2.8
  approval_given: 2.0
  consent_obtained: 2.4
  proposal_backed: 1.2
  ground_broken: 2.4
  work_begun: 2.2
  opened: 1.8
  service_begun: 1.8
  extended: 1.6
  land_bought: 2.2
  refused: 2.7
  turned_down: 2.8
  withdrawn: 2.9
  stalled: 2.6
  company_bought: 1.8
  companies_merged: 2.4
  stake_taken: 2.0
  money_raised: 3.0
  sum_raised: 2.0
  company_funded: 0.2
  capacity_leased: 2.6
  capacity_taken: 1.2
  deal_with_occupier: -9.0
  rents_to_occupier: 10.8
  power_purchased: 3.2
  power_bought: 2.0
  legislation: 3.0
  taxation: 1.2
  denial: 2.7
  dispute: 2.4
  incident: 2.4
  people: 2.6
  accolade: 1.5
  results: 1.5
  research: 1.6
  commentary: 4.0
  not_on_land: 2.6
  for_sale: 3.0
  money_pledged: -1.6
  something_else: 0.6
  site_agreed: 0.2
  power_promised: 1.5
  arrival: -1.2
  budget_raised: 1.3
  with_new_site: -1.2
  cue_is_adjective: -1.4
  cue_is_noun: -0.4
  earlier_step: -3.5
  opens_later: -4.0
  stops_sites_in_general: -8.0
  site_described: -1.9
  headline_has_site: -1.0
  headline_is_general: -1.4
  opens_something_else: -5.0
  later_background: -0.7
  town_entered: -5.0
  lead_has_new_site: 4.5
  embedded: -2.5
  headline_hints_nothing: -2.6
  site_is_only_mentioned: -3.2
  size_promised: -1.9
  being_built: 0.3
  extension_finished: 2.4
  deal_in_general: -3.8
  has_another_object: -6.0
  site_is_only_the_topic: -6.0
  invests_no_sum: -6.0
  uses_existing_site: -6.0
  moves_elsewhere: -6.0
  land_eyed: -1.2
  is_a_product: -6.0
  backer_left: 0.4
  consent_headlined: -9.0
  is_whole_headline: 10.5

# Is the story about one site?
one_site:
  bias: 0.0
  other_event: -2.5
  not_news_of_a_site: -5.0
  one_site: 3.0
  one_project: 1.2
  several_sites: -1.4
  one_site_in_lead: 0.9
  local_in_title: 1.2
  local: 1.0
  only_a_country: -1.0
  several_places: -3.0
  spread: -2.6
  investment_in_general: -2.5
  no_place_or_company: -1.2
  told_vaguely: -1.0
  has_name: 2.0
  has_developer: 0.6

# Is this company the developer?
developer:
  bias: -2.5
  first_in_title: 0.5
  first_in_lead: 0.0
  first_in_body: -0.5
  title_subject: 4.8
  title_subject_of_other_news: 2.6
  builds_in_lead: 3.1
  builds_later: 2.0
  lead_subject: 0.6
  partner: -2.7
  credited: 3.6
  owner: 3.2
  describes_site: 1.8
  side_of_deal: 3.4  # a buyer, a landlord, a borrower or a power company's customer
  backer: -3.0
  known_company: 1.6
  called_company: 1.2
  repeated: 0.7
  capital_proves_nothing: -0.4
  may_be_common_word: -1.3
  well_known_place: -5.5
  small_place: -0.6
  used_as_place: -3.0
  names_a_site: -2.5
  part_of_a_name: -5.0
  decides: -3.0
  person: -3.0
  surname: -6.0
  supplier: -4.0
  acts_for_another: -4.0
  seller: -4.0
  tenant: -2.5
  bystander: -2.0
  speaks_of_site: 1.4
  heads_the_story: 0.6
  vendor_with_partner: -1.8
  vendor: -3.2
  usually_rents: -6.0
  labels_the_site: 0.9

# Is this the site's town?
town:
  bias: -2.0
  inside: 2.4
  near: 1.5
  of_site: 1.6
  host: 1.2
  at: 1.0
  beside: -1.0
  bare: 0.0
  in_title: 0.6
  in_lead: 0.4
  in_body: -0.4
  sentence_has_site: 0.6
  background: -1.5
  inserted: -0.8
  with_its_region: 1.2
  named_in_title: 0.8
  repeated: 0.7
  unlisted: -1.0
  only_in_headline: -3.0
  may_be_no_place: -1.6
  used_otherwise: -2.6
  in_other_country: -1.6
  district: -1.5
  names_an_area: -1.0
  market_of_other_town: -3.0
  follows_site: 0.5
  may_name_the_campus: -0.6
  names_the_campus: -2.0
  is_the_lesser_namesake: -6.0
  local_dateline: 2.1

# Is the site in this country?
country:
  bias: -2.0
  holds_the_town: 5.0
  named: 1.2
  named_in_title: 1.2
  site_placed_there: 1.6
  placed_there_later: 0.9
  has_the_county: 1.0
  has_a_named_city: 0.8
  only_place_named: 2.2
  home_of_a_company: 0.4
  has_such_a_town: 1.0
  has_the_largest: 0.5
  has_the_only_one: 0.8
  town_is_well_known: 0.8
  has_a_namesake_at_home: -1.4
  lacks_the_town: -2.2
  speaks_the_language: 1.0
  publishers_country: 1.2
  in_dateline: 1.0
  its_currency: 2.3
  its_units: 0.6
  no_other_is_named: 0.8
  uses_its_words: 1.5
  has_the_nearby_city: 1.6

# Is this the site's power? For a power deal, is it the supply?
power:
  <<: &context
    in_title: 2.5
    in_lead: 1.0
    in_body: 0.0
    far_down: -1.2
    side_clause: -1.0
    sentence_has_site: 0.8
    past: -2.5
    other_project: -4.0
    company_wide: -2.5
    part: -0.6
    of_each: -6.0
    whole: 0.4
    earlier_size: -2.0
    introduces_site: -1.2
    in_quotation: -0.6
    implausible: -8.0
    supply: -6.0
  bias: -0.7
  of_site: 1.0
  of_capacity: 0.8
  it_load: 1.1
  part_of_programme: -2.5
  unattached: -2.5

# Is this the project's investment, or the deal's sum?
money:
  <<: *context
  bias: -1.3
  spent: 1.5
  of_site: 1.0
  not_spent: -5.0
  other_works: -4.0
  conversion: -2.0
  rounded: -2.0
  part_of_programme: -2.5
  unattached: -2.5

land:
  <<: *context
  bias: -6.0
  is_land: 5.5

floor_area:
  <<: *context
  bias: -6.0
  is_building: 5.5
