# Invented stories, each a headline and its text divided by a bar, with what must be read from them.
# `role` is `founds`, `follows` or `none`. A field that is `null` must be left out.

# A town or a county is enough to found a project
- story: "Data center proposed for Wythe County, Virginia | Supervisors will hear the case next month"
  reads: {role: founds, county: Wythe County, regionName: Virginia}
- story: "Norvale files plans for data center in Joliet, Illinois | Few details shared"
  reads: {role: founds, operatorName: Norvale, city: Joliet, status: planning}
- story: "Township gets first look at data center plan | The Hazle Township supervisors on Tuesday heard a proposal from Norvale Development to build a data center off Route 924."
  reads: {role: founds, operatorName: Norvale Development, city: Hazle Township}
- story: "Data centre plan lodged for former power station in Didcot | Norvale has submitted an outline application to the district council."
  reads: {role: founds, operatorName: Norvale, city: Didcot, status: planning, countryIso2: GB}
- story: "Hyperscale campus on the table in Pittsylvania County | Developer Norvale wants to rezone farmland near Chatham."
  reads: {role: founds, operatorName: Norvale, county: Pittsylvania County}
- story: "Norvale sets sights on Abilene, Texas, for next data center | Company yet to reveal capacity"
  reads: {role: founds, operatorName: Norvale, city: Abilene}
- story: "Data center mooted in Hertfordshire, UK | Scheme would sit on green belt land"
  reads: {role: founds, countryIso2: GB}
- story: "New data centre proposed in County Meath, Ireland | Plans have been lodged with the council"
  reads: {role: founds, countryIso2: IE, county: County Meath}
- story: "Norvale to turn former paper mill in Jay, Maine, into data center | Mill closed in 2023"
  reads: {role: founds, operatorName: Norvale, city: Jay}
- story: "Rezoning sought for data center in Spotsylvania County | The applicant is Norvale Land LLC"
  reads: {role: founds, county: Spotsylvania County, status: planning}
- story: "Norvale unveils Kansas data center project | Campus will be located in De Soto, Johnson County"
  reads: {role: founds, operatorName: Norvale, city: De Soto, county: Johnson County, regionName: Kansas}
- story: "Commissioners OK data center rezoning in Coweta County | The 3-2 vote followed four hours of comment."
  reads: {role: founds, county: Coweta County, status: approved}
- story: "Norvale wins planning appeal for data center in Iver, UK | Government overturns council refusal"
  reads: {role: founds, operatorName: Norvale, city: Iver, status: approved}
- story: "Council overturns rejection of data center in Edgerton, Kansas | Project can now go ahead"
  reads: {role: founds, city: Edgerton, status: approved}
- story: "Plan to build data center on golf course approved in Dulles, Virginia | Norvale to start work next year"
  reads: {role: founds, city: Dulles, status: approved}
- story: "Application to convert office into data center in Reading, UK, refused | Councillors cite noise"
  reads: {role: founds, city: Reading, status: cancelled}

# Refusals, and what only sounds like one
- story: "Peculiar, Missouri, says no to data center | Aldermen voted unanimously"
  reads: {role: founds, city: Peculiar, status: cancelled}
- story: "Supervisors vote down data center in Louisa County | Residents packed the meeting"
  reads: {role: founds, county: Louisa County, status: cancelled}
- story: "Data center rezoning fails in Matthews, North Carolina | Board splits 3-3"
  reads: {role: founds, city: Matthews, status: cancelled}
- story: "Norvale pulls data center application in Franklin Township, Indiana | Move came minutes before vote"
  reads: {role: founds, operatorName: Norvale, city: Franklin Township, status: cancelled}
- story: "Norvale ends pursuit of data center in Caledonia, Wisconsin | Company cites community feedback"
  reads: {role: founds, operatorName: Norvale, city: Caledonia, status: cancelled}
- story: "Chandler city council unanimously rejects AI data center | The vote was 7-0 against Norvale's proposal."
  reads: {role: founds, city: Chandler, status: cancelled, operatorName: Norvale}
- story: "Planning commission recommends denial of data center in Hanover County, Virginia | Supervisors have final say"
  reads: {role: founds, county: Hanover County, status: planning}
- story: "Planners recommend refusal for Edinburgh data centre | Councillors will decide on Wednesday"
  reads: {role: founds, city: Edinburgh, status: planning}
- story: "Data center plans in Chesterton, Indiana, called off | Town says it will not support project"
  reads: {role: founds, city: Chesterton, status: cancelled}
- story: "Judge voids rezoning for Digital Gateway data center project in Prince William County | Ruling cites notice failure"
  reads: {role: founds, county: Prince William County, status: cancelled, name: Digital Gateway}
- story: "Norvale loses appeal over data center in Abbots Langley, UK | Inspector upholds refusal"
  reads: {role: founds, city: Abbots Langley, status: cancelled, operatorName: Norvale}
- story: "Tucson council votes to kill Project Blue data center | Norvale says it is disappointed"
  reads: {role: founds, city: Tucson, name: Project Blue, status: cancelled}
- story: "Residents urge council to reject data center in Bessemer, Alabama | Vote is set for next week"
  reads: {role: follows, city: Bessemer, status: null}
- story: "Council refuses to block data center in Hermantown, Minnesota | Review is complete"
  reads: {status: null}
- story: "Norvale denies it has canceled data center in Lancaster, Ohio | Work continues"
  reads: {status: null}
- story: "Judge rejects lawsuit against data center in Saline Township, Michigan | Construction can continue"
  reads: {role: follows, status: null, city: Saline Township}
- story: "Court dismisses challenge to Norvale's Ennis data centre | Campaigners had sought judicial review"
  reads: {role: follows, status: null, operatorName: Norvale, city: Ennis}
- story: "Residents drop lawsuit over Norvale data center in Festus, Missouri | Settlement reached"
  reads: {role: follows, status: null, city: Festus}
- story: "Council rejects tax break for Norvale's 300MW data center in Temple, Texas | Project will go ahead regardless"
  reads: {status: null, city: Temple}
- story: "County rejects data center moratorium in Monroe County, Georgia | Commissioners split"
  reads: {status: null, role: none}
- story: "Tenant cancels lease at Norvale's 200MW data center in Amarillo, Texas | Company seeking new customer"
  reads: {status: null}

# Pauses and revivals
- story: "Norvale puts Licking County, Ohio, data center on hold | Land will be farmed for now"
  reads: {role: founds, operatorName: Norvale, county: Licking County, status: stalled}
- story: "Work halted at Norvale's data center site in Mount Pleasant, Wisconsin | Company is reviewing designs"
  reads: {operatorName: Norvale, city: Mount Pleasant, status: stalled}
- story: "Norvale delays $1bn data center in Heath, Ohio, indefinitely | No new timeline"
  reads: {operatorName: Norvale, city: Heath, status: stalled}
- story: "Norvale says data center near Brookings, South Dakota, is unlikely to go forward | Tax bill failed"
  reads: {operatorName: Norvale, near: Brookings, status: stalled}
- story: "Norvale hits pause on data center in Temple, Texas | Redesign underway"
  reads: {operatorName: Norvale, city: Temple, status: stalled}
- story: "Norvale resumes construction of data center in Temple, Texas | Work was paused last year"
  reads: {operatorName: Norvale, city: Temple, status: under_construction}
- story: "Norvale revives canceled data center plan in Monrovia, Indiana | New application filed"
  reads: {operatorName: Norvale, city: Monrovia, status: planning}
- story: "Previously rejected data center approved in Hobart, Indiana | Council changes its mind"
  reads: {city: Hobart, status: approved}
- story: "Stalled data center project in Lufkin, Texas, finds new buyer | Norvale takes over"
  reads: {status: stalled, city: Lufkin}

# Sites that are known to be small
- story: "Norvale plans 2MW data center in Boise, Idaho | Edge site due next year"
  reads: {role: follows, plannedPowerMw: 2}
