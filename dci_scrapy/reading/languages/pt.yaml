# The words in Portuguese. en.yaml explains the terms.

site:
  it_power:
    - (potência|capacidade|carga|energia) (total |instalada |)(de |para |)(ti|it|crítica)
    - (mw|megawatts) (de |)ti
  utility_power:
    - (potência|energia) (elétrica |)(total|contratada|da rede|de entrada)
    - (ligação|conexão) à rede
    - (entrada|fornecimento) de energia
  some_power:
    - (potência|capacidade|energia)
  for_it:
    - (ti|crítica)
  from_grid:
    - concessionária
  provides:
    - (oferece|fornece|possui|conta com|dispõe de)
  spans:
    - (ocupa|abrange)
  other_power:
    - (subestação|subestações|transformador|transformadores|gerador|geradores|nobreak|nobreaks|usina|densidade)
    - (potência|capacidade) de (refrigeração|resfriamento|arrefecimento|geração)
  hall_area:
    - (área|espaço|sala|salas) (útil |)(de |)(ti|it|técnica|técnicas|técnico|branca|colocation|data hall|servidores)
    - (piso elevado|piso branco|salas de dados)
  building_area:
    - área (total|construída|total construída|bruta|edificada|do edifício|de construção)
    - construídos
  land_area:
    - (terreno|área do terreno|área total do terreno)
  some_area:
    - (área|espaço|tamanho)
  other_area:
    - (escritório|escritórios|armazém|armazenamento|estacionamento)
  pue:
    - eficiência energética pue
  racks:
    - (bastidores|gabinetes)
  buildings:
    - (edifícios|prédios|centros de dados)
  each:
    - (por rack|por sala|por andar|por prédio|cada)
  every:
    - cada
  available:
    - (disponível|disponíveis)
  total:
    - (no total|ao todo|totalizando)
  benchmark:
    - média (do setor|do mercado|mundial)
  ceiling:
    - (inferior a|abaixo de|menor que|até)
  floor:
    - a partir de
  site:
    - (centro de dados|edifício|prédio|instalação|unidade)
  structure:
    - (centro de dados|edifício|prédio)
  no_building: [mercado, provedor, operadora]
  this_site:
    - (este|esse|o|nosso) (centro de dados|data center|datacenter|edifício)
  campus:
    - complexo de data centers
  member_of:
    - (edifício|prédio) (de um|do nosso)
    - (faz parte do|dentro do|no nosso|em nosso)
  relative:
    - que
  company:
    - (em todo o mundo|portfólio|operamos|em todos os nossos|todos os nossos)
  owns:
    - já conta com
  owns_one: [operamos (um|nosso próprio)]
  company_count:
    - (países|colaboradores|funcionários|cidades|localidades)
  neighbour:
    - (data center|edifício|prédio) vizinho
  outsider:
    - (empresa|empresas|clientes|aeroporto)
  first_part:
    - primeiro (edifício|prédio)
  numbered_building:
    - (edifício|prédio) (1|2|3|4|5|6|a|b|c|d)
  part:
    - (fase|edifício|prédio|sala) (1|2|3|4)
    - (primeira|segunda) (fase|etapa)
  full_build:
    - (capacidade final|quando concluído|quando finalizado|em plena capacidade)
  potential:
    - (potencial|poderá)
  growth:
    - (expansível|escalável|ampliável) (a|até|para)
    - (podendo chegar a|expansão para até)
  addition:
    - (adicional|adicionais)
  future:
    - (previsto|prevista|previstos|planejado|planejada|futuro|futura|contará|oferecerá|terá|será)
  live:
    - (operacional|em operação|em funcionamento|atualmente|atual)
  operational:
    - (operacional|em operação|em funcionamento|inaugurado)
  under_construction:
    - (em construção|em obras)
  planning:
    - (em planejamento|em planeamento|em projeto|planejado|planeado)
  approved:
    - licença (concedida|aprovada)
  announced:
    - (anunciado|em breve)
  closed:
    - (encerrado|desativado)
  unbuilt:
    - (contará|oferecerá|terá|será|em desenvolvimento)
  is:
    - (está|encontra se|atualmente|foi)
  not_yet:
    - (quando|ainda não|assim que)
  some_of:
    - dos quais
  status:
    - (estado|situação)
  opened:
    - (inaugurado|em operação desde|operacional desde|em funcionamento desde)
  opening:
    - (inauguração|entrega|abertura|operação) prevista
  elsewhere:
    - (outros|nossos outros|mais) (data centers|centros de dados)
    - (outras localidades|outras unidades|últimas notícias|veja também|leia também|depoimentos)
  onward:
    - (saiba mais|saber mais|ver mais|conheça|leia mais)
  button:
    - (ver|voltar)
  own_section:
    - (visão geral|características|especificações|ficha técnica|dados técnicos|destaques)
  site_address:
    - (endereço|morada) do (data center|centro de dados|campus)
  address:
    - (endereço|morada|localização|como chegar|onde estamos)
  coordinates:
    - coordenadas
  postcode:
    - (cep|código postal)
  town:
    - cidade
  office:
    - (sede|matriz|escritório central|cnpj|nif)
  copyright:
    - todos os direitos reservados
  contact:
    - (contato|contacto|fale conosco|fale connosco)
  about:
    - (sobre|sobre a|por que a)
  legal:
    - (política de privacidade|termos de uso)
  footer_link:
    - (sobre nós|carreiras|trabalhe conosco)
  menu_entry: [carreiras, trabalhe conosco]
  company_form:
    - (ltda|lda)
  trade:
    - (centro de dados|centros de dados)
  many_sites:
    - (centros de dados|localizações|unidades)
  story:
    - (anuncia|inaugura|lança|investe|investirá|vai construir|por que)
  story_folder:
    - (notícias|imprensa)
  not_found:
    - página não encontrada
  other_page:
    - (quem somos|sobre nós|contato|carreiras|início|soluções|serviços)
  offering:
    - (hospedagem|alojamento|sob medida|alta densidade|meio)
  located:
    - (localizado|localizada|situado|situada|instalado|data center|centro de dados|campus|fica) (em|no|na)
    - (cidade|município) de
  near:
    - (em|perto de|próximo a|próximo de)
  distance:
    - (quilômetros|quilómetros|minutos|perto de)
  landmark:
    - parque
  estate:
    - vale
  continent:
    - américa latina
  compass:
    - (norte|sul|leste|oeste)
  not_a_town:
    - (centro|segurança|nosso|nossa)
  renewable:
    - (renovável|renováveis|energia limpa)
  other_tier:
    - operadoras
  optional:
    - (preparado|opcional)
  cloud_access:
    - (acesso direto|conexão direta|acesso a)
  cooling_liquid:
    - (refrigeração|resfriamento|arrefecimento) (líquida|líquido)
  cooling_immersion:
    - (refrigeração|resfriamento) por imersão
  cooling_evaporative:
    - (adiabático|evaporativo)
  cooling_free:
    - (resfriamento|arrefecimento) natural
  cooling_chilled_water:
    - água gelada
  cooling_air:
    - refrigerado a ar
  our_sites:
    - (nossos|os nossos|todos os) (data centers|centros de dados)
    - nossas (unidades|localizações)
  in_numbers:
    - (em números|nossos números|quem somos)
  name_label:
    - (nome|unidade|edifício|centro de dados)
  code_label:
    - código do site
  country_label:
    - país
  topic:
    - (energia|refrigeração|climatização|segurança|conectividade|rede|incêndio|certificações|sustentabilidade)
    - (eficiência|disponibilidade|redundância|vantagens|benefícios|infraestrutura|galeria|telefone|sim|não)
  cooling:
    - (refrigeração|climatização|resfriamento|arrefecimento)
  abbreviation:
    - (aprox|rod|eng)
  deal:
    - (alugou|alugado|assinou|vendido)
  praise:
    - (moderno|seguro|líder|nosso|nossos|seu)
  storeys:
    - (andares|pavimentos)
  no_site_page:
    - (caso de sucesso|estudo de caso|engenheiro|vaga)


