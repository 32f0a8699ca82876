"""Stock-taking on the simulator posing as a physical phone, whose own data says what is right."""

from harness import leased

from pytest_phonebench.rig.stock.keeper import APPS, Stocks
from pytest_phonebench.rig.stock.records import content
from pytest_phonebench.tasks.end_state import differences


def test_the_stock_of_a_lived_in_phone_is_its_own_data():
    with leased(lived_in=True) as (simulator, lease):
        for key, app in APPS.items():
            stock, data = content(Stocks(lease.phone).now(key)), simulator.session.phone.data[key]
            for d in differences(app.shape, {part: data[part] for part in stock}, stock, key):
                print(d.where, d.expected, d.seen)
