# Several sites on one page.

a bare run of name, power and area:
  title: Locations | Norvale
  body: |
    <h1>Locations</h1><p>Our data centres give customers room to grow on both sides of the country, close to the main routes.</p>
    <p>Eastmere</p><p>24 MW</p><p>9,000 m² technical space</p><p>Wexcombe Reach</p><p>12 MW</p><p>4,000 m² technical space</p>
    <p>Tarn</p><p>6 MW</p><p>1,500 m² technical space</p>
  sites:
    - {name: Eastmere, statedMw: 24, technicalSpaceSqm: 9000}
    - {name: Wexcombe Reach, statedMw: 12, technicalSpaceSqm: 4000}
    - {name: Tarn, statedMw: 6, technicalSpaceSqm: 1500}

a whole list in one line:
  title: Our Data Centres | Norvale
  body: |
    <div>Our Data Centres We build secure places for the systems on which our customers depend, and we run them ourselves.
    Eastmere 24 MW IT load 9,000 m² technical space Wexcombe Reach 12 MW IT load 4,000 m² technical space Tarn 6 MW IT load 1,500 m² technical space Talk to our team</div>
  sites:
    - {name: Eastmere, itCapacityMw: 24, technicalSpaceSqm: 9000}
    - {name: Wexcombe Reach, itCapacityMw: 12, technicalSpaceSqm: 4000}
    - {name: Tarn, itCapacityMw: 6, technicalSpaceSqm: 1500}

one line for each site:
  title: Data Centers | Norvale
  body: |
    <h1>Data Centers</h1><ul><li>Boise, ID – 4 MW critical power, 20,000 sq ft raised floor<li>Reno, NV – 9 MW critical power, 45,000 sq ft raised floor</ul>
  sites:
    - {city: Boise, countryIso2: US, itCapacityMw: 4, technicalSpaceSqm: 1858}
    - {city: Reno, countryIso2: US, itCapacityMw: 9, technicalSpaceSqm: 4181}

cards under towns, under countries:
  title: Locations | Norvale
  body: |
    <h1>Where we operate</h1><p>Our data centers serve customers in two countries, and more are on the way to join them.</p>
    <h2>Germany</h2><h3>Leipzig</h3><div><h4>LEJ1</h4><p>8 MW IT load</p></div><div><h4>LEJ2</h4><p>12 MW IT load</p></div>
    <h2>Spain</h2><h3>Valencia</h3><div><h4>VLC1</h4><p>5 MW IT load</p></div>
  sites:
    - {code: LEJ1, city: Leipzig, countryIso2: DE, itCapacityMw: 8}
    - {code: LEJ2, city: Leipzig, countryIso2: DE, itCapacityMw: 12}
    - {code: VLC1, city: Valencia, countryIso2: ES, itCapacityMw: 5}

cards with a badge and a town above the name:
  markup: required
  title: Portfolio | Norvale
  body: |
    <h1>Our portfolio of data centres</h1><div>
    <div class="card"><span class="badge">Operational</span><p>Leeds, UK</p><h3>Quarry House</h3><p>14 MW</p></div>
    <div class="card"><span class="badge">Under construction</span><p>Bergen, Norway</p><h3>Fjordhall</h3><p>40 MW</p></div></div>
  sites:
    - {name: Quarry House, city: Leeds, countryIso2: GB, statedMw: 14, status: operational}
    - {name: Fjordhall, city: Bergen, countryIso2: "NO", statedMw: 40, status: under_construction, capacityStage: under_construction}

a market's total goes to no site:
  title: Northern Virginia Data Centers | Norvale
  body: |
    <h1>Northern Virginia</h1><p>Our two data centers offer 54 MW of critical power in the world's busiest market for networks.</p>
    <h2>Ashburn I</h2><p>100 Alder Drive, Ashburn, VA 20147</p><p>18 MW critical power</p>
    <h2>Manassas I</h2><p>200 Birch Road, Manassas, VA 20109</p><p>36 MW critical power</p>
  sites:
    - {entityType: facility, name: Ashburn I, city: Ashburn, postalCode: "20147", countryIso2: US, itCapacityMw: 18}
    - {name: Manassas I, city: Manassas, postalCode: "20109", countryIso2: US, itCapacityMw: 36}

