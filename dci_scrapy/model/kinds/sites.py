"""Facilities and campuses."""

from dci_scrapy.model.kinds.field import IDENTITY, LOCATION, OPERATOR_KINDS, SITE_DETAILS, STATUSES, Field

CAPACITY_STAGES = ("live", "under_construction", "planned", "full_build")
FACILITY_TYPES = ("colocation", "hyperscale", "wholesale", "enterprise", "edge", "carrier_hotel", "hpc", "crypto")

# The fields that hold megawatts, the most telling first.
HEADLINE_POWER = ("itCapacityMw", "totalPowerMw", "statedMw")
HEADLINE_OR_PLANNED_POWER = (*HEADLINE_POWER, "plannedPowerMw")
ANY_POWER = (*HEADLINE_OR_PLANNED_POWER, "liveCapacityMw")

FACILITY = {
    **IDENTITY,
    "code": Field("text", "The operator's site code, such as `FRA1`"),
    "operatorName": Field("text", "Who runs it"),
    "operatorIds": Field("map", "The operator's identifiers, such as `wikidata`"),
    "operatorKind": Field("text", "The operator's business", OPERATOR_KINDS),
    **LOCATION,
    **SITE_DETAILS,
    "status": Field("text", "Stage of life", STATUSES),
    "facilityType": Field("text", "What it is used for", FACILITY_TYPES),
    "isHyperscale": Field("bool", "Built for or by a hyperscaler"),
    "itCapacityMw": Field("number", "Critical IT load"),
    "totalPowerMw": Field("number", "Total or utility power"),
    "statedMw": Field("number", "Power that the source calls neither IT nor utility"),
    "plannedPowerMw": Field("number", "Future power, stated beside the headline figure"),
    "liveCapacityMw": Field("number", "The live part, where stated separately"),
    "capacityStage": Field("text", "Which stage the headline figure describes", CAPACITY_STAGES),
    "buildingSqm": Field("number", "Building area in m²"),
    "technicalSpaceSqm": Field("number", "Data hall area in m²"),
    "siteAreaHa": Field("number", "Land area in hectares"),
    "pue": Field("number", "Power usage effectiveness"),
    "rackCount": Field("integer", "Racks or cabinets"),
    "tier": Field("text", "Tier that the source claims", ("I", "II", "III", "IV")),
    "openedOn": Field("date", "When it opened"),
    "expectedOpening": Field("date", "When it is due to open"),
    "certifications": Field("list", "Certifications named"),
    "coolingType": Field("text", "Cooling method"),
    "renewableClaim": Field("text", "What the source says of renewable power"),
    "cloudProviders": Field("list", "Clouds reachable on site"),
    "isEstimate": Field("bool", "The source calls its figures estimates"),
}

CAMPUS = {**FACILITY, "buildingCount": Field("integer", "Buildings on the campus")}
