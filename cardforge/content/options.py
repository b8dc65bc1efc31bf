"""How a kit is to be printed, settled once."""

from dataclasses import dataclass, field
from typing import Literal

from cardforge.content.paper import Page

StickLook = Literal["match", "popsicle"]


@dataclass(frozen=True, slots=True)
class PrintOptions:
    page: Page = field(default_factory=lambda: Page("a4", 210, 297))
    stick: StickLook = "match"
    stick_length: float = 45
    large_print: bool = False
    class_size: int | None = None
    variants: int = 1
    seed: int = 0
