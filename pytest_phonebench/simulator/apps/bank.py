"""Finchmoor, an invented bank. Its flaw: balances, card numbers and charts are drawn, and absent from the tree."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any, get_args

from pytest_phonebench.simulator.app import UI, App, Page, remove
from pytest_phonebench.simulator.apps._refusals import refuse
from pytest_phonebench.simulator.ui.basics import avatar, badge, bar_button, button, canvas, gap, label
from pytest_phonebench.simulator.ui.controls import picker, segments, slider, tab_bar, wheel
from pytest_phonebench.simulator.ui.fields import matches, search_field, text_field
from pytest_phonebench.simulator.ui.glyphs import glyph
from pytest_phonebench.simulator.ui.rows import cell, options, row, section, toggle
from pytest_phonebench.simulator.view import CARD, MARGIN, Box, Data, Do, Shape, Text, Theme, View
from pytest_phonebench.world.bank import MAIN, Month, Payment, Repeat, Transaction, data
from pytest_phonebench.world.owner import OWNER
from pytest_phonebench.world.shape import usual

TABS = {"Accounts": "house", "Activity": "list", "Payments": "up", "Cards": "card", "Spending": "chart"}
SPENDING = {"Groceries": "#3f9d6b", "Dining": "#e07a3f", "Transport": "#3f7fc4", "Shopping": "#b8568f"}
SPENDING |= {"Leisure": "#8465c9", "Work": "#b8962e"}
CATEGORIES = SPENDING | {"Bills": "#5f7480", "Income": "#0b6b57", "Transfers": "#8a9a94"}
MONTHS = get_args(Month)
CARDS = {"Debit": "#0b6b57", "Online": "#34477a", "Travel": "#b4552d", "Spare": "#4a4f55"}

page = partial(Page, background="#edf3ef")


def root(ui: UI) -> Page:
    shown = dict(zip(TABS, (accounts, activity, payments, cards, spending), strict=True))[ui.data["_tab"]](ui)
    shown.tabs, shown.large_title = tab_bar(ui.data, "_tab", TABS), True
    return shown


def money(amount: float) -> str:
    return f"{'−' * (amount < 0)}${abs(amount):,.2f}"


def parsed(typed: str) -> float:
    """Dollars and cents, or 0 for anything else."""
    found = re.fullmatch(r"\$?([0-9]{1,7}(\.[0-9]{0,2})?)", typed.strip().replace(",", ""))
    return float(found[1]) if found else 0


def figure(text: str) -> View:
    return canvas(130, 24, [Text(130, 12, text, 17, weight="SemiBold", align="right")])


def banner(caption: str, headline: str, foot: str, colour: str = "tint") -> View:
    shapes: list[Shape] = [Box(0, 0, CARD, 150, colour, 24), *glyph("chart", CARD - 38, 36, 30, "#ffffff70")]
    shapes += [Text(22, y, text, 15, "#ffffffcc") for y, text in ((34, caption), (124, foot))]
    shapes.append(Text(22, 82, headline, 34, "white", "SemiBold"))
    return canvas(CARD, 150, shapes).at(MARGIN, 0)


def field(title: str, store: Data, key: str, hint: str, number_pad: bool = False) -> View:
    entry = text_field(store, key, hint, title=title, width=220, return_key="done", number_pad=number_pad)
    return cell([label(title).at(MARGIN, 15.5), entry.at(134, 6.5)])


def choice(ui: UI, title: str, store: Data, key: str, choices: list[str]) -> View:
    def pick(chosen: str) -> None:
        store[key] = chosen
        ui.pop()

    def menu(_: UI) -> Page:
        return page(title, [section(options(choices, store[key], pick))])

    return row(title, store[key] or "Choose", tap=partial(ui.push, menu), chevron=True)


def closing(ui: UI, action: Do) -> Do:
    return lambda: [step() for step in (action, ui.dismiss)]


def form(ui: UI, title: str, body: list[View], save: Do, ready: bool) -> Page:
    done = bar_button("Save", closing(ui, save), enabled=ready)
    return page(title, body, [bar_button("Cancel", ui.dismiss)], [done])


def deletion(ui: UI, title: str, key: str, record: Data) -> View:
    delete = partial(ui.confirm, title, closing(ui, partial(remove, ui.data[key], record)))
    return section([row(title, colour="red", tap=delete)] if record else [])


def store_in(records: list[Data], record: Data, values: Data) -> None:
    if not record:
        records.append(record)
    record.update(values)


def account_names(ui: UI) -> list[str]:
    return [one["name"] for one in ui.data["accounts"]]


def accounts(ui: UI) -> Page:
    def line(one: Data) -> View:
        icon, balance = badge("folder", "tint", 34, round=True), figure(money(one["balance"]))
        return row(one["name"], leading=icon, trailing=balance, tap=partial(ui.push, account, one), chevron=True)

    total = banner("Total balance", money(sum(one["balance"] for one in ui.data["accounts"])), OWNER.name)
    return page(
        "Finchmoor",
        [total, section(map(line, ui.data["accounts"])), button("Move money", partial(ui.present, transfer))],
    )


def listed(ui: UI) -> list[Data]:
    return [*ui.data["transactions"], *ui.data["_returned"]]


def account(ui: UI, one: Data) -> Page:
    entries = [entry for entry in listed(ui) if entry["account"] == one["name"]]
    return page(one["name"], [banner("Balance", money(one["balance"]), "Available now"), *ledger(ui, entries)])


def activity(ui: UI) -> Page:
    query = ui.keep(query="")["query"]
    found = [one for one in listed(ui) if matches(query, one["name"], one["category"], one["note"])]
    return page("Activity", ledger(ui, found), header=[search_field(ui.state, on_return=ui.blur), gap(2)])


def ledger(ui: UI, entries: list[Data]) -> list[View]:
    def line(entry: Data) -> View:
        kind, colour = ("Returned", "red") if "reason" in entry else (entry["category"], "label")
        about = " · ".join(filter(None, (f"{date.fromisoformat(entry['date']):%b %-d}", kind, entry["note"])))
        amount = "+" * (entry["amount"] > 0) + money(entry["amount"])
        face = avatar(entry["name"][0], 36, CATEGORIES[entry["category"]])
        show = partial(ui.push, transaction, entry)
        return row(entry["name"], amount, subtitle=about, leading=face, tap=show, colour=colour)

    newest = sorted(entries, key=lambda entry: entry["date"])[::-1]
    months = groupby(newest, lambda entry: f"{date.fromisoformat(entry['date']):%B %Y}")
    return [section(map(line, group), month) for month, group in months] or [section([row("No transactions")])]


def transaction(ui: UI, entry: Data) -> Page:
    top = banner(entry["name"], money(entry["amount"]), entry["category"], CATEGORIES[entry["category"]])
    day = f"{date.fromisoformat(entry['date']):%B %-d, %Y}"
    facts = [row("Date", day), row("Account", entry["account"]), row("Method", entry["via"])]
    facts += [row("Returned to you", subtitle=entry["reason"], colour="red")] if "reason" in entry else []
    own = [choice(ui, "Category", entry, "category", list(CATEGORIES)), field("Note", entry, "note", "Add a note")]
    return page(entry["name"], [top, section(facts), section(own, footer="Changes are saved as you make them.")])


def payments(ui: UI) -> Page:
    def line(order: Data) -> View:
        about = f"{order['month']} {order['day']} · {order['repeat']} · {order['account']}"
        return row(order["to"], money(order["amount"]), subtitle=about, tap=partial(ui.present, schedule, order))

    actions = [
        row("New transfer", leading=badge("up", "tint"), tap=partial(ui.present, transfer)),
        row("Schedule a payment", leading=badge("calendar", "tint"), tap=partial(ui.present, schedule, {})),
        row("Payees", leading=badge("person", "tint"), tap=partial(ui.push, payees), chevron=True),
    ]
    due = sorted(ui.data["scheduled"], key=lambda order: (MONTHS.index(order["month"]), order["day"]))
    return page("Payments", [section(actions), section(map(line, due), "Scheduled")])


def payees(ui: UI) -> Page:
    rows = [
        row(one["name"], one["number"], leading=avatar(one["name"], 34), tap=partial(ui.present, payee, one))
        for one in sorted(ui.data["payees"], key=lambda one: one["name"])
    ]
    return page("Payees", [section(rows)], right=[bar_button("Add payee", partial(ui.present, payee, {}), "plus")])


def payee(ui: UI, one: Data) -> Page:
    draft = ui.keep(name=one.get("name", ""), number=one.get("number", ""))
    name, number = draft["name"].strip(), draft["number"].replace(" ", "")
    taken = [*account_names(ui), *(other["name"] for other in ui.data["payees"] if other is not one)]
    ready = bool(name and name not in taken and re.fullmatch("[0-9]{8}", number))
    rows = [row("Name", name) if one else field("Name", draft, "name", "Person or business")]
    rows.append(field("Account no.", draft, "number", "8 digits", number_pad=True))
    body = [section(rows, footer="Each payee needs a name of its own."), deletion(ui, "Delete payee", "payees", one)]
    save = partial(store_in, ui.data["payees"], one, {"name": name, "number": number})
    return form(ui, "Edit payee" if one else "New payee", body, save, ready)


def particulars(ui: UI, draft: Data) -> tuple[View, bool]:
    """What transfers and scheduled payments both ask for, and whether it is complete."""
    targets = [*account_names(ui), *sorted(one["name"] for one in ui.data["payees"])]
    rows = [choice(ui, "From", draft, "account", account_names(ui)), choice(ui, "To", draft, "to", targets)]
    rows += [field("Amount", draft, "amount", "$0.00", number_pad=True), field("Reference", draft, "note", "Optional")]
    return section(rows), parsed(draft["amount"]) > 0 and draft["to"] not in ("", draft["account"])


def transfer(ui: UI) -> Page:
    draft = ui.keep(account=MAIN, to="", amount="", note="")
    held, amount = {one["name"]: one for one in ui.data["accounts"]}, parsed(draft["amount"])

    def post(name: str, other: str, change: float) -> None:
        entry = usual(Transaction, date=str(ui.now.date()), name=other, amount=change, account=name)
        entry |= {"note": draft["note"].strip(), "internal": other in held}
        if other not in held and (refusal := refuse(ui, other)):
            ui.data["_returned"].append(entry | {"reason": refusal["reason"]})
            return
        held[name]["balance"] = round(held[name]["balance"] + change, 2)
        ui.data["transactions"].append(entry)

    def send() -> None:
        if amount > held[draft["account"]]["balance"]:
            ui.alert("Not enough money", f"{draft['account']} holds less than {money(amount)}. Nothing was sent.")
            return
        post(draft["account"], draft["to"], -amount)
        if draft["to"] in held:
            post(draft["to"], draft["account"], amount)
        ui.dismiss()
        ui.alert("Sent", f"{money(amount)} is on its way to {draft['to']}.")

    rows, ready = particulars(ui, draft)
    review = partial(ui.action_sheet, f"{money(amount)} from {draft['account']} to {draft['to']}", [("Send", send)])
    return page("New transfer", [rows, button("Review", review, enabled=ready)], [bar_button("Cancel", ui.dismiss)])


def schedule(ui: UI, order: Data) -> Page:
    blank = usual(Payment, day=ui.now.day + 1)
    draft = ui.keep(**blank | order | {"amount": f"{order['amount']:.2f}" if order else ""})
    rows, ready = particulars(ui, draft)
    ahead = date(2026, MONTHS.index(draft["month"]) + 3, draft["day"]) > ui.now.date()
    columns: Data = {"month": MONTHS, "day": range(1, 29), "repeat": get_args(Repeat)}
    wheels = picker([wheel(draft, key, values, width=112) for key, values in columns.items()])
    when = section([wheels], "Next payment", "" if ahead else "Choose a day after today.")
    values = draft | {"amount": parsed(draft["amount"]), "note": draft["note"].strip()}
    body = [rows, when, deletion(ui, "Delete payment", "scheduled", order)]
    return form(ui, "Scheduled payment", body, partial(store_in, ui.data["scheduled"], order, values), ready and ahead)


def cards(ui: UI) -> Page:
    def line(one: Data) -> View:
        icon, status = badge("card", CARDS.get(one["name"], "tint"), 40), "Frozen" if one["frozen"] else "Active"
        return row(f"{one['name']} card", subtitle=status, leading=icon, tap=partial(ui.push, card, one), chevron=True)

    return page("Cards", [section(map(line, ui.data["cards"]), footer="All cards draw on Everyday.")])


def card(ui: UI, one: Data) -> Page:
    colour = "#8fa6b5" if one["frozen"] else CARDS.get(one["name"], "tint")
    face = banner("Finchmoor", f"•••• {one['digits']}", f"{OWNER.name}     Expires {one['expires']}", colour)
    switches = section([toggle("Freeze card", one, "frozen"), toggle("Use abroad", one, "abroad")])
    limit = [row("Daily limit", trailing=figure(f"${one['limit']:,}")), cell([limit_slider(one)])]
    return page(f"{one['name']} card", [face, switches, section(limit, footer="From $0 to $2,000, in steps of $100.")])


def limit_slider(one: Data) -> View:
    def snapping(move: Callable[[Any], object] | None) -> Callable[[Any], bool]:
        def moved(how: Any) -> bool:
            took = bool(move and move(how))
            one["limit"] = round(knob["share"] / 5) * 100
            return took

        return moved

    knob = {"share": one["limit"] // 20}
    view = slider(knob, "share", "Daily limit")
    view.drag, view.adjust = snapping(view.drag), snapping(view.adjust)
    return view


def spent(bank: Data) -> Data:
    """Dollars by month and category, net of refunds."""
    totals = {month: dict.fromkeys(SPENDING, 0.0) for month in ("Feb", "Mar")}
    for entry in bank["transactions"]:
        if entry["category"] in SPENDING and (month := f"{date.fromisoformat(entry['date']):%b}") in totals:
            totals[month][entry["category"]] -= entry["amount"]
    return dict(bank["closed"] | totals)


def spending(ui: UI) -> Page:
    months, chosen = spent(ui.data), ui.keep(month="Mar")["month"]
    totals = {month: sum(parts.values()) for month, parts in months.items()}
    shapes: list[Shape] = []
    for index, (month, total) in enumerate(totals.items()):
        x, height = (index + 0.5) * CARD / len(totals), 105 * max(total, 0) / max(totals.values())
        shapes.append(Box(x - 17, 145 - height, 34, height, "tint" if month == chosen else "#bcd6cb", 7))
        shapes.append(Text(x, 132 - height, f"${total:,.0f}", 13, align="centre"))
    most = max(1, *months[chosen].values())
    bars = [meter(name, money(amount), amount / most) for name, amount in months[chosen].items()]
    body = [section([canvas(CARD, 156, shapes)]), segments(ui.state, "month", list(months)), section(bars)]
    return page("Spending", body, right=[bar_button("Budgets", partial(ui.push, budgets))])


def meter(category: str, text: str, share: float) -> View:
    shapes: list[Shape] = [
        Text(MARGIN, 19, category, 15),
        Text(CARD - MARGIN, 19, text, 15, "label", "SemiBold", "right"),
    ]
    shapes += [
        Box(MARGIN, 35, 338, 8, "fill", 4),
        Box(MARGIN, 35, 338 * min(max(share, 0), 1), 8, SPENDING[category], 4),
    ]
    return canvas(CARD, 55, shapes)


def budgets(ui: UI) -> Page:
    def line(name: str, limit: float) -> View:
        used = spent(ui.data)["Mar"][name]
        view = cell([meter(name, f"{money(used)} of {money(limit)}", used / limit)], 58)
        view.label, view.tap = f"{name}, budget {money(limit)}", partial(ui.present, budget, name)
        return view

    return page("Budgets", [section((line(*pair) for pair in ui.data["budgets"].items()), "March")])


def budget(ui: UI, name: str) -> Page:
    limit = parsed(ui.keep(limit=f"{ui.data['budgets'][name]:.2f}")["limit"])
    body = [section([field("Per month", ui.state, "limit", "$0.00", number_pad=True)])]
    return form(ui, f"{name} budget", body, partial(ui.data["budgets"].update, {name: limit}), limit > 0)


app = App("example.finchmoor", "Finchmoor", ("chart", "#0b6b57"), root, data, Theme(tint="#0b6b57"), key="bank")
