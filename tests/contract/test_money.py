"""Every client reads Money by ISO 4217."""

from decimal import Decimal
from types import SimpleNamespace

import pytest
from babel.numbers import get_currency_precision, list_currencies

from service_kit.old_units import factor
from stillcart.common.v1.common_pb2 import Money
from stillcart.money import exponent, from_decimal, to_decimal
from tests.contract.drivers import PACKAGED, running_driver

AMOUNTS = [
    (499000, "HUF", "4990.00"),
    (15000000, "IDR", "150000.00"),
    (250000, "COP", "2500.00"),
    (250000, "PKR", "2500.00"),
    (1500, "IQD", "1.500"),
    (1999, "JPY", "1999"),
    (-1999, "ISK", "-1999"),
    (5, "KWD", "0.005"),
    (12345, "CLF", "1.2345"),
    (-5, "USD", "-0.05"),
    (0, "USD", "0.00"),
    (2**63 - 1, "EUR", "92233720368547758.07"),
    (-(2**63), "EUR", "-92233720368547758.08"),
    (1999, "ZZZ", "19.99"),
]


def test_python_converts_both_ways():
    for minor_units, currency, text in AMOUNTS:
        money = Money(minor_units=minor_units, currency=currency)
        assert f"{to_decimal(money):f}" == text
        assert from_decimal(Decimal(text), currency) == money


def test_the_old_units_are_all_that_differ_from_locale_data():
    for currency in list_currencies():
        assert factor(currency) == 10 ** (exponent(currency) - get_currency_precision(currency))


@pytest.mark.parametrize("language", PACKAGED)
async def test_a_client_gives_the_same_decimals(language):
    every = [(1, code, f"{Decimal(1).scaleb(-exponent(code)):f}") for code in list_currencies()]
    async with running_driver(language) as driver:
        for minor_units, currency, text in AMOUNTS + every:
            money = Money(minor_units=minor_units, currency=currency)
            answer = await driver.call("", "", SimpleNamespace(path="decimal"), money)
            assert answer.responses == [text.encode()], currency
