# Words that are the same in every language.

story:
  # Knowing a company is only one piece of evidence. A new one is found by its part in the sentence.
  developer: [Amazon (Web Services|Data Services|), AWS, Google (Cloud|), Alphabet, Microsoft,
    Meta (Platforms|), Facebook, Apple, Oracle, OpenAI, Anthropic, xAI, SpaceXAI, IBM, TikTok, ByteDance,
    Alibaba (Cloud|), Tencent (Cloud|), Huawei (Cloud|), Naver, Kakao, SoftBank, Equinix, Digital Realty,
    Interxion, NTT (Data|Global Data Centers|), QTS (Data Centers|), CyrusOne, CoreSite, DataBank, EdgeConneX,
    (Vantage|Aligned|Prime|Sabey|Stream|Edged|Rowan|Novva|PowerHouse|Skybox|T5|Nostrum|Scala|Elea|Tecto|Goodman) (Data Centers|Datacenters|),
    Compass (Datacenters|Data Centers|), Stack (Infrastructure|), Switch, Iron Mountain, Cologix, Flexential,
    TierPoint, CloudHQ, Crusoe, CoreWeave, Nebius, Nscale, Applied Digital, Core Scientific, TeraWulf, Hut 8,
    Iren, Cipher (Mining|Digital|), Galaxy Digital, Tract, Related Digital, Prologis, DC Blox, EdgeCore,
    Corscale, CleanArc, Beale Infrastructure, Yondr (Group|), Cloverleaf, Lambda, SB Energy, AirTrunk, NextDC,
    CDC Data Centres, Macquarie Data Centres, STT GDC, ST Telemedia, Keppel, Princeton Digital (Group|),
    DayOne, GDS, Bridge Data Centres, BDx, Digital Edge, Empyrion Digital, Nxera, CtrlS, Yotta, Sify,
    AdaniConneX, Nxtra, Reliance, Khazna, G42, Humain, DataVolt, Edgnex, Damac, Teraco, Africa Data Centres,
    Raxio, Global Switch, Telehouse, KDDI, Colt (DCS|Data Centre Services|), Virtus (Data Centres|), Kao Data,
    Ark Data Centres, Pure DC, Segro, atNorth, Green Mountain, Bulk Infrastructure, Verne, EcoDataCenter,
    Data4, OVHcloud, OVH, Scaleway, OpCore, Iliad, Mistral (AI|), Etix (Everywhere|), nLighten, UltraEdge,
    Sesterce, DataOne, Eclairion, Thésée DataCenter, Phocea DC, Euclyde, Adista, Celeste, Fluidstack,
    Brookfield, Blackstone, Hetzner (Online|), Ionos, (Deutsche|) Telekom, T Systems,
    Schwarz (Gruppe|Digits|Group), StackIT, Maincubes, Firstcolo, Noris Network, NorthC, Penta Infra,
    Mainova (WebHouse|), Polarise, Northern Data, Portus, AtlasEdge, Datacenter One, Infomaniak,
    Green Datacenter, Swisscom, Merlin Properties, Nabiax, Templus, Solaria, Iberdrola, Telefónica, Ferrovial,
    ACS, Forestalia, Azora, Box2Bit, Adam, Aruba, Start Campus, Altice, Ascenty, ODATA, V tal, Cirion,
    KIO (Networks|Data Centers|), Casa dos Ventos, Omnia, RT One, HostDime, Angola Cables, Sonda, GTD, Takoda,
    eStruxture, QScale, Beacon AI, American Tower, Hyperscale Data, Cerebras, Core42, Together AI,
    Groq, Vultr, Lancium, Panattoni, Bitdeer, Riot Platforms, Soluna]
  # These sell chips, power or building work to data centers, and are seldom the developer.
  vendor: [Nvidia, AMD, Intel, Dell, HPE, Cisco, Supermicro, Schneider Electric, Vertiv, Siemens (Energy|), ABB,
    Eaton, Caterpillar, GE Vernova, Hitachi Energy, Bloom Energy, VoltaGrid, Entergy, Dominion (Energy|),
    Duke Energy, Xcel (Energy|), DTE (Energy|Electric|), ComEd, AEP, PPL, PG&E, Ameren, Evergy, Oncor, NIPSCO,
    NV Energy, Georgia Power, Alabama Power, Alliant Energy, We Energies, Consumers Energy, MidAmerican, AES Indiana, TVA, Skanska, Fluor,
    Mortenson, Clayco, Turner Construction, DPR (Construction|), Bechtel, Gamuda, Sunway Construction, Bouygues,
    Leighton Asia, Balfour Beatty, Laing O Rourke, Mercury Engineering, YIT, SRV, NCC]
  # These rent much of their capacity. In a lease with another company, they are the tenant.
  occupier: [Amazon (Web Services|), AWS, Google (Cloud|), Microsoft, Meta (Platforms|), Oracle, OpenAI, Anthropic,
    TikTok, ByteDance, Alibaba (Cloud|), CoreWeave, Nebius, Nscale, Lambda, Fluidstack, Mistral (AI|), Nvidia, AMD,
    Cerebras, Core42, Together AI, Groq, Vultr]
  # These rent nearly all of it, even the sites that the press calls theirs.
  renter: [Oracle, OpenAI, Anthropic]
  legal_form: [Inc, LLC, Ltd, Limited, Corp, Corporation, plc, GmbH, AG, KG, SE, Pty, Pte, Sdn, Bhd, Berhad,
    Oy, AB, SAS, SARL, S.A, S.L, Ltda, N.V, B.V, L.P, LP, SpA, Co]
  it_mark: [IT, TI]
  acronym: [AI, KI, IA, IT, TI, HPC, MW, GW, DC, RZ, ICT, CPD, EU, UE, DOE, FCC, FTC, DOD, PUE, Q, H, II, III,
    IV, Tier, USD, EUR, SF, LEED, ESG, CDU, SPD, FDP, AfD, CSU, PSOE, PP, PLU, ZAC, ZPE, PSC, PUC, ISP, MSP,
    HQ, GPU(s|), TPU(s|)]
  # Names that are neither a company nor a place where a site can be.
  not_a_party: [Stargate, (Elon|) Musk, (Donald|) Trump, (Sam|) Altman, (Mark|) Zuckerberg,
    (Emmanuel|) Macron, Lula, Sheinbaum, Reuters, Bloomberg, AFP, dpa, EFE, Lusa, Europa Press, DCD, Bisnow,
    Choose France, Internet, LinkedIn, PRNewswire, Business Wire, Globe Newswire, Wikimedia Commons,
    Getty Images, Fortune (50|100|500|), (North|South) Jersey]
  continent: [Europe, Europa, Asia, Asie, Asien, Ásia, Africa, Afrique, Afrika, África, America(s|),
    (North|South|Latin|Central) America, Middle East, Asia Pacific, APAC, EMEA, LatAm, Nordic(s|),
    Scandinavia, Baltic(s|), Balkans, Caribbean, Arctic, Iberia, Pacific, Atlantic,
    América (Latina|do Sul|del Sur|), Latinoamérica, Amérique (latine|du Nord|), European, Asian, African,
    Nordeste, Sudeste, MENA]

