"""Projects, and the stories that announce them."""

from dci_scrapy.model.kinds.field import IDENTITY, LOCATION, OPERATOR_KINDS, SITE_DETAILS, STATUSES, Field

EVENT_TYPES = (
    "new_build",
    "planning",
    "construction_start",
    "opening",
    "expansion",
    "land_acquisition",
    "cancellation",
    "acquisition",
    "financing",
    "lease",
    "power_deal",
    "policy",
    "other",
)

PROJECT = {
    **IDENTITY,
    "code": Field("text", "Site code of what is being built"),
    "operatorName": Field("text", "The developer"),
    "operatorKind": Field("text", "The developer's business", OPERATOR_KINDS),
    "partners": Field("list", "Other companies that develop it"),
    "tenants": Field("list", "Companies that lease it or will use it"),
    "sellers": Field("list", "Companies that sold it, or its land"),
    **LOCATION,
    **SITE_DETAILS,
    "status": Field("text", "Stage, by the latest event", STATUSES),
    "plannedPowerMw": Field("number", "Capacity announced"),
    "liveCapacityMw": Field("number", "The part that is already live"),
    "investment": Field("money", "Sum announced, in its own currency"),
    "investmentUsd": Field("number", "The same sum in US dollars"),
    "isEstimate": Field("bool", "Its source calls its figures estimates, or `investmentUsd` was converted"),
    "siteAreaHa": Field("number", "Land area in hectares"),
    "buildingSqm": Field("number", "Building area in m²"),
    "phaseCount": Field("integer", "Phases announced"),
    "expectedOpening": Field("date", "When it is due to open"),
}

NEWS_EVENT = {
    "title": Field("text", "Headline"),
    "url": Field("url", "Link to the story"),
    "publishedAt": Field("date", "Day of publication"),
    "summary": Field("text", "At most 400 characters"),
    "text": Field("text", "Full text; public-sector sources with `keepText` only"),
    "eventType": Field("text", "What happened", EVENT_TYPES),
    "buyer": Field("text", "Who buys, in a deal"),
    "seller": Field("text", "Who sells, in a deal"),
    "price": Field("money", "What the buyer pays, in its own currency"),
    "mentions": Field("map", "Lists of `operators`, `countriesIso2` and `cities`"),
}
