id: wikidata
name: Wikidata
domain: query-next.wikidata.org
kind: community
mode: api
priority: 4
license: CC0 1.0
attribution: Wikidata
licensePolicy: open
homepage: https://www.wikidata.org/
coverage: {global: true}
fetch:
  maxLevel: 1
  rpm: 5
  concurrency: 1
  timeoutMs: 90000
  respectRobots: false # its robots.txt bars crawlers from the API that it offers to programs
  apiPolicy: https://www.mediawiki.org/wiki/Wikidata_Query_Service/User_Manual
schedule: {seed: weekly}
implementation: wikidata