- story: "Council rejects 1MW data center in Bath, UK | Too noisy"
  reads: {role: follows, status: cancelled}
- story: "Norvale to build $8m data center in Topeka, Kansas | Ten jobs"
  reads: {role: follows}
- story: "Norvale opens 500kW Edge facility in Reno, Nevada | Data center has 40 racks"
  reads: {role: follows}

# The live part and the whole
- story: "Norvale energizes first 200MW of 1.4GW data center campus in Childress, Texas | Rest due by 2028"
  reads: {plannedPowerMw: 1400, liveCapacityMw: 200, status: under_construction}
- story: "Norvale opens first building at 300MW campus in Mesa, Arizona | The 48MW data center is fully leased"
  reads: {plannedPowerMw: 300, liveCapacityMw: 48, status: under_construction}
- story: "First phase of Norvale's 1GW Abilene data center goes live | Two buildings totaling 200MW are operational"
  reads: {plannedPowerMw: 1000, liveCapacityMw: 200, status: under_construction, operatorName: Norvale}
- story: "Norvale brings 50MW online at 400MW Ellendale data center campus in North Dakota | Second building due next year"
  reads: {plannedPowerMw: 400, liveCapacityMw: 50, status: under_construction}
- story: "Norvale launches data center in Johor, Malaysia | Site offers 20MW at launch and 150MW at full build-out"
  reads: {plannedPowerMw: 150, liveCapacityMw: 20, status: under_construction}
- story: "Norvale delivers first data hall at 250MW campus in Polk County, Florida | Handed to customer"
  reads: {plannedPowerMw: 250, liveCapacityMw: null, status: under_construction}
- story: "Norvale energizes substation at 2GW data center site in Sweetwater, Texas | Buildings to follow"
  reads: {liveCapacityMw: null, status: null}
- story: "Norvale powers up 1.2GW campus in Abilene, Texas | First two of eight data center buildings are live"
  reads: {liveCapacityMw: null, status: under_construction}
- story: "Norvale opens 30MW data center in Oslo, Norway | Facility can scale to 120MW"
  reads: {liveCapacityMw: 30}
- story: "Norvale completes initial 100MW at Lake Mariner data center campus | The New York site will total 750MW"
  reads: {plannedPowerMw: 750, liveCapacityMw: 100, status: under_construction}
- story: "Norvale launches second data center at 180MW campus in Frankfurt, Germany | New building adds 24MW"
  reads: {plannedPowerMw: 180, liveCapacityMw: 24, status: under_construction}
- story: "Norvale opens 12MW data center in Lyon, France | Facility is fully leased"
  reads: {plannedPowerMw: 12, liveCapacityMw: 12, status: operational}
- story: "Norvale's 500MW campus in Sines, Portugal, partially operational | Data center has first customer"
  reads: {liveCapacityMw: null, status: null}
- story: "Norvale completes purchase of land for 300MW data center in Temple, Texas | Deal closed"
  reads: {status: announced, plannedPowerMw: 300}
- story: "Norvale completes financing for 300MW data center in Temple, Texas | Deal closed"
  reads: {status: null, plannedPowerMw: 300}

# Buyers, sellers and prices
- story: "Norvale buys data center in Ashburn, Virginia, from Corvane for $318m | Facility is leased to Microsoft"
  reads: {role: follows, buyer: Norvale, seller: Corvane, price: 318000000 USD, tenants: [Microsoft], city: Ashburn}
- story: "Corvane sells Phoenix data center to Norvale for $90 million | 12MW facility changes hands"
  reads: {role: follows, buyer: Norvale, seller: Corvane, price: 90000000 USD, city: Phoenix, operatorName: Norvale}
- story: "Norvale pays $700m for 188-acre data center site in Prince William County, Virginia | Seller was homebuilder Corvane"
  reads: {buyer: Norvale, seller: Corvane, price: 700000000 USD, county: Prince William County}
- story: "Data center in Slough, UK, sold for £120m | Norvale acquires the site from Corvane Capital"
  reads: {buyer: Norvale, seller: Corvane Capital, price: 120000000 GBP}
- story: "Norvale to acquire Corvane in $5.2bn deal | Data center operator has 30 facilities"
  reads: {role: none, buyer: Norvale, seller: null, price: 5200000000 USD}
- story: "Corvane offloads Dallas data center | Norvale picks up facility for $45m"
  reads: {buyer: Norvale, seller: Corvane, price: 45000000 USD}
- story: "Norvale takes over 300MW data center project in Temple, Texas, from Corvane | Terms not shared"
  reads: {buyer: Norvale, seller: Corvane, plannedPowerMw: 300}
- story: "Norvale snaps up 400 acres in New Albany, Ohio, for $102m | The data center firm bought the land from Corvane Holdings"
  reads: {buyer: Norvale, seller: Corvane Holdings, price: 102000000 USD, investment: null}
- story: "Norvale closes on $65m land deal for data center in Goodyear, Arizona | The seller was Corvane Farms"
  reads: {buyer: Norvale, seller: Corvane Farms, price: 65000000 USD, investment: null}
- story: "Norvale acquires Corvane's Madrid data center for €100m | Sale-leaseback deal"
  reads: {buyer: Norvale, seller: Corvane, price: 100000000 EUR, city: Madrid}
- story: "Corvane agrees $1.2bn sale of data center business to Norvale | Deal to close in Q3"
  reads: {buyer: Norvale, seller: Corvane, price: 1200000000 USD}
- story: "Atlanta data center changes hands for $253m | Norvale bought the facility from Corvane"
  reads: {buyer: Norvale, seller: Corvane, price: 253000000 USD, city: Atlanta}
- story: "Norvale buys 300 acres in Tulsa, Oklahoma, for $2bn data center campus | Land cost $30m"
  reads: {buyer: Norvale, price: 30000000 USD}
- story: "Norvale could buy data center operator Corvane - report | Comes ahead of Corvane's $20 billion IPO"
  reads: {buyer: Norvale, price: null}
- story: "Corvane acquired by Norvale for $800m | Data center firm has six sites"
  reads: {buyer: Norvale, price: 800000000 USD, seller: null}
- story: "Norvale and Brightmoor buy Chicago data center from Corvane | $220m deal for 36MW facility"
  reads: {buyer: Norvale, seller: Corvane, price: 220000000 USD, plannedPowerMw: 36}

# Landlords and tenants
- story: "Microsoft signs 200MW lease at Norvale's campus in Abilene, Texas | Data center due live in 2027"
  reads: {role: follows, operatorName: Norvale, tenants: [Microsoft], city: Abilene}
- story: "Norvale signs CoreWeave as tenant for 250MW data center in Ellendale, North Dakota | 15-year deal worth $7bn"
  reads: {role: follows, operatorName: Norvale, tenants: [CoreWeave], plannedPowerMw: 250, investment: null}
- story: "Norvale leases 168MW Barber Lake data center to Fluidstack | Google to backstop deal"
  reads: {role: follows, operatorName: Norvale, tenants: [Fluidstack], name: Barber Lake, plannedPowerMw: 168}
- story: "Norvale inks $9.7bn deal with Microsoft for Childress, Texas, data center | 200MW of capacity over five years"
  reads: {role: follows, operatorName: Norvale, tenants: [Microsoft], city: Childress, investment: null}
- story: "Anthropic to lease Norvale's 400MW data center in Hawesville, Kentucky | 20-year term"
  reads: {role: follows, operatorName: Norvale, tenants: [Anthropic], plannedPowerMw: 400}
- story: "Norvale to build 600MW data center for Oracle in Shackelford County, Texas | Work has begun"
  reads: {role: founds, operatorName: Norvale, tenants: [Oracle]}
- story: "Meta named as tenant of Norvale's data center in Cheyenne, Wyoming | Project had been secret"
  reads: {operatorName: Norvale, tenants: [Meta]}
