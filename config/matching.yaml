# When two records are one thing. docs/matching.md explains each rule.
# Your own matching.yaml, in DCI_CONFIG_DIR, is laid over this file and needs only what differs.
# After an edit, `dci matches` re-resolves the index with no crawl.

# A rule's action is `join`, `review` (the pair waits in `dci matches`) or `off`. The strongest rules come first.
rules:
  same_key: {action: join}  # two documents give one key to records that do not disagree
  same_as: {action: join}  # one record names the other's key, as a correction does
  shared_identifier: {action: join}  # one value in `externalIds`

  # Facilities and campuses. None of these joins different site codes, numbers or operators.
  operator_and_code: {action: join, withinMetres: 25000}
  operator_and_address: {action: join, withinMetres: 5000}
  operator_and_name: {action: join, withinMetres: 1000}
  operator_and_distance: {action: join, withinMetres: 250}
  operator_and_grounds: {action: join, withinMetres: 400}  # where a pin marks only the street or the parcel
  name_and_place: {action: join, withinMetres: 150}  # a building's own name, where a record names no operator
  other_operator: {action: review, withinMetres: 30}  # one address or spot, two operators: a sale, or a tenant

  # Stories about one developer's project.
  project_name: {action: join}  # its name or site code
  project_size: {action: join}  # the same megawatts or sum of money, in the same town or region
  project_place: {action: join}  # the same town, with no other name or size
  project_site: {action: join}  # relates a project to the facility or campus with its code, name or address

  operator_name: {action: join}
  exchange_name: {action: join}  # in the same town
  provider_and_code: {action: join}  # cloud regions
  country_code: {action: join}
  same_link: {action: join}  # news events

# Decisions on two records, by key. They outrank every rule, and `different` holds through any chain of matches.
# `dci matches --same A B` and `dci matches --different A B` write them:
#   - {same: ["acme:fra1", "osm:way/1"], note: "Sold in 2024"}
decisions: []
