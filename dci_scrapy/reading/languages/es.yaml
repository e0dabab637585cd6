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
