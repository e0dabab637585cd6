# Pages whose heading, title or address is not where one would look first.

the address above the heading:
  title: Tulsa TUL1 | Norvale
  body: |
    <main><p>30 Juniper Road, Tulsa, OK 74103</p><h1>Tulsa TUL1</h1><p>IT load: 2MW</p></main>
  sites:
    - {code: TUL1, city: Tulsa, postalCode: "74103", countryIso2: US, itCapacityMw: 2}

the address in an aside:
  title: Northern Virginia NVA1 | Norvale
  body: |
    <main><h1>Northern Virginia NVA1</h1><p>IT load: 2MW</p></main><aside><h3>Site address</h3><p>100 Alder Drive, Ashburn, VA 20147</p></aside>
  sites:
    - {code: NVA1, city: Ashburn, postalCode: "20147", countryIso2: US, itCapacityMw: 2}

the facts in an aside:
  title: Tulsa TUL1 | Norvale
  body: |
    <main><h1>Tulsa TUL1</h1><p>The data center has 20,000 sq ft of raised floor, and is staffed at all hours of the day.</p></main>
    <aside><h3>Quick facts</h3><p>IT load: 2MW</p><p>30 Juniper Road, Tulsa, OK 74103</p></aside>
  sites:
    - {code: TUL1, city: Tulsa, postalCode: "74103", countryIso2: US, itCapacityMw: 2, technicalSpaceSqm: 1858}

the address in a card's footer:
  title: Tulsa TUL1 | Norvale
  body: |
    <h1>Tulsa TUL1</h1><div class="card"><p>IT load: 2MW</p><footer>820 Alder Parkway, Owasso, OK 74055</footer></div>
  sites:
    - {code: TUL1, city: Owasso, postalCode: "74055", countryIso2: US, itCapacityMw: 2}

the address under the company's name in structured data:
  title: Galway GWY1 | Norvale
  head: |
    <script type="application/ld+json">{"@type": "LocalBusiness", "name": "Norvale", "geo": {"latitude": 53.2911, "longitude": -9.0012},
    "address": {"streetAddress": "4 Example Road", "addressLocality": "Galway", "postalCode": "H91 X2Y3", "addressCountry": "IE"}}</script>
  body: |
    <h1>Galway GWY1</h1><p>IT load: 2MW</p>
  sites:
    - {code: GWY1, city: Galway, postalCode: H91 X2Y3, countryIso2: IE, itCapacityMw: 2, lat: 53.2911, lng: -9.0012}

metadata left over from another site's page:
  title: Reno RNO1 | Norvale
  head: |
    <meta name="description" content="Reno RNO1 offers 40MW of IT load."><meta name="geo.position" content="39.5296;-119.8138">
  body: |
    <h1>Tulsa TUL1</h1><p>30 Juniper Road, Tulsa, OK 74103</p><p>White space: 900 m²</p>
  sites:
    - {code: TUL1, city: Tulsa, postalCode: "74103", countryIso2: US, technicalSpaceSqm: 900}

the same title on every page, and no main heading:
  title: Norvale - Data Centers and Colocation
  body: |
    <h2>Tulsa Data Center</h2><p>30 Juniper Road, Tulsa, OK 74103</p><h2>Specifications</h2><p>IT load: 2MW</p>
  sites:
    - {name: Tulsa Data Center, city: Tulsa, postalCode: "74103", countryIso2: US, itCapacityMw: 2}

only the operator's name for a title:
  title: Norvale
  body: |
    <div class="title">Kestrel Park</div><p>Kestrel Park is a carrier-neutral data centre in Swindon, built for the most demanding of customers.</p>
    <p>IT load: 2MW</p><p>3 Mill Lane, Swindon, SN5 7XW</p>
  sites:
    - {name: Kestrel Park, city: Swindon, postalCode: SN5 7XW, countryIso2: GB, itCapacityMw: 2}

one site on the home page:
  title: Home - Norvale
  path: /
  body: |
    <h1>Secure. Reliable. Local.</h1><p>Norvale is a purpose-built Tier III data centre located in Toowoomba, Queensland, far from floods and fires.</p>
    <h2>The facility</h2><ul><li>2,400 m² of data hall space<li>6 MW of IT load<li>N+1 cooling</ul>
  footer: <footer><p>Contact</p><p>12 Wattle Road, Toowoomba QLD 4350</p><p>© 2026 Norvale</p></footer>
  sites:
    - {name: Norvale, city: Toowoomba, countryIso2: AU, technicalSpaceSqm: 2400, itCapacityMw: 6}

a home page with only the company's figures:
  title: Norvale | Data centers for the AI age
  path: /
  body: |
    <h1>Build on solid ground</h1><p>We design, build and run data centers for the largest technology companies in the world.</p>
    <div><p>1,200 MW</p><p>IT capacity</p></div><div><p>400,000 m²</p><p>White space</p></div>
  sites: []

