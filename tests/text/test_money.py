import pytest

from dci_scrapy.text.money import find_money


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("$7.5bn", 7.5e9, "USD"),
        ("a $10-billion campus", 1e10, "USD"),
        ("US$ 1.125 billion", 1.125e9, "USD"),
        ("$1,200 million", 1.2e9, "USD"),
        ("$750M", 7.5e8, "USD"),
        ("$450,000 a year", 450_000, "USD"),
        ("A$2bn", 2e9, "AUD"),
        ("$2 billion AUD", 2e9, "AUD"),
        ("S$5m", 5e6, "SGD"),
        ("R$ 1,5 billion", 1.5e9, "BRL"),
        ("£3.75 billion", 3.75e9, "GBP"),
        ("€1,2 Mrd.", 1.2e9, "EUR"),
        ("1,2 Milliarden Euro", 1.2e9, "EUR"),
        ("4 milliards d’euros", 4e9, "EUR"),
        ("15.700 millones de euros", 1.57e10, "EUR"),
        ("300 M€", 3e8, "EUR"),
        ("€250.000", 250_000, "EUR"),
        ("Rs 500 crore", 5e9, "INR"),
        ("₹1.5 lakh crore", 1.5e12, "INR"),
        ("RM2.5 billion", 2.5e9, "MYR"),
        ("¥100bn", 1e11, "JPY"),
        ("¥3 billion yuan", 3e9, "CNY"),
        ("NOK 5 billion", 5e9, "NOK"),
        ("7 trillion won", 7e12, "KRW"),
        ("in 2025 $5 billion", 5e9, "USD"),
        ("$5 billion to 2030", 5e9, "USD"),
    ],
)
def test_sums(text, amount, currency):
    assert [(found.amount, found.currency) for found in find_money(text)] == [(amount, currency)]


@pytest.mark.parametrize(
    "text", ["5 billion users", "3,000 pounds a rack", "RM10 7FZ", "COP 28", "$8,500,00", "Acme 2 won"]
)
def test_what_is_not_money_is_left(text):
    assert find_money(text) == []


def test_a_bare_dollar_is_the_callers():
    assert [found.currency for found in find_money("$3bn (US$2bn)", dollar="AUD")] == ["AUD", "USD"]


@pytest.mark.parametrize(
    ("text", "sums"),
    [
        ("up to $5bn", [(5e9, "up_to")]),
        ("$5bn+", [(5e9, "at_least")]),
        ("$2-3 billion", [(2e9, "range_low")]),
        ("between $2 billion and $3 billion", [(2e9, "range_low")]),
        ("$2 billion and $3 billion", [(2e9, None), (3e9, None)]),
        ("from $2 billion to $3 billion", [(2e9, None), (3e9, None)]),
    ],
)
def test_bounds(text, sums):
    assert [(found.amount, found.qualifier) for found in find_money(text)] == sums


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("4,800 millones de dólares", 4.8e9, "USD"),
        ("2.500 millones de euros", 2.5e9, "EUR"),
        ("4 mil 800 millones de dólares", 4.8e9, "USD"),
        ("drei Milliarden Euro", 3e9, "EUR"),
        ("un milliard d'euros", 1e9, "EUR"),
        ("R$ 1,2 bi", 1.2e9, "BRL"),
        ("R$ 1,125 bilhão", 1.125e9, "BRL"),
        ("400 M€", 4e8, "EUR"),
    ],
)
def test_sums_as_the_press_of_each_language_writes_them(text, amount, currency):
    assert [money[:2] for money in find_money(text)] == [(amount, currency)]


def test_part_of_a_spelled_number_is_no_sum():
    assert find_money("twenty-five million dollars and a quarter of a billion dollars") == []
