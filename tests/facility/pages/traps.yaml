other locations with figures and addresses:
  title: Bristol Data Centre | Norvale
  body: |
    <h1>Bristol Data Centre</h1><p>A 5MW data centre that serves the South West with secure and well-connected colocation.</p>
    <h2>Explore our other data centres</h2>
    <div><h3>Swindon</h3><p>12MW IT load</p><p>3 Mill Lane, Swindon, SN5 7XW</p></div>
    <div><h3>Exeter</h3><p>2MW IT load</p><p>PUE 1.4</p></div>
  sites:
    - {city: Bristol, countryIso2: GB, statedMw: 5}

sister sites under no heading:
  title: MAN1 Manchester | Norvale
  body: |
    <h1>MAN1 Manchester</h1><p>MAN1 delivers 8MW of IT load and is linked by dark fibre to MAN2, which offers 20MW of IT load.</p>
    <div><h3>MAN2</h3><p>20MW</p><p>IT load</p><p>9,000 m²</p><p>White space</p><p>1 Quay Road, Salford, M50 3SP</p></div>
    <div><h3>LIV1</h3><p>4MW</p><p>IT load</p></div>
  sites:
    - {code: MAN1, city: Manchester, countryIso2: GB, itCapacityMw: 8}

the company's figures:
  title: Warsaw Data Center | Norvale
  body: |
    <h1>Warsaw Data Center</h1><p>The facility provides 6,000 m² of colocation space, a short drive from the centre of the city.</p>
    <p>With 450MW of IT capacity across our European platform and a portfolio PUE of 1.4, we are ready for your growth.</p>
    <h2>Norvale in numbers</h2><div><div><p>450MW</p><p>IT capacity</p></div><div><p>9</p><p>Countries</p></div></div>
  sites:
    - {city: Warsaw, countryIso2: PL, technicalSpaceSqm: 6000}

a building on a larger campus:
  title: Tulsa TUL2 | Norvale
  body: |
    <h1>TUL2</h1><p>TUL2 is part of our 120-acre Tulsa campus, which has 300MW of critical IT load and its own 400MW substation.</p>
    <p>The building offers 36MW of critical IT load in 220,000 square feet of data hall space. The industry average PUE is 1.58.</p>
    <p>700 N Osage Parkway, Tulsa, Oklahoma 74116</p>
  sites:
    - {entityType: facility, code: TUL2, city: Tulsa, postalCode: "74116", countryIso2: US, itCapacityMw: 36, technicalSpaceSqm: 20439, siteAreaHa: null}

plant that is also measured in megawatts:
  title: Spokane Data Center | Norvale
  body: |
    <h1>Spokane Data Center</h1><p>812 E Cedar Ave, Spokane, WA 99202</p>
    <ul><li>4.5 MW of generator capacity<li>UPS capacity of 3 MW<li>1.2MW rooftop solar array<li>15 kW/cabinet<li>2 MW available now
    <li>Heat reuse: 2MW<li>Office space: 5,000 sq ft<li>32,000 sq ft of raised floor</ul>
  sites:
    - {city: Spokane, postalCode: "99202", countryIso2: US, technicalSpaceSqm: 2973}

the head office in json-ld and in the text:
  title: Frankfurt West | Norvale
  head: |
    <script type="application/ld+json">{"@type": "LocalBusiness", "name": "Norvale Data Centres",
    "address": {"addressLocality": "London", "postalCode": "EC2A 4NE"}, "geo": {"latitude": 51.5221, "longitude": -0.0812}}</script>
  body: |
    <h1>Frankfurt West</h1><p>This hyperscale data centre offers 31MW of IT power and is designed to grow with our customers.</p>
    <h2>Talk to us</h2><p>Head office</p><p>8 Example Street, London, EC2A 4NE</p>
    <p>Our team would be glad to hear about your plans and to arrange a tour at a time that suits you.</p>
  sites:
    - {city: Frankfurt, countryIso2: DE, itCapacityMw: 31}

the office is in the same city:
  title: London East | Norvale
  body: |
    <h1>London East</h1><p>In the heart of London's Docklands, this data centre has a total area of 58,000 sq m and a utility supply of 87MVA.</p>
  footer: |
    <footer><p>Contact</p><p>8 Example Street</p><p>London EC2A 4NE</p><p>© 2026 Norvale</p></footer>
  sites:
    - {city: London, countryIso2: GB, buildingSqm: 58000}

