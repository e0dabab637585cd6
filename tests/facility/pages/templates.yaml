# Titles, menus and footers that say something other than the page does.

a long title for search engines, and the name in the URL:
  title: Secure, Carrier-Neutral Colocation and Data Center Services for Enterprise, Cloud and AI | Norvale
  path: /locations/elm-park
  body: <div>Elm Park</div><p>Located in Swindon, the data centre has 12MW of IT load and serves customers across the south west.</p>
  sites:
    - {name: Elm Park, city: Swindon, countryIso2: GB, itCapacityMw: 12}

the part of the title that the URL repeats:
  title: Quayside | London Data Centre | Norvale
  path: /locations/quayside
  body: <div>Quayside</div><p>Located in London, England, the data centre has 12MW of IT load and serves the city's banks.</p>
  sites:
    - {name: Quayside, city: London, countryIso2: GB, itCapacityMw: 12}

a title that names one town over a list of several:
  title: Salt Lake City Data Center and Colocation Provider | Norvale
  body: |
    <h1>Our data centers</h1><p>Wholesale capacity across the western United States, cooled without a drop of water.</p>
    <div><h3>West Jordan, Utah</h3><p>144 MW capacity</p></div><div><h3>Reno, Nevada</h3><p>60 MW capacity</p></div>
  sites:
    - {city: West Jordan, countryIso2: US, statedMw: 144}
    - {city: Reno, countryIso2: US, statedMw: 60}

a continent whose name holds a town's:
  title: Data Centers na América Latina | Norvale
  lang: pt-BR
  body: |
    <h1>Nossos Data Centers</h1>
    <div><h3>SP1</h3><p>Barueri - SP</p><p>14 MW de energia total</p></div>
    <div><h3>RJ1</h3><p>Rio de Janeiro - RJ</p><p>10 MW de energia total</p></div>
  footer: <footer><p>Av. Paulista, 1000 - São Paulo - SP, 01310-100</p></footer>
  sites:
    - {code: SP1, city: Barueri, countryIso2: BR, totalPowerMw: 14}
    - {code: RJ1, city: Rio de Janeiro, countryIso2: BR, totalPowerMw: 10}

a menu with a sentence and a figure:
  title: Norvale
  body: |
    <p>Scale from one cabinet to a private suite, with the power and cooling that you need.</p><p>Reno</p><p>300MW IT load</p><p>Careers</p>
    <p>Our data center in Omaha, Nebraska has been owned and run by the same family for many years.</p>
    <p>Utility power: 2 MW</p><p>Raised floor: 10,000 sq ft</p>
  sites:
    - {city: Omaha, countryIso2: US, totalPowerMw: 2, technicalSpaceSqm: 929}

an office's address closes a page that has no small print:
  title: Longspur Data Center | Norvale
  body: <h1>Longspur Data Center</h1><p>Located in Sweetwater, Texas, the facility offers 40 MW of critical IT load to a single tenant.</p>
  footer: <footer><p>Norvale Inc.</p><p>1101 Example Ave, Miami, FL 33131</p></footer>
  sites:
    - {city: Sweetwater, countryIso2: US, itCapacityMw: 40}

a city and its suburb both have small namesakes:
  title: Phoenix Hyperscale Data Centers | Norvale
  body: <h1>Phoenix</h1><p>Our 95-acre campus in Goodyear, Arizona delivers 180MW of critical IT capacity to hyperscale customers.</p>
  sites:
    - {entityType: campus, city: Goodyear, countryIso2: US, itCapacityMw: 180}

a business park that is called a campus:
  title: Data center Eindhoven | Norvale
  body: |
    <h1>Data center Eindhoven</h1><p>Our data center at the High Tech Campus is at the centre of the Brainport region.</p>
    <p>White space: 4,000 m²</p>
  sites:
    - {entityType: facility, city: Eindhoven, countryIso2: NL, technicalSpaceSqm: 4000}

a market that is only described:
  title: Chicago Data Centers | Norvale
  body: <h1>Why Chicago</h1><p>Chicago is the third-largest data center market in the country, with a state tax incentive.</p>
  footer: <footer><p>150 N Example Plaza, Chicago, IL 60606</p><p>© Norvale</p></footer>
  sites: []

a lone teaser for a site in a distant city:
  title: Tulsa Data Center | Norvale
  body: |
    <h1>Tulsa Data Center</h1><p>Located in Tulsa, Oklahoma, the data center is the best connected building in the region.</p>
    <p>10 MW of utility capacity</p><p>Ready when you are, with remote hands on site at every hour of the day and night.</p>
    <p>Kansas City</p><p>7 MW critical power</p>
  sites:
    - {city: Tulsa, countryIso2: US, totalPowerMw: 10}

a code whose letters are a word:
  title: PAR3 | Norvale
  body: <h1>PAR3</h1><p>Located in Paris, France, PAR3 offers 14 MW of IT load to cloud providers and banks.</p>
  sites:
    - {code: PAR3, city: Paris, countryIso2: FR, itCapacityMw: 14}

a small town whose state stands under the heading:
  title: Childress | Norvale
  body: <h1>Childress</h1><p>Texas, USA</p><p>The data center sits on freehold land, and has a 750MW grid connection of its own.</p>
  sites:
    - {city: Childress, countryIso2: US, totalPowerMw: 750}

the company's tiles follow a campus's own:
  title: Tulsa Campus | Norvale
  body: |
    <h1>Tulsa Campus</h1><p>Located in Tulsa, Oklahoma, the campus serves cloud providers and the region's largest banks.</p>
    <div><div><p>80MW</p><p>IT capacity</p></div></div>
    <h2>A partner you can grow with</h2>
    <div><div><p>75+</p><p>Data centers</p></div><div><p>900MW</p><p>IT capacity</p></div></div>
  sites:
    - {entityType: campus, city: Tulsa, countryIso2: US, itCapacityMw: 80}
