"""An app is its data plus a function from that data to a page of views."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec

from pytest_phonebench.simulator.view import Choice, Data, Do, Input, Stroke, Theme, View

if TYPE_CHECKING:
    from pytest_phonebench.simulator.iphone import IPhone

Args = ParamSpec("Args")


@dataclass
class Page:
    title: str = ""
    body: Sequence[View] = ()  # stacked, and scrolled
    left: Sequence[View] = ()  # bar buttons; without any, a pushed page gets a back button
    right: Sequence[View] = ()
    header: Sequence[View] = ()  # stacked under the bar, and not scrolled
    toolbar: Sequence[View] = ()  # spread along the bottom, and lifted by the keyboard
    tabs: View | None = None
    large_title: bool = False
    bar: bool = True
    bar_name: str = ""  # where the tree names the bar by a class, not by its title
    background: str = "ground"
    container: str = "CollectionView"
    container_name: str = ""
    spacing: float = 10
    lazy: bool = False  # rows out of sight are absent from the tree
    from_end: bool = False  # opens scrolled to its end, as a conversation does
    drag: Callable[[Stroke], bool] | None = None  # sees a stroke before the list scrolls


@dataclass(eq=False)
class App:
    bundle_id: str
    name: str
    icon: tuple[str, str]  # glyph and colour
    root: "Callable[[UI], Page]"
    data: Callable[[], Mapping[str, Any]] = dict
    """What it holds when new, as JSON types. Keys that start with `_` are incidental: changing them is no change."""
    theme: Theme = field(default_factory=Theme)
    on_launch: "Callable[[UI], object] | None" = None
    open_url: "Callable[[UI, str], object] | None" = None
    key: str = ""
    """What tasks call its data. By default, the name of its file."""

    def __post_init__(self) -> None:
        self.key = self.key or self.root.__module__.rpartition(".")[2]
        _EVERY_APP.append(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A snapshot of the phone refers to its apps, and holds no copy of them."""
        return _app_numbered, (_EVERY_APP.index(self),)


_EVERY_APP: list[App] = []


def _app_numbered(number: int) -> App:
    return _EVERY_APP[number]


@dataclass
class Popup:
    style: Literal["alert", "sheet", "menu"]
    title: str
    message: str
    choices: Sequence[Choice]
    content: Callable[[], View] | None = None  # such as a text field, drawn afresh as it is typed in


class Process:
    """A running app: a navigation stack, and one more for each sheet above it."""

    def __init__(self, phone: "IPhone", app: App) -> None:
        self.phone, self.app = phone, app
        self.stacks = [[UI(self, app.root)]]
        self.popup: Popup | None = None

    @property
    def top(self) -> "UI":
        return self.stacks[-1][-1]


class UI:
    """One screen on a stack, and all that its function can reach."""

    def __init__(self, process: Process, draw: "Callable[[UI], Page]") -> None:
        self.process, self.phone, self.draw = process, process.phone, draw
        self.state: Data = {}  # lasts until this screen is left
        self.title = ""
        self.scrolled: dict[str, float] = {}  # by page title, so that each tab keeps its place

    @property
    def data(self) -> Data:
        """The app's own data, which outlives terminating it."""
        return self.phone.data[self.process.app.key]

    @property
    def now(self) -> datetime:
        return self.phone.now

    def keep(self, **initial: Any) -> Data:
        """The screen's state, with these values the first time."""
        for key, value in initial.items():
            self.state.setdefault(key, value)
        return self.state

    def push(self, screen: "Callable[Concatenate[UI, Args], Page]", *args: Args.args, **kwargs: Args.kwargs) -> None:
        self.process.stacks[-1].append(UI(self.process, lambda ui: screen(ui, *args, **kwargs)))

    def present(self, screen: "Callable[Concatenate[UI, Args], Page]", *args: Args.args, **kwargs: Args.kwargs) -> None:
        """Show a screen as a sheet."""
        self.process.stacks.append([])
        self.push(screen, *args, **kwargs)

    def pop(self) -> None:
        if len(self.process.stacks[-1]) > 1:
            self.process.stacks[-1].pop()

    def dismiss(self) -> None:
        """Close the top sheet."""
        if len(self.process.stacks) > 1:
            self.process.stacks.pop()

    def pop_to_root(self) -> None:
        self.process.stacks = [self.process.stacks[0][:1]]

    def alert(
        self,
        title: str,
        message: str,
        choices: Sequence[Choice] = (("OK", None),),
        content: Callable[[], View] | None = None,
    ) -> None:
        self.process.popup = Popup("alert", title, message, choices, content)

    def action_sheet(self, title: str, choices: Sequence[Choice]) -> None:
        self.process.popup = Popup("sheet", title, "", [*choices, ("Cancel", None)])

    def menu(self, choices: Sequence[Choice]) -> None:
        self.process.popup = Popup("menu", "", "", choices)

    def confirm(self, title: str, then: Do) -> None:
        """Ask again before something that cannot be undone."""
        self.action_sheet("", [(title, then)])

    def focus(self, store: Data, key: str) -> None:
        """Raise the keyboard on the input that shows `store[key]`."""
        self.phone.editor.focus(Input(store, key))

    def blur(self) -> None:
        self.phone.editor.focus(None)

    @property
    def editing(self) -> bool:
        return self.phone.editor.input is not None


def remove(records: list[Data], record: Data) -> None:
    """Remove this very record, where `list.remove` would take the first equal one."""
    records[:] = [other for other in records if other is not record]
