"""What a page sends, as checked values, and what it gets back."""

import base64
import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any, Literal, NoReturn

from cardforge.base.fields import Kind, parse_value
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.values import AsTyped, Choice, Flag, Integer
from cardforge.base.wording import Wording, languages, load_wording

# "print" work uses reportlab's fonts or PDFium, which only one job may do at a time.
# A full "count" of solutions takes seconds, so only one runs, and those behind it can be dropped.
Effort = Literal["quick", "slow", "count", "print"]
_MAX_BASE64 = 20 * 2**20


class RequestError(CardforgeError):
    """A request that is turned down, with the HTTP status that says why. `details` go into the reply."""

    def __init__(self, status: int, cause: Phrase, **details: object) -> None:
        super().__init__(Problem(cause))
        self.status, self.details = status, details


def page_wording(language: str) -> Wording:
    """English where there is no such language."""
    return load_wording(language if language in languages() else "en").variant("page")


def malformed(message: str) -> NoReturn:
    """For a fault of the calling script, which no user can make or mend."""
    raise RequestError(400, phrase("problem.malformed", detail=message))


@dataclass(frozen=True, slots=True)
class Call:
    """What a page sent: a POST's JSON object, or a GET's query. A value that doesn't fit gets a 400."""

    values: Mapping[str, object]
    language: str = "en"
    progress: Callable[[int, int], None] | None = None
    deck: str = ""

    @property
    def wording(self) -> Wording:
        return page_wording(self.language)

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def read(self, key: str, kind: Kind) -> Any:
        """The value under that key, which must be there."""
        if not self.has(key):
            malformed(f"`{key}` is missing")
        try:
            return parse_value(kind, self.values[key], key)
        except CardforgeError as error:
            raise RequestError(400, error.problems[0].cause) from None

    def text(self, key: str, longest: int = 2000) -> str:
        return str(self.read(key, AsTyped(longest)))

    def choice(self, key: str, choices: Collection[str]) -> str:
        return str(self.read(key, Choice(choices)))

    def integer(self, key: str, least: int = 0, most: int = 1_000_000) -> int:
        return int(self.read(key, Integer(least, most)))

    def flag(self, key: str) -> bool:
        """False where it was left out."""
        return self.has(key) and bool(self.read(key, Flag()))

    def upload(self) -> tuple[PurePosixPath, bytes]:
        """The file that was sent as `name` and `data`."""
        name = PurePosixPath(self.text("name", 500).replace("\\", "/"))
        try:
            return name, base64.b64decode(self.text("data", _MAX_BASE64), validate=True)
        except ValueError:
            malformed("`data` must be base64")

    def part(self, key: str) -> "Call":
        """An object within this one."""
        value = self.values.get(key)
        if not isinstance(value, dict):
            malformed(f"`{key}` must be an object")
        return Call(value, self.language)

    def items(self, key: str, most: int) -> list["Call"]:
        """A list's items, each as a call that holds it under the same key."""
        value = self.values.get(key)
        if not isinstance(value, list) or len(value) > most:
            malformed(f"`{key}` must be a list of at most {most} items")
        return [Call({key: item}, self.language) for item in value]


@dataclass(frozen=True, slots=True)
class Reply:
    """One with a `file_name` is a download. A `lasting` one never changes at its address."""

    data: bytes
    media_type: str
    status: int = 200
    file_name: str = ""
    lasting: bool = False

    @classmethod
    def of_json(cls, value: object, status: int = 200) -> "Reply":
        return cls(json.dumps(value, ensure_ascii=False).encode(), "application/json", status)


def attachment(name: str, data: bytes, media_type: str) -> Reply:
    return Reply(data, media_type, file_name=name)


def refusal(
    status: int,
    *problems: Problem,
    wording: Wording | None = None,
    details: Mapping[str, object] | None = None,
) -> Reply:
    listed = [one.to_json(wording) for one in problems]
    return Reply.of_json({"ok": False, "problems": listed, **(details or {})}, status)


# Returns a `Reply`, or a value to be sent as JSON. A `CardforgeError` becomes a 422 with its problems.
Handler = Callable[[Call], object]


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    handler: Handler
    effort: Effort

    def match(self, path: str) -> dict[str, str] | None:
        """The values of the route's `{blanks}`, or None where the path is another route's."""
        own, given = self.path.split("/"), path.split("/")
        pairs = list(zip(own, given, strict=False))
        if len(own) != len(given) or any(part != text and part[:1] != "{" for part, text in pairs):
            return None
        return {part[1:-1]: text for part, text in pairs if part[:1] == "{"}


def get(path: str, handler: Handler, effort: Effort = "quick") -> Route:
    """A route that changes nothing."""
    return Route("GET", path, handler, effort)


def post(path: str, handler: Handler, effort: Effort = "quick") -> Route:
    """A route that takes a JSON object, and may change files."""
    return Route("POST", path, handler, effort)
