"""Screen colours as a print shop's four inks. No colour profile is used, so a proof is worth ordering."""

# Card printers refuse more than 240% of ink in one place.
_MAX_INK = 2.4
_DARK, _NEARLY_GREY, _NEARLY_BLACK = 0.55, 0.12, 0.8

Inks = tuple[float, float, float, float]


def inks(red: float, green: float, blue: float) -> Inks:
    """Cyan, magenta, yellow and black, all from 0 to 1. A grey takes black ink alone."""
    light, dark = max(red, green, blue), min(red, green, blue)
    black = (1 - light) * (1 - light + dark)
    if light == dark:
        return 0, 0, 0, black
    cyan = magenta = yellow = 0.0
    # Each ink is there to take out one primary, and takes some of the others too. A few rounds settle it.
    for _ in range(3):
        cyan = _needed(red, (1 - black) * (1 - 0.07 * magenta))
        magenta = _needed(green, (1 - black) * (1 - 0.32 * cyan) * (1 - 0.05 * yellow))
        yellow = _needed(blue, (1 - black) * (1 - 0.06 * cyan) * (1 - 0.45 * magenta))
    share = min(1, (_MAX_INK - black) / ((cyan + magenta + yellow) or 1))
    return cyan * share, magenta * share, yellow * share, black


def _needed(wanted: float, left: float) -> float:
    """The ink that brings a primary down to `wanted`, from what the other inks have `left` of it."""
    return max(0, 1 - wanted / left)


def text_inks(red: float, green: float, blue: float) -> Inks:
    """As `inks`, but what reads as black or grey takes black alone: on four plates, small type blurs."""
    light, dark = max(red, green, blue), min(red, green, blue)
    if light > _DARK or light - dark > _NEARLY_GREY:
        return inks(red, green, blue)
    return 0, 0, 0, 1 if 1 - light >= _NEARLY_BLACK else 1 - dark