our data center:
  title: Rechenzentrum | Norvale GmbH
  lang: de
  body: |
    <h1>Unser Rechenzentrum</h1><p>Unser eigenes Rechenzentrum in Hallstadt bei Bamberg bietet Ihren Servern ein sicheres Zuhause.</p>
    <ul><li>1.400 m² Rechenzentrumsfläche<li>2 MW Anschlussleistung<li>PUE von 1,3<li>Notstromdiesel mit 2.500 kVA</ul>
  sites:
    - {city: Hallstadt, countryIso2: DE, technicalSpaceSqm: 1400, totalPowerMw: 2, pue: 1.3}

thousands in a tile over its unit:
  title: Tulsa TUL1 | Norvale
  body: |
    <h1>Tulsa TUL1</h1><div><h3>Square Feet of Raised Floor</h3><p>250 K</p></div><div><h3>Megawatts</h3><p>36</p></div>
  sites:
    - {code: TUL1, city: Tulsa, countryIso2: US, technicalSpaceSqm: 23226, statedMw: 36}

a comma for thousands in mexico:
  lang: es-MX
  title: Campus Querétaro | Norvale
  body: |
    <h1>Campus Querétaro</h1><p>Capacidad de TI: 1,200 MW</p>
  sites:
    - {entityType: campus, city: Querétaro, countryIso2: MX, itCapacityMw: 1200}

a comma for decimals in sweden:
  lang: sv
  title: Gävle GVX1 | Norvale
  body: |
    <h1>Gävle GVX1</h1><p>IT load: 1,250 MW</p>
  sites:
    - {code: GVX1, city: Gävle, countryIso2: SE, itCapacityMw: 1.25}

a longer code is no building of a shorter one:
  title: London LON1 | Norvale
  body: |
    <h1>London LON1</h1><p>IT load: 4MW</p><p>Customers who need more room can choose LON10, which has 30 MW of IT load and opened last year.</p>
  sites:
    - {entityType: facility, code: LON1, city: London, countryIso2: GB, itCapacityMw: 4}

a block of the company's numbers:
  title: Tulsa Data Center | Norvale
  body: |
    <h1>Tulsa Data Center</h1><p>30 Juniper Road, Tulsa, OK 74103</p><h2>By the numbers</h2>
    <div><p>191 MW</p><p>Capacity</p></div><div><p>12</p><p>Data centers</p></div><div><p>100%</p><p>Uptime</p></div>
  sites:
    - {city: Tulsa, postalCode: "74103", countryIso2: US}

a portuguese page:
  lang: pt-BR
  title: Data Center Fortaleza | Norvale
  body: |
    <h1>Data Center FOR1</h1><p>Localizado em Fortaleza, o data center conta com 4,5 MW de capacidade de TI e 9.000 m² de área construída.</p>
    <p>Endereço: Av. Exemplo, 1200 - Praia do Futuro, Fortaleza - CE, 60183-000</p>
  sites:
    - {code: FOR1, city: Fortaleza, postalCode: 60183-000, countryIso2: BR, itCapacityMw: 4.5, buildingSqm: 9000}

an indian specification sheet:
  title: Norvale Navi Mumbai Data Center | Tier IV
  body: |
    <h1>NM1 Data Center, Navi Mumbai</h1><h2>Key Highlights</h2><ul><li>8.2 lakh sq. ft. built-up area<li>7,200 rack capacity<li>50 MW IT power<li>PUE &lt; 1.5
    <li>110 kV on-site substation<li>48 hours of fuel</ul>
  sites:
    - {code: NM1, city: Navi Mumbai, countryIso2: IN, buildingSqm: 76180, rackCount: 7200, itCapacityMw: 50, pue: 1.5}

plant under its own heading:
  title: Omaha Data Center | Norvale
  body: |
    <h1>Omaha Data Center</h1><h3>Building</h3><ul><li>Total size: 80,000 sq. ft.<li>Raised floor: 30,000 sq. ft.</ul>
    <h3>Generators</h3><ul><li>Total capacity: 9 MW<li>Fuel for 72 hours</ul><h3>Cooling</h3><ul><li>5 MW capacity</ul>
  sites:
    - {city: Omaha, countryIso2: US, buildingSqm: 7432, technicalSpaceSqm: 2787}

an address in labelled parts:
  title: DC Graz | Norvale
  body: |
    <h1>Data Center Graz</h1><table><tr><td>Street<td>Beispielgasse 4<tr><td>Postal code<td>8020<tr><td>City<td>Graz<tr><td>Country<td>Austria
    <tr><td>IT area<td>900 m²</table>
  sites:
    - {city: Graz, postalCode: "8020", countryIso2: AT, technicalSpaceSqm: 900}