a campus of named buildings:
  title: Didcot Campus | Norvale
  body: |
    <h1>Didcot Campus</h1><p>The campus offers 60 MW of IT load in three buildings, on land that we own beside the railway.</p>
    <div><h3>Orion</h3><p>1 Mill Lane, Didcot OX11 7HA</p><p>IT load: 10 MW</p></div>
    <div><h3>Vega</h3><p>2 Mill Lane, Didcot OX11 7HB</p><p>IT load: 20 MW</p></div>
    <div><h3>Lyra</h3><p>3 Mill Lane, Didcot OX11 7HD</p><p>IT load: 30 MW</p></div>
  sites:
    - {entityType: campus, city: Didcot, countryIso2: GB, itCapacityMw: 60}
    - {name: Orion, city: Didcot, postalCode: OX11 7HA, countryIso2: GB, itCapacityMw: 10}
    - {name: Vega, city: Didcot, postalCode: OX11 7HB, countryIso2: GB, itCapacityMw: 20}
    - {name: Lyra, city: Didcot, postalCode: OX11 7HD, countryIso2: GB, itCapacityMw: 30}

sites with addresses and no figures:
  title: Tulsa Data Centers | Norvale
  body: |
    <h1>Tulsa Colocation</h1><p>Choose between two carrier-neutral data centers, which are joined by our own dark fiber.</p>
    <h3>Downtown</h3><p>30 Juniper Road<br>Tulsa, OK 74103</p><p>(918) 555-0100</p>
    <h3>Cherokee Park</h3><p>820 Alder Parkway<br>Owasso, OK 74055</p><p>(918) 555-0101</p>
  sites:
    - {name: Downtown, city: Tulsa, postalCode: "74103", countryIso2: US}
    - {name: Cherokee Park, city: Owasso, postalCode: "74055", countryIso2: US}

offices are no sites:
  title: Contact | Norvale Data Centres
  path: /contact
  body: |
    <h1>Contact us</h1><p>Our data centre experts would be glad to hear from you, wherever you happen to be in the world.</p>
    <h3>Leeds</h3><p>4 Mill Road, Leeds LS10 1AB</p><h3>Bristol</h3><p>9 Quay Street, Bristol BS1 4DB</p>
  sites: []

plans are no sites:
  title: Colocation | Norvale
  path: /colocation
  body: |
    <h1>Colocation</h1><p>Take as much room in our data centres as you need, and add more whenever your business grows.</p>
    <div><h3>Sprout</h3><p>50 m² white space</p><p>300 kW IT load</p><p>€9,000 per month</p></div>
    <div><h3>Oak</h3><p>200 m² white space</p><p>1 MW IT load</p><p>€30,000 per month</p></div>
  sites: []

links with only an address are an index:
  markup: required
  title: Data Centers | Norvale
  body: |
    <h1>Data Centers</h1><a href="/a"><h3>TUL1</h3><p>30 Juniper Road, Tulsa, OK 74103</p></a>
    <a href="/b"><h3>TUL2</h3><p>820 Alder Parkway, Owasso, OK 74055</p></a>
  sites: []

a table with a town, a status and a total:
  title: Facilities | Norvale
  body: |
    <h1>Facilities</h1><p>Each of our data centers is owned and run by our own staff, who are on site at all hours.</p>
    <table><tr><th>Facility<th>Location<th>Status<th>Capacity (MW)
    <tr><td>Sandhill<td>Odessa, TX<td>Operational<td>207<tr><td>Black Mesa<td>Casper, WY<td>Under construction<td>300
    <tr><td>Total<td>-<td>-<td>507</table>
  sites:
    - {name: Sandhill, city: Odessa, countryIso2: US, statedMw: 207, status: operational}
    - {name: Black Mesa, city: Casper, countryIso2: US, statedMw: 300, status: under_construction, capacityStage: under_construction}

a paragraph for each site:
  title: Unsere Rechenzentren | Norvale
  lang: de
  body: |
    <h1>Unsere Rechenzentren</h1>
    <h2>Rechenzentrum Bamberg</h2><p>Unser ältestes Haus bietet auf ca. 1.200 m² Rechenzentrumsfläche Platz für Ihre Server und hat eine IT-Leistung von 1,5 MW.</p>
    <h2>Rechenzentrum Coburg</h2><p>Der Neubau verfügt über 3.000 m² IT-Fläche und erreicht dank freier Kühlung einen PUE-Wert von 1,2.</p>
  sites:
    - {city: Bamberg, countryIso2: DE, technicalSpaceSqm: 1200, itCapacityMw: 1.5}
    - {city: Coburg, countryIso2: DE, technicalSpaceSqm: 3000, pue: 1.2}

