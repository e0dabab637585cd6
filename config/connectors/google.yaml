id: google
name: Google data centers
domain: datacenters.google
kind: operator
mode: html
priority: 2
license: Facts from public pages; the text remains the operator's
attribution: Google
homepage: https://datacenters.google/locations/
coverage:
  operators: [Google]
  global: true

fetch:
  rpm: 20

discovery:
  seeds:
    - {url: "https://datacenters.google/locations/", group: locations}

schedule:
  locations: weekly

extractors:
  locations: {kind: campus, match: ['/locations/?$'], parser: google_locations_v1}

defaults:
  operatorName: Google
  operatorKind: hyperscaler
  facilityType: hyperscale
  isHyperscale: true
