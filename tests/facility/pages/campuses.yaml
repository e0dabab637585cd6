a section for each building:
  title: Harwick Campus | Norvale
  body: |
    <h1>Harwick Campus</h1><p>Located in Basildon, our 15-acre campus offers 40MW of IT load across three data centres, with a PUE of 1.2.</p>
    <p>Address</p><p>Pipps Hill Road, Basildon, SS14 3BS</p>
    <ul><li>NLON-01<li>NLON-02<li>NLON-03</ul>
    <h2>NLON-01</h2><p>Operational</p><p>IT load: 10MW</p><p>Technical space: 3,400m²</p>
    <h2>NLON-02</h2><p>Under construction</p><p>IT load: 12MW</p><p>Technical space: 3,900m²</p>
    <h2>NLON-03</h2><p>Planned</p><p>IT load: 18MW</p>
  sites:
    - {entityType: campus, city: Basildon, postalCode: SS14 3BS, countryIso2: GB, itCapacityMw: 40, pue: 1.2}
    - {key: "norvale:nlon-01", code: NLON-01, pue: 1.2, city: Basildon, postalCode: SS14 3BS, countryIso2: GB, itCapacityMw: 10, technicalSpaceSqm: 3400, status: operational}
    - {code: NLON-02, pue: 1.2, city: Basildon, postalCode: SS14 3BS, countryIso2: GB, itCapacityMw: 12, technicalSpaceSqm: 3900, status: under_construction, capacityStage: under_construction}
    - {code: NLON-03, pue: 1.2, city: Basildon, postalCode: SS14 3BS, countryIso2: GB, itCapacityMw: 18, status: planning, capacityStage: planned}

a column for each building:
  title: Mesa, Arizona Campus (AZA1) | Norvale
  body: |
    <h1>Mesa, Arizona Campus (AZA1)</h1><table><tr><th><th>AZA1A<th>AZA1B<th>Total
    <tr><th>Critical IT load<td>24 MW<td>48 MW<td>72 MW<tr><th>Building size<td>180,000 SF<td>360,000 SF<td>540,000 SF</table>
  sites:
    - {key: "norvale:aza1", entityType: campus, code: AZA1, city: Mesa, countryIso2: US, itCapacityMw: 72, buildingSqm: 50168}
    - code: AZA1A
      city: Mesa
      countryIso2: US
      itCapacityMw: 24
      buildingSqm: 16723
      relations: [{predicate: campus, target: "norvale:aza1", method: "reader:section", quote: "Mesa, Arizona Campus (AZA1)"}]
    - {code: AZA1B, city: Mesa, countryIso2: US, itCapacityMw: 48, buildingSqm: 33445}

a row for each building:
  title: Gävle Campus | Norvale
  body: |
    <h1>Gävle Campus</h1><table><tr><th>Building<th>IT power (MW)<th>White space (m²)
    <tr><td>GVX1<td>8<td>2,600<tr><td>GVX2<td>16<td>5,200</table>
  sites:
    - {entityType: campus, city: Gävle, countryIso2: SE}
    - {code: GVX1, city: Gävle, countryIso2: SE, itCapacityMw: 8, technicalSpaceSqm: 2600}
    - {code: GVX2, city: Gävle, countryIso2: SE, itCapacityMw: 16, technicalSpaceSqm: 5200}

buildings told in sentences:
  title: Canberra Campus | Norvale
  body: |
    <h1>Canberra Campus</h1><p>The campus has two secure data centres. CBR1 provides 9MW of IT load, while CBR2 offers 21MW of IT load.</p>
  sites:
    - {entityType: campus, city: Canberra, countryIso2: AU}
    - {code: CBR1, city: Canberra, countryIso2: AU, itCapacityMw: 9}
    - {code: CBR2, city: Canberra, countryIso2: AU, itCapacityMw: 21}

a range of codes shares its figures:
  title: "Plano, TX: PLN1-PLN4 | Norvale"
  body: |
    <h1>Plano, TX</h1><h3>PLN1-PLN4</h3><p>3100 Juniper Road, Plano, TX 75074</p>
    <div><h3>400,000 sq. ft.</h3><p>Technical IT Space</p></div><div><h3>64 MW</h3><p>Total IT Capacity</p></div>
  sites:
    - {entityType: campus, code: PLN1-PLN4, city: Plano, postalCode: "75074", countryIso2: US, itCapacityMw: 64, technicalSpaceSqm: 37161}