- story: "Norvale announces 300MW campus in Regina, Canada, names Corvane and Brightmoor as customers | Data center is pre-leased"
  reads: {operatorName: Norvale, tenants: [Corvane, Brightmoor]}
- story: "OpenAI will be anchor tenant at Norvale data center in Narvik, Norway | 230MW site"
  reads: {operatorName: Norvale, tenants: [OpenAI]}
- story: "AMD signs 25MW data center lease with Norvale in Rockdale, Texas | Chip firm may expand"
  reads: {role: follows, operatorName: Norvale, tenants: [AMD]}
- story: "Nebius signs 18MW lease with Norvale Properties at data center in Getafe, Spain | First entry in market"
  reads: {role: follows, operatorName: Norvale Properties, tenants: [Nebius]}
- story: "Norvale secures Amazon as customer for Indiana data center | 300MW lease signed at Hobart campus"
  reads: {operatorName: Norvale, tenants: [Amazon]}
- story: "Brightmoor Bank deploys GPUs at Norvale data center in Paris, France | Takes 2MW"
  reads: {role: follows, operatorName: null}
- story: "Norvale signs 15-year lease with Corvane for 100MW at its campus in Denton, Texas | Data center to be delivered in 2027"
  reads: {operatorName: Norvale, tenants: [Corvane]}

# Loans, lawsuits, power and building contracts
- story: "Norvale secures $2bn loan for Lancaster, Pennsylvania, data center | Facility is leased to CoreWeave"
  reads: {role: follows, operatorName: Norvale, tenants: [CoreWeave], city: Lancaster, investment: null}
- story: "Brightmoor lends $600m to Norvale for data center in Elk Grove Village, Illinois | 72MW project"
  reads: {role: follows, operatorName: Norvale, plannedPowerMw: 72}
- story: "Brightmoor leads $7bn financing for Norvale's Abilene data center | 1.2GW campus"
  reads: {role: follows, operatorName: Norvale, city: Abilene, plannedPowerMw: 1200}
- story: "Norvale raises $900m for Johor campus | Funds will support 150MW data center"
  reads: {role: follows, operatorName: Norvale, regionName: Johor, plannedPowerMw: 150}
- story: "Residents sue to stop Project Sail data center in Coweta County | The $17bn campus would cover 830 acres"
  reads: {role: follows, name: Project Sail, county: Coweta County, siteAreaHa: 335.89, investment: 17000000000 USD}
- story: "Lawsuit targets Norvale's $6bn data center in Festus, Missouri | Group says city broke meeting law"
  reads: {role: follows, operatorName: Norvale, city: Festus, investment: 6000000000 USD}
- story: "Sierra Club challenges air permit for Norvale data center in Southaven, Mississippi | Appeal filed"
  reads: {role: follows, operatorName: Norvale, city: Southaven}
- story: "Villagers protest against 120MW data center in Tuscany, Italy | Three halls proposed"
  reads: {role: follows, plannedPowerMw: 120, regionName: Tuscany}
- story: "Entergy to build three gas plants for Meta's Richland Parish data center | 2.2GW of generation approved"
  reads: {role: follows, operatorName: Meta, county: Richland Parish, plannedPowerMw: null}
- story: "Norvale signs 1.4GW power deal with DTE for Saline Township data center | Regulators must approve"
  reads: {role: follows, operatorName: Norvale, city: Saline Township}
- story: "Corvane Energy inks 90MW wind PPA with Vantage for campus in Mesa, Arizona | It will supply the data center"
  reads: {role: follows, operatorName: Vantage, city: Mesa, plannedPowerMw: null}
- story: "Regulators approve power contract for Google's $4bn West Memphis data center | Entergy will supply site"
  reads: {role: follows, operatorName: Google, city: West Memphis, status: null, investment: 4000000000 USD}
- story: "State turns down gas pipeline to Norvale's 900MW Project Heron data center | It was to feed turbines"
  reads: {role: follows, name: Project Heron, plannedPowerMw: 900, status: null}
- story: "Corvane to supply 900MW of fuel cells to Norvale's 1.8GW data center in Cheyenne, Wyoming | Deliveries begin next year"
  reads: {role: follows, operatorName: Norvale, plannedPowerMw: 1800}
- story: "Norvale secures 300MW grid connection for data center in Kajaani, Finland | Power due in 2028"
  reads: {operatorName: Norvale, city: Kajaani}
- story: "Corvane wins contract to build Norvale's 60MW data center in Espoo, Finland | Contractor to start in May"
  reads: {operatorName: Norvale, city: Espoo, plannedPowerMw: 60}
- story: "Skanska to build $255m data center in Atlanta, Georgia, for unnamed client | Contract included in Q2 bookings"
  reads: {operatorName: null, city: Atlanta}
- story: "Norvale picks Corvane to build 80MW data center in Leeds, UK | Construction firm starts in spring"
  reads: {operatorName: Norvale}
- story: "Brightmoor invests in Norvale's 100MW data center in Akita, Japan | Takes minority stake"
  reads: {operatorName: Norvale}

# Nearby towns, counties and figures
- story: "Norvale plans 200MW data center just north of Waco, Texas | Site is in McLennan County"
  reads: {near: Waco, county: McLennan County}
- story: "Norvale plans Dallas-area data center | 96MW campus planned"
  reads: {near: Dallas}
- story: "Norvale eyes 500MW campus 30 miles west of Fort Worth | Data center would sit in Parker County"
  reads: {near: Fort Worth, county: Parker County}
- story: "Norvale to build data center in Atlanta suburb | 48MW facility planned"
  reads: {near: Atlanta}
- story: "Norvale plans 100MW data center in Ohio's Licking County | Work to start next year"
  reads: {county: Licking County, regionName: Ohio, city: null}
- story: "Norvale Plans $2B Data Center In Georgia's Douglas County | The developer filed on Monday."
  reads: {county: Douglas County, regionName: Georgia, operatorName: Norvale, countryIso2: US}
- story: "Norvale plans data center in Caddo Parish, Louisiana, near Shreveport | $6bn project"
  reads: {county: Caddo Parish, near: Shreveport}
- story: "Norvale plans 300MW data center in Greater Manchester, UK | Site is in Salford"
  reads: {city: Salford}
- story: "Texas-based Norvale plans 90MW data center in Ohio | Company already has sites in Dallas"
  reads: {regionName: Ohio, city: null}
- story: "Norvale files for three data centers at Sunrise campus in Medina County, Texas | Each building will cost $400m and offer 36MW"
  reads: {investment: null, plannedPowerMw: null}
- story: "Norvale scales back data center in Peculiar, Missouri, from 500MW to 200MW | Revised plan filed"
  reads: {plannedPowerMw: 200}
- story: "Norvale gets $40m tax break for $1.2bn data center in Temple, Texas | Council voted Thursday"
  reads: {investment: 1200000000 USD}
- story: "County approves $20bn in bonds for Norvale's data center in Covington, Georgia | Bonds enable tax abatement"
  reads: {investment: null, operatorName: Norvale}
- story: "Norvale plans 60MW data center in Leeds, UK | As Corvane opens 20MW site in Bristol for Microsoft"
  reads: {plannedPowerMw: 60, city: Leeds, tenants: null}
- story: "Norvale plans data center in Leeds, UK | Company has 900MW pipeline across Europe"
  reads: {plannedPowerMw: null}
- story: "Norvale plans data center in Aurora, Illinois | Company previously built a 40MW facility in Chicago"
  reads: {plannedPowerMw: null, city: Aurora}

# Other news beside the story
- story: "Norvale opens data center in Pune, India | While Corvane adds a data center in Oman"
  reads: {status: operational, operatorName: Norvale}
- story: "Board refuses 900-acre data center in Georgia | Setback arrives weeks after QTS drops Oak Gateway application"
  reads: {name: Data center in Georgia, operatorName: null}