a heading in two lines, with a slogan:
  title: Colocation in Manchester | Tier 3 Data Centre | Norvale
  body: |
    <h1>Manchester colocation you can rely on, day and night</h1>
    <p>Our 25,000 sq ft facility in Salford has a 6MW power supply and room for 800 racks, with a PUE of less than 1.3.</p>
  sites:
    - {city: Salford, countryIso2: GB, buildingSqm: 2323, totalPowerMw: 6, rackCount: 800, pue: 1.3}

a project's page:
  title: Project Heron - Norvale
  path: /projects/heron
  body: |
    <h1>Project Heron</h1><p>Norvale is proposing a data centre campus on land north of Mill Lane, Didcot, Oxfordshire, beside the old power station.</p>
    <p>The scheme would provide up to 96MW of IT load in two buildings, with a gross external area of 84,000 sqm.</p>
  sites:
    - {entityType: campus, city: Didcot, countryIso2: GB, itCapacityMw: 96, buildingSqm: 84000}

a value and its label across a table of two stages:
  title: Leeds LDS1 | Norvale
  body: |
    <h1>Leeds LDS1</h1><table><tr><th>Specification<th>Current<th>Full build<tr><td>IT load<td>6 MW<td>18 MW<tr><td>White space<td>2,000 m²<td>6,000 m²</table>
  sites:
    - {code: LDS1, city: Leeds, countryIso2: GB, itCapacityMw: 6, capacityStage: live, plannedPowerMw: 18, technicalSpaceSqm: 2000}

halls are no sites:
  title: Leeds Data Centre | Norvale
  body: |
    <h1>Leeds Data Centre</h1><p>Total IT load: 6 MW</p><h3>DH1</h3><p>IT load: 2 MW</p><p>White space: 700 m²</p><h3>DH2</h3><p>IT load: 4 MW</p><p>White space: 900 m²</p>
  sites:
    - {entityType: facility, city: Leeds, countryIso2: GB, itCapacityMw: 6}

power that is available at the site:
  title: Quincy Data Center | Norvale
  body: |
    <h1>Quincy, WA Data Center</h1><p>Power available to site: 20 MW</p><p>The 120,000-square-foot building sits on 14 acres, two miles from the dam's substation.</p>
  sites:
    - {city: Quincy, countryIso2: US, totalPowerMw: 20, buildingSqm: 11148}

advertising is no name:
  title: Home - Norvale Data Centre
  path: /
  body: |
    <p>The Norvale Data Centre is a purpose-built facility located in Toowoomba, Queensland, far from floods and fires.</p>
    <h3>Biggest Facility</h3><p>It offers 9,000 m² over three levels, with 4,000 m² of raised floor for the systems of our customers.</p>
  sites:
    - {name: Norvale Data Centre, city: Toowoomba, countryIso2: AU, buildingSqm: 9000, technicalSpaceSqm: 4000}

a one-site operator's page of specifications:
  title: Technical Facts
  body: |
    <h1>Technical Facts</h1><p>Data hall space: 800 m²</p><p>PUE: 1.3</p>
  sites:
    - {name: Norvale, technicalSpaceSqm: 800, pue: 1.3}

a name that is also a town far away:
  title: Orion Data Center | Norvale
  body: |
    <h1>Orion Data Center</h1><p>IT load: 2MW</p>
  sites:
    - {name: Orion Data Center, itCapacityMw: 2}

a site's page that its builder marks as an article:
  title: Secure and Connected Colocation at Our Tulsa Data Center Today | Norvale
  head: |
    <script type="application/ld+json">{"@type": "BlogPosting"}</script><meta property="article:published_time" content="2024-01-01">
  markup: required
  body: |
    <h1>Tulsa Data Center</h1><p>IT load: 2MW</p>
  sites:
    - {name: Tulsa Data Center, city: Tulsa, countryIso2: US, itCapacityMw: 2}

a famous town's namesake:
  title: Dublin Data Center | Norvale
  body: |
    <h1>Dublin Data Center</h1><p>Our Dublin facility serves the businesses of central Ohio, at all hours of the day and night.</p><p>IT load: 2 MW</p>
  sites:
    - {city: Dublin, countryIso2: US, itCapacityMw: 2}

a plain name over the only address:
  title: Norvale | Data Centres
  path: /site.php?id=1
  markup: required
  body: |
    <h1>Data Centres</h1><h2>Harbour Point</h2><p>4 Fable Quay, Bristol, BS1 6QF, United Kingdom</p>
    <ul><li>IT capacity: 12 MW</li></ul>
  sites:
    - {name: Harbour Point, address: 4 Fable Quay, city: Bristol, postalCode: BS1 6QF, countryIso2: GB, itCapacityMw: 12}