brazilian cards:
  title: Data Centers | Norvale
  lang: pt-BR
  body: |
    <h1>Nossos data centers</h1>
    <div><h3>SP01</h3><p>Barueri - SP</p><p>12 MW</p><p>Capacidade de TI</p><p>8.500 m²</p><p>Área construída</p></div>
    <div><h3>RJ01</h3><p>Rio de Janeiro - RJ</p><p>4,5 MW</p><p>Capacidade de TI</p><p>3.000 m²</p><p>Área construída</p></div>
  sites:
    - {code: SP01, city: Barueri, countryIso2: BR, itCapacityMw: 12, buildingSqm: 8500}
    - {code: RJ01, city: Rio de Janeiro, countryIso2: BR, itCapacityMw: 4.5, buildingSqm: 3000}

short codes and suburbs:
  title: Sydney Data Centres | Norvale
  body: |
    <h1>Sydney Data Centres</h1><p>Three facilities serve the city, all of them joined by diverse routes to the main exchanges.</p>
    <h3>S1 Artarmon</h3><p>IT capacity 16MW</p><h3>S2 Homebush</h3><p>IT capacity 30MW</p>
  sites:
    - {code: S1, city: Artarmon, countryIso2: AU, itCapacityMw: 16}
    - {code: S2, city: Homebush, countryIso2: AU, itCapacityMw: 30}

campuses on a list:
  title: Locations | Norvale
  body: |
    <h1>Our locations</h1><p>We develop and run data centre campuses for government and for the largest clouds.</p>
    <h2>Canberra Campus</h2><p>The campus has a total capacity of 120MW and has been built to the highest standards of security.</p>
    <h2>Auckland Campus</h2><p>This campus delivers 28MW of capacity, and all of its power comes from certified renewable sources.</p>
  sites:
    - {entityType: campus, city: Canberra, countryIso2: AU, statedMw: 120}
    - {entityType: campus, city: Auckland, countryIso2: NZ, statedMw: 28}

figures above their names:
  markup: required
  title: Sites | Norvale
  body: |
    <h1>Our sites</h1><p>We run data centers on stranded power, in places where it would otherwise go to waste.</p><div>
    <div class="site"><div class="big">50 MW</div><div class="name">Eastmere</div><div>Odessa, Texas</div></div>
    <div class="site"><div class="big">80 MW</div><div class="name">Tarn</div><div>Casper, Wyoming</div></div>
    <div class="site"><div class="big">20 MW</div><div class="name">Wexcombe</div><div>Boise, Idaho</div></div></div>
  sites:
    - {name: Eastmere, city: Odessa, countryIso2: US, statedMw: 50}
    - {name: Tarn, city: Casper, countryIso2: US, statedMw: 80}
    - {name: Wexcombe, city: Boise, countryIso2: US, statedMw: 20}

numbered data centers under one town:
  title: Phoenix Data Centers | Norvale
  body: |
    <h1>Phoenix Data Centers</h1><p>Our facilities keep your systems far from floods, storms and earthquakes, and close to you.</p>
    <h2>Data Center Specifications</h2>
    <h3>Phoenix 1 - Deer Valley</h3><p>Address</p><p>2475 W Alder Road, Phoenix, AZ 85027</p><p>Total Square Footage</p><p>46,000</p><p>Critical IT Load</p><p>4.8 MW</p><p>Generator Capacity</p><p>7.5 MW</p>
    <h3>Phoenix 2 - Tempe</h3><p>Address</p><p>10 S Birch Avenue, Tempe, AZ 85281</p><p>Total Square Footage</p><p>30,000</p><p>Critical IT Load</p><p>2 MW</p><p>Generator Capacity</p><p>3 MW</p>
  sites:
    - {city: Phoenix, postalCode: "85027", countryIso2: US, buildingSqm: 4274, itCapacityMw: 4.8}
    - {city: Tempe, postalCode: "85281", countryIso2: US, buildingSqm: 2787, itCapacityMw: 2}

sites on a home page, under the company's figures:
  title: Norvale | Sustainable data centers
  path: /
  body: |
    <h1>Room to grow</h1><div><p>190 MW</p><p>Total capacity</p></div><div><p>100%</p><p>Renewable</p></div>
    <h2>Our data centers</h2><div><h3>Kajaani</h3><p>IT capacity: 70 MW</p></div><div><h3>Tampere</h3><p>IT capacity: 120 MW</p></div>
  sites:
    - {city: Kajaani, countryIso2: FI, itCapacityMw: 70}
    - {city: Tampere, countryIso2: FI, itCapacityMw: 120}