- story: "Norvale buys plot in Slough, UK, for data center | Previous owner meant to build 20,000 sqm facility"
  reads: {buildingSqm: null}
- story: "Norvale plans data center in Johor, Malaysia | Unclear whether it will draw 300MW or 900MW"
  reads: {plannedPowerMw: null}
- story: "Norvale to expand Regina data center, lease two sites in Toronto | Company takes space in Toronto"
  reads: {city: Regina}
- story: "90MW data center announced for Piedmont, Italy | Backers promise €9 million of investment to the local area"
  reads: {investment: null}

# Rules for all data centers
- story: "Kent Township pauses data center development for a year | Trustees want time"
  reads: {role: none, status: null}
- story: "Knox County rejects data center pause | Commissioners split"
  reads: {role: none, status: null}

# Phases
- story: "Norvale tops out data center in Lyon, France | First 32MW phase opens in June"
  reads: {plannedPowerMw: 32}
- story: "Data center confirmed in Knox County, Ohio | It will start with an initial 50MW, increasing to 900MW"
  reads: {plannedPowerMw: 900}
- story: "Norvale opens 1.5GW data center complex in Texas | Few details"
  reads: {status: null, liveCapacityMw: null}
- story: "Data center in Ocala, Florida, nears completion | Costs have risen"
  reads: {status: under_construction}

# Companies, names and places
- story: "Corvane data center near Omaha rejected | Long process ends"
  reads: {operatorName: Corvane, near: Omaha}
- story: "Planned data center near Regina, Canada, withdrawn | Corvane backs out"
  reads: {operatorName: Corvane}
- story: "'Phantom' data center project lives on in Knox County | Few details"
  reads: {operatorName: null}
- story: "Nvidia teams up with Corvane for 90MW data center in Japan | Few details"
  reads: {operatorName: null}
- story: "Entergy to power new Google data center in Arkansas | Terms not shared"
  reads: {operatorName: Google}
- story: "Vantage breaks ground at OpenAI's Heron campus in Ohio | Data center opens next year"
  reads: {operatorName: Vantage, tenants: [OpenAI]}
- story: "Norvale partners with Corvane for data center in Oulu, Finland | Few details"
  reads: {operatorName: Norvale, partners: [Corvane]}
- story: "Kearney lands new data center | City signs agreement"
  reads: {operatorName: null}
- story: "Norvale seeks $500m loan for Kittiwake data center in Texas | Banks are lined up"
  reads: {name: Kittiwake, operatorName: Norvale}
- story: "T7 Data Centers plans campus in Fairburn, Georgia | Data center will offer 80MW"
  reads: {code: null}
- story: "Norvale plans 200MW data center outside DFW, Texas | Few details"
  reads: {regionName: Texas}
- story: "Norvale plans 80MW data center in US Midwest | Few details"
  reads: {regionName: null, countryIso2: US}
- story: "Norvale opens data center in Mexico | The site is in Querétaro, Mexico"
  reads: {regionName: Querétaro}
- story: "Norvale plans data center in Malaga, Washington | Few details"
  reads: {city: Malaga, countryIso2: US, regionName: Washington}
- story: "Board in South Carolina County approves data center | Few details"
  reads: {county: null}
- story: "Statesville City Council backs plan and approves data center | Work starts in May"
  reads: {role: founds, city: Statesville}
- story: "Bartow planners approve data center | Work starts in May"
  reads: {city: null}
- story: "Norvale plans Turin data center | Company has land outside Turin"
  reads: {near: Turin}
- story: "Norvale acquires Slovenia's 'Fort-Knox' data center | Terms not shared"
  reads: {city: null}
- story: "Anan Data Center to supply 20MW to Norvale in Israel | Terms not shared"
  reads: {city: null}
- story: "Norvale opens data center in Memphis | The site opened on Monday. Norvale has long served Ohio."
  reads: {regionName: null}

# Plans and filings
- story: "Norvale lines up site in Kouvola, Finland, for first Nordic data center | Municipality reserves 40 hectares"
  reads: {operatorName: Norvale, city: Kouvola, siteAreaHa: 40}
- story: "Norvale Digital-linked firm files for data center in Red Oak, Texas | Single-story building to cost $180m"
  reads: {role: founds, city: Red Oak, investment: 180000000 USD, status: planning}
- story: "Farmland outside Des Moines, Iowa, could make way for data center | Landowner seeks annexation"
  reads: {role: founds, near: Des Moines}
- story: "Data center on the cards for ex-RAF base in Lincolnshire, UK | Norvale behind plans"
  reads: {role: founds, operatorName: Norvale}
- story: "Google linked to Project Cannoli data center in Van Buren Township, Michigan | Panattoni is developing the 1GW campus"
  reads: {role: founds, name: Project Cannoli, city: Van Buren Township, plannedPowerMw: 1000}
- story: "Norvale in early talks over data center in Tooele County, Utah | No application yet"
  reads: {role: founds, operatorName: Norvale, county: Tooele County}
- story: "Norvale secures planning permission for 90MW data center in Hayes, London | Work to begin in Q3"
  reads: {role: founds, operatorName: Norvale, status: approved, plannedPowerMw: 90, city: Hayes}
- story: "Council approves annexation of 600 acres for data center in Yorkville, Illinois | Norvale plans 14 buildings"
  reads: {role: founds, operatorName: Norvale, status: approved, siteAreaHa: 242.81}
- story: "Planning board tables data center application in Archbald, Pennsylvania | Hearing to continue in June"
  reads: {role: founds, city: Archbald, status: planning}
- story: "Data center clears first hurdle in Jasper County, Indiana | Commissioners still need to vote"
  reads: {role: founds, county: Jasper County}
- story: "Norvale gets environmental permit for Zaragoza data center | Aragon government signs off on 300MW campus"
  reads: {role: founds, operatorName: Norvale, city: Zaragoza, status: approved, plannedPowerMw: 300}
- story: "Norvale lays foundation stone for data center in Vizag, India | First phase will offer 50MW"
  reads: {role: founds, operatorName: Norvale, status: under_construction}
- story: "Work gets underway on Norvale's 48MW data center in Elk Grove Village, Illinois | Due live in 2028"
  reads: {role: founds, operatorName: Norvale, status: under_construction, plannedPowerMw: 48, expectedOpening: '2028'}
- story: "Norvale cuts ribbon on Nashville, Tennessee, data center | 20MW site is company's fifth"
  reads: {role: founds, operatorName: Norvale, status: operational, plannedPowerMw: 20}
- story: "Norvale ups Sines campus from 495MW to 1.2GW | Portuguese data center gets more grid capacity"
  reads: {operatorName: Norvale, plannedPowerMw: 1200}
- story: "Norvale to invest RM2 billion in Cyberjaya data center | 60MW facility due in 2027"
  reads: {role: founds, operatorName: Norvale, city: Cyberjaya, investment: 2000000000 MYR, plannedPowerMw: 60}
- story: "Norvale and Corvane form JV for 200MW data center in Chennai | Corvane will hold 49 percent"
  reads: {role: founds, operatorName: Norvale, partners: [Corvane], plannedPowerMw: 200}
- story: "Norvale plans data center next to Microsoft campus in Boydton, Virginia | 80-acre site"
  reads: {operatorName: Norvale, tenants: null, partners: null}
- story: "Former Ford plant in Geelong, Australia, to become data center | Norvale buys site for AU$90m"
  reads: {operatorName: Norvale, city: Geelong, investment: null}
- story: "Norvale proposes data center at former Alcoa smelter in Massena, New York | 635MW available"
  reads: {operatorName: Norvale, city: Massena}
- story: "Data center proposed near Disney World in Osceola County, Florida | Developer unknown"
  reads: {operatorName: null, city: null, county: Osceola County}
