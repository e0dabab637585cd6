# The words in Spanish. en.yaml explains the terms.

site:
  it_power:
    - (potencia|capacidad|carga) (total |)(de |)(it|ti|crítica|informática)
    - (mw|megavatios) (de |)ti
    - (potencia|capacidad|carga) (eléctrica |instalada |)(para |de |)(it|ti)
  utility_power:
    - potencia (eléctrica |)(total|contratada|de red)
    - (acometida|suministro eléctrico|conexión a la red)
    - (potencia|capacidad) (de acometida|de conexión|total instalada|de suministro)
  some_power: [(potencia|capacidad|energía)]
  for_it: [ti, crítica]
  from_grid: [acometida]
  provides: [ofrece, proporciona, cuenta con, dispone de]
  spans: [ocupa, abarca]
  other_power:
    - (subestación|transformador|transformadores|generador|generadores|sai|fotovoltaica|eólico|eólica|densidad|calor)
    - (grupo electrógeno|grupos electrógenos)
    - (potencia|capacidad) (frigorífica|de refrigeración|de respaldo)
    - (enfriadoras|climatización|plantas de emergencia|planta de emergencia)

  hall_area:
    - (espacio|superficie|área|sala|salas) (de |)(it|ti|técnico|técnica|técnicas|blanco|blanca|blancas|colocation|coubicación)
    - (suelo técnico|piso blanco|piso elevado|salas de datos)
    - (área|espacio|superficie) (de |)(servidores|housing|data hall|salas|equipos|útil it)
  building_area:
    - (superficie|área) (total|construida|edificada|del edificio|bruta)
    - construidos
  land_area: [(terreno|parcela|predio)]
  some_area: [(superficie|espacio|tamaño)]
  other_area: [(oficinas|almacén|almacenamiento|cubierta)]

  pue: [eficiencia energética pue]
  racks: [(bastidores|armarios|gabinetes)]
  buildings: [(edificios|centros de datos)]

  each: [(por rack|por sala|por planta|por armario|por edificio|cada)]
  every: [cada]
  available: [(disponible|disponibles|libres)]
  total: [en total]
  benchmark: [(media|promedio) (del sector|de la industria|mundial)]
  ceiling: [(inferior a|menos de|por debajo de|hasta)]
  floor: [(desde|a partir de)]

  site: [(centro de datos|centro de proceso de datos|cpd|edificio|instalación)]
  structure: [centro de datos, edificio]
  no_building: [mercado, proveedor, operador]
  this_site: [(este|el|nuestro) (centro de datos|data center|cpd|edificio|centro)]
  campus: [parque de centros de datos]
  member_of: [(forma parte|dentro) del, en (el|nuestro)]
  relative: [que]
  company:
    - (en todo el mundo|a nivel mundial|cartera|operamos)
    - (en todos nuestros|todos nuestros) (centros|data centers)
  owns: [cuenta (ya|actualmente) con]
  owns_one: [operamos (un|nuestro propio)]
  company_count: [países, empleados, ubicaciones]
  neighbour: [(centro|edificio) (vecino|contiguo)]
  outsider: [(empresa|empresas|clientes|aeropuerto)]
  first_part: [primer edificio]
  numbered_building: [edificio (1|2|3|4|5|6|a|b|c|d)]
  part:
    - (fase|edificio|sala) (1|2|3|4)
    - (primera|segunda) (fase|etapa)

  full_build: [(a plena capacidad|capacidad final), una vez (completado|finalizado|terminado|desarrollado)]
  potential: [potencial, podría]
  growth: [(ampliable|ampliables|escalable|escalables) (a|hasta)]
  addition: [(adicional|adicionales|otros)]
  future: [(previsto|prevista|previstos|futuro|futura|contará|ofrecerá|tendrá|dispondrá|será)]
  live: [(operativo|operativos|en operación|en funcionamiento|actualmente|actual|actuales)]

  operational: [(operativo|en operación|en funcionamiento|en servicio|inaugurado)]
  under_construction: [(en construcción|en obras)]
  planning: [(en proyecto|en planificación|planificado|proyectado)]
  approved: [licencia (concedida|aprobada)]
  announced: [(anunciado|próximamente)]
  closed: [(cerrado|clausurado)]
  unbuilt: [(contará|ofrecerá|tendrá|dispondrá|será|abrirá|en desarrollo)]
  is: [está, se encuentra, actualmente, fue]
  not_yet: [una vez, cuando, aún no]
  some_of: [de los cuales]
  status: [estado]
  opened: [(inaugurado|abierto|operativo desde|en funcionamiento desde|en operación desde)]
  opening: [(apertura|inauguración|entrega|puesta en marcha) prevista, abrirá]

  elsewhere:
    - (otros|más|nuestros otros) (centros|data centers|campus)
    - (últimas noticias|noticias relacionadas|también te puede interesar)
    - (otras|más) ubicaciones
  onward: [más información, saber más]
  button: [ver, volver]
  own_section: [(descripción general|características|especificaciones|datos clave|ficha técnica|en cifras)]
  site_address: [dirección del (centro|campus|data center|cpd)]
  address: [(dirección|ubicación|localización|cómo llegar)]
  coordinates: [coordenadas]
  postcode: [código postal]
  town: [ciudad]
  office: [(sede|sede central|sede social|domicilio social|oficina central|oficinas centrales|cif)]
  copyright: [todos los derechos reservados]
  contact: [contacto, contáctanos]
  about: [sobre, acerca de]
  legal: [(aviso legal|política de privacidad)]
  footer_link: [sobre nosotros, empleo, síguenos]
  menu_entry: [trabaja con nosotros, área de clientes]
  company_form: [s l, s l u]

  trade: [centro de datos, centros de datos, cpd]
  many_sites: [(centros de datos|ubicaciones)]
  story: [(anuncia|inaugura|lanza|invierte|invertirá|construirá|abre|por qué|noticias)]
  story_folder: [noticias, prensa]
  not_found: [página no encontrada]
  other_page: [(quiénes somos|sobre nosotros|contacto|empleo|aviso legal|inicio)]
  offering:
    - (alojamiento|jaulas|a medida|alta densidad)
    - (medio|cuarto|jaula|planes)
  located:
    - (ubicado|ubicada|situado|situada|localizado|centro de datos|data center|cpd) en
    - (ubicado|ubicada|situado|situada) en (la ciudad|el municipio|la localidad|el corazón|la comuna) de
    - (campus|localizada|se encuentra) en
  near:
    - en
    - cerca de
    - (a las afueras|al norte|al sur) de
  distance: [kilómetros, minutos, cerca de]
  landmark: [parque]
  estate: [valle]
  continent: [latinoamérica]
  compass: [norte, sur, oeste]
  not_a_town:
    - centro
    - (seguridad|potencia|nuestro|nuestra|este)

  renewable: [(renovable|renovables|energía verde)]
  other_tier: [operadores]
  optional: [preparado, opcional]
  cloud_access: [(acceso directo|conexión directa|acceso a)]
  cooling_liquid: [(refrigeración líquida|enfriamiento líquido)]
  cooling_immersion: [refrigeración por inmersión]
  cooling_evaporative: [(adiabática|adiabático|evaporativa|evaporativo)]
  cooling_free: [(enfriamiento gratuito|refrigeración gratuita)]
  cooling_chilled_water: [(agua helada|agua enfriada)]
  cooling_air: [refrigerado por aire]
  our_sites:
    - (nuestros|todos los) (centros de datos|data centers|centros|cpd)
    - nuestras (ubicaciones|instalaciones)
  in_numbers:
    - (en números|nuestras cifras|quiénes somos)
  name_label:
    - (nombre|centro|edificio|centro de datos|cpd)
  code_label:
    - código (del sitio|del centro)
  country_label:
    - país
  topic:
    - (energía|electricidad|refrigeración|enfriamiento|climatización|seguridad|conectividad|red|incendios|certificaciones)
    - (sostenibilidad|eficiencia|disponibilidad|redundancia|ventajas|beneficios|infraestructura|galería|teléfono|sí)
  cooling:
    - (refrigeración|enfriamiento|climatización|respaldo)
  abbreviation:
    - (aprox|avda|ctra|núm)
  deal:
    - (arrendado|alquilado|firmado|vendido)
  praise:
    - (moderno|seguro|líder|nuestro|nuestros|su)
  storeys:
    - (plantas|pisos)
  no_site_page:
    - (caso de éxito|nota de prensa|ingeniero)


