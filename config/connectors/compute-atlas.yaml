id: compute-atlas
name: Compute Atlas
domain: www.compute-atlas.com
kind: dataset
mode: dataset
priority: 3
license: CC BY 4.0
attribution: Compute Atlas
licensePolicy: open
homepage: https://www.compute-atlas.com/
coverage: {countries: [US]}
fetch: {maxLevel: 1, timeoutMs: 120000}
discovery:
  seeds: [/api/facilities]
schedule: {seed: weekly}
defaults: {countryIso2: US}
extractors:
  sites:
    each: row
    where: {facilityType: {not: power_generation}}
    kindFrom:
      default: campus
      when:
        - name: {regex: '^[^(]*\bcampus\b'}
        - capacityMw.operational: {above: 100}
        # A hyperscaler's row is its whole site, unless its name has a building's code.
        - operator: [Google, Meta, Microsoft, Amazon Web Services, Apple]
          name: {regex: '^(?!.*\b[A-Z]{3}-?\d)'}
    unbuilt: project
    key: '{id}'
    fields:
      id: {column: id}
      externalIds: {column: id}
      name: {column: name}
      # Brackets hold a parent, a former name or a tenant, and a slash parts the members of a venture.
      operatorName: {column: operator, regex: '^(?!Undisclosed|Unknown|Unnamed|Multi-tenant)(.+?)(?: \(|;| / |$)'}
      address: {column: location.street, regex: '^(?!(?:Near|North|South|East|West) of |Near ).+'}
      city: {column: location.city, regex: '^(?!.*(?:/| area| vicinity| County))([^(]+)'}
      county: {column: location.county}
      regionName: {column: location.state}
      postalCode: {column: location.postalCode}
      lat: {column: location.lat}
      lng: {column: location.lon}
      geoPrecision:
        column: location.precision
        map: {exact: exact, approximate: city, '*': region}
        # Some pins are marked exact while the row's notes say otherwise. Those count as approximate.
        when: {notes: {regex: '^(?!(?s:.*)(?:(?:coordinates?|coords|pin)\b[^.]{0,60}(?:approxim|centroid|estimat)|approximate (?:coord|pin|location)|centroid))'}}
      status: {column: status, map: {proposed: announced, permitted: approved}}
      facilityType: {column: facilityType, map: {crypto_mining: crypto, '*': null}}
      statedMw: {column: capacityMw.operational, unit: MW}
      capacityStage: {default: live}
      plannedPowerMw: {column: capacityMw.planned, unit: MW}
      siteAreaHa: {column: landAcres, unit: acres}
      investment: {column: investmentUsd, unit: USD}
      citations: {column: sources.url}
      asOf: {column: lastUpdated}
