# The companies that DCI knows. Add your own under `operators` in your matching.yaml.
# `aliases` are other spellings and former names of one company. `acquired` are subsidiaries and sellers: they stay
# operators of their own, but their data centers count as this one's. List a seller only if it kept no sites.
# Letter case, spacing, accents, company forms (Inc., GmbH, Pty Ltd) and a closing "Data Centers" never matter.
# `countries` tells apart two companies of one name.
operators:
  # Worldwide
  Equinix:
    acquired: [Telecity, Switch and Data, IXEurope, Ancotel, ALOG, Bit-isle, Metronode, Itconic, MainOne,
               MDXi, Terremark, Q9 Networks]
  Digital Realty:
    aliases: [Digital Realty Trust, Digital Reality, DLR]
    acquired: [Interxion, Telx, DuPont Fabros, Sentrum, Lamda Hellix, Altus IT,
               MC Digital Realty]
  NTT:
    aliases: [NTT DATA, NTT Communications, NTT Com, NTT GDC, NTT Global Data Centers Americas,
              NTT Global Data Centers EMEA, NTT DATA's Global Data Centers division, NTT America,
              Nippon Telegraph and Telephone]
    acquired: [Verio, RagingWire, e-shelter, Gyron, Netmagic]
  CyrusOne: {acquired: [Zenium, Cervalis]}
  QTS: {aliases: [QTS Realty Trust, QTS Realty, Quality Technology Services], acquired: [Carpathia Hosting]}
  Vantage: {acquired: [Next Generation Data, 4Degrees, Hypertec DCS]}
  STACK Infrastructure: {aliases: [STACK, STACK EMEA], acquired: [DigiPlex, Safe Host, SUPERNAP Italia]}
  Iron Mountain: {acquired: [IO Data Centers, FORTRUST, EvoSwitch, Web Werks]}
  EdgeConneX:
  CloudHQ:
  Global Switch:
  Telehouse: {aliases: [KDDI Telehouse, Telehouse America, Telehouse Europe, Telehouse Deutschland, Telehouse Canada]}
  Colt: {aliases: [Colt Technology Services, Colt Telecom, Colt DCS, Colt Data Centre Services]}
  Cogent: {aliases: [Cogent Communications, Cogentco]}
  Lumen:
    aliases: [Lumen Technologies, CenturyLink, CenturyLink Communications]
    acquired: [Level 3, Global Crossing, tw telecom, Qwest, WilTel,
               Broadwing, Embarq, Time Warner Telecom, US West]
  Verizon:
    aliases: [Verizon Communications, Verizon Business, Verizon Enterprise]
    acquired: [MCI, WorldCom, UUNET, XO Communications]
  AT&T:
    aliases: [American Telephone and Telegraph]
    acquired: [SBC Communications, Ameritech, BellSouth, Pacific Bell, Southwestern Bell]
  Zayo: {acquired: [AboveNet, Allstream, Electric Lightwave]}
  GTT: {aliases: [GTT Communications]}
  EXA Infrastructure: {acquired: [Interoute, Hibernia Networks]}
  Arelion: {aliases: [Telia Carrier, TeliaSonera International Carrier]}
  Tata Communications: {aliases: [VSNL]}
  Hurricane Electric:
  Rackspace: {aliases: [Rackspace Technology, Rackspace Hosting], acquired: [Datapipe]}
  OVHcloud: {aliases: [OVH]}
  Leaseweb: {acquired: [iWeb]}
  Hetzner: {aliases: [Hetzner Online]}

  # Clouds and platforms
  Amazon Web Services: {aliases: [AWS, Amazon, Amazon.com, Amazon Data Services, Amazon AWS, Vadata]}
  Microsoft: {aliases: [Microsoft Azure, Azure]}
  Google: {aliases: [Google Cloud, Google Cloud Platform, GCP]}
  Meta: {aliases: [Meta Platforms, Facebook]}
  Apple:
  Oracle: {aliases: [Oracle Cloud, Oracle Cloud Infrastructure, OCI]}
  IBM: {aliases: [IBM Cloud], acquired: [SoftLayer]}
  Alibaba Cloud: {aliases: [Alibaba, Aliyun]}
  Tencent Cloud: {aliases: [Tencent]}
  Huawei Cloud: {aliases: [Huawei]}
  ByteDance: {acquired: [TikTok]}
  Yahoo: {aliases: [Oath, Verizon Media]}
  CoreWeave:
  Crusoe: {aliases: [Crusoe Energy, Crusoe Energy Systems]}
  IREN: {aliases: [Iris Energy]}
  Applied Digital: {aliases: [Applied Blockchain]}
  MARA: {aliases: [Marathon Digital]}
  Riot Platforms: {aliases: [Riot, Riot Blockchain], acquired: [Whinstone]}
  xAI: {aliases: [SpaceXAI]}
  Nebius:
  Nscale:
  Mistral AI: {aliases: [Mistral]}
  SoftBank: {acquired: [SB Energy]}
  Core Scientific:
  TeraWulf:
  Hut 8: {aliases: [Hut 8 Mining]}
  Cipher Digital: {aliases: [Cipher, Cipher Mining]}
  Bitdeer: {aliases: [Bitdeer Technologies]}
  Galaxy Digital: {aliases: [Galaxy]}
  Keel Infrastructure: {aliases: [Bitfarms]}
  DMG Blockchain Solutions: {aliases: [DMG Blockchain]}
  Soluna: {aliases: [Soluna Computing]}

  # North America
  CoreSite: {aliases: [CoreSite Realty, CRG West]}
  American Tower: {acquired: [CoreSite, Colo Atl]}
  DataBank: {acquired: [zColo, Zayo Colocation, Latisys, C7 Data Centers, LightBound, Arsalon, VeriSpace]}
  Centersquare:
    aliases: [Csquare]
    acquired: [Cyxtera, Evoque, Savvis]
  Flexential: {acquired: [Peak 10, ViaWest, INetU]}
  TierPoint:
    acquired: [Cosentry, Windstream Hosted Solutions, Xand, Perimeter Technology, Colo4, Adhost, AlteredScale]
  Cologix: {acquired: [Metro Optic, Colo-D, Colo5, DataCenter.BZ]}
  Switch: {aliases: [Switch Communications, Switch SUPERNAP, SUPERNAP], acquired: [Data Foundry]}
  Aligned: {aliases: [Aligned Energy], acquired: [ODATA]}
  Sabey: {aliases: [Sabey Data Center Properties, Intergate]}
  H5 Data Centers: {acquired: [vXchnge]}
  365 Data Centers: {aliases: [365 Operating Company], acquired: [Atlantic Metro, Host.net]}
  Evocative: {acquired: [VPLS, Krypt, Cyberverse, INAP]}
  INAP: {aliases: [Internap, Internap Network Services]}
  HorizonIQ:
  11:11 Systems: {acquired: [iland, Green Cloud Defense]}
  Sungard Availability Services: {aliases: [Sungard, Sungard AS]}
  Expedient: {aliases: [Continental Broadband], acquired: [nFrame]}
  Ark Data Centers: {countries: [US], acquired: [Involta]}
  ValorC3: {aliases: [Tonaquint, Tonaquint Data Center]}
  Lunavi: {aliases: [Green House Data]}
  Ntirety: {acquired: [Hostway]}
  Bluebird Fiber: {aliases: [Bluebird Network], acquired: [ColoHub, SpringNet Underground]}
  Digital Fortress: {acquired: [digital.forest, Fortress Colocation]}
  Netrality: {aliases: [Netrality Properties]}
  Lightedge: {aliases: [LightEdge Solutions], acquired: [OnRamp, Cavern Technologies, NFINIT, Connectria]}
  US Signal: {acquired: [OneNeck]}
  Otava: {aliases: [Online Tech]}
  Deft: {aliases: [ServerCentral, ServerCentral Turing Group]}
  Hivelocity: {acquired: [Incero, ColoHouse, Steadfast]}
  Element Critical: {aliases: [CentralColo]}
  DartPoints: {acquired: [Immedion, Venyu]}
  DC BLOX:
  Compass Datacenters: {acquired: [ROOT Data Center]}
  Prime Data Centers:
  Stream Data Centers:
  T5 Data Centers:
  Serverfarm:
  Novva:
  Edged: {aliases: [Edged Energy, Edged US]}
  Rowan Digital Infrastructure: {aliases: [Rowan, Rowan Digital, Rowan Green Data]}
  Cloverleaf Infrastructure: {aliases: [Cloverleaf]}
  Beale Infrastructure: {aliases: [Beale]}
  Duos: {aliases: [Duos Edge AI, Duos Technologies]}
  Fermi America: {aliases: [Fermi]}
  Panattoni: {aliases: [Panattoni Development]}
  Patmos: {aliases: [Patmos Hosting]}
  Prologis:
  phoenixNAP:
  FirstLight: {aliases: [FirstLight Fiber], acquired: [Oxford Networks, Sovernet, ColoSpace]}
  Crown Castle: {aliases: [Crown Castle Fiber], acquired: [Lightower, Wilcon]}
  Windstream: {aliases: [Windstream Communications, Windstream Wholesale], acquired: [PAETEC, EarthLink Business]}
  Segra: {aliases: [Lumos Networks, Spirit Communications]}
  Markley: {aliases: [Markley Boston]}
  NYI: {aliases: [New York Internet]}
  1547 Critical Systems Realty: {aliases: [fifteenfortyseven, fifteenfortyseven Critical Systems Realty]}
  Centrilogic: {acquired: [Dacentec]}
  EdgeCore: {aliases: [EdgeCore Digital Infrastructure, EdgeCore Internet Real Estate]}
  Menlo Digital: {aliases: [Menlo Equities]}
  COPT: {aliases: [Corporate Office Properties Trust, COPT Defense Properties]}
  Comcast: {aliases: [Xfinity, Comcast Cable]}
  Charter Communications: {acquired: [Time Warner Cable]}
  eStruxture: {acquired: [Aptum, Cogeco Peer 1, Peer 1, Netelligent, Kolotek]}
  DuPont Fabros: {aliases: [DuPont Fabros Technology]}
  Level 3: {aliases: [Level 3 Communications]}
  Qwest: {aliases: [Qwest Communications]}
  Cyxtera: {aliases: [Cyxtera Technologies]}
  Evoque: {aliases: [Evoque Data Center Solutions]}
  OneNeck: {aliases: [OneNeck IT Solutions]}
  Steadfast: {aliases: [Steadfast Networks]}
  4Degrees: {aliases: [4Degrees Colocation]}

  # Latin America and Africa
  Ascenty:
  Scala Data Centers:
  Cirion: {aliases: [Cirion Technologies]}
  KIO: {aliases: [KIO Networks]}
  Elea: {aliases: [Elea Digital]}
  Teraco: {aliases: [Teraco Data Environments]}
  Africa Data Centres:
  Raxio:
  Open Access Data Centres: {aliases: [OADC]}

  # Europe and the Middle East
  NorthC:
    aliases: [NorthC Deutschland, NorthC Schweiz]
    acquired: [NLDC, IP Exchange]
  nLighten: {acquired: [Proximity Data Centres, Euclyde]}
  UltraEdge: {acquired: [SFR, SFR Netcenter, SFR Business]}
  AtlasEdge: {acquired: [Datacenter One]}
  Data4:
  OpCore: {acquired: [Scaleway, Iliad]}
  Orange: {aliases: [France Télécom, Orange Business, Orange Business Services]}
  Deutsche Telekom: {acquired: [T-Systems, T-Mobile, T-Mobile Czech Republic, GTS Central Europe, GTS Novera]}
  Vodafone: {acquired: [Cable & Wireless, Cable and Wireless]}
  BT: {aliases: [British Telecom, British Telecommunications]}
  Telefónica: {acquired: [Acens]}
  Telia: {aliases: [TeliaSonera]}
  TIM: {aliases: [Telecom Italia], acquired: [Noovle]}
  1&1 Versatel: {aliases: [Versatel]}
  Pulsant: {acquired: [Onyx Group, Lumison, Blue Square Data]}
  VIRTUS:
  Ark Data Centres: {countries: [GB, BE, ES], aliases: [Ark DC]}
  Telecity: {aliases: [TelecityGroup]}
  Interxion: {aliases: [Interxion - A Digital Realty Company]}
  Kao Data:
  Galaxy Data Centers: {countries: [GB]}
  Yondr:
  LCL: {aliases: [LCL Belgium]}
  A1: {aliases: [A1 Telekom Austria, Telekom Austria], acquired: [A1 Hrvatska]}
  Turkcell: {acquired: [Superonline, Turkcell Superonline]}
  DAMAC: {aliases: [DAMAC Digital, DAMAC Properties, Edgnex]}
  Telstra: {aliases: [Telstra Europe, Telstra InfraCo], acquired: [Pacnet]}
  atNorth: {aliases: [Advania Data Centers]}
  Verne: {acquired: [Ficolo, Volta Data Centres]}
  Green Mountain:
  Bulk Infrastructure: {aliases: [Bulk Data Centers]}
  GlobalConnect: {acquired: [IP-Only, Nianet]}
  maincubes: {aliases: [maincubes one]}
  noris network: {aliases: [noris]}
  Penta Infra:
  Eurofiber: {aliases: [Eurofiber Cloud Infra], acquired: [Dataplace]}
  Atman:
  Rostelecom: {acquired: [DataLine]}
  Khazna:
  Gulf Data Hub:

  # Asia-Pacific
  NEXTDC:
  AirTrunk:
  CDC Data Centres: {aliases: [Canberra Data Centres]}
  Macquarie Data Centres: {aliases: [Macquarie Telecom, Macquarie Technology]}
  Vocus: {aliases: [Vocus Communications], acquired: [Nextgen Networks, Amcom]}
  DCI Data Centers:
  Spark New Zealand: {aliases: [Spark NZ, Telecom New Zealand]}
  ST Telemedia Global Data Centres: {aliases: [STT GDC, STT, STT GDC India, STT Global Data Centres India]}
  Keppel: {aliases: [Keppel DC, Keppel DC REIT]}
  Singtel: {aliases: [Singapore Telecommunications], acquired: [Nxera]}
  Princeton Digital Group: {aliases: [PDG]}
  Digital Edge: {aliases: [Digital Edge DC], acquired: [Indonet]}
  DayOne:
  Empyrion Digital: {aliases: [Empyrion]}
  GDS: {aliases: [GDS Services]}
  VNET: {aliases: [21Vianet]}
  Chindata:
  Bridge Data Centres:
  SUNeVision: {aliases: [iAdvantage, SUNeVision iAdvantage]}
  AT TOKYO:
  IDC Frontier: {aliases: [IDCF]}
  IIJ: {aliases: [Internet Initiative Japan]}
  KT: {aliases: [Korea Telecom, KT Cloud]}
  LG Uplus: {aliases: [LG U+, LG Dacom]}
  Chief Telecom:
  AIMS: {aliases: [AIMS Data Centre]}
  NeutraDC: {aliases: [Telkom Data Ekosistem]}
  DCI Indonesia:
  VITRO: {aliases: [ePLDT, ePLDT VITRO]}
  Nxtra: {aliases: [Nxtra Data, Nxtra by Airtel]}
  CtrlS:
  Netmagic: {aliases: [Netmagic Solutions]}
  Sify: {aliases: [Sify Technologies, Sify Infinit Spaces]}
  Yotta: {aliases: [Yotta Infrastructure, Yotta Data Services]}