# The words of news stories. docs/news.md says what each term means.

common_words: >-
  o a os as de do da dos das em no na nos nas e um uma que com para por pelo pela ao é são não mais seu sua se foi será
  vai como até também novo dados milhões bilhões centro projeto investimento terá data datacenter anuncia
  inaugura operação expansão recebe construção

abbreviations: sr sra dr dra av eng prof etc aprox

sentence_openers: O A Este Esta

story_grammar:
  finite_endings: [a, e, ou, eu, iu, á]
  head_first: yes
  decimal: ','
  euro_country: PT
  countries: [BR, PT, AO, MZ]
  future_endings: [rá, rão, ria, riam]

story_pairs: {}

story:
  # Grammar
  article: [o, a, os, as, um, uma, seu(s|), sua(s|), este, esta, esse, essa, nosso, um(a|) d(os|as)]
  this: [o, a, este, esta, esse, do]
  and: [e, ou]
  in: [em, 'no', na, nos, nas, num(a|), (município|cidade|concelho|vila|freguesia) (de|do|da),
    (chega|chegará) (a|ao)]
  near: [perto (de|do|da), próxim(o|a) (a|de|ao|à), (norte|sul|leste|oeste|arredores|proximidades) (de|do|da),
    (km|quilômetros|quilómetros) (de|do|da), região (metropolitana|) (de|do), na Grande]
  beside: [ao lado (de|do|da), junto (a|ao|à)]
  of: [de, do, da, dos, das]
  for: [para, destinad(o|a|os|as) (a|ao|à)]
  by: [por, pelo, pela, pelos, pelas]
  with: [com, em parceria com]
  to: [para, de, ao, à]
  preposition: [contra, sem, entre, sobre, desde, até, segundo a, sob, durante, como, por meio, através]
  clause: [apesar, após, enquanto, mas, embora, porque, depois (de|do|da), devido, em meio]
  relative: [que, onde, cujo, cuja]
  auxiliary: [é, são, foi, foram, ser, sido, está, estão, se, tem, têm, há, sendo, acaba de]
  not: [não, nunca, nenhum]
  future: [vai, vão, irá, irão, será, serão, deve(m|rá|rão|), prevê, previst(o|a|os|as), previsão, pretende,
    quer, em breve, planeja, planeia]
  maybe: [pode(m|rá|ria|), ameaça, pede(m|), exige(m|)]
  past: [(no|) ano passado, já (possui|tem|opera|conta|investiu|havia), anteriormente, há (dois|três) anos,
    até agora]
  aside: [por outro lado, (como|em|para) comparação, fundada em, outr(os|as) (operadores|empresas|projetos),
    além disso a empresa]
  count: [dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, doze, vários, várias, dezenas]
  ordinal: [primeir(o|a), segund(o|a), terceir(o|a), quart(o|a), quint(o|a), sext(o|a)]
  further: [outr(o|a), adiciona(l|is), mais um, segund(o|a), terceir(o|a), quart(o|a), quint(o|a)]
  new: [nov(o|a|os|as), futur(o|a), mega, bilionário]
  former: [antig(o|a|os|as), ex, desativad(o|a)]
  existing: [existente(s|), atua(l|is|lmente)]
  compass: [norte, sul, leste, oeste, interior]
  month: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro,
    (segunda|terça|quarta|quinta|sexta) feira]
  ordinary: [maior, grande(s|), mais, muito, todo(s|), também, além, assim, já, hoje, ontem, agora,
    oficialmente, digital, inteligência artificial, nuvem, milhões, bilhões, bilhão, bi, mi, reais, euros,
    empregos, cerca, localizad(o|a), situad(o|a), no entanto, tecnologia, economia, isso, ele, ela, quando,
    nesta, neste, R, exclusivo]
  verb: [faz, diz, disse, explica, afirma, coloca, dá, conta, contará, permitirá, gerará, gerar, segue,
    avança, acelera, fará, ocupará, opera, possui, chega, fica(rá|), deu, fez, pôs, põe, informou, comunicou,
    ascende]
  says: [disse, diz, explic(ou|a), afirm(ou|a), segundo, destac(ou|a), de acordo com, ressalt(ou|a)]

  # Things
  site: [(mega|super|)centro de (dados|processamento de dados), (mega|)data (center|centre),
    (mega|)datacenter,
    (mega|)(campus|complexo|parque|polo|cidade) de (data centers|datacenters|centros de dados|dados|IA),
    (giga|)fábrica de (IA|inteligência artificial), (mega|super) (data center|datacenter|centro de dados),
    centro de (armazenamento|tratamento) de dados, campus de data center]
  sites: [(mega|)centros de (dados|processamento de dados), data(s|) (centers|centres), datacenters,
    (giga|)fábricas de IA]
  topic: [hiperescala, hyperscale, colocation, região de nuvem, infraestrutura de (IA|nuvem)]
  campus: [campus, instalação, instalações, complexo, edifício, prédio, unidade, estrutura, empreendimento,
    infraestrutura, centro]
  campuses: [projetos, unidades, empreendimentos, localidades]
  plot: [local, site]
  plan: [(mega|)proje(c|)to, plano(s|), proposta, pedido, iniciativa, desenvolvimento, implantação, chegada,
    criação]
  phase: [fase(s|), etapa(s|), módulo]
  first_phase: [primeir(a|o) (fase|etapa|edifício|prédio|módulo), fase inicial, inicia(l|is|lmente), cada]
  whole: [no total, tota(l|is), até, podendo chegar, quando concluído, capacidade final]
  works: [construção, obra(s|), trabalhos]
  operations: [operaç(ão|ões), atividade(s|), portas]
  land: [terreno(s|), lote(s|), gleba, área]
  energy: [solar(es|), fotovoltaic(o|a), eólic(o|a|os|as), nuclear, gás, usina(s|), reator(es|), bateria(s|),
    subestação, geradores, renováve(l|is), hidrelétrica, turbinas, autoprodução,
    (parque|parques|central|complexo) (solar|eólico|eólicos|termoelétrica)]
  electricity: [eletricidade, energia, (conexão|ligação|acesso) à rede]
  capacity: [capacidade, potência, carga]
  it_load: [(potência|capacidade|carga) (de|) (TI|IT|crítica)]
  equipment: [refrigeração, resfriamento, soluç(ão|ões), sistema(s|), software, produto(s|), chip(s|),
    GPU(s|), servidores, rede(s|), fibra, serviço(s|), água, cabo(s|), oferta, linha, região de nuvem,
    plataforma, ferramenta(s|), programa, curso, equipamentos]
  other_site: [fábrica, escritório(s|), laboratório, armazém, galpão]
  other_industry: [semicondutores, estudantes]
  market: [mercado, se(c|)tor, indústria, boom, negócio(s|), estratégia, corrida]
  company: [empresa, companhia, grupo, operador(a|), gigante, especialista, promotor(a|), desenvolvedora,
    provedor(a|), startup, subsidiária, investidor(es|), multinacional, tecnológica, fundo, consórcio,
    gestora, construtora, dona, big tech, joint venture, plataforma]
  stake: [participação, ações, fatia, portfólio, ativos]
  deal: [acordo(s|), contrato(s|), parceria, memorando, protocolo]
  authority: [prefeitura, governo, câmara (municipal|), conselho, ministério, secretaria, tribunal, justiça,
    comissão, município, autarquia, estado, autoridade(s|), vereadores, Aneel, ONS, APA, Semace, Cade, MPF,
    Aicep]
  public: [moradores, ambientalistas, indígenas, comunidades]
  person: [prefeit(o|a), presidente, dire(c|)tor(a|), ministr(o|a), governador(a|), secretári(o|a), fundador,
    CEO, gerente, autarca, executivo, vereador(a|), vice presidente]
  supplier: [distribuidora, concessionária, arquiteto(s|), jornal]
  tenant: [inquilino, cliente, locatário, usuário]
  leased_to: [(alugado|locado|arrendado) (a|à|ao|para|por|pela), (para|vai) atender (a|o|à|ao)]
  based_in: [(sede|sediada|sediado|fundada|baseada) (em|no|na|nos)]
  behind: [por trás (de|do|da)]
  region: [região, província, estado (de|do|da)]
  district: [bairro, distrito, zona]
  estate: [(distrito|parque|polo|zona) (industrial|tecnológico|empresarial), complexo (industrial|portuário),
    aeroporto, porto (de|do)]
  street: [rua, avenida, rodovia, estrada]
  spread: [em todo o (mundo|país), pelo (país|mundo), globalmente, portfólio, países, cidades, rede de,
    espalhados]
  called: [denominad(o|a), chamad(o|a) (de|), batizad(o|a) (de|como|), conhecid(o|a) como, designad(o|a)]
  codename: [projeto, Project]
  name_tail: [Data (Centers|Center), Datacenter(s|), Group, Digital, Energy, Energia, Cloud, DC, AI, Capital,
    Campus]
  spending: [cust(o|ará|ou|ar), orçamento, orçad(o|a) em, avaliad(o|a) em, estimad(o|a) em, valor,
    consum(ir|irá), moviment(a|ar|ará), desembols(a|ar|ará|o), custaram, investid(o|os)]
  not_spending: [faturamento, faturação, receita(s|), lucro(s|), avaliação, imposto(s|), subsídio(s|),
    incentivo(s|), PIB, (por|ao) ano, anuais, arrecadação, impacto, faturou]
  part_of: [(faz|como) parte, no âmbito, integra, plano de investimento(s|)]
  opening_date: [operacional, em (operação|funcionamento), operar, operaç(ão|ões), inaugura(ção|do|da),
    pront(o|a), conclu(são|ído|ída|ídas), entreg(a|ue)]
  action: [investimento(s|), ampliação, expansão, aquisição, venda, inauguração, abertura, cancelamento]
  launch: [lanç(a|ou)]
  recommend: [recomenda]
  builder: [promotor(a|), responsável pelo (projeto|empreendimento)]
  town: [cidade, município, concelho, vila]
  with_article: ['no', na, nos, nas, num(a|)]
  finish: [conclu(i|iu)]
  institution: [universidade, banco, águas]
  one_of: [um(a|) d(os|as)]
  relocate: [transfer(e|iu|ir|ido), realoc(a|ado), muda para]
  choose: [escolhe(u|)]
  product: [modular(es|), pré fabricad(o|a), contêiner(es|), contentor(es|), micro, produto(s|)]
  town_hall: [prefeitura, câmara (municipal|), autarquia]

  # Events
  build: [constr(ói|oem|uirá|uirão|uir|uindo|uído|uída), ergu(e|er|erá|ido), instal(a|ará|ar|ado|am),
    desenvolv(e|er|erá|em), cri(ar|ará), implant(a|ar|ará|ado),
    (construção|instalação|implantação|criação) (de|do), mont(ar|ará), nasce(r|rá|),
    (avança|avançar|avançará) com, edific(ar|ará), construiu, ergueu, implement(ar|ará), sair do papel,
    tira(r|) do papel]
  intend: [planej(a|am), planei(a|am), projet(a|am), prevê, quer(em|), prepar(a|am), estud(a|am),
    pretende(m|), escolhe(u|), propõe, aposta, avalia, mira, negocia, proje(c|)to, tenciona, cogita,
    planejava, pretendia, previa, sonda]
  planned: [previst(o|a), planejad(o|a), planead(o|a), escolhid(o|a), (chega|chegará) (a|ao)]
  announce: [anunci(a|am|ou|ado|aram), apresent(a|am|ou|ado), confirm(a|ou|ado), revel(a|ou)]
  invest: [invest(e|em|irá|irão|ir|iu|indo), investimento(s|), aport(a|e|es|ará|ar), destin(a|ará|ar),
    injet(a|ará), aplic(ar|ará)]
  become: [receb(erá|er|e), terá, ter, ganh(a|ará|ar), abrig(ar|ará), sedi(ar|ará), acolh(er|erá|e),
    vir(ar|ará|a), atrai]
  file: [solicit(a|ou), protocol(a|ou), submet(e|eu), pede (licença|autorização)]
  review: [(consulta|audiência) pública, licenciamento, (estudo|avaliação) de impacto]
  weigh: [analis(a|ará), discute, votará]
  postpone: [adi(a|ado|ada|ou), atras(a|o|ado)]
  decision: [decisão, votação]
  consent: [licença(s|), autorização, aprovação, alvará, aval, parecer]
  seek: [aguarda, espera, solicit(a|ou), pede, busca]
  obtain: [obtém, obteve, receb(e|eu), consegu(e|iu), conced(e|eu|ida), emit(e|iu|ida), garant(e|iu), ganha,
    dá, tem]
  approve: [aprov(a|am|ou|ado|ada|ar), autoriz(a|am|ou|ado|ada), (luz|sinal) verde, liber(a|ou)]
  back: [apoia]
  refuse: [rejeit(a|am|ou|ado|ada), recus(a|ou|ado), indefer(e|iu|ido), chumb(a|ou|ado), vet(a|ou),
    barr(a|ou), revoga, anul(a|ou), parecer desfavorável]
  deny: [neg(a|ou|ado|ada)]
  denial: [desmente, desmentiu, nega que, boato(s|), rumor(es|)]
  abandon: [cancel(a|am|ou|ado|ada|amento), abandon(a|am|ou), desist(e|em|iu|ência), retir(a|ou),
    descart(a|ou), recua, cai por terra, deixa cair, deixou cair, engavet(a|ou|ado)]
  stall: [paralis(a|ado|ada|ou), suspend(e|eu), suspens(o|a|ão), congel(a|ado), trav(a|ado), paus(a|ado),
    embarg(a|ada)]
  ground: [pedra fundamental, primeira pedra, início das obras, largada (nas|às) obras]
  begin: [inici(a|am|ou|ado|adas|ará|ar), início, começ(a|am|ou|aram|ará|arão|ar), arranc(a|am|ou|ar|ará),
    arranque, (dá|deu|dão|deram) início]
  open: [inaugur(a|am|ou|ado|ada|ação|ará|ar|ando), abr(e|em|iu|irá|ir), abertura,
    (entra|entrou|entrará|entrada|coloca|colocou|entrar) em (operação|funcionamento), lanç(a|ou),
    conclu(i|iu), entreg(a|ou), ativ(a|ou), abr(e|iu) (as|) portas, cort(a|ou) a fita,
    (começa|começou) a (operar|funcionar), entrou em (serviço|atividade), lig(a|ou),
    põe em (operação|funcionamento)]
  grow: [ampli(a|am|ou|ará|ar|ado|ação), expand(e|irá|ir|iu), expansão, dobr(a|ará|ar), duplic(a|ar),
    triplic(a|ar), aument(a|ará|ar), reforça]
  add: [adicion(a|ará), acrescenta]
  enter: [desembarca, estreia, entra (em|no|na)]
  buy: [compr(a|am|ou|ar|ará|ado), adquir(e|em|iu|ir|ido), aquisição]
  sell: [vend(e|em|eu|er|ido), venda, cede, doa]
  merge: [fusão, incorpora]
  for_sale: [à venda]
  raise: [capt(a|ou|ar), levant(a|ou)]
  funding: [financiamento, empréstimo, crédito, dívida, debêntures, rodada, captação, IPO, títulos verdes,
    BNDES]
  lease: [alug(a|ou|uel), arrend(a|amento), locação]
  sign: [assin(a|am|ou), firm(a|am|ou), fech(a|am|ou)]
  supply: [fornec(e|er|erá|imento), abastec(e|er|erá), aliment(ar|ará)]
  ppa: [PPA(s|), compra de energia]
  law: [lei, projeto de lei, decreto, medida provisória, MP, regulação, regulament(ação|o|a), regras,
    moratória, proíbe, Congresso, Senado, deputados, Redata, (plano|estratégia|política) nacional,
    marco (legal|regulatório)]
  tax: [imposto(s|), incentivos, isenção, tributos]
  dispute: [processa(m|), ação (judicial|civil), protest(o|os|am), oposição, contest(a|am), preocupa(ção|m|),
    pol(ê|é)mica, crític(as|a), criticam, denunci(a|am), question(a|am)]
  incident: [apagão, falha, pane, incêndio, explosão, ataque, ciberataque, polícia, falência]
  people: [nomeia, contrata, demit(e|ir), demissões, nov(o|a) (diretor|diretora|CEO|presidente)]
  accolade: [certifica(ção|do), pr(ê|é)mio(s|), aniversário, feira de, fórum, evento]
  results: [resultados, faturamento, lucro(s|), receita, balanço]
  research: [estudo, relatório, pesquisa, levantamento, projeções, Brasscom]
  commentary: [opinião, entrevista, podcast, análise, coluna, artigo, patrocinado, tendências, entenda]
  question: [por que, como, o que, qua(l|is), quanto(s|), onde, quem, porque]
  unearthly: [órbita, orbita(l|is), no espaço, espacia(l|is), satélite(s|)]

  # The page around a story
  teaser: [(leia|veja|ler|saiba) (também|mais), relacionad(o|a), publicidade, foto, fonte, assine]
  story_end: [(notícias|artigos|matérias) relacionad(as|os), mais lidas, comentários, sobre (a|o),
    mais notícias, tags]
  updated: [a(c|)tualizad(o|a), modificad(o|a), atualização]
  published: [publicad(o|a)]

story_countries:
  AO: [angolan(o|a)]
  BR: [brasileir(o|a|os|as), paulista, cearense, gaúch(o|a), mineir(o|a), fluminense, carioca, paranaense]
  CL: [chilen(o|a)]
  CN: [chin(ês|esa)]
  DE: [alem(ão|ã)]
  ES: [espanhol(a|)]
  FR: [franc(ês|esa)]
  GB: [britânic(o|a)]
  MX: [mexican(o|a)]
  MZ: [moçambican(o|a)]
  PT: [portugu(ês|esa), alentejan(o|a)]
  US: [(norte|) american(o|a)]

# Words that only one country's press uses.
story_usage:
  BR: [prefeitura, prefeit(o|a), bilh(ão|ões), governador(a|), Aneel, ONS, rodovia]
  PT: [concelho, autarquia, autarca, freguesia, mil milhões, executivo municipal, Aicep, APA, planeia]

story_numbers: {2: [duas, dois], 3: [três], 4: [quatro], 5: [cinco], 6: [seis], 7: [sete], 8: [oito]}