one building live and one not:
  title: Dublin Campus | Norvale
  body: |
    <h1>Dublin (DUB01)</h1><p>A 54MW data centre campus on the western edge of the city, close to the main fibre routes.</p>
    <p>Building 1 (14MW) is fully operational, and Building 2 (40MW) is currently under construction.</p>
  sites:
    - {entityType: campus, code: DUB01, city: Dublin, countryIso2: IE, statedMw: 54, liveCapacityMw: 14, capacityStage: full_build}

cards that lead to the buildings' own pages:
  markup: required
  title: Quincy Campus | Norvale
  body: |
    <h1>Quincy, Washington Campus</h1><p>60 MW of critical power</p>
    <a href="/qcy1"><h3>QCY1</h3><p>20 MW of critical power</p></a>
    <div><h3><a href="/qcy2">QCY2</a></h3><p>40 MW of critical power</p></div>
  sites:
    - {entityType: campus, city: Quincy, countryIso2: US, itCapacityMw: 60}
    - {code: QCY1, city: Quincy, countryIso2: US, itCapacityMw: 20, website: "https://norvale.example/qcy1"}
    - {code: QCY2, city: Quincy, countryIso2: US, itCapacityMw: 40, website: "https://norvale.example/qcy2"}

buildings with numbers and no codes:
  title: Paris 5 & 6 Data Centre | Norvale
  body: |
    <h1>Paris 5 &amp; 6 Data Centre</h1><p>52MW</p><p>of IT Power</p>
    <p>Two data centres are planned on our Paris Massy Campus. Next door, Paris 4 has 30MW of IT power.</p>
    <p>Paris 5 will have 8 x 1,000m2 halls and 20MW of IT power.</p><p>Paris 6 will have 32MW of IT power.</p><p>1.3 design PUE</p>
    <p>Whatever your plans, our team would be glad to talk them through with you and to arrange a visit.</p>
    <div><h3>Mumbai</h3><p>Our largest site in India delivers 134MW of IT power to its customers in the cloud business.</p><p>Find out more</p></div>
  sites:
    - {entityType: campus, city: Massy, countryIso2: FR, itCapacityMw: 52, pue: 1.3, status: planning, capacityStage: planned}
    - {key: "norvale:paris-5", name: Paris 5, city: Massy, countryIso2: FR, itCapacityMw: 20, capacityStage: planned, pue: 1.3}
    - {name: Paris 6, city: Massy, countryIso2: FR, itCapacityMw: 32, capacityStage: planned, pue: 1.3}

buildings named for the compass:
  title: Amsterdam | Norvale
  body: |
    <h1>Amsterdam</h1><p>Our Amsterdam campus has two data centres, Amsterdam East and Amsterdam West, a short walk from each other.</p>
    <h2>Amsterdam East</h2><p>Total area 41,000 sq m</p><p>Six data halls of 2,000 sq m</p><h2>Amsterdam West</h2><p>Total area 28,000 sq m</p>
  sites:
    - {entityType: campus, city: Amsterdam, countryIso2: NL}
    - {name: Amsterdam East, city: Amsterdam, countryIso2: NL, buildingSqm: 41000}
    - {name: Amsterdam West, city: Amsterdam, countryIso2: NL, buildingSqm: 28000}

buildings that add up to the campus's IT load:
  title: Luton | Norvale
  body: |
    <h1>Luton</h1><p>When fully completed, the Luton campus will support an IT load of 30MW, and it could eventually reach 90MW.</p>
    <p>NLTN-01 (12MW Operational) NLTN-02 (18MW Planned)</p>
  sites:
    - {entityType: campus, city: Luton, countryIso2: GB, itCapacityMw: 30, capacityStage: full_build, plannedPowerMw: 90}
    - {code: NLTN-01, city: Luton, countryIso2: GB, itCapacityMw: 12, capacityStage: live}
    - {code: NLTN-02, city: Luton, countryIso2: GB, itCapacityMw: 18, capacityStage: planned}

