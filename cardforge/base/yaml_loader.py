"""The YAML parser, which guesses no types: PyYAML's in C, or where that is missing its own in Python."""

from typing import Any

import yaml


class PythonLoader(yaml.BaseLoader):
    """Left to itself it ends a bare text at a `?` between brackets, as in `{title: Why?}`."""

    _is_in_text = False

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        return "a" if character == "?" and self._is_in_text else character

    def scan_plain(self) -> Any:
        self._is_in_text = True
        try:
            return super().scan_plain()
        finally:
            self._is_in_text = False


LOADER: Any = getattr(yaml, "CBaseLoader", PythonLoader)