# The words of news stories. docs/news.md says what each term means.

common_words: >-
  el la los las de del en y a un una que por con para su sus al se es ha han más como este esta lo no será está sobre
  entre desde hasta nuevo datos millones centro proyecto inversión planea construirá invertirá
  inversiones tendrá data datacenter anuncia inaugura

abbreviations: sr sra dr dra av avda ee uu etc núm aprox ing lic

sentence_openers: Este Esta

story_grammar:
  finite_endings: [a, e, ó, á]
  head_first: yes
  subject_may_follow: yes
  decimal: ','
  euro_country: ES
  countries: [ES, MX, CL, CO, AR, PE, UY]
  future_endings: [rá, rán, ría, rían]

story_pairs: {}

story:
  # Grammar
  article: [el, la, los, las, un, una, su, sus, este, esta, estos, estas, nuestro, un(o|a) de (los|las|sus)]
  this: [el, la, este, esta, del]
  and: [y, e, o]
  in: [en, (municipio|localidad|ciudad|comuna|pueblo|término municipal|villa|partido) de, (llega|llegará) a]
  near: [cerca de, (cercano|cercana|próximo|próxima) a,
    (norte|sur|oeste|afueras|alrededores|inmediaciones) de, (km|kilómetros) de]
  beside: [junto (a|al), al lado (de|del), frente (a|al)]
  of: [de, del]
  for: [para, destinad(o|a|os|as) (a|al)]
  by: [por, a cargo de, de la mano de, por parte de]
  with: [con, junto con, en alianza con]
  to: [a, al, para, de]
  preposition: [contra, sin, entre, sobre, desde, hasta, hacia, según, ante, bajo, durante, como, mediante,
    a través de]
  clause: [pese a, a pesar de, tras, mientras, pero, aunque, si, porque, después de, debido a, en medio de]
  relative: [que, donde, cuyo, cuya, quien]
  auxiliary: [es, son, ha, han, sido, ser, fue, fueron, está, están, se, había, le, lo, hay, acaba de]
  not: ['no', nunca, ningún]
  future: [va a, van a, será, serán, estará, prevé, previst(o|a|os|as), espera, quiere, pronto, próximamente,
    planea, busca]
  maybe: [podría(n|), amenaza, pide(n|), exige(n|), reclama(n|)]
  past: [(el|) año pasado, el pasado año, ya (cuenta|tiene|opera|ha invertido|había), anteriormente,
    previamente, hace (un|dos|tres) año(s|), hasta la fecha]
  aside: [por otra parte, por otro lado, en comparación, fundada en,
    otr(os|as) (operadores|empresas|proyectos|compañías), se suma a, (ya|actualmente) (opera|gestiona)]
  count: [dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, doce, varios, varias, decenas]
  ordinal: [primer(o|a|), segund(o|a), tercer(o|a|), cuart(o|a), quint(o|a), sext(o|a)]
  further: [otr(o|a), adicional(es|), segund(o|a), tercer(o|a|), cuart(o|a), quint(o|a)]
  new: [nuev(o|a|os|as), futur(o|a), mega, macro, gran]
  former: [antigu(o|a|os|as), ex, viej(o|a)]
  existing: [existente(s|), actual(es|mente|)]
  compass: [norte, sur, oeste]
  month: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre,
    lunes, martes, miércoles, jueves, viernes]
  ordinary: [mayor, grande(s|), más, muy, todo(s|), también, además, así, ya, hoy, ayer, ahora, oficialmente,
    digital, inteligencia artificial, nube, millones, millón, euros, dólares, empleos, unos, ubicad(o|a),
    situad(o|a), asimismo, sin embargo, tecnología, economía, esto, uno, cuando, actualmente,
    interés (general|autonómico|regional)]
  verb: [hace, dice, dijo, explica, señala, afirma, pone, da, tiene, cuenta, contará, supone, supondrá,
    permitirá, generará, creará, sigue, avanza, acelera, logra, coloca, realizará, alcanzará, ofrecerá,
    dispondrá, ocupará, opera]
  says: [dijo, explic(ó|a), señal(ó|a), afirm(ó|a), según, destac(ó|a), asegur(ó|a), indic(ó|a),
    ha (explicado|señalado|destacado|asegurado)]

  # Things
  site: [(mega|macro|hiper|super|)centro de (datos|procesamiento de datos|proceso de datos|cómputo),
    data (center|centre), datacenter, CPD,
    (mega|macro|)campus de (datos|centros de datos|data centers|datacenters|IA|inteligencia artificial),
    (giga|)(fábrica|factoría) de (IA|inteligencia artificial),
    (complejo|parque) de (centros de datos|data centers), granja de servidores, hub de datos,
    (mega|macro) (centro de datos|data center|datacenter),
    campus (tecnológico de datos|de centro de datos|de data center),
    centro de (almacenamiento|procesamiento|tratamiento) de (datos|información)]
  sites: [(mega|macro|)centros de (datos|procesamiento de datos|proceso de datos), data (centers|centres),
    datacenters, CPDs, (giga|)(fábricas|factorías) de IA]
  topic: [hiperescala(res|), hyperscale, colocation, coubicación, región (cloud|de nube|de centros de datos),
    infraestructura (de IA|cloud|de nube)]
  campus: [(mega|macro|)campus, instalación, instalaciones, complejo, edificio, infraestructura, centro,
    recinto]
  campuses: [proyectos, ubicaciones, emplazamientos, sedes]
  plot: [emplazamiento, sitio]
  plan: [(mega|macro|)proyecto, plan(es|), propuesta, solicitud, iniciativa, desarrollo, implantación,
    llegada, creación]
  phase: [fase(s|), etapa(s|)]
  first_phase: [primera (fase|etapa), fase inicial, primer edificio, inicial(es|mente|), cada uno, primeros]
  whole: [en total, total(es|), hasta, ampliable(s|), a plena capacidad, una vez (completado|finalizado)]
  works: [construcción, obra(s|), trabajos]
  operations: [operaci(ón|ones), actividad, puertas]
  land: [terreno(s|), parcela(s|), suelo(s|), predio(s|), finca(s|), lote]
  energy: [solar(es|), fotovoltaic(o|a|os|as), eólic(o|a|os|as), nuclear(es|), gas,
    central (eléctrica|térmica|nuclear), reactor(es|), batería(s|), subestación, generadores,
    grupos electrógenos, renovable(s|), hidrógeno, turbinas, autoconsumo,
    (parque|planta|parques|plantas) (solar|eólico|fotovoltaica|eólicos|solares)]
  electricity: [electricidad, energía, suministro eléctrico, (acceso|conexión) a la red]
  capacity: [capacidad, potencia, carga]
  it_load: [(potencia|capacidad|carga) (de|) (IT|TI|informática|crítica)]
  equipment: [refrigeración, soluci(ón|ones), sistema(s|), software, producto(s|), chip(s|), GPU(s|),
    servidores, red(es|), fibra, servicio(s|), agua, calor, cable(s|), oferta, gama, región (cloud|de nube),
    plataforma, herramienta(s|), programa, curso]
  other_site: [fábrica, planta, oficina(s|), laboratorio, almacén, nave, viviendas]
  other_industry: [semiconductores, estudiantes]
  market: [mercado, sector, industria, boom, auge, negocio, estrategia, carrera]
  company: [empresa, compañía, firma, grupo, operador(a|es|), gigante, especialista, promotor(a|),
    desarrollador(a|), proveedor(a|), startup, filial, inversor(es|), multinacional, tecnológica, socimi,
    fondo, sociedad, consorcio, energética, constructora, gestora, inmobiliaria, plataforma]
  stake: [participación, acciones, cartera, activos]
  deal: [acuerdo(s|), contrato(s|), alianza, convenio]
  authority: [ayuntamiento, gobierno, junta, generalitat, xunta, consejo, consejería, pleno, municipalidad,
    municipio, alcaldía, ministerio, secretaría, tribunal, comisión, comunidad, diputación, ejecutivo,
    autoridad(es|), cabildo, consistorio, estado, Inaga, SEA, DGA]
  public: [vecinos, ecologistas, habitantes, comunidades, activistas]
  person: [alcalde(sa|), president(e|a), director(a|), consejer(o|a), ministr(o|a), gobernador(a|),
    secretari(o|a), fundador, CEO, gerente, portavoz, responsable, lehendakari, conseller(a|), concejal(a|),
    vicepresident(e|a), intendente, delegad(o|a)]
  supplier: [Red Eléctrica, CFE, arquitecto(s|), despacho, diario, periódico]
  tenant: [inquilino, cliente, arrendatario, usuario]
  leased_to: [(alquilado|arrendado) (a|por)]
  based_in: [(sede|sede central|fundada|radicada|basada) en]
  behind: [detrás (de|del)]
  region: [región, provincia, comarca, departamento, estado de]
  district: [barrio, distrito, colonia, zona de]
  estate: [polígono (industrial|), parque (industrial|tecnológico|empresarial|logístico), zona franca,
    aeropuerto, puerto de]
  street: [calle, avenida, carretera, autovía]
  spread: [en todo el (mundo|país), a nivel (mundial|global|nacional), cartera, países, ciudades, red de,
    repartid(os|as)]
  called: [denominad(o|a), llamad(o|a), bautizad(o|a) (como|), conocid(o|a) como]
  codename: [proyecto, Project]
  name_tail: [Data (Centers|Center), Datacenter(s|), Group, Digital, Energy, Energía, Cloud, DC, AI,
    Properties, Capital]
  spending: [cost(e|o|ará|ó), presupuesto, valorad(o|a) en, desembolso, monto, importe, costado,
    moviliz(a|ará|ar|arán), desembols(a|ará|ar), demand(ará|ó), requerirá, cifrad(o|a) en,
    presupuestad(o|a) en]
  not_spending: [facturación, ingresos, beneficio(s|), valoración, impuesto(s|), subvenci(ón|ones), ayuda(s|),
    PIB, al año, anuales, impacto (económico|), derrama, recaudación, facturó, capitalización]
  part_of: [(forma|como) parte de, en el marco, se enmarca, plan de inversi(ón|ones)]
  opening_date: [operativ(o|a|os|as), en (funcionamiento|operación|servicio|marcha), operar, operaciones,
    apertura, abrir(á|), list(o|a|os|as), finaliza(rá|do|da|ción), inaugura(rá|ción)]
  action: [inversi(ón|ones), ampliación, expansión, adquisición, venta, inauguración, apertura, cancelación]
  launch: [lanz(a|ó)]
  recommend: [recomienda]
  builder: [promotor(a|)]
  town: [localidad, municipio, ciudad, comuna, pueblo]
  finish: [complet(a|ó), finaliza]
  institution: [universidad, banco]
  one_of: [un(o|a) de (los|las|sus)]
  relocate: [traslad(a|ará|ar), reubic(a|ará|ar), se muda]
  choose: [elig(e|en), eligió, escoge]
  product: [modular(es|), prefabricad(o|a|os), contenedor(es|), micro, gama, producto(s|)]
  town_hall: [ayuntamiento, municipalidad, consistorio]

  # Events
  build: [constru(ye|yen|irá|irán|ir|iría|yendo|ido|ida), levant(a|ará|ar|arán|an),
    instal(a|ará|ar|arán|an|arse), desarroll(a|ará|ar|arán|an), cre(ar|a), edific(ar|ará), ubic(ará|ar),
    implant(ar|ará), (construcción|instalación|creación) (de|del), mont(ar|ará), despleg(ar|ará),
    impuls(a|an|ará|ar), promueve(n|), edificará, albergar, promover(á|), erig(ir|irá), habilit(ar|ará),
    construy(ó|eron), levant(ó|aron), ubicarán, establecer(á|), asentará,
    (instalar|construir|levantar|ubicar)l(o|a)]
  intend: [plane(a|an), proyect(a|an), prev(é|én), quiere(n|), prepar(a|an), estudi(a|an), busc(a|an),
    elig(e|en), eligió, plante(a|an), propone, apuesta, planifica, evalúa, ultima, proyecto, pretende(n|),
    contempla(n|), baraja(n|), escoge, planeaba, preveía, tantea, negocia, alista, va por]
  planned: [previst(o|a), proyectad(o|a), planead(o|a), en marcha, (llega|llegará) a, elegid(o|a), aterriza]
  announce: [anunci(a|an|ó|ado|aron), present(a|an|ó|ado), confirm(a|ó|ado), revel(a|ó), desvel(a|ado)]
  invest: [inviert(e|en), invert(irá|irán|ir|ido|iría), inversi(ón|ones), destin(a|ará|ar), inyect(a|ará),
    comprometi(do|ó)]
  become: [acog(erá|er|e), alberg(ará|ar), tendrá, contará con,
    (convertirá|convertir|convertirse|transformará|transformar) en, recibirá, atrae, capta]
  file: [solicit(a|an|ó|ado), tramit(a|an|ar|ación), ingres(a|ó), pide (licencia|permiso|autorización)]
  review: [(información|exposición|consulta) pública, evaluación (ambiental|de impacto), estudio de impacto,
    alegaciones, SEIA, calificación ambiental]
  weigh: [estudi(a|ará), analiz(a|ará), debat(e|irá), votará]
  postpone: [aplaz(a|ado|ada), pospone, retras(a|o|ado)]
  decision: [decisión, votación]
  consent: [licencia(s|), permiso(s|), autorización, aprobación,
    declaración (de impacto ambiental|de interés), aval]
  seek: [espera, pendiente, solicit(a|ó), pide, busca]
  obtain: [obtiene, obtuvo, obtenido, recib(e|ió|ido), consigue, logr(a|ó|ado), conced(e|ió|ido|ida),
    otorg(a|ó|ado), asegur(a|ado), supera, ya tiene]
  approve: [aprueba(n|), aprob(ó|ado|ada|aron|ará|ar), autoriz(a|an|ó|ado|ada), luz verde, visto bueno,
    vía libre, declar(a|ado|ada|ó) (de interés|proyecto|inversión), desbloque(a|ó), califica favorablemente]
  back: [aval(a|an), respald(a|an), apoya]
  refuse: [rechaz(a|an|ó|ado|ada), deniega, deneg(ó|ado|ada), tumb(a|ó), vet(a|ó), bloque(a|ó), dice no,
    revoca, anul(a|ó), desestim(a|ó|ado), (da|dio) carpetazo]
  denial: [desmiente, desmintió, niega, negó, rumor(es|)]
  abandon: [cancel(a|an|ó|ado|ada|ación), abandon(a|an|ó), renunci(a|ó|ado), retir(a|ó|ado), desist(e|ió|ido),
    descart(a|ó|ado), (da|dio) marcha atrás, no construirá, (da|dio) pie atrás, tira la toalla, se cae]
  stall: [paraliz(a|ado|ada|ó), suspend(e|ido|ió), congel(a|ado), fren(a|ó), en pausa, paus(a|ó), en el aire,
    echa el freno]
  ground: [primera piedra, primera palada, (inicio|comienzo|arranque) de (las|) obras]
  begin: [inici(a|an|ó|ado|o|ará|arán|ar), comienz(a|an|o), comenz(ó|ado|ará|arán|ar|aron),
    arranc(a|an|ó|ado|ará|arán|ar), empiez(a|an), empez(ó|ará|arán|ar)]
  open: [inaugur(a|an|ó|ado|ada|ación|ará|ar|aron), abr(e|en|ió|irá|ir), abierto, apertura,
    (pone|puso|puesto|puesta|pondrá|poner) en (marcha|servicio|operación|funcionamiento),
    (entra|entró|entrará|entrada) en (operación|funcionamiento|servicio), estren(a|ó|ará), lanz(a|ó),
    ya (está|es) operativo, complet(a|ó), finaliza, cort(a|ó) (el listón|la cinta), abr(e|ió) sus puertas,
    (inicia|inició|comienza|comenzó) a operar, activ(a|ó)]
  grow: [ampl(ía|ían|ió|iará|iar|iado|iación), expand(e|irá|ir), expansión, duplic(a|ará|ar),
    triplic(a|ará|ar), aument(a|ará|ar), refuerza, crece, eleva]
  add: [añad(e|irá), sum(a|ará), agreg(a|ará)]
  enter: [desembarca, entra en, irrumpe]
  buy: [compr(a|an|ó|ado|ar|ará), adquier(e|en), adquir(ió|ido|ir|irá), adquisición, se hace con]
  sell: [vend(e|en|ió|ido|er|erá), venta, cede, adjudica, traspasa]
  merge: [fusi(ón|ona), opa, absorbe]
  for_sale: [(a la|en) venta]
  raise: [recaud(a|ó), capt(a|ó), cierra, levanta]
  funding: [financiación, financiamiento, préstamo, crédito, deuda, bonos, ronda, ampliación de capital,
    salida a bolsa, refinancia(ción|)]
  lease: [alquil(a|ó|ará|er), arriend(a|o), arrendamiento, prealquila, inquilino]
  sign: [firm(a|an|ó|ado), sell(a|an), acuerd(a|an), se alía(n|), pacta(n|), suscribe(n|)]
  supply: [suministr(a|ará|ar|o), abastec(e|erá|er), aliment(ar|ará)]
  ppa: [PPA(s|), compraventa de energía]
  law: [ley, proyecto de ley, decreto, regulación, regul(ar|a|ará), normativa, moratoria,
    prohi(be|bir|bición), Congreso, Senado, diputados, (plan|estrategia|política) nacional, reglamento]
  tax: [impuesto(s|), incentivos]
  dispute: [demanda contra, denunci(a|an), recurso, recurre(n|), protest(a|as|an), oposición, opone(n|),
    rechazo, preocupa(ción|n|), polémica, crític(as|a), critican, alert(a|an), temor]
  incident: [caída, apagón, incendio, explosión, ataque, ciberataque, policía, quiebra, falla]
  people: [nombr(a|ado|amiento), ficha, despid(e|os), nuev(o|a) (director|directora|CEO)]
  accolade: [certifica(ción|do), premi(o|os|ado), aniversario, congreso de, feria, foro, jornada]
  results: [resultados, facturación, beneficio(s|), ingresos, en bolsa]
  research: [estudio, informe, encuesta, previsiones, Spain DC]
  commentary: [opinión, entrevista, podcast, análisis, columna, tribuna, patrocinado, tendencias, claves]
  question: [por qué, cómo, qué, cuál(es|), cuánto(s|), dónde, quién]
  unearthly: [órbita, orbital(es|), en el espacio, espacial(es|), satélite(s|)]

  # The page around a story
  teaser: [(lee|lea|leer|ver) (también|más), te (puede|podría) interesar, relacionad(o|a), publicidad, foto,
    fuente, suscríbete]
  story_end: [(noticias|artículos) relacionad(as|os), lo más (leído|visto), comentarios, acerca de, sobre,
    más noticias, etiquetas]
  updated: [actualizad(o|a), modificad(o|a), actualización]
  published: [publicad(o|a), creado]

