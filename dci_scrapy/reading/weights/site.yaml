# The weights of the facility reader. Each table answers one question about a candidate: its score is the
# logistic function of `bias` plus the weights of its features, so a sum of 0 is a score of 0.5.
# They are set by hand. A feature without a weight here is an error.

# Is this the page's name?
name:
  bias: -1
  main_heading: 0.5
  heading_is_a_name: 4
  heads_a_list: 1.6
  slogan: -1
  lower_heading: 0.3
  in_title: 0.5
  opens_title: 1.2
  plural_title: -0.4
  ends_url: 0.8
  in_url: 0.1
  advertises: -1.5
  not_on_page: -2.4
  has_code: 1.6
  has_town: 1
  has_site_noun: 0.5
  echoed: 0.4
  generic: -2.5
  no_name: -2
  reads_as_headline: -4

# Is the page about one data center?
is_site:
  bias: -2
  has_code: 3
  has_site_noun: 1.2
  has_no_place: -1.2
  lists_sites: -1.5
  named_for_town: 1.6
  name_heads_the_text: 0.6
  has_address: 1.9
  has_town: 0.6
  has_size: 2.2
  has_several_figures: 0.6
  called_one_site: 2
  generic_name: -3
  operators_only_site: 1.4
  a_specification: 3.6
  plural_name: -2.4
  names_an_area: -2.4
  a_markets_page: -3.5
  speaks_of_many: -1.5
  product_or_topic: -0.5
  company_page: -6
  headline: -3
  lists_addresses: -4
  not_about_data_centers: -9
  says_not_found: -9

# Does this line head a site of its own?
title:
  bias: -3.2
  has_code: 4.5
  numbered_name: 3.6
  numbered_building: 3.6
  names_a_part: 3.6
  lone_part: -8
  has_short_code: 1.2
  names_a_town: 1.6
  has_site_noun: 1
  names_an_area: 0
  other_name: 0
  heading: 1
  set_apart: 0.6
  opens_a_line: -0.8
  no_facts: -0.3
  repeated: 2
  repeated_often: 0.4
  set_like_a_code: 1.5
  has_address: 1.5
  several_facts: 1.4
  has_telling_figure: 0.9
  leads_on: 0.8
  has_place: 1
  on_a_list: 0.8
  names_another_site: 2
  could_be_a_product: -1.2
  lone_plain_name: -3
  unmarked_before_prose: -3
  on_a_sites_page: -1
  set_like_a_site: 1.5
  has_price: -6
  part_of_opening: -5

# Is this figure the site's value for its field?
figure:
  bias: 0
  # Its label
  telling_label: 3
  vague_label: 2.7
  no_label: -1.2
  only_its_stage: 1.1
  area_of_unknown_kind: -2.4
  unknown_label: -1.2
  bare_and_far_down: -1
  vague_kilowatts: -1
  kind_from_tile: 0
  kind_from_total: 0
  set_out: 1.5
  called_total: 0.6
  exact: 0.25
  a_range: -0.2
  repeated: 0.15
  # Its stage. What stands today comes before what is promised.
  live: -0.2
  live_part: -0.6
  under_construction: -1
  planned: -1
  full_build: -1
  potential: -2.4
  beside_live_figure: -1
  addition: -7
  # What it measures
  for_plant: -7
  for_other_space: -7
  under_plant_heading: -6.5
  for_each: -9
  one_of_several: -9
  on_offer: -9
  a_choice: -9
  benchmark: -9
  one_customers: -6
  still_available: -5.3
  implausible: -12
  explained: -8
  disputed: 0  # two values that score alike are both held just under the threshold
  # Whose it is
  names_site: 1.3
  in_region: 0.3
  of_company: -9
  among_company_figures: -8
  of_campus: -8
  of_neighbour: -9
  of_several: -9
  of_part: -7
  of_first_part: -5
  all_there_is: 5
  # Where it stands
  in_content: 0
  just_above_heading: -1.2
  after_main: -5
  folded: -0.3
  in_page_data: -0.8
  in_description: -1
  in_general_description: -5
  in_a_link: -5
  in_a_headline: -8
  under_our_sites: -7
  under_other_topic: -9
  under_company_heading: -7
  in_footer: -8

# Is this address the site's?
address:
  bias: -0.6
  labelled_as_site: 6
  under_heading: 2.5
  labelled: 1.5
  has_postcode: 0.7
  names_site: 3
  in_region: 3
  under_sites_name: 3
  closes_content: 1.2
  an_office: -9
  of_a_neighbour: -2.5
  after_company_name: -1.4
  under_contact: -0.7
  in_content: 1
  just_above_heading: -1
  after_main: -1.2
  under_our_sites: -3
  under_company_heading: -2
  in_footer: -2.2
  data_names_site: 2
  data_of_place: -0.6
  data_of_business: -0.9
  data_of_company: -2.8
  in_named_town: 2.4
  in_named_metropolis: 1
  near_named_town: 0.4
  far_from_named_town: -2
  in_another_country: -2.6

# Is the site in this town?
town:
  bias: -1
  under_label: 4.5
  said_to_be_in: 3.4
  after_market: 3
  in_subtitle: 2.8
  in_name: 2.4
  in_title: 1.6
  in_url: 1.2
  in_heading_above: 1.4
  in_first_sentence: 1.5
  with_its_region: 0.8
  in_named_market: 1.9
  little_known: -1.8
  country_agrees: 1.2
  state_agrees: 1.2
  may_be_only_a_name: -1.8
  part_of_longer_name: -1
  names_an_estate: -1.2
  not_in_gazetteer: -0.5
  contradicted: -3
  far_from_heading: -4.2
  only_the_market: -12

# Is the site in this country?
country:
  bias: -2.6
  named_with_town: 8
  region_named_with_town: 8
  named_under_label: 6
  named_in_heading: 5
  state_of_namesake: 5
  area_in_heading: 3.5
  area_named: 1.5
  said_to_be_in: 3
  of_well_known_town: 2.5
  of_nearby_town: 2.7
  of_town_in_code: 3
  has_both_towns: 3.5
  has_the_town: 0.5
  has_a_large_namesake: 0.9
  named_in_lead: 2.2
  connectors_country: 2.2
  websites_domain: 2
  pages_language: 1.6
  named_throughout: 2.8
  in_small_print: 1.3
  lacks_the_town: -5
  lacks_the_village: -1

# Is this position the site's?
pin:
  bias: 0
  data_names_site: 4
  beside_its_address: 2
  in_content: 1.5
  after_main: -0.5
  in_script: -0.4
  in_meta_tags: -0.4
  a_marker: 1
  a_view: 0
  near_its_town: 0.8
  far_from_its_town: -6
