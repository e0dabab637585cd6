id: prince-william-buildings
name: Prince William County's data center buildings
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
    - /arcgis/rest/services/Planning/Build_Out_Analysis/MapServer/9/query?where=1%3D1&outFields=*&f=geojson&outSR=4326
schedule: {seed: weekly}
defaults: {countryIso2: US, regionName: VA, county: Prince William County}
extractors:
  buildings:
    each: row
    unbuilt: project
    key: '{id}'
    fields:
      id: {column: GlobalID, regex: '[0-9a-f-]{36}'}
      name: {column: BuildingName}
      # The layer has no column for the operator, but most names begin with one.
      operatorName:
        column: BuildingName
        regex: '^(Amazon|Microsoft|Google|QTS|NTT|Stack|CloudHQ|Corscale|Compass|Equinix|Iron Mountain|Digital Realty)\b'
      code: {column: BuildingID, regex: '^[A-Z]{2,4}-?\d{1,3}[A-Z]?$', regexFlags: ''}
      address: {column: Address}
      status:
        column: BuildingStatus
        map: {Completed: operational, Planned: planning, Pending: planning, Under Review: planning}
      # The area that is taxed, else the one in the building permit, else the planners' figure.
      buildingSqm: {column: [REATaxedGFA, BPGFA, GFA], unit: sq ft}
      isEstimate:
        column: GFASource
        when: {REATaxedGFA: [0, null], BPGFA: [0, null]}
        map: {Estimated: true, '*': null}
      openedOn: {column: [OCCDate, YearBuilt]}
      asOf: {column: LastEditDate}
