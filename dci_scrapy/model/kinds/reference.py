"""Operators, cloud regions, exchanges and countries."""

from dci_scrapy.model.kinds.field import IDENTITY, LOCATION, OPERATOR_KINDS, STATUSES, Field

OPERATOR = {
    **IDENTITY,
    "operatorKind": Field("text", "Its business", OPERATOR_KINDS),
    "parentName": Field("text", "The company that owns it"),
    **LOCATION,
}

CLOUD_REGION = {
    **IDENTITY,
    "providerName": Field("text", "The cloud provider"),
    "code": Field("text", "The provider's region code"),
    **LOCATION,
    "status": Field("text", "Stage of life", STATUSES),
    "zoneCount": Field("integer", "Availability zones"),
    "hasZones": Field("bool", "It has availability zones, whose number the provider does not give"),
    "isRestricted": Field("bool", "Access must be requested"),
    "openedOn": Field("date", "When it opened"),
}

IXP = {
    **IDENTITY,
    "operatorName": Field("text", "Who runs it"),
    **LOCATION,
}

INDICATORS = {
    "population": Field("integer", "People"),
    "gdpUsd": Field("number", "Gross domestic product in current US dollars"),
    "electricityAccessPct": Field("number", "Percentage of people with electricity"),
    "electricityUseKwhPerCapita": Field("number", "Yearly electricity use in kWh a person"),
    "renewableElectricityPct": Field("number", "Percentage of electricity generated from renewables"),
    "gridLossesPct": Field("number", "Percentage of electricity lost in transmission and distribution"),
    "internetUsersPct": Field("number", "Percentage of people who use the internet"),
}

COUNTRY = {
    "name": IDENTITY["name"],
    "countryIso2": LOCATION["countryIso2"],
    **INDICATORS,
    **{f"{name}Year": Field("integer", f"The year that `{name}` describes") for name in INDICATORS},
}
