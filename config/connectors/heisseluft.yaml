id: heisseluft
name: Heisseluft.org's map of German data centers
domain: okfde.github.io
kind: dataset
mode: dataset
priority: 4
license: CC BY-NC-SA 4.0
attribution: Heisseluft.org (Heisse-Luft-Kollektiv, FragDenStaat and Leitmotiv)
licensePolicy: restricted # not for commercial use
homepage: https://heisseluft.org/
coverage: {countries: [DE]}
decimal: '.'
fetch: {maxLevel: 1}
discovery:
  seeds: [/datacenters-map/data/datacenters.csv]
schedule: {seed: monthly}
defaults: {countryIso2: DE}
extractors:
  sites:
    each: row
    unbuilt: project
    fields:
      name: {column: Name des RZ (Recherche)}
      operatorName: {column: Betreiber (Recherche)}
      city: {column: Stadt (Recherche)}
      regionName: {column: Region (Recherche)}
      postalCode: {column: Postleitzahl (Recherche)}
      lat: {column: Latitude}
      lng: {column: Longitude}
      status: {column: Status (Recherche), map: {planned: planning, paused: stalled}}
      facilityType:
        column: Art des RZ (Expertenmeinung)
        map: {Co-Location: colocation, Hyperscale: hyperscale, '*': null}
      itCapacityMw: {column: Stromkapazität für IT (kW) (Recherche), unit: kW}
      totalPowerMw: {column: Netzanschluss (kW) (Recherche), unit: kW}
      buildingSqm: {column: Gesamtfläche Gebäude (ha) (Recherche), unit: ha}
      technicalSpaceSqm: {column: Fläche für IT (ha) (Recherche), unit: ha}
      siteAreaHa: {column: Grundstücksfläche (ha) (Recherche), unit: ha}
      expectedOpening: {column: Geplante Inbetriebnahme (Recherche)}
      citations:
        column:
          - Verifizierte Quelle 1
          - Verifizierte Quelle 2
          - Verifizierte Quelle 3
          - Verifizierte Quelle 4
          - Verifizierte Quelle 5
          - Verifizierte Quelle 6
        all: true
