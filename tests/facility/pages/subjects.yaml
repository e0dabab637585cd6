# Figures and places that belong to something other than the page's site.

a product with the company's figures:
  title: Scalable Colocation | Norvale
  path: /scalable-colocation
  body: |
    <h1>Scalable Colocation</h1><p>Our data centers offer 93 MW of IT capacity in Lisbon, Oslo and Riga.</p>
  sites: []

a page among the services that names no place:
  title: Dedicated Halls | Norvale
  path: /services/dedicated-halls
  body: |
    <h1>Dedicated Halls</h1><p>Take a room of your own with 2MW of IT load, and run it as you see fit from the first day.</p>
  sites: []

a footer with no small print:
  title: Galway | Norvale
  body: |
    <h1>Galway</h1><p>Our Galway data centre has 3MW of IT capacity, and gives all of its heat to the swimming pool.</p>
  footer: <p>Warm computing</p><p>Norvale Ltd, 8 Example Street, London EC2A 4NE</p>
  sites:
    - {city: Galway, countryIso2: IE, itCapacityMw: 3}

the towns of a sibling, of customers and of an earlier project:
  title: Galway GWY1 | Norvale
  body: |
    <h1>Galway GWY1</h1><p>IT load: 2MW</p><p>It suits businesses based in Dublin that want to keep a second copy of their data.</p>
    <p>Customers can also take space at CRK1, a small site in Cork that has been open for some years.</p>
    <p>It follows our data centre in Limerick, and is ideal as a standby for a primary data centre in Waterford.</p>
  sites:
    - {code: GWY1, city: Galway, countryIso2: IE, itCapacityMw: 2}

the nearest hotel:
  title: Galway GWY1 | Norvale
  body: |
    <h1>Galway GWY1</h1><p>IT load: 2MW</p><p>Nearest hotel</p><p>4 Example Road, Galway H91 X2Y3</p>
  sites:
    - {code: GWY1, city: Galway, countryIso2: IE, itCapacityMw: 2}

a campus only in the heading:
  title: GWY1 | Norvale
  body: |
    <p>GWY1 Galway Data Center Campus</p><p>There is 60MW of critical capacity over three buildings, all on land that we own.</p>
  sites:
    - {entityType: campus, code: GWY1, city: Galway, countryIso2: IE, itCapacityMw: 60}

figures for each hall, for suites, for the company and for a neighbour:
  title: Galway GWY1 | Norvale
  body: |
    <h1>Galway GWY1</h1><p>The data centre has six halls, each with 700 sq m of technical space and 2MW of IT load.</p>
    <p>Private suites are offered in sizes from 50 sq m to 400 sq m of technical space, to suit your needs.</p>
    <p>After a decade of steady growth, Norvale now has 140MW of IT load to offer to its customers.</p>
    <p>It is 60 miles from our Limerick data centre, which has 4MW of IT power and its own engineers.</p>
    <p>Many customers come from old server rooms, where the average PUE is 1.9, and save a great deal.</p>
    <p>Minimum commitment: 500 kW IT load</p>
  sites:
    - {code: GWY1, city: Galway, countryIso2: IE}

a form's list of sizes:
  title: Galway GWY1 | Norvale
  body: |
    <h1>Galway GWY1</h1><p>The facility has a capacity of 12MW, and it is built to run with no water for its cooling.</p>
    <p>Power requirement</p><ul><li>Under 1MW<li>1MW - 5MW<li>5MW+</ul>
  sites:
    - {code: GWY1, city: Galway, countryIso2: IE, statedMw: 12}

redundancy is no figure:
  title: Galway GWY1 | Norvale
  body: |
    <h1>Galway GWY1</h1><p>The facility has 18 MW of N+1 IT power, up from 9MW of IT power when we bought it.</p><p>Expansion room</p><p>1MW</p>
  sites:
    - {code: GWY1, city: Galway, countryIso2: IE, itCapacityMw: 18}

tiles about the company:
  title: Galway GWY1 | Norvale
  body: |
    <h1>Galway GWY1</h1><p>IT load: 16MW</p><h2>Why Norvale?</h2><p>200MW IT load</p><p>11 data centres</p>
  sites:
    - {code: GWY1, city: Galway, countryIso2: IE, itCapacityMw: 16}

a kind after the figure, and a code after a clause:
  title: Galway Data Centre | Norvale
  body: |
    <h1>Galway Data Centre</h1><p>Made for firms based in Dublin, our GW-1 data centre has a power capacity of 10MW (IT).</p>
    <p>It was once a printing works, and measures 9,000 sq m gross, with room for a workshop and a canteen.</p>
  sites:
    - {code: GW-1, city: Galway, countryIso2: IE, itCapacityMw: 10, buildingSqm: 9000}

a country after an unknown village:
  title: NV04 | Norvale
  body: |
    <h1>NV04</h1><p>Eksempelskogen, Norway</p><p>IT load: 2MW</p>
  sites:
    - {code: NV04, countryIso2: 'NO', itCapacityMw: 2}

a product's word in a site's name:
  title: Elm Park Hyperscale Data Centre | Norvale
  body: |
    <h1>Elm Park Hyperscale Data Centre</h1><p>The facility has 30MW of IT load, and is built to run with no water for its cooling.</p>
  sites:
    - {itCapacityMw: 30}

a customer's story:
  title: "Case study: Acme Bank | Norvale"
  body: |
    <h1>Acme Bank</h1><p>Acme Bank, based in Leeds, moved 1.5MW of IT load into our LDS1 data centre during one weekend.</p>
  sites: []

a job offer:
  title: Data Center Engineer, Dallas | Norvale
  body: |
    <h1>Data Center Engineer</h1><p>Location: Dallas, TX</p><p>You will look after a 20 MW data center and its plant as one of a team of twelve.</p>
  sites: []

a market's total:
  title: Frankfurt | Norvale
  body: |
    <h1>Frankfurt</h1><p>Our three data centers in Frankfurt offer 60 MW of IT load at the heart of the networks of Europe.</p>
  sites: []

airports and hotels for visitors:
  title: Reno Data Center | Norvale
  body: |
    <h1>Reno Data Center</h1><p>6 MW critical power</p><h2>Nearby airports</h2><p>2001 E Alder Lane, Reno, NV 89502</p>
    <h2>Local hotels</h2><h3>Grand Larch</h3><p>2500 E Elm Street, Reno, NV 89595</p><h3>Oakmill</h3><p>2707 S Oak Street, Reno, NV 89502</p>
  sites:
    - {entityType: facility, city: Reno, countryIso2: US, itCapacityMw: 6}
