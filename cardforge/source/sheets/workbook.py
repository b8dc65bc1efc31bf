"""What Excel and OpenDocument files share: a zip of XML parts, read as a stream and within limits."""

import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from xml.parsers import expat

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem

MAX_UNPACKED_BYTES = 40 * 1024 * 1024
MAX_SHEETS = 20
_MAX_PARTS = 2000
_MAX_TAGS = 2_000_000

Attributes = Mapping[str, str]


class Handler:
    """Is told of each tag by its local name, so that every dialect's namespaces read alike."""

    def start(self, tag: str, attributes: Attributes) -> None:
        pass

    def end(self, tag: str) -> None:
        pass

    def text(self, text: str) -> None:
        pass


class Workbook:
    def __init__(self, packed: zipfile.ZipFile, name: str) -> None:
        self.name, self._packed, self._tags = name, packed, 0
        parts = packed.infolist()
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in parts}
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise self._too_large()

    def read(self, part: str) -> bytes:
        xml = self._packed.read(self.parts[part.lower()])
        self._tags += xml.count(b"<")
        if self._tags > _MAX_TAGS:
            raise self._too_large()
        return xml

    def tags(self, part: str) -> list[tuple[str, Attributes]]:
        """Each tag of a small part, with its attributes."""
        found: list[tuple[str, Attributes]] = []
        _parse(self.read(part), lambda tag, attributes: found.append((tag, attributes)), None, None)
        return found

    def _too_large(self) -> CardforgeError:
        return CardforgeError(Problem(phrase("problem.sheet.too_large"), Location(self.name)))


@contextmanager
def opened(data: bytes, name: str) -> Iterator[Workbook]:
    """Whatever goes wrong within is put down to a damaged file."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            yield Workbook(packed, name)
    except (CardforgeError, MemoryError):
        raise
    except Exception:  # each decompressor has errors of its own
        raise CardforgeError(Problem(phrase("problem.sheet.damaged"), Location(name))) from None


def feed(xml: bytes, handler: Handler) -> None:
    _parse(xml, handler.start, handler.end, handler.text)


def _parse(
    xml: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None,
    text: Callable[[str], None] | None,
) -> None:
    def on_start(tag: str, attributes: dict[str, str]) -> None:
        if ":" in "".join(attributes):
            attributes = {key.rpartition(":")[2]: value for key, value in reversed(attributes.items())}
        start(tag.rpartition(":")[2], attributes)

    def refuse(*_: object) -> None:
        raise ValueError("a workbook declares no entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = refuse, on_start
    parser.EndElementHandler = end and (lambda tag: end(tag.rpartition(":")[2]))
    parser.CharacterDataHandler = text
    parser.Parse(xml, True)
