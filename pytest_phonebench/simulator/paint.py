"""The screenshot."""

import io
import math
from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

from pytest_phonebench.simulator.lettering import advance, font, width_of
from pytest_phonebench.simulator.view import HEIGHT, WIDTH, Box, Line, Text, Theme, View, Weight
from pytest_phonebench.text import digest

SCALE = 2
_SMOOTH = 3  # curves are drawn this much larger and shrunk, since Pillow does not smooth them
_RUN_LENGTH = 3  # zlib's fastest strategy, which suits flat colour
_COLOURS = {  # light, dark
    "label": ("#000000", "#ffffff"),
    "secondary": ("#85858b", "#98989f"),
    "faint": ("#c2c2c7", "#5a5a5f"),
    "ground": ("#f2f2f7", "#000000"),
    "card": ("#ffffff", "#1c1c1e"),
    "fill": ("#e6e6eb", "#323236"),
    "line": ("#e2e2e5", "#38383a"),
    "red": ("#ff3b30", "#ff453a"),
    "green": ("#34c759", "#30d158"),
    "orange": ("#ff9500", "#ff9f0a"),
}


def painted(root: View, width: int = WIDTH, height: int = HEIGHT) -> Image.Image:
    image = Image.new("RGB", (width * SCALE, height * SCALE))
    _paint(image, root, Theme())
    return image


def screenshot(root: View) -> bytes:
    png = io.BytesIO()
    painted(root).save(png, "PNG", compress_level=1, compress_type=_RUN_LENGTH)
    return png.getvalue()


def drawn_text(root: View) -> list[str]:
    """What a reader of the screenshot could read."""
    return [
        shape.text
        for view in root.walk()
        for shape in view.shapes
        if view.visible and isinstance(shape, Text) and view.shown[0] <= view.top + shape.y <= view.shown[1]
    ]


def drawing_digest(root: View) -> str:
    """Of what the screenshot shows. Unlike its bytes, this is the same with any version of Pillow."""
    shown = (view for view in root.walk() if view.top < view.shown[1] and view.top + view.height > view.shown[0])
    return digest([root.theme, [(view.left, view.top, view.shapes) for view in shown if view.shapes]])


def _paint(image: Image.Image, view: View, theme: Theme) -> None:
    theme = view.theme or theme
    if view.top < view.shown[1] and view.top + view.height > view.shown[0]:
        for shape in view.shapes:
            brush = _Brush(image, view, _colour(shape.colour, theme))
            if isinstance(shape, Box):
                brush.box(shape)
            elif isinstance(shape, Text):
                brush.text(shape)
            else:
                brush.line(shape)
    for child in view.children:
        _paint(image, child, theme)


class _Brush:
    def __init__(self, image: Image.Image, view: View, colour: tuple[int, ...]) -> None:
        self.image, self.view, self.colour = image, view, colour[:3]
        self.opacity = colour[3] if len(colour) == 4 else 255
        self.ceiling, self.floor = (round(edge * SCALE) for edge in view.shown)

    def box(self, box: Box) -> None:
        x, y = self.pixel(box.x, box.y)
        width, height = round(box.width * SCALE), round(box.height * SCALE)
        radius = min(round(box.radius * SCALE), width // 2, height // 2)
        self.fill(x, y + radius, width, height - 2 * radius)
        if radius > 0:
            for row, top in enumerate((y, y + height - radius)):
                self.fill(x + radius, top, width - 2 * radius, radius)
                for column, left in enumerate((x, x + width - radius)):
                    self.stamp(left, top, _corner(radius, column, row))

    def text(self, text: Text) -> None:
        shift = {"left": 0, "centre": 0.5, "right": 1}[text.align] * width_of(text.text, text.size, text.weight)
        x = text.x - shift
        for character in text.text:
            if not character.isspace():
                mask, dx, dy = _letter(character, text.weight, round(text.size * SCALE))
                left, middle = self.pixel(x, text.y)
                self.stamp(left + dx, middle + dy, mask)
            x += text.size * advance(character, text.weight)

    def line(self, line: Line) -> None:
        left, top = (min(axis) - line.width for axis in zip(*line.points, strict=True))
        points = tuple((round(x - left, 2), round(y - top, 2)) for x, y in line.points)
        self.stamp(*self.pixel(left, top), _stroke(points, line.width))

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((self.view.left + x) * SCALE), round((self.view.top + y) * SCALE)

    def fill(self, x: int, y: int, width: int, height: int) -> None:
        top, bottom = max(y, self.ceiling), min(y + height, self.floor)
        if width > 0 and bottom > top:
            mask = None if self.opacity == 255 else Image.new("L", (width, bottom - top), self.opacity)
            self.image.paste(self.colour, (x, top, x + width, bottom), mask)

    def stamp(self, x: int, y: int, mask: Image.Image) -> None:
        top, bottom = max(y, self.ceiling), min(y + mask.height, self.floor)
        if bottom <= top:
            return
        if bottom - top < mask.height:
            mask = mask.crop((0, top - y, mask.width, bottom - y))
        if self.opacity < 255:
            mask = mask.point([level * self.opacity // 255 for level in range(256)])
        self.image.paste(self.colour, (x, top, x + mask.width, bottom), mask)


@lru_cache(maxsize=256)
def _colour(name: str, theme: Theme) -> tuple[int, ...]:
    return ImageColor.getrgb(theme.tint if name == "tint" else _COLOURS.get(name, (name, name))[theme.dark])


@lru_cache(maxsize=2048)
def _letter(character: str, weight: Weight, pixels: int) -> tuple[Image.Image, int, int]:
    face = font(weight, pixels)
    left, top, right, bottom = map(int, face.getbbox(character, anchor="lm"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, face, anchor="lm")
    return mask, left, top


@lru_cache(maxsize=256)
def _corner(radius: int, column: int, row: int) -> Image.Image:
    size = radius * _SMOOTH
    mask = Image.new("L", (size, size))
    ImageDraw.Draw(mask).ellipse((-column * size, -row * size, (2 - column) * size - 1, (2 - row) * size - 1), 255)
    return mask.reduce(_SMOOTH)


@lru_cache(maxsize=256)
def _stroke(points: tuple[tuple[float, float], ...], width: float) -> Image.Image:
    zoom = SCALE * _SMOOTH
    across, down = (math.ceil(max(axis) + width + 1) * zoom for axis in zip(*points, strict=True))
    mask = Image.new("L", (across, down))
    draw, large = ImageDraw.Draw(mask), [(x * zoom, y * zoom) for x, y in points]
    if not width:
        draw.polygon(large, 255)
    else:
        draw.line(large, 255, round(width * zoom))
        for point in large:
            draw.circle(point, width * zoom / 2 - 0.5, 255)
    return mask.reduce(_SMOOTH)
