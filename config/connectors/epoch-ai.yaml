id: epoch-ai
name: Epoch AI's data centers
domain: epoch.ai
kind: dataset
mode: dataset
priority: 4 # its megawatts are estimates
license: CC BY 4.0
attribution: Epoch AI
licensePolicy: open
homepage: https://epoch.ai/data/data-centers
coverage: {global: true}
fetch: {maxLevel: 1}
discovery:
  seeds: [/data/data_centers/data_centers.csv]
schedule: {seed: weekly}
extractors:
  sites:
    each: row
    kind: campus
    kindFrom: {column: Current power (MW), map: {0: project, '*': campus}}
    key: '{name}'
    fields:
      name: {column: Name}
      # An owner that is tagged #likely or #speculative is a guess. A landlord's site has no owner, but its name.
      operatorName:
        column: [Owner, Name]
        regex: '^(?:([^#,]+) #confident$|(QTS|Vantage|STACK Infrastructure|Stream|DayOne|CoreWeave)\b(?!.*#))'
      tenants: {column: Users, regex: '([^#,]+) #confident', all: true}
      address: {column: Address}
      country: {column: Country}
      status: {column: Current power (MW), map: {0: null, '*': operational}}
      totalPowerMw: {column: Current power (MW), unit: MW, qualifier: about}
      capacityStage: {default: live}
      isEstimate: {column: Current power (MW), map: {0: null, '*': true}}
      citations: {column: Selected Sources}