- story: "Amazon-backed Norvale plans data center in Pryor, Oklahoma | Few details"
  reads: {operatorName: Norvale}
- story: "Ex-Google execs plan 100MW data center in Boden, Sweden | New firm Norvale launches"
  reads: {operatorName: null}
- story: "Trump-linked firm plans data center in Amarillo, Texas | 11GW campus"
  reads: {operatorName: null}

# Ends
- story: "Norvale shelves plans for data center in Naperville, Illinois | Cites power delays"
  reads: {operatorName: Norvale, status: stalled}
- story: "Norvale walks away from $12bn data center in DeForest, Wisconsin | Village had moved to reject annexation"
  reads: {role: founds, operatorName: Norvale, status: cancelled, investment: 12000000000 USD}
- story: "Data center proposal in St. Charles, Missouri, pulled after backlash | Developer may return"
  reads: {role: founds, city: St. Charles, status: cancelled}
- story: "Commissioners deny special use permit for data center in Kosciusko County, Indiana | Norvale had sought to rezone 550 acres"
  reads: {role: founds, county: Kosciusko County, status: cancelled, operatorName: Norvale}
- story: "Planning permission refused for data center in Wexham, UK | Norvale may appeal"
  reads: {role: founds, city: Wexham, status: cancelled}
- story: "City council shoots down land sale for data center in College Station, Texas | Norvale offered $30m"
  reads: {role: founds, city: College Station, status: cancelled}
- story: "Norvale no longer planning data center in Monroe County, Georgia | Land relisted"
  reads: {operatorName: Norvale, status: cancelled}
- story: "Norvale exits data center project in Lordstown, Ohio | Partner Corvane to continue alone"
  reads: {status: null, city: Lordstown}
- story: "Court overturns approval of Norvale's data center in Cerrillos, Chile | Water concerns cited"
  reads: {operatorName: Norvale, status: cancelled}
- story: "Court upholds approval of Norvale's data center in Ennis, Ireland | Objectors lose"
  reads: {operatorName: Norvale, status: null}
- story: "Court upholds denial of data center in Warrenton, Virginia | Norvale had appealed"
  reads: {status: cancelled}
- story: "Norvale resubmits rejected data center plan in Hoffman Estates, Illinois | Scheme is smaller"
  reads: {status: planning, operatorName: Norvale}
- story: "Construction paused at Norvale data center in Cheyenne, Wyoming, after worker death | Work to restart next week"
  reads: {status: stalled}
- story: "Campaigners call for Norvale's Havering data center to be scrapped | Petition has 5,000 names"
  reads: {status: null}
- story: "Norvale threatens to cancel $3bn data center in Becker, Minnesota | Tax bill at issue"
  reads: {status: null}
- story: "Norvale's Becker, Minnesota, data center could be canceled | Tax bill at issue"
  reads: {status: null}
- story: "Bid to block data center in Saline Township, Michigan, fails | Judge sides with Norvale"
  reads: {status: null}
- story: "Motion to deny data center in Lowell Township, Michigan, fails | Board split"
  reads: {status: null}
- story: "Council rejects petition to halt data center in Port Washington, Wisconsin | Work continues"
  reads: {status: null}
- story: "Norvale drops gas plant from data center plan in Memphis, Tennessee | Will use grid power"
  reads: {status: null}
- story: "Norvale scraps water cooling at Tucson data center | Will use air instead"
  reads: {status: null}
- story: "Oracle and OpenAI drop plans to expand Abilene, Texas, data center | Existing 1.2GW campus unaffected"
  reads: {status: announced}
- story: "Council rejects expansion of Norvale's data center in Dublin, Ireland | Existing site stays open"
  reads: {role: founds}

# Openings
- story: "Norvale's first 100MW goes live at 1GW Ellendale campus | North Dakota data center is leased to CoreWeave"
  reads: {plannedPowerMw: 1000, liveCapacityMw: 100, tenants: [CoreWeave], status: under_construction}
- story: "Norvale hands over second building at 400MW campus in Abilene, Texas | Data center tenant is Oracle"
  reads: {liveCapacityMw: null, status: under_construction, tenants: [Oracle]}
- story: "Norvale launches 10MW first phase of Jakarta data center | Campus will reach 120MW"
  reads: {plannedPowerMw: 120, liveCapacityMw: 10, status: under_construction}
- story: "Norvale inaugurates 60MW data center in Querétaro, Mexico | 12MW is available now"
  reads: {liveCapacityMw: 12}
- story: "Norvale opens data center in Milan, Italy, with initial 8MW | Site can grow to 32MW"
  reads: {liveCapacityMw: 8, plannedPowerMw: 32}
- story: "Norvale energizes 1.4GW Sweetwater site | Data center buildings still to come"
  reads: {status: null, liveCapacityMw: null}
- story: "Norvale to energize 300MW data center in Odessa, Texas, next year | Substation is built"
  reads: {status: null, liveCapacityMw: null}
- story: "Norvale opens public consultation on 100MW data center in Didcot, UK | Residents invited"
  reads: {status: planning, liveCapacityMw: null}
- story: "Norvale launches tender for 20MW data center in Rabat, Morocco | Bids due in May"
  reads: {status: null}
- story: "Norvale completes shell of 36MW data center in Ashburn, Virginia | Fit-out begins"
  reads: {status: under_construction}
- story: "Norvale completes demolition at Slough data center site | 30MW facility to follow"
  reads: {status: null}
- story: "Norvale launches construction of 40MW data center in Warsaw, Poland | Due in 2028"
  reads: {status: under_construction, liveCapacityMw: null}

# Deals
- story: "Corvane Capital buys majority stake in Norvale's 300MW Lancaster data center for $1.1bn | Norvale will continue to operate site"
  reads: {buyer: Corvane Capital, price: 1100000000 USD, operatorName: Norvale}
- story: "Norvale sells 97-acre site in Leesburg, Virginia, to Amazon for $195m | Land is zoned for data centers"
  reads: {buyer: Amazon, seller: Norvale, price: 195000000 USD, operatorName: Amazon}
- story: "Norvale acquires two data centers in Dallas from Corvane | Price was $76 million"
  reads: {buyer: Norvale, seller: Corvane, price: 76000000 USD}
- story: "Corvane to sell Tokyo data center to Norvale REIT for ¥82bn | Facility is fully leased"
  reads: {buyer: Norvale REIT, seller: Corvane, price: 82000000000 JPY}
- story: "Norvale purchases former newspaper plant in Kansas City for $40m, plans $1bn data center | Seller is Corvane Media"
  reads: {buyer: Norvale, seller: Corvane Media, price: 40000000 USD, investment: 1000000000 USD}
- story: "Land for Norvale data center in Lockhart, Texas, sells for $52m | Corvane Ranch was the seller"
  reads: {seller: Corvane Ranch, price: 52000000 USD}
- story: "Norvale to buy out partner Corvane in Odessa data center JV for $70m | Takes full control"
  reads: {buyer: Norvale, price: 70000000 USD}
- story: "Norvale acquires Corvane Data Centers from Brightmoor Partners | Deal values firm at $2bn"
  reads: {buyer: Norvale, seller: Brightmoor Partners}
- story: "Norvale in talks to sell Frankfurt data center | Could fetch €400m"
  reads: {seller: Norvale, buyer: null}
- story: "Norvale secures 15-year, $5.5bn lease with AWS for 300MW at Black Pearl campus | Texas data center to be delivered in 2026"
  reads: {operatorName: Norvale, tenants: [AWS], name: Black Pearl, investment: null}
- story: "Fluidstack expands lease at Norvale's Lake Mariner data center by 160MW | Google increases backstop"
  reads: {operatorName: Norvale, tenants: [Fluidstack]}
- story: "Meta to take all 400MW at Norvale data center in Temple, Texas | Lease runs 15 years"
  reads: {operatorName: Norvale, tenants: [Meta]}
