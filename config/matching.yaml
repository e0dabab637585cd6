# When two records are one thing. docs/matching.md explains each rule.
# Your own matching.yaml, in DCI_CONFIG_DIR, is laid over this file and needs only what differs.
# After an edit, `dci matches` re-resolves the index with no crawl.

# A rule's action is `join`, `review` (the pair waits in `dci matches`) or `off`. The strongest rules come first.
rules:
  same_key: {action: join}  # two documents give one key to records that do not disagree
  same_as: {action: join}  # one record names the other's key, as a correction does
  shared_identifier: {action: join}  # one value in `externalIds`

  # Facilities and campuses. None of these joins different site codes, numbers or operators.
  same_page: {action: join}  # an operator's page in two languages, or a page and the card that links to it
  operator_and_code: {action: join, withinMetres: 25000}
  operator_and_address: {action: join, withinMetres: 5000}
  operator_and_name: {action: join, withinMetres: 1000}
  operator_and_distance: {action: join, withinMetres: 250}
  operator_and_grounds: {action: join, withinMetres: 400}  # where a pin marks only the street or the parcel
  operator_and_website: {action: join, withinMetres: 2000}  # both give one page, and not a home page
  name_and_place: {action: join, withinMetres: 150}  # a building's own name, where a record names no operator
  same_spot: {action: join, withinMetres: 20}  # two sources' pins on one building, if one names nothing
  other_operator: {action: review, withinMetres: 30}  # one address or spot, two operators: a sale, or a tenant

  # Projects. Parties, place and time always count, and each of these rules adds a kind of evidence.
  project_citation: {action: join}  # both cite one page, or one cites the other's story
  project_name: {action: join}  # a name, codename or site code
  project_address: {action: join}
  project_size: {action: join}  # the same megawatts, money, land or floor area
  project_landmark: {action: join}  # two headlines name one spot in a town, such as a former mall
  project_place: {action: join}  # only a party and a town or county, with nothing against them
  project_town: {action: join}  # one names no party, and their small town has no other project that fits

  # These join nothing. They relate an entity to a site, so that totals count it once.
  project_part: {action: join}  # one building of a project to the whole, where another source has that
  project_site: {action: join}  # a project to the facility or campus that it builds or extends
  campus_building: {action: join}  # a facility to the campus that it lies on
  campus_part: {action: join}  # a campus to a tracker's one row for its company's whole town
  carrier_tenant: {action: join, withinMetres: 30}  # a carrier's room to the building that it is in

  operator_name: {action: join}
  exchange_name: {action: join}  # in the same town
  provider_and_code: {action: join}  # cloud regions
  country_code: {action: join}
  same_link: {action: join}  # news events

# Networks, which mostly rent their rooms. One at another company's address is its tenant.
carriers: [Arelion, AT&T, BT, Charter Communications, Cogent, Colt, Comcast, Crown Castle, euNetworks,
           EXA Infrastructure, GTT, Hurricane Electric, Interoute, Level 3, Lumen, RETN, Sprint,
           Tata Communications, Telia, Verizon, Vodafone, Windstream, XO Communications, Zayo]

# Companies that often lease or equip what others build. One source may name the tenant of a project,
# and another its developer.
tenants: [Amazon Web Services, Anthropic, ByteDance, CoreWeave, Fluidstack, Google, Lambda, Meta,
          Microsoft, Nvidia, OpenAI, Oracle]

# Small towns, and counties, with many projects. Two stories are not one project just for being there.
hubs: [Ashburn, Sterling, Leesburg, Manassas, Chantilly, Bristow, Loudoun County, Prince William County,
       Fairfax County, Henrico County, Stafford County, Spotsylvania County, Caroline County,
       Chesterfield County, Culpeper County, Fauquier County, Lackawanna County, New Albany, Licking County,
       Elk Grove Village, Cook County, Goodyear, Maricopa County, Santa Clara County, Los Angeles County,
       Dallas County, Ellis County, Bexar County, Fulton County, Douglas County, Storey County, Boardman,
       Council Bluffs, Eagle Mountain, West Des Moines, Hayes, Iver,
       Clondalkin, Hattersheim, Schiphol-Rijk, Cyberjaya, Kulai, Inzai, Kemps Creek, Eastern Creek]

# Decisions on two records, by key, to add to those in the database. `dci matches --decisions` writes
# the database's out in this form:
#   - {same: ["acme:fra1", "osm:way/1"], note: "Sold in 2024"}
decisions: []