story_countries:
  AR: [argentino]
  BR: [brasileñ(o|a)]
  CL: [chilen(o|a)]
  CN: [chino]
  CO: [colombian(o|a)]
  DE: [alem(án|ana)]
  ES: [español(a|es|), aragon(és|esa), madrileñ(o|a), catal(án|ana), extremeñ(o|a), andaluz(a|), vasc(o|a),
    valencian(o|a), galleg(o|a)]
  FR: [franc(és|esa)]
  GB: [británic(o|a)]
  JP: [japon(és|esa)]
  MX: [mexican(o|a), queretan(o|a)]
  PE: [peruan(o|a)]
  PT: [portugu(és|esa)]
  US: [estadounidense, norteamerican(o|a)]
  UY: [uruguay(o|a)]

# Words that only one country's press uses.
story_usage:
  AR: [intendente, bonaerense]
  CL: [(la|esta) comuna, SEIA, Servicio de Evaluación Ambiental, Tribunal Ambiental, Seremi, Coeva]
  ES: [Generalitat, Xunta, Diputación, socimi, polígono, Red Eléctrica, consistorio, comunidad autónoma, DGA,
    Inaga]
  MX: [mdd, mdp, CFE, presidente municipal, Sedesu, derrama]

story_numbers: {2: [dos], 3: [tres], 4: [cuatro], 5: [cinco], 6: [seis], 7: [siete], 8: [ocho]}
