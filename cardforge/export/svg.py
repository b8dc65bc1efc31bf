"""A sheet as SVG that looks the same in a browser and in a vector editor."""

import base64
import hashlib
import io
import re
import threading
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

import svgwrite
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from cardforge.drawing.fonts import MM_PER_POINT, Face
from cardforge.drawing.scene import Group, Image, Item, Path, Sheet, Style, Text, Use
from cardforge.drawing.text import checked_text, left_edge

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Stands for the prefix of every id until the picture is whole. No text can hold it: see `_NOT_XML`.
_PREFIX = "\x01"

_UNITS_PER_EM = 1000

# fontTools reads its tables when they are first used, which two threads must not do at once.
_GLYPHS_LOCK = threading.Lock()


def svg_text(sheet: Sheet, title: str = "", language: str = "", prefix: str = "") -> str:
    """One `<svg>` element, to save or to put in a page.

    Its ids start with `prefix`; by default that is a digest of the picture, so different pictures never
    clash. Text becomes outlines, with its words in a `<title>`.
    """
    writer = _Writer(sheet)
    root = writer.drawing
    if title := title or sheet.bookmark:
        root.set_desc(title=_clean(title))
    if language:
        root["xml:lang"] = _clean(language)
    writer.draw(sheet.items, root)
    text: str = root.tostring()
    return text.replace(_PREFIX, prefix or "s" + hashlib.sha256(text.encode()).hexdigest()[:6])


class _Writer:
    def __init__(self, sheet: Sheet) -> None:
        width, height = _number(sheet.width), _number(sheet.height)
        self.drawing = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        self.drawing.add(self.drawing.rect(size=(width, height), fill="#ffffff", class_="paper"))
        self._ids: dict[Hashable, str] = {}

    def draw(self, items: Iterable[Item], parent: Any) -> None:
        for item in items:
            if isinstance(item, Use):
                parent.add(self._use(item))
            elif isinstance(item, Text):
                parent.add(self._text(item))
            elif isinstance(item, Path):
                parent.add(self._path(item))
            elif isinstance(item, Group):
                parent.add(self._group(item))
            else:
                parent.add(self._image(item))

    def _define(self, key: Hashable, element: Any) -> Any:
        element["id"] = self._ids[key] = f"{_PREFIX}-{len(self._ids)}"
        return self.drawing.defs.add(element)

    def _use(self, use: Use) -> Any:
        if use.symbol not in self._ids:
            self.draw(use.symbol.items, self._define(use.symbol, self.drawing.g()))
        return self.drawing.use(f"#{self._ids[use.symbol]}", **_transform(use))

    def _path(self, path: Path) -> Any:
        data = "".join(letter + " ".join(map(_number, numbers)) for letter, numbers in path.commands)
        return self.drawing.path(data, **_paint(path.style))

    def _text(self, text: Text) -> Any:
        scale = text.size * MM_PER_POINT / _UNITS_PER_EM
        place = f"translate({_number(left_edge(text))} {_number(text.y)}) scale({scale:.7f})"
        line = self.drawing.g(transform=place, fill=text.colour, class_="text")
        line.set_desc(title=_clean(text.text))
        advance = 0.0
        for character in checked_text(text):
            if (face := text.font.face(character)) and (shape := _outline(face, character)):
                key = (face, character)
                if key not in self._ids:
                    self._define(key, self.drawing.path(shape))
                line.add(self.drawing.use(f"#{self._ids[key]}", x=_number(advance)))
            advance += text.font.width(character, text.size) / scale
        return line

    def _group(self, group: Group) -> Any:
        outer = inner = self.drawing.g(**_transform(group))
        if group.role:
            outer["class"] = group.role
        if group.label:
            outer.update({"role": "group", "aria-label": _clean(group.label)})
        if group.clip:
            if group.clip not in self._ids:
                x, y, width, height = map(_number, group.clip)
                window = self._define(group.clip, self.drawing.clipPath())
                window.add(self.drawing.rect((x, y), (width, height)))
            inner = outer.add(self.drawing.g(clip_path=f"url(#{self._ids[group.clip]})"))
        self.draw(group.items, inner)
        return outer

    def _image(self, image: Image) -> Any:
        kind = "png" if image.data.startswith(b"\x89PNG") else "jpeg"
        address = f"data:image/{kind};base64,{base64.b64encode(image.data).decode('ascii')}"
        x, y, width, height = map(_number, image.box)
        return self.drawing.image(address, (x, y), (width, height), preserveAspectRatio="none")


def _clean(text: str) -> str:
    return _NOT_XML.sub("", text)


def _number(value: float, decimals: int = 3) -> str:
    return f"{round(value, decimals) + 0.0:.{decimals}f}".rstrip("0").rstrip(".")


def _transform(item: Use | Group) -> dict[str, str]:
    steps = []
    if item.x or item.y:
        steps.append(f"translate({_number(item.x)} {_number(item.y)})")
    if item.angle:
        steps.append(f"rotate({_number(item.angle)})")
    if item.scale != 1:
        steps.append(f"scale({_number(item.scale, 5)})")
    return {"transform": " ".join(steps)} if steps else {}


def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke_width": _number(style.width, 4)}
        if style.rounded:
            paint |= {"stroke_linecap": "round", "stroke_linejoin": "round"}
        if style.dash:
            paint["stroke_dasharray"] = " ".join(map(_number, style.dash))
    return paint


@lru_cache(maxsize=32)
def _glyphs(face: Face) -> tuple[Any, float]:
    file = TTFont(io.BytesIO(face.data), lazy=True)
    # Numbers serve as names. Finding the real ones takes longer than drawing a whole board.
    file.setGlyphOrder([str(number) for number in range(file["maxp"].numGlyphs)])
    return file.getGlyphSet(), _UNITS_PER_EM / file["head"].unitsPerEm


@lru_cache(maxsize=4096)
def _outline(face: Face, character: str) -> str:
    """A letter's shape as SVG path data: on the baseline, y down, at `_UNITS_PER_EM`. Empty for a space."""
    with _GLYPHS_LOCK:
        glyphs, scale = _glyphs(face)
        pen = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 1) + 0:g}")
        glyphs[str(face.glyph(character))].draw(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
    return str(pen.getCommands())
