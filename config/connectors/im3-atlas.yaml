id: im3-atlas
name: IM3 Open Source Data Center Atlas
domain: raw.githubusercontent.com
kind: dataset
mode: dataset
priority: 4
license: ODbL 1.0
attribution: Pacific Northwest National Laboratory (IM3), from © OpenStreetMap contributors
licensePolicy: open
homepage: https://doi.org/10.57931/2550666
coverage: {countries: [US]}
fetch: {maxLevel: 1}
discovery:
  seeds: [/IMMM-SFA/datacenter-atlas/main/static/im3_datacenter_centroids.geojson]
schedule: {seed: monthly}
defaults: {countryIso2: US, status: operational}
extractors:
  # These rules also read the CSV file of a release, which has `lat` and `lon` in place of a geometry.
  sites:
    each: row
    kindFrom: {column: type, map: {campus: campus, '*': facility}}
    fields:
      name: {column: name}
      operatorName: {column: operator}
      code: {column: ref, regex: '^[A-Z]{2,4}-?\d{1,3}[A-Z]?$', regexFlags: ''}
      county: {column: county}
      regionName: {column: state_abb}
      lat: {column: lat}
      lng: {column: lon}
      geoPrecision: {column: type, map: {campus: parcel, '*': exact}}
      # `sqft` is the area of the outline: a building's footprint, or a campus's land.
      buildingSqm: {column: sqft, unit: sq ft, when: {type: building}}
      siteAreaHa: {column: sqft, unit: sq ft, when: {type: campus}}