# Frequent words of languages that DCI does not read, and that could pass for one that it does.
other_languages: >-
  di che della delle dei degli nel nella gli sono anche più alla sul dati nuovo milioni miliardi sarà è
  gruppo annunciato costruirà progetto azienda società nuova inaugurato
  het een van voor niet zijn wordt naar bij ook nieuw nieuwe miljoen bouwt datacentrum gaat worden heeft aan op
  och att för är på av med ett inte ska bygger miljarder og til af ikke nytt nyt skal datasenter millioner
  amb els dels aquest dades és milions nou w z się nie jest oraz dla danych ja että ei uusi datakeskus miljoonaa
  ve bir için ile veri merkezi yang dan untuk dengan akan pusat și în pentru cu je datové centrum az egy hogy

# The countries whose local press is mostly in English, and whose towns took their names from abroad.
english_speaking: [US, CA, GB, IE, AU, NZ]

# The US press's abbreviations of states, where they are not the postal code.
state_abbreviations: {Ala: AL, Ariz: AZ, Ark: AR, Calif: CA, Colo: CO, Conn: CT, Del: DE, Fla: FL, Ill: IL, Ind: IN,
  Kan: KS, Mass: MA, Mich: MI, Minn: MN, Miss: MS, Mont: MT, Neb: NE, Nev: NV, Okla: OK, Ore: OR, Tenn: TN,
  Wash: WA, W.Va: WV, Wis: WI, Wyo: WY}

# Cities that are also the whole of their country.
city_states: [SG, HK, MO, MC]

# The currency that a bare `$` means in each country's own press.
dollars: {AU: AUD, CA: CAD, NZ: NZD, SG: SGD, HK: HKD, TW: TWD, MX: MXN, CL: CLP, CO: COP, AR: ARS}

# The currency that "pesos" and "francs" mean in each country.
shared_currencies:
  peso: {MX: MXN, CL: CLP, CO: COP, AR: ARS, PH: PHP}
  franc: {CH: CHF}

# The country of each currency that has only one.
currencies: {GBP: GB, AUD: AU, CAD: CA, NZD: NZ, BRL: BR, MXN: MX, INR: IN, MYR: MY, JPY: JP, CHF: CH, ZAR: ZA, SEK: SE, NOK: NO, DKK: DK}

# Words that show which country a planning paper is from, where its address does not.
letterheads:
  AU: [(NSW|Victorian|Queensland|Australian) Government, State significant development, Pty Ltd]
  CA: [(Government|Province) of (Canada|Ontario|Alberta|Québec|British Columbia)]
  NZ: [Resource Management Act, New Zealand Government]
