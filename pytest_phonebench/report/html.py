"""The templates. A page extends base.html, and takes tables and plots from parts.html and steps from steps.html."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_phonebench import __version__
from pytest_phonebench.report import formats
from pytest_phonebench.report.links import image_file
from pytest_phonebench.text import clean


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: clean(value) if type(value) is str else value,  # markup is a subclass, and is ours
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(formats=formats, image_file=image_file, version=__version__)
    return environment


def render(template: str, **values: object) -> str:
    return templates().get_template(template).render(values)
