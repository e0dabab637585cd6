id: dcwatch
name: DCWatch
domain: gitlab.com
kind: dataset
mode: dataset
priority: 5 # its pins are town centres, and its megawatts estimates
license: ODbL 1.0
attribution: DCWatch, by Hubblo
licensePolicy: open
homepage: https://dcwatch.hubblo.org/
coverage: {global: true}
decimal: '.'
fetch:
  maxLevel: 1
  respectRobots: false # GitLab's robots.txt bars crawlers from the API that it offers to programs
  apiPolicy: https://docs.gitlab.com/user/gitlab_com/#rate-limits-on-gitlabcom
discovery:
  seeds: ['/api/v4/projects/hubblo%2Fdatacenter-watch/repository/files/export_summary.csv/raw?ref=2026.04.09']
schedule: {seed: monthly}
defaults: {geoPrecision: city}
extractors:
  sites:
    each: row
    unbuilt: project
    key: '{id}'
    fields:
      id: {column: id}
      externalIds: {column: id}
      name: {column: name}
      operatorName: {column: operator, regex: '^[^(]+'}
      # The export writes `\,` for an apostrophe, and puts the postcode and the town after the street.
      address: {column: address, regex: '^(?!.*\\)(.+?)(?:-? \d{5}\b.*)?$'}
      city: {column: city_name}
      postalCode: {column: city_code}
      regionName: {column: region}
      country: {column: country}
      lat: {column: latitude}
      lng: {column: longitude}
      status: {column: progress_step, map: {project: planning}}
      totalPowerMw: {column: power_total_mw, unit: MW, qualifier: about}
      isEstimate: {column: power_total_mw, when: {power_total_mw: {above: 0}}, map: {'*': true}}
      buildingSqm: {column: total_floor_area_sqm, unit: m²}
      technicalSpaceSqm: {column: IT_floor_area_sqm, unit: m²}
      openedOn: {column: operation_start_year}
