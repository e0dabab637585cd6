# What DCI must know of other languages to check a model's reading of a figure.
# Unicode's CLDR gives the usual names of units and of large numbers. These are what it lacks.

# CLDR is asked in these languages, and in the page's own.
languages: ru uk bg el ja zh zh_Hant ko th ar he fa hi vi tr pl cs hu ro it nl sv nb da fi id

units:
  MW: [㎿, 百萬瓦, 百万瓦, мвт]
  kW: [㎾, 千瓦, 瓩, квт]
  sqm: [кв. м, кв.м, кв м, кв. метров, м2, м², 平米, 平方米, 平方公尺, 제곱미터, mq, kvm, τ.μ.]
  ha: [га]
  # Neither real power nor an area that DCI converts.
  other: [MVA, kVA, GVA, MWh, kWh, GWh, kV, Gbps, Tbps, U, МВА, кВА, МВ·А, кВ·А, кВ, МВт·ч, МВт⋅ч, МВт*ч, МВт-ч, МВтч,
          МВт/ч, кВт·ч, кВт*ч, кВт-ч, кВтч, 兆瓦时, 千瓦时, 兆伏安, 千伏安, メガワット時, 坪, 평, 亩, 畝, стоек, стойки,
          стойко-мест, ラック, 机柜, 機櫃, 랙, 台, 基, 个, 個, 階, 개]

magnitudes:
  100: [百]
  1000: [千, 천, тыс, тис]
  10000: [万, 萬, 만]
  100000000: [億, 亿, 억]

before:
  up_to: [до, не более, 最大, 最高, 最多, 高达, 高達, 최대, fino a, tot, upp till, do, έως, حتى, עד, hingga]
  at_least: [более, свыше, не менее, от, понад, 超过, 超過, 至少, oltre, più di, meer dan, ponad, أكثر من, lebih dari]
  about: [около, примерно, порядка, близько, 約, 约, およそ, 약, circa, ongeveer, około, yaklaşık, حوالي, sekitar]
after:
  up_to: [まで, 以下, 까지]
  at_least: [以上, 超, 이상]
  about: [程度, 左右]

# A figure with one of these near it is not a whole site's. Each is a regular expression.
against:
  for_each:
    - на (?:одну |один |каждую |каждый )?(?:стойк|шкаф|зал|модул|этаж)
    - кажд|кожн
    - あたり|当たり|[/／] ?(?:ラック|стойк|랙|机柜|柜)|各(?:階|フロア|室)
    - 每[个個]?(?:机柜|機櫃|机架|层|層)|单机?柜|單機?櫃|[랙층] ?당
    - \b(?:per (?:armadio|sala|kast|zaal|rak)|na szaf[ęy]|ciascun\w*|başına)\b|لكل
  for_plant:
    - генератор|дизел|\bД[ГЭ][УС]\b|\bИБП\b|\bДБЖ\b|трансформатор|чиллер|холодо|охлажден|солнечн
    - 発電機|発電設備|無停電|空調|冷却|太陽光|发电机|發電機|柴油|制冷|变压器|발전기|냉각|무정전
    - gruppi elettrogeni|generator\w+|noodstroom|agregat|jeneratör|مولد