- story: "ByteDance revealed as anchor customer of Norvale's Johor data center | 110MW"
  reads: {operatorName: Norvale, tenants: [ByteDance]}
- story: "Norvale's Hillsboro, Oregon, data center fully leased to xAI | 36MW site"
  reads: {operatorName: Norvale, tenants: [xAI]}
- story: "CoreWeave picks Norvale for 120MW deployment in Denton, Texas | Data center is being converted from mining"
  reads: {operatorName: null}
- story: "Microsoft to use Norvale's data center in Narvik, Norway, in $6.2bn deal | 230MW site"
  reads: {operatorName: Norvale, investment: null}
- story: "Banks line up $18bn loan for Oracle-linked data center in Doña Ana County, New Mexico | Stack is developing the campus"
  reads: {role: follows, county: Doña Ana County, investment: null}
- story: "Norvale issues $2.35bn in bonds to fund Ellendale campus | North Dakota data center is leased to CoreWeave"
  reads: {role: follows, operatorName: Norvale, investment: null}
- story: "Corvane Bank provides €200m green loan for Norvale's Madrid data center | 30MW facility"
  reads: {role: follows, operatorName: Norvale, investment: null}
- story: "Blue Owl to fund Meta's $27bn Hyperion data center | Louisiana campus to reach 2GW"
  reads: {role: follows, operatorName: Meta, name: Hyperion, investment: 27000000000 USD}
- story: "NAACP sues xAI over gas turbines at Southaven data center | Mississippi suit cites Clean Air Act"
  reads: {role: follows, city: Southaven}
- story: "Neighbors file suit over Norvale's 1,100-acre data center in Wilmington, Ohio | Zoning challenged"
  reads: {role: follows, operatorName: Norvale, siteAreaHa: 445.15}
- story: "Township settles lawsuit, allowing Norvale data center in Saline Township, Michigan | Consent judgment signed"
  reads: {operatorName: Norvale, status: null}
- story: "Attorney general challenges DTE power contracts for 1.4GW Saline Township data center | Asks for rehearing"
  reads: {role: follows, plannedPowerMw: 1400, operatorName: null}
- story: "Evergy to supply 500MW to Norvale's data center in De Soto, Kansas | 15-year contract"
  reads: {role: follows, operatorName: Norvale, city: De Soto}
- story: "Utility approves substation for Norvale's 150MW data center in Quincy, Washington | Work starts in fall"
  reads: {operatorName: Norvale, status: null}
- story: "Corvane Power to build 1.2GW gas plant for Norvale's Sweetwater data center | Plant due 2029"
  reads: {operatorName: Norvale, plannedPowerMw: null}

# Whole stories
- story: "Board gives data center the nod | WARRENTON, Va. — The Fauquier County Board of Supervisors voted 3-2 Thursday to approve a data center that Norvale Partners wants to build on 200 acres near Remington. | The $1.4 billion project, known as Remington Technology Park, would draw up to 300 megawatts. Dominion Energy plans a $90 million substation."
  reads: {role: founds, operatorName: Norvale Partners, near: Remington, county: Fauquier County, status: approved, plannedPowerMw: 300, investment: 1400000000 USD, siteAreaHa: 80.94, name: Remington Technology Park}
- story: "Developer pulls plug on controversial project | Norvale Development has withdrawn its application to build a data center in Hampden Township, officials said Monday. | The company had proposed a 120-megawatt facility on 110 acres. Last year, Amazon paid $50 million for land in nearby Carlisle."
  reads: {role: founds, operatorName: Norvale Development, city: Hampden Township, status: cancelled, plannedPowerMw: 120, investment: null}
- story: "Norvale Announces Lease for Texas Campus | DALLAS, March 3, 2026 /PRNewswire/ -- Norvale Digital Inc. today announced a 15-year lease with CoreWeave for 250 MW at its Prairie Creek campus in Childress County, Texas. | The lease is expected to generate $7 billion in revenue. The data center campus can scale to 1 GW."
  reads: {role: follows, operatorName: Norvale, tenants: [CoreWeave], county: Childress County, city: null, investment: null, name: Prairie Creek}
- story: "Residents take county to court | Five landowners sued Coweta County on Tuesday over its approval of Project Sail, a $17 billion data center campus near Newnan. | Prologis plans nine buildings on the 829-acre site."
  reads: {role: follows, name: Project Sail, operatorName: Prologis, near: Newnan, county: Coweta County, investment: 17000000000 USD}
- story: "Tech giant buys farm | Microsoft has paid $43 million for 316 acres in Gaines Township, county records show. The seller was Steelcase. | The company said it may build a data center on the land."
  reads: {role: founds, buyer: Microsoft, seller: Steelcase, price: 43000000 USD, city: Gaines Township, investment: null}
- story: "Data center plans on ice | Norvale has paused work on its $800 million data center in Temple, Texas, while it redesigns the buildings. | The company broke ground in 2022."
  reads: {role: founds, operatorName: Norvale, status: stalled, investment: 800000000 USD}

# More wordings
- story: "Orvexa bags approval for 72MW data center in Hemel Hempstead, UK | Councillors voted 8-2"
  reads: {role: founds, operatorName: Orvexa, status: approved, plannedPowerMw: 72}
- story: "Orvexa given green light for second Dublin data center | Irish planning board dismisses appeal"
  reads: {role: founds, operatorName: Orvexa, status: approved}
- story: "Local officials sign off on Orvexa's 1GW campus in Bosque County, Texas | Data center to be gas-powered"
  reads: {role: founds, operatorName: Orvexa, status: approved, plannedPowerMw: 1000, county: Bosque County}
- story: "Data center proposal surfaces in Washington County, Maryland | Documents show six buildings"
  reads: {role: founds, county: Washington County, regionName: Maryland}
- story: "Orvexa wants to put a data center in an old Sears store in Gary, Indiana | Council to meet next week"
  reads: {role: founds, operatorName: Orvexa, city: Gary}
- story: "Another data center pitched for Loudoun County's Route 50 corridor | Orvexa seeks rezoning of 80 acres"
  reads: {county: Loudoun County, operatorName: Orvexa, city: null}
- story: "Orvexa reserves plot in Pori, Finland, for potential data center | Reservation runs for a year"
  reads: {role: founds, operatorName: Orvexa, city: Pori}
- story: "Mystery $5bn data center project revealed in Mason County, Kentucky | Fortune 100 firm behind plans"
  reads: {role: founds, operatorName: null, investment: 5000000000 USD}
- story: "Orvexa to redevelop Sydney warehouse into 90MW data center | Site in Artarmon was bought in 2023"
  reads: {role: founds, operatorName: Orvexa, plannedPowerMw: 90}
- story: "Orvexa kicks off construction at Frankfurt data center campus | First 18MW building due 2028"
  reads: {role: founds, operatorName: Orvexa, status: under_construction}
- story: "Orvexa celebrates topping out of ATL2 data center in Lithia Springs, Georgia | 45MW facility"
  reads: {operatorName: Orvexa, status: under_construction, code: ATL2}
- story: "Orvexa rescinds data center application in Lowell Township, Michigan | Rezoning was unpopular"
  reads: {role: founds, operatorName: Orvexa, status: cancelled}
- story: "Orvexa abandons bid to rezone 700 acres for data center in Hancock County, Indiana | Residents celebrate"
  reads: {role: founds, operatorName: Orvexa, status: cancelled}
- story: "Data center knocked back by planners in Leixlip, Ireland | Grid concerns cited"
  reads: {role: founds, city: Leixlip, status: cancelled}
- story: "Zoning board rules against data center in Blakely, Pennsylvania | Developer can appeal"
  reads: {role: founds, city: Blakely, status: cancelled}
- story: "Voters reject data center in Augusta Township, Michigan | Referendum passes by wide margin"
  reads: {role: founds, status: cancelled}
