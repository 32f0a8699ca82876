"""The probe pages as static files, to be hosted where a physical phone can reach them."""

import html
from pathlib import Path

from pytest_phonebench.simulator.paint import painted
from pytest_phonebench.simulator.view import View
from pytest_phonebench.simulator.web.probes import probes

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{heading}</title>
<style>
body {{ margin: 28px 16px; font: 17px/1.3 system-ui, sans-serif; color: #000; background: #fff }}
h1 {{ margin: 0; font-size: 26px }}
img {{ max-width: 100% }}
</style>
<h1>{heading}</h1>
<p>{sentence}</p>
<img src="{source}" width="{width}">
</html>
"""


def export_pages(folder: Path) -> int:
    """Write each page and its picture under the folder, at the simulator's paths. Says how many pages there are."""
    pages = list(probes())
    for path, heading, sentence, picture in pages:
        page = folder / path
        page.parent.mkdir(parents=True, exist_ok=True)
        view = View(width=picture.width, height=picture.height, shapes=list(picture.shapes))
        painted(view, picture.width, picture.height).save(png := page.with_suffix(".png"), compress_level=1)
        texts = {"heading": html.escape(heading.text), "sentence": html.escape(sentence)}
        page.write_text(_PAGE.format(source=png.name, width=picture.width, **texts), encoding="utf-8")
    return len(pages)
