"""Pictures as pixels, and the plain PNG files that hold them. The one-file edition has no Pillow."""

import io
import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
MAX_PLAIN_PIXELS = 600 * 600

_RGB, _RGBA = 2, 6  # PNG's colour types
_INKED = re.compile(rb"[\x20-\xff]+")
_CLEAR_OR_PARTLY = re.compile(rb"\0+|[^\xff]")


class Raster(NamedTuple):
    """Red, green, blue and alpha, a byte each, row by row from the top."""

    width: int
    height: int
    data: bytes

    def png(self) -> bytes:
        stride = 4 * self.width
        rows = (self.data[start : start + stride] for start in range(0, len(self.data), stride))
        return plain_png(self.width, self.height, rows, has_alpha=True)

    def spans(self) -> Iterator[tuple[int, int, int]]:
        """The row, the start and the end of each stretch of pixels that can be seen."""
        alpha = self.data[3::4]
        for row in range(self.height):
            line = alpha[row * self.width : (row + 1) * self.width]
            yield from ((row, *found.span()) for found in _INKED.finditer(line))

    def on(self, colour: str) -> "Raster":
        """The picture laid on that colour, with nothing left clear."""
        ground, data = bytes.fromhex(colour[1:]) + b"\xff", bytearray(self.data)
        for found in _CLEAR_OR_PARTLY.finditer(self.data[3::4]):
            start, end, alpha = 4 * found.start(), 4 * found.end(), found[0][0]
            pairs = zip(data[start : start + 3], ground, strict=False)
            pixel = bytes(round(under + (over - under) * alpha / 255) for over, under in pairs) + b"\xff"
            data[start:end] = pixel * len(found[0])
        return self._replace(data=bytes(data))

    def grey(self) -> "Raster":
        data, pixels = bytearray(self.data), zip(*(self.data[at::4] for at in range(3)), strict=True)
        data[0::4] = data[1::4] = data[2::4] = bytes((77 * r + 150 * g + 29 * b) >> 8 for r, g, b in pixels)
        return self._replace(data=bytes(data))

    def padded(self, margin: int) -> "Raster":
        """The picture with a clear margin on every side."""
        stride, side, width = 4 * self.width, bytes(4 * margin), self.width + 2 * margin
        rows = (side + self.data[start : start + stride] + side for start in range(0, len(self.data), stride))
        edge = bytes(4 * width * margin)
        return Raster(width, self.height + 2 * margin, edge + b"".join(rows) + edge)


def png_size(data: bytes) -> tuple[int, int]:
    """Width and height, in pixels."""
    width, height = struct.unpack_from(">II", data, 16)
    return width, height


def png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def plain_png(width: int, height: int, rows: Iterable[bytes], *, has_alpha: bool, dpi: float = 0) -> bytes:
    """A PNG of eight bits to a channel, with no row filtered."""
    packer, per_metre = zlib.compressobj(4), round(dpi / 0.0254)
    packed = b"".join([packer.compress(b"\0" + row) for row in rows]) + packer.flush()
    header = struct.pack(">IIBBBBB", width, height, 8, _RGBA if has_alpha else _RGB, 0, 0, 0)
    density = png_chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)) if dpi else b""
    chunks = png_chunk(b"IHDR", header), density, png_chunk(b"IDAT", packed), png_chunk(b"IEND", b"")
    return _PNG_SIGNATURE + b"".join(chunks)


def from_plain_png(data: bytes, most_pixels: int = 2 * MAX_PLAIN_PIXELS) -> Raster | None:
    """The pixels of a PNG such as `Raster.png` and the studio write; None for any other file."""
    if data[:8] != _PNG_SIGNATURE or data[24:29] != bytes((8, _RGBA, 0, 0, 0)) or data[37:41] != b"IDAT":
        return None
    width, height = png_size(data)
    stride, length = 4 * width + 1, int.from_bytes(data[33:37])
    with suppress(zlib.error):
        if 0 < width * height <= most_pixels:
            rows = bytearray(zlib.decompressobj().decompress(data[41 : 41 + length], stride * height))
            if len(rows) == stride * height and not any(rows[::stride]):
                del rows[::stride]
                return Raster(width, height, bytes(rows))
    return None


def raster_of(data: bytes) -> Raster:
    """The pixels of a sound PNG or JPEG."""
    if plain := from_plain_png(data):
        return plain
    from PIL import Image

    with Image.open(io.BytesIO(data)) as picture:
        return Raster(*picture.size, picture.convert("RGBA").tobytes())
