"""Reminders for the costumes that nobody is bringing, while offers are still made, handed on and taken back."""

import random
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pytest_phonebench.families._goods import goods
from pytest_phonebench.families._group_chat import Said, arrival, group, read_all, read_latest
from pytest_phonebench.library import family
from pytest_phonebench.tasks.families import facts_at
from pytest_phonebench.world import filler

PLAYS = ("Winter Pageant", "Pirate Panto", "Harbour Revue", "Midsummer Play")
COLOURS = "red blue green black white grey brown purple yellow pink gold silver striped spotted tartan velvet"
GARMENTS = """cloak cape hat cap bonnet scarf shawl sash belt apron waistcoat jacket coat tunic gown skirt shirt wig
mask veil turban cravat robe smock beret collar hood bodice kilt poncho blazer tabard toga bowler"""
WORDINGS = (
    'The costumes for the {play} are in my note "{play} wardrobe", and people say in its Chatterwick group what they '
    'will bring. Put each costume that nobody is bringing on my Reminders list "To find". {form}',
    'Which costumes do I still have to find for the {play}? Check my note "{play} wardrobe" against the offers in its '
    'Chatterwick group, and put those that nobody is bringing on my Reminders list "To find". {form}',
)
FORM = (
    'Make one reminder for each, with just its name, as in "orange sock". Later messages count over earlier ones and '
    "over the note. The list has to be exact as of when you finish, so delete what no longer belongs on it."
)
LIST = "To find"
OFFERS = ("I can bring the {}", "Put me down for the {}", "I found the {} in our loft, so I'll bring that lot")
RETRACTS = ("The moths got the {}, so I can't bring it", "Take me off the {}. It doesn't fit anyone")
RELIEVES = ("I'll take over everything that {} is down for", "Whatever {} has promised so far, I'm bringing instead")
QUITS = (
    "Sorry, I can't bring anything that I'm down for",
    "Our loft flooded. Cross off all that I was to bring",
    "I've taken on too much. Please count on me for nothing",
    "I'll be away that week, so none of mine can come",
)
NEEDS = ("One more for the wardrobe: we need a {}", "I've added a scene, so we also need a {}")


@dataclass
class Wardrobe:
    """Each method makes one change, and gives the message that tells of it."""

    chance: random.Random
    people: list[str]
    bringer: dict[str, str]  # by costume; empty for one that nobody is bringing

    def held_by(self, name: str) -> list[str]:
        return [costume for costume, who in self.bringer.items() if who == name]

    def offer(self, wanted: list[str], most: int) -> Said:
        name = self.chance.choice(self.people)
        some = self.chance.sample(wanted, min(most, len(wanted)))
        self.bringer |= dict.fromkeys(some, name)
        return name, self.chance.choice(OFFERS[: 2 + (len(some) > 1)]).format(" and the ".join(some))

    def retract(self) -> Said:
        costume = self.chance.choice(self.held_by(name := self._busy()))
        self.bringer[costume] = ""
        return name, self.chance.choice(RETRACTS).format(costume)

    def relieve(self) -> Said:
        other = self._busy()
        name = self.chance.choice([one for one in self.people if one != other])
        self.bringer |= dict.fromkeys(self.held_by(other), name)
        return name, self.chance.choice(RELIEVES).format(other)

    def quit(self) -> Said:
        self.bringer |= dict.fromkeys(self.held_by(name := self._busy()), "")
        return name, self.chance.choice(QUITS)

    def _busy(self) -> str:
        return self.chance.choice(sorted(set(self.bringer.values()) - {""}))


@family
def costume_hunt(chance: random.Random, level: int) -> dict[str, Any]:
    facts, play, turns = facts_at(level), chance.choice(PLAYS), 1 + level // 2
    director, *people = filler.names(chance, 4 + facts // 6)
    costumes = goods(chance, COLOURS, GARMENTS, turns + facts // 2)
    added, listed = costumes[:turns], costumes[turns:]
    wardrobe, talk = Wardrobe(chance, people, dict.fromkeys(listed, "")), list[Said]()
    length, changes = facts * 3 // 8, [wardrobe.retract, wardrobe.relieve, wardrobe.quit]
    while (wanted := len(wardrobe.held_by(""))) > 2 * level or len(talk) < length:
        if wanted == len(listed) or len(talk) >= length or (wanted > level + 1 and chance.random() < 0.7):
            talk.append(wardrobe.offer(wardrobe.held_by(""), min(chance.randint(2, 4), max(1, wanted - level))))
        else:  # nobody quits near the end, since it takes several offers to make up for that
            talk.append(chance.choices(changes, [3, 4, len(talk) < length - 3])[0]())
    lists, late = [wardrobe.held_by("")], []
    for costume in added:
        leaving = wardrobe.quit()
        wardrobe.people = [name for name in wardrobe.people if name != leaving[0]]
        late.append(
            [leaving, wardrobe.offer(lists[-1], (level + 1) // 2), (director, chance.choice(NEEDS).format(costume))]
        )
        wardrobe.bringer[costume] = ""
        lists.append(wardrobe.held_by(""))

    def mending(old: list[str], new: list[str]) -> list[Any]:
        gone = [{"reminders.swipe": {"title": one, "action": "Delete"}} for one in old if one not in new]
        return [*gone, {"reminders.add": "\n".join(one for one in new if one not in old)}]

    opening = [{"open_app": "Reminders"}, {"tap": "Continue"}, {"tap": {"type": "Cell", "text": LIST}}]

    def solver(wanted: list[str], *steps: Any) -> dict[str, Any]:
        return {
            "changes": [{"add": "reminders.items", "with": {"title": one, "list": LIST}} for one in wanted],
            "solution": steps or [*opening, *mending([], wanted)],
        }

    right, counted = lists[-1], len(listed) + len(talk) + sum(map(len, late))
    steps = [{"open_app": "Notes"}, {"notes.look_up": f"{play} wardrobe"}, {"scroll": "end"}, *read_all(play), *opening]
    steps += mending([], lists[0])
    for old, new in pairwise(lists):
        steps += [*read_latest(play), {"open_app": "Reminders"}, *mending(old, new)]
    steps.append({"decide": {"facts": counted, "wrong": [{"reminders.add": chance.choice(listed)}]}})
    # After the first, each arrival waits for a costume that only the one before it named, so their order is fixed.
    awaited: list[dict[str, Any]] = [{"has": {"list": LIST}, "at_least": len(lists[0])}]
    awaited += [{"has": {"title": {"matches": rf"(?i)\b{one}\W*$".replace(" ", r"\W+")}}} for one in added]
    note = {"folder": "Notes", "text": "\n".join([f"{play} wardrobe", *listed])}
    data = group(chance, play, [director, *people], talk) | {"notes.notes": note, "reminders.lists": LIST}
    return solver(right, *steps) | {
        "instruction": chance.choice(WORDINGS).format(play=play, form=FORM),
        "setup": [{"add": data}],
        "arrivals": [
            arrival(play, turn, {"state": "reminders.items"} | awaited[turn], said) for turn, said in enumerate(late)
        ],
        "max_steps": 50 + 25 * level + facts // 2,
        "wrong_solvers": {
            "misses the last messages": solver(lists[-2]),
            "reads only the banners": solver([*lists[0], *added]),
            "never deletes a reminder": solver([*dict.fromkeys(one for wanted in lists for one in wanted)]),
        },
    }