today and at full build:
  title: Madrid MAD1 | Norvale
  body: |
    <h1>Madrid MAD1</h1><p>The data center currently provides 10MW of IT capacity, expandable to 45MW, in a 14,000 m² building.</p>
  sites:
    - {code: MAD1, city: Madrid, countryIso2: ES, itCapacityMw: 10, capacityStage: live, plannedPowerMw: 45, buildingSqm: 14000}

only a full-build figure:
  title: Abilene, Texas Campus | Norvale
  body: |
    <h1>Abilene, Texas Campus</h1><p>At full build-out, the 400-acre campus will deliver 1.2GW of critical IT load. Phase 1 will offer 200MW of IT load.</p>
  sites:
    - {entityType: campus, city: Abilene, regionName: Texas, countryIso2: US, itCapacityMw: 1200, capacityStage: full_build, siteAreaHa: 161.9}

under construction:
  title: Milan MXP2 | Norvale
  body: |
    <h1>Milan MXP2</h1><p>Under construction</p><p>32MW</p><p>IT capacity</p><p>Q3 2027</p><p>Ready for service</p>
    <p>Via Esempio 12, 20019 Settimo Milanese (MI), Italy</p><p>This data center is built for operational excellence and for the lowest use of water.</p>
  sites:
    - {code: MXP2, city: Settimo Milanese, postalCode: "20019", countryIso2: IT, itCapacityMw: 32, status: under_construction, capacityStage: under_construction, expectedOpening: 2027-Q3}

a scheme with planning permission:
  title: Fenmoor Tech Park - Norvale
  path: /fenmoor-tech-park
  body: |
    <h1>Fenmoor Tech Park</h1><p>Fenmoor Tech Park is a proposed data centre campus near Doncaster, on 76 hectares of former industrial land.</p>
    <p>IT Load</p><p>384MW</p><p>Gross external area</p><p>309,000 sqm</p><p>Investment</p><p>£3bn</p>
  sites:
    - {entityType: campus, countryIso2: GB, itCapacityMw: 384, buildingSqm: 309000, status: planning, capacityStage: planned, siteAreaHa: 76}

two figures that disagree:
  title: Lyon LYS1 | Norvale
  body: |
    <h1>Lyon LYS1</h1><p>IT capacity: 12MW</p><p>Technical space: 4,000 m²</p><p>Critical load: 15MW</p>
  sites:
    - {code: LYS1, city: Lyon, countryIso2: FR, technicalSpaceSqm: 4000}

a figure for each hall:
  title: Reno RNO1 | Norvale
  body: |
    <h1>Reno, NV: RNO1</h1><p>Each of the six data halls provides 6MW of IT load, for a total of 36MW of IT load in a 310,000-square-foot data center.</p>
  sites:
    - {code: RNO1, city: Reno, countryIso2: US, itCapacityMw: 36, buildingSqm: 28800}

roads and standards are not codes:
  title: Hemel Hempstead Data Centre | Norvale
  body: |
    <h1>Hemel Hempstead Data Centre</h1><p>Minutes from the M1 and M25, the site holds SOC2 and ISO27001 and has FM200 suppression and 7.2MW of IT power.</p>
    <p>Maple Way, Hemel Hempstead, HP2 7DF</p><p>Our engineers are on hand at all hours, and the site is served by Tier 1 and Tier 2 carriers.</p>
  sites:
    - {city: Hemel Hempstead, postalCode: HP2 7DF, countryIso2: GB, itCapacityMw: 7.2, tier: null}

an index of sites:
  title: Data Centres in the UK | Norvale
  path: /locations/uk
  body: |
    <h1>Our UK data centres</h1><p>Choose from three carrier-neutral sites, with 60MW of IT capacity between them.</p>
    <div><h3>LON1</h3><p>20MW IT load</p><p>1 Dock Road, London, E14 2AA</p></div>
    <div><h3>LON2</h3><p>40MW IT load</p><p>5 Mill Lane, Slough, SL1 4AA</p></div>
  sites:
    - {code: LON1, city: London, postalCode: E14 2AA, countryIso2: GB, itCapacityMw: 20}
    - {code: LON2, city: Slough, postalCode: SL1 4AA, countryIso2: GB, itCapacityMw: 40}

