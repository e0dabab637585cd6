# Units of each currency to one US dollar, to three figures.
# They only compare sums with `minInvestmentUsd` and fill `investmentUsd`, which is then flagged `isEstimate`.
period: "2025"
per_dollar:
  # From the European Central Bank's daily euro reference rates (eurofxref-hist.csv), 1 January to 31 December 2025:
  # the currency's mean rate over the dollar's.
  AUD: 1.55
  BRL: 5.58
  CAD: 1.4
  CHF: 0.829
  CNY: 7.18
  CZK: 21.8
  DKK: 6.6
  EUR: 0.885
  GBP: 0.758
  HKD: 7.8
  HUF: 352
  IDR: 16500
  ILS: 3.44
  INR: 87.2
  ISK: 128
  JPY: 150
  KRW: 1420
  MXN: 19.2
  MYR: 4.28
  NOK: 10.4
  NZD: 1.72
  PHP: 57.5
  PLN: 3.75
  RON: 4.46
  SEK: 9.79
  SGD: 1.31
  THB: 32.8
  TRY: 39.7
  ZAR: 17.9
  # Official pegs to the dollar.
  AED: 3.67
  QAR: 3.64
  SAR: 3.75
