id: prince-william-campuses
name: Prince William County's data center campuses
domain: gisweb.pwcva.gov
kind: government
mode: dataset
priority: 3
license: County open data, on terms that have not been checked
attribution: Prince William County, Virginia
licensePolicy: restricted
coverage: {countries: [US]}
fetch: {maxLevel: 1, timeoutMs: 120000}
discovery:
  seeds:
    - /arcgis/rest/services/Planning/Build_Out_Analysis/MapServer/10/query?where=1%3D1&outFields=*&f=geojson&outSR=4326
schedule: {seed: weekly}
defaults: {countryIso2: US, regionName: VA, county: Prince William County}
extractors:
  campuses:
    each: row
    kind: campus
    unbuilt: project
    key: '{id}'
    fields:
      id: {column: GlobalID, regex: '[0-9a-f-]{36}'}
      name: {column: CampusName}
      # The layer has no column for the operator, but many names begin with one.
      operatorName:
        column: CampusName
        regex: '^(Amazon|Microsoft|Google|QTS|NTT|Stack|CloudHQ|Corscale|Compass|Equinix|Iron Mountain|Digital Realty)\b'
      status: {column: ProjectStatus, map: {Completed: operational, Planned: planning, Pending: planning}}
      siteAreaHa: {column: GISAcreage, unit: acres}
      buildingSqm: {column: PlannedGFA, unit: sq ft, when: {ProjectStatus: {not: Completed}}}
      asOf: {column: LastEditDate}