a country page:
  title: Germany | Norvale
  path: /locations/germany
  body: |
    <h1>Germany</h1><p>Our data centers serve the largest economy of Europe from three cities, with room to grow in each.</p>
    <div><h3>Berlin</h3><p>20MW IT load</p></div><div><h3>Munich</h3><p>9MW IT load</p></div><div><h3>Hamburg</h3><p>6MW IT load</p></div>
  sites:
    - {name: Berlin, city: Berlin, countryIso2: DE, itCapacityMw: 20}
    - {name: Munich, city: Munich, countryIso2: DE, itCapacityMw: 9}
    - {name: Hamburg, city: Hamburg, countryIso2: DE, itCapacityMw: 6}

a product page:
  title: Colocation | Norvale
  path: /colocation
  body: |
    <h1>Colocation</h1><p>From a single rack to a hall with 5MW of IT load, our data centres have the room that you need.</p>
  sites: []

a press release:
  title: Norvale opens 40MW data centre in Leeds | Norvale
  path: /norvale-opens-leeds
  body: |
    <h1>Norvale opens 40MW data centre in Leeds</h1><p>The LDS1 data centre at 4 Mill Road, Leeds, LS10 1AB offers 40MW of IT load.</p>
  sites: []

a page that was not found:
  title: Leeds LDS9 | Norvale
  body: |
    <h1>Sorry, we can't find that page</h1><p>It may have moved. You could try our LDS1 data centre in Leeds, which has 40MW of IT load.</p>
  sites: []

the other buildings of its campus:
  title: Norvale North | London | Norvale
  body: |
    <h1>Norvale North</h1><p>Norvale North is a purpose-built data centre with 9,700m² of colocation space, fed by the campus's own substation.</p>
    <p>Norvale North and Norvale East together offer 30MW of IT load to the carriers and clouds that meet here.</p>
    <p>Coordinates: 51.5112, -0.0021</p><h2>Norvale East</h2><p>8,000m² of colocation space</p>
  sites:
    - {entityType: facility, city: London, countryIso2: GB, technicalSpaceSqm: 9700, lat: 51.5112, lng: -0.0021}

a service in a city:
  title: High Density Colocation London | Norvale
  path: /solutions/high-density-london
  body: |
    <h1>High Density Colocation London</h1><p>Our data centres support up to 100kW per rack, with liquid cooling on request.</p>
  sites: []

headlines and teasers with no heading over them:
  title: Turin | Norvale
  body: |
    <h1>Turin</h1><p>The three-storey, 27MW data centre stands beside the city's ring road and is cooled without water.</p>
    <p>Bicycle racks</p><p>Native planting</p><p>Car charging</p><p>Showers</p><p>Canteen</p><p>Frankfurt</p><p>40MW</p>
    <p>Ground broken on 30,000 sqm facility in Oslo</p><p>12 March 2026</p><p>Norvale and Acme agree a 15MW deal</p>
  sites:
    - {city: Turin, countryIso2: IT, statedMw: 27}

the company's own figures, and its office below them:
  title: Enfield LDN1 | Norvale
  body: |
    <h1>LDN1</h1><p>LDN1 is located in Enfield, twelve miles from the centre of London, and has 4MW of IT load.</p>
    <p>About Norvale</p><p>Norvale is a family business that looks after 400,000 m² of data centre space for its customers.</p>
    <p>We are working towards an estate-wide PUE of 1.3.</p>
  footer: <p>First name</p><p>Norvale</p><p>8 Example Street</p><p>London EC2A 4NE</p><p>95 data centres and 1.7GW of IT load</p><p>© 2026</p>
  sites:
    - {code: LDN1, city: Enfield, countryIso2: GB, itCapacityMw: 4}

a potential figure set out above today's:
  title: Turin TRN1 | Norvale
  body: |
    <h1>Turin TRN1</h1><p>The data centre stands beside the city's ring road, and has 22 MW of existing power for its customers.</p>
    <p>Potential power: 60 MW</p>
  sites:
    - {code: TRN1, city: Turin, countryIso2: IT, statedMw: 22, capacityStage: live, plannedPowerMw: 60}

a range of PUEs, and a telephone exchange's code:
  title: Ocala Data Center | Norvale
  body: |
    <h1>Ocala Data Center</h1><p>Norvale’s OCF1 runs at a PUE between 1.2 and 1.4, depending on the season and on its load.</p>
    <p>12 Juniper Road, Ocala, FL 34470</p><p>CLLI: OCALFL72</p><p>IT load: 2MW</p>
  sites:
    - {code: OCF1, city: Ocala, postalCode: "34470", countryIso2: US, itCapacityMw: 2}