a list of buildings and their total in one sentence:
  title: Wycombe Campus | Norvale
  body: |
    <h1>Wycombe Campus</h1><p>Iver, Buckinghamshire</p>
    <p>The campus has WYC1 (9.5MW) and WYC2 (22.5MW), with a total IT load of 32MW, in two buildings totalling 20,000 sqm.</p>
  sites:
    - {entityType: campus, city: Iver, countryIso2: GB, itCapacityMw: 32, buildingSqm: 20000}
    - {code: WYC1, city: Iver, countryIso2: GB, itCapacityMw: 9.5}
    - {code: WYC2, city: Iver, countryIso2: GB, itCapacityMw: 22.5}

buildings known only by number:
  title: Didcot Campus | Norvale
  body: |
    <h1>Didcot Campus</h1><p>Our data centre campus in Didcot, Oxfordshire stands beside the railway and a new substation.</p>
    <h2>Building 1</h2><p>IT load: 20MW</p><h2>Building 2</h2><p>IT load: 44MW</p><p>Campus total IT load: 64MW</p>
  sites:
    - {entityType: campus, city: Didcot, countryIso2: GB, itCapacityMw: 64}
    - {name: Didcot Campus Building 1, city: Didcot, countryIso2: GB, itCapacityMw: 20}
    - {name: Didcot Campus Building 2, city: Didcot, countryIso2: GB, itCapacityMw: 44}

buildings that share a name of two words:
  title: Milton Keynes Campus | Norvale
  body: |
    <h1>Milton Keynes Campus</h1><h2>Milton Keynes 1</h2><p>IT load: 7MW</p><h2>Milton Keynes 2</h2><p>IT load: 9MW</p>
  sites:
    - {entityType: campus, city: Milton Keynes, countryIso2: GB}
    - {name: Milton Keynes 1, city: Milton Keynes, countryIso2: GB, itCapacityMw: 7}
    - {name: Milton Keynes 2, city: Milton Keynes, countryIso2: GB, itCapacityMw: 9}

phases are no buildings:
  title: Swindon Campus | Norvale
  body: |
    <h1>Swindon Campus</h1><p>Located in Swindon, the campus offers 90MW of IT load to customers who need room to grow.</p>
    <h2>Phase 1</h2><p>IT load: 30MW</p><h2>Phase 2</h2><p>IT load: 60MW</p>
  sites:
    - {entityType: campus, city: Swindon, countryIso2: GB, itCapacityMw: 90}

a city's sites, each in full:
  title: Tulsa Data Centers | Norvale
  body: |
    <h1>Tulsa Data Centers</h1><p>We run two facilities in the area, which are joined by dark fiber and staffed day and night.</p>
    <h3>TUL1</h3><p>30 Juniper Road, Tulsa, OK 74103</p><p>6 MW critical power</p>
    <h3>TUL2</h3><p>820 Alder Parkway, Owasso, OK 74055</p><p>3 MW critical power</p>
  sites:
    - {entityType: facility, code: TUL1, city: Tulsa, postalCode: "74103", countryIso2: US, itCapacityMw: 6}
    - {entityType: facility, code: TUL2, city: Owasso, postalCode: "74055", countryIso2: US, itCapacityMw: 3}

one site under a plural title:
  title: Porto Data Centres | Norvale
  body: |
    <h1>Porto data centres</h1><p>Norvale Porto is a carrier-neutral data centre with direct access to the main fibre routes.</p>
    <p>Utility power: 18 MW</p>
  sites:
    - {city: Porto, countryIso2: PT, totalPowerMw: 18}

a map for each building:
  markup: required
  title: Gävle Campus | Norvale
  body: |
    <h1>Gävle Campus</h1><h2>GVX1</h2><p>IT load: 8MW</p><div data-lat="60.6612" data-lng="17.1021"></div>
    <h2>GVX2</h2><p>IT load: 9MW</p><div data-lat="60.6833" data-lng="17.1544"></div>
  sites:
    - {entityType: campus, city: Gävle, countryIso2: SE}
    - {code: GVX1, city: Gävle, countryIso2: SE, itCapacityMw: 8, lat: 60.6612, lng: 17.1021}
    - {code: GVX2, city: Gävle, countryIso2: SE, itCapacityMw: 9, lat: 60.6833, lng: 17.1544}
