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