- story: "Permit revoked for data center in Cerrillos, Chile | Orvexa must refile"
  reads: {status: cancelled}
- story: "Orvexa suspends work on Kuna, Idaho, data center | Design review"
  reads: {operatorName: Orvexa, status: stalled}
- story: "Orvexa mothballs half-built data center in Odense, Denmark | Contract with builder ended"
  reads: {operatorName: Orvexa, status: stalled}
- story: "Future of Orvexa's Tucson data center uncertain after water vote | Company weighing options"
  reads: {status: null, operatorName: Orvexa}
- story: "Orvexa data center in Temple, Texas, delayed until 2029 | Grid connection late"
  reads: {operatorName: Orvexa, status: null}
- story: "Judge halts construction of Orvexa data center in Pine Island, Minnesota | Restraining order issued"
  reads: {operatorName: Orvexa, status: stalled}
- story: "Judge lifts halt on Orvexa data center in Pine Island, Minnesota | Work can resume"
  reads: {operatorName: Orvexa, status: null}
- story: "Orvexa denies pausing data center in Cheyenne, Wyoming | Says work is on schedule"
  reads: {status: null}
- story: "Orvexa says Abilene data center not canceled | Responds to report"
  reads: {status: null}
- story: "Orvexa switches on first 40MW at 320MW Narvik data center | Norwegian site leased to Microsoft"
  reads: {plannedPowerMw: 320, liveCapacityMw: 40, status: under_construction, tenants: [Microsoft]}
- story: "Orvexa completes first phase of data center in Sines, Portugal | Campus is planned to reach 1.2GW"
  reads: {liveCapacityMw: null, status: under_construction}
- story: "Orvexa opens initial 5MW of planned 40MW data center in Nairobi, Kenya | Few details"
  reads: {plannedPowerMw: 40, liveCapacityMw: 5, status: under_construction}
- story: "First building live at Orvexa's 1.2GW Abilene campus | Data center runs Oracle workloads"
  reads: {liveCapacityMw: null, status: null}
- story: "Tessaly REIT acquires Orvexa-leased data center in Osaka for $350m | Seller is Brightmoor Trust"
  reads: {buyer: Tessaly REIT, seller: Brightmoor Trust, price: 350000000 USD, tenants: [Orvexa]}
- story: "Orvexa completes $1.4bn sale of Virginia data center campus to Tessaly | Campus totals 190MW"
  reads: {buyer: Tessaly, seller: Orvexa, price: 1400000000 USD}
- story: "Orvexa divests Toronto data center in CA$45m deal | Buyer is Tessaly Capital"
  reads: {seller: Orvexa, buyer: Tessaly Capital, price: 45000000 CAD}
- story: "Tessaly scoops up Santa Clara data center for $80m | Orvexa sold the 9MW facility"
  reads: {buyer: Tessaly, seller: Orvexa, price: 80000000 USD}
- story: "Tessaly acquires 2,000 acres from Orvexa in Storey County, Nevada, for $210 million | Data center park planned"
  reads: {buyer: Tessaly, seller: Orvexa, price: 210000000 USD, operatorName: Tessaly}
- story: "Orvexa flips Virginia data center land to Microsoft for $465m | Bought 124 acres in 2021 for $60m"
  reads: {buyer: Microsoft, seller: Orvexa, price: 465000000 USD}
- story: "Tessaly agrees to buy Orvexa's data center unit for €1bn | Deal covers 11 sites"
  reads: {buyer: Tessaly, seller: Orvexa, price: 1000000000 EUR}
- story: "Tessaly-led consortium to acquire Orvexa for $40bn | Data center firm is being sold by Brightmoor"
  reads: {seller: Brightmoor, price: 40000000000 USD}
- story: "Orvexa lands Microsoft as tenant for 300MW data center in Sines, Portugal | $10bn contract"
  reads: {operatorName: Orvexa, tenants: [Microsoft], investment: null}
- story: "Orvexa pre-leases entire 72MW Chicago data center to CoreWeave | Due live in 2027"
  reads: {operatorName: Orvexa, tenants: [CoreWeave], plannedPowerMw: 72}
- story: "Google to rent 400MW from Orvexa in Abernathy, Texas | Data center due in 2027"
  reads: {operatorName: Orvexa, tenants: [Google]}
- story: "Orvexa building 1.4GW data center for OpenAI and Oracle in Shackelford County, Texas | Ten buildings"
  reads: {operatorName: Orvexa, tenants: [OpenAI, Oracle]}
- story: "Oracle's data center in Port Washington, Wisconsin, to be built by Vantage | $15bn campus"
  reads: {operatorName: Vantage}
- story: "Orvexa closes $1.1bn construction loan for 96MW Manassas data center | Tessaly Bank led deal"
  reads: {role: follows, operatorName: Orvexa, plannedPowerMw: 96, investment: null}
- story: "Tessaly backs Orvexa's Texas data center with $500m | 250MW site in Wink"
  reads: {operatorName: Orvexa, investment: null}
- story: "Environmental group appeals permit for Orvexa data center in Hermantown, Minnesota | Says review was inadequate"
  reads: {operatorName: Orvexa, status: planning}
- story: "Tribe sues to block Orvexa's $10bn data center near Yerington, Nevada | Water rights at issue"
  reads: {role: follows, operatorName: Orvexa, near: Yerington, status: null}
- story: "Orvexa contracts 600MW from Tessaly Power for Hubbard, Texas, data center | Supply starts in 2027"
  reads: {operatorName: Orvexa, city: Hubbard}
- story: "Alliant to power Orvexa's $10bn Cedar Rapids data center | Regulators approve contract"
  reads: {operatorName: Orvexa, investment: 10000000000 USD}
- story: "PSC approves special rate for Orvexa's 1GW data center in Beaver Dam, Wisconsin | Ten-year contract"
  reads: {operatorName: Orvexa, status: null}
- story: "Orvexa plans 500MW data center an hour south of Dallas | Site is in Navarro County"
  reads: {near: Dallas, county: Navarro County}
- story: "Orvexa eyes data center on the outskirts of Warsaw | 100MW planned"
  reads: {near: Warsaw}
- story: "Orvexa plans data center between Austin and San Antonio | 360MW campus in Caldwell County"
  reads: {city: null, county: Caldwell County, role: founds}
- story: "Orvexa plans 200MW data center in metro Atlanta | Site in Coweta County"
  reads: {county: Coweta County, near: Atlanta}
- story: "Orvexa plans 80MW data center in the Phoenix area | Site undisclosed"
  reads: {near: Phoenix}
- story: "Orvexa plans data center in Washington, DC | 10MW site"
  reads: {countryIso2: US, regionName: null}
- story: "Orvexa plans 100MW data center in Paris, Texas | Few details"
  reads: {countryIso2: US, city: Paris}

# Longer stories
- story: "Orvexa Scraps Plans For $1.5B Kansas City-Area Data Center | Orvexa is walking away from a proposed 500-acre data center campus in Peculiar, Missouri, after the city changed its zoning. | The project, called Harper Road Technology Park, had drawn months of protest. | Google is building a $1B campus in Kansas City."
  reads: {role: founds, operatorName: Orvexa, status: cancelled, city: Peculiar, investment: 1500000000 USD, siteAreaHa: 202.34}
- story: "Council approves data center on split vote | After five hours of comment, the Joliet City Council voted 8-1 on Thursday to approve a data center on 795 acres. | The developer, Orvexa Partners, says the campus will use up to 1.8 gigawatts. The city expects $310 million in taxes over 30 years. Orvexa will give the city $100 million for sidewalks."
  reads: {role: founds, operatorName: Orvexa Partners, city: Joliet, status: approved, plannedPowerMw: 1800, investment: null}

# Two companies, former owners and work already begun
- story: "NorvaleBridge & Corvane partner for 900MW data center in Texas | Few details"
  reads: {operatorName: NorvaleBridge, partners: [Corvane]}