a list under a title for search engines:
  title: Managed Hybrid Platforms | Norvale
  body: |
    <h2>Explore Norvale Data Centers</h2>
    <h3>Tulsa - Elm Place</h3><p>1 Juniper Center, Tulsa, OK 74103</p><p>20,000 square feet of total floor space</p>
    <h3>Tulsa - Oak Place</h3><p>820 Alder Parkway, Owasso, OK 74055</p><p>30,000 square feet of total floor space</p>
  sites:
    - {name: Tulsa - Elm Place, city: Tulsa, postalCode: "74103", countryIso2: US, buildingSqm: 1858}
    - {name: Tulsa - Oak Place, city: Owasso, postalCode: "74055", countryIso2: US, buildingSqm: 2787}

cards of a name, a town and a bare figure:
  title: Our data centers | Norvale
  body: |
    <h1>Our data centers</h1><div><h3>Orion</h3><p>Tulsa</p><p>32 MW</p></div><div><h3>Aurora</h3><p>Boise</p><p>36 MW</p></div>
    <div><h3>Lyra</h3><p>Omaha</p><p>35 MW</p></div>
  sites:
    - {name: Orion, city: Tulsa, countryIso2: US, statedMw: 32}
    - {name: Aurora, city: Boise, countryIso2: US, statedMw: 36}
    - {name: Lyra, city: Omaha, countryIso2: US, statedMw: 35}

a run of figures without labels:
  title: Norvale
  body: |
    <h1>Data centers</h1><p>Orion</p><p>24 MW</p><p>9,000 m²</p><p>Vega</p><p>12 MW</p><p>4,000 m²</p>
  sites:
    - {name: Orion, statedMw: 24}
    - {name: Vega, statedMw: 12}

a name that opens each paragraph:
  title: Data Centers | Norvale
  body: |
    <h1>Data Centers</h1><p><b>Orion</b> – our first data center in Tulsa, Oklahoma offers 4 MW of IT load and is staffed at all hours.</p>
    <p><b>Vega</b> – our newest data center in Boise, Idaho offers 6 MW of IT load and is staffed at all hours.</p>
  sites:
    - {name: Orion, city: Tulsa, countryIso2: US, itCapacityMw: 4}
    - {name: Vega, city: Boise, countryIso2: US, itCapacityMw: 6}

sites told by their towns in one paragraph:
  title: Locations | Norvale
  body: |
    <h1>Locations</h1><p>We serve the whole of the west. Our Tulsa data center offers 4 MW of IT load. Our Boise data center offers 6 MW of IT load.</p>
  sites:
    - {city: Tulsa, countryIso2: US, itCapacityMw: 4}
    - {city: Boise, countryIso2: US, itCapacityMw: 6}

a column of codes beside a column of names:
  title: Data centres | Norvale
  body: |
    <h1>Our data centres</h1><table><tr><th>Code<th>Name<th>City<th>IT capacity
    <tr><td>OSL1<td>Fjordhall<td>Oslo<td>4 MW<tr><td>STO1<td>Birchwood<td>Stockholm<td>6 MW</table>
  sites:
    - {name: Fjordhall, code: OSL1, city: Oslo, countryIso2: "NO", itCapacityMw: 4}
    - {name: Birchwood, code: STO1, city: Stockholm, countryIso2: SE, itCapacityMw: 6}

one code among plain names:
  title: Data Centers | Norvale
  body: |
    <h1>Data Centers</h1><h3>TUL1</h3><p>IT load: 4 MW</p><h3>Wexcombe</h3><p>IT load: 6 MW</p>
  markup: required
  sites:
    - {name: TUL1, code: TUL1, itCapacityMw: 4}
    - {name: Wexcombe, itCapacityMw: 6}

the same number in two towns:
  title: Data Centers | Norvale
  body: |
    <h1>Data Centers</h1><h3>Nantes DC1</h3><p>IT load: 4 MW</p><h3>Lyon DC1</h3><p>IT load: 6 MW</p>
  sites:
    - {key: "norvale:nantes-dc1", code: DC1, city: Nantes, countryIso2: FR, itCapacityMw: 4}
    - {key: "norvale:lyon-dc1", code: DC1, city: Lyon, countryIso2: FR, itCapacityMw: 6}

a list's heading beats a title that the page never repeats:
  title: Serverparks | Norvale
  lang: de
  markup: required
  body: |
    <h1>Rechenzentren</h1><h3>Datacenter-Park Wexcombe</h3><p>Anschlussleistung: 40 MW</p><h3>Datacenter-Park Helsinki</h3><p>Anschlussleistung: 20 MW</p>
  sites:
    - {entityType: campus, name: Datacenter-Park Wexcombe, totalPowerMw: 40}
    - {entityType: campus, city: Helsinki, countryIso2: FI, totalPowerMw: 20}