- story: "Norvale & Corvane plans 90MW data center in Texas | Few details"
  reads: {operatorName: Norvale & Corvane}
- story: "Norvale's Thames Valley Park offices could be redeveloped as a data center | The site is in Reading, UK"
  reads: {operatorName: null, regionName: null}
- story: "Microsoft potential tenant of 700-acre data center in Knox County | A 700-acre campus is proposed"
  reads: {operatorName: null, tenants: null}
- story: "Norvale commits $4bn to data center in Temple, Texas | Project broke ground in 2024"
  reads: {status: under_construction}
- story: "Norvale plans data center in Temple, Texas | Company broke ground on its Ohio campus in 2024"
  reads: {status: announced}
- story: "Nvidia backs 900MW of OpenAI capacity at Norvale's data center in Ohio | Few details"
  reads: {operatorName: Norvale, tenants: [OpenAI]}
- story: "Brightmoor provides $400m financing for Ohio data center | The 90MW site is leased"
  reads: {operatorName: null}
- story: "Neighbors oppose an Osaka tech giant's data center | Meeting is on Monday"
  reads: {city: null, countryIso2: null}
- story: "Supervisors reject server farm in Bermuda District | Vote was close"
  reads: {countryIso2: null}
- story: "Newly unveiled Google data center will rise in Gary, Indiana | Few details"
  reads: {operatorName: Google}

# A size above the limit of the index
- story: "Norvale plans 12GW data center campus in Texas | Few details"
  reads: {role: founds, plannedPowerMw: null}

# A namesake leaves the place open
- story: "Norvale exploring data center project near Palo"
  reads: {near: Palo, countryIso2: null}
- story: "Community meeting in Ladysmith to discuss data center project"
  reads: {city: Ladysmith, countryIso2: null}
- story: "Belgrade planning board backs data center"
  reads: {city: Belgrade, countryIso2: null}
- story: "Norvale plans data center in Belgrade"
  reads: {city: Belgrade, countryIso2: RS}
- story: "Palo council approves 40MW data center in Iowa"
  reads: {city: Palo, countryIso2: US}
- story: "90MW data center planned in Germany | The site is in the lesser-known Frankfurt"
  reads: {city: null, regionName: null, countryIso2: DE}
- story: "Data center pitched in Jordan | Officials in the Scott County town will review the plan."
  reads: {countryIso2: null}
- story: "Norvale plans data center in Washington, Ind."
  reads: {city: Washington, regionName: Indiana}
- story: "Norvale plans 90MW data center in Allegan, Kent counties"
  reads: {regionName: null, countryIso2: null}
- story: "Norvale plans 90MW data center in SoCo"
  reads: {city: null}
- story: "90MW data center planned at former Lincoln steel site"
  reads: {city: null}
- story: "Norvale eyes Caroline for 90MW data center"
  reads: {countryIso2: null}
- story: "Washington City Council says no to data center"
  reads: {city: Washington, regionName: null}
- story: "Banks launch $9bn debt sale for Norvale's New Mexico data center"
  reads: {city: null}
- story: "Norvale considers sites in Ohio, Indiana for $5bn data center"
  reads: {regionName: null, countryIso2: US}
- story: "Data center near Kansas border approved in Joplin | The Missouri city annexed the land"
  reads: {regionName: Missouri}

# Only a company that develops, owns or runs the site is its operator
- story: "Oracle and OpenAI begin work on data center in Saline Township, Michigan"
  reads: {operatorName: null, partners: [Oracle, OpenAI]}
- story: "OpenAI, Oracle and Vantage announce data center in Port Washington, Wisconsin"
  reads: {operatorName: Vantage, partners: [OpenAI, Oracle]}
- story: "Oracle to build data center in Abilene, Texas"
  reads: {operatorName: Oracle}
- story: "Norvale and Nvidia plan data center in Batam, Indonesia"
  reads: {operatorName: Norvale, partners: [Nvidia]}
- story: "Harlow Construction tops out data center in Mesa, Arizona"
  reads: {operatorName: null, status: under_construction}
- story: "Harlow to build data center in Espoo, Finland | The contractor will finish it in May."
  reads: {operatorName: null}
- story: "Kemp announces data center in Butts County | Gov. Ann Kemp said that Norvale will build the campus."
  reads: {operatorName: Norvale, city: null}
- story: "Dallas developer plans data center in Pike County"
  reads: {operatorName: null}
- story: "Supervisors approve Miller's Ridge data center in Louisa County"
  reads: {operatorName: null}
- story: "Data center proposed in Jay, Maine | The mill, once owned by Harlow, closed in 2023."
  reads: {operatorName: null}
- story: "Norvale sells data center in Tulsa, Oklahoma"
  reads: {operatorName: null, sellers: [Norvale]}
- story: "Harlow in talks to provide $2bn in debt for Oracle's data center in Abilene, Texas"
  reads: {operatorName: null}
- story: "CoreWeave leases 250MW at Norvale's Pecos County campus"
  reads: {role: follows, operatorName: Norvale, tenants: [CoreWeave]}
- story: "Harlow files plans for data center in Hutto, Texas | It applied on behalf of a client."
  reads: {operatorName: null}
- story: "Harlow touts $2bn data center in Hutto, Texas"
  reads: {operatorName: null}
- story: "Work gets go-ahead for Google Stillwater data center"
  reads: {operatorName: null}
- story: "Charlotte considers rezoning for biggest data center in N.C."
  reads: {operatorName: null, city: Charlotte}
- story: "Norvale buys land in Miami, FL to build 15MW data center"
  reads: {operatorName: Norvale, partners: null, regionName: FL}

# A status needs a step that was taken, on the project itself
- story: "Council denies appeal against data center in Hutto, Texas"
  reads: {status: null}
- story: "Judge rejects bid to halt data center in Hutto, Texas"
  reads: {status: null}
- story: "Opponents want data center plan in Hutto, Texas withdrawn"
  reads: {status: null}
- story: "Norvale secures tax break for data center in Hutto, Texas"
  reads: {status: null}
- story: "Norvale's Hutto data center nears opening"
  reads: {status: null}
- story: "Norvale launches 300MW data center in Sines, Portugal | First building due in 2028"
  reads: {status: null}
- story: "Norvale plans data center for abandoned mill site in Jay, Maine"
  reads: {status: announced}
- story: "Norvale drops two buildings from data center plan in Hutto, Texas"
  reads: {status: null}
- story: "Can 900 signatures halt a $1 billion data center in Augusta Township?"
  reads: {status: null}
- story: "Data center clears first hurdle in Hutto, Texas"
  reads: {status: null}
- story: "Supervisors vote 4-1 to approve data center in Hanover County"
  reads: {status: approved}
- story: "Norvale withdraws plan to replace hotel with data center in Hutto, Texas"
  reads: {status: cancelled}
- story: "Harlow plans suit over data center in Hutto, Texas"
  reads: {role: follows, operatorName: null, status: null}

# The size of a company, a programme or a country is not the site's
- story: "Norvale plans data center in Genoa, Italy | Company operates 45MW in Milan"
  reads: {plannedPowerMw: null}
- story: "Norvale plans data center in Genoa, Italy | Site is part of a 400MW expansion"
  reads: {plannedPowerMw: null}
- story: "Norvale plans data center in Pune | India's capacity will reach 2GW next year"
  reads: {plannedPowerMw: null}
- story: "Norvale plans Osaka data center | Firm has a 30MW facility in Tokyo"
  reads: {plannedPowerMw: null}
- story: "Norvale opens Lisbon data center, plans 60MW campus in Porto"
  reads: {plannedPowerMw: null, liveCapacityMw: null}
- story: "Data center proposed in Pekin, Illinois | City has 50MW of spare capacity"
  reads: {plannedPowerMw: null}
