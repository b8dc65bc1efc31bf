"""Building a deck's kit into its folder."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from cardforge.app.built_files import BuiltFile, Origin, save_outputs, stale_files
from cardforge.app.decks import DeckSource, OpenedDeck, Progress, open_deck
from cardforge.app.kits import deck_and_options, draw, fitted_kit, week_stem
from cardforge.base.bundled import is_bundled
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.formats.settings import resolve_options
from cardforge.formats.theme_parser import chosen_theme
from cardforge.kit.kit import Kit
from cardforge.kit.outputs import Output
from cardforge.kit.registry import chosen_pieces
from cardforge.model.build_options import OPTIONS, BuildOptions, Given
from cardforge.model.deck import Card, Deck
from cardforge.model.language import wording_for
from cardforge.source.files import is_file, log_of_reads

FITTED = "fitted.yaml"


@dataclass(frozen=True, slots=True)
class Build:
    """`notes` say how the kit was fitted to its time or its class, and `problems` are warnings."""

    folder: Path
    files: tuple[BuiltFile, ...]
    notes: tuple[str, ...]
    problems: tuple[Problem, ...]
    kit: Kit
    plan: dict[str, object] | None = None

    def to_json(self) -> dict[str, object]:
        return {
            "ok": True,
            "folder": str(self.folder),
            "files": [file.to_json() for file in self.files],
            "notes": list(self.notes),
            "problems": [problem.to_json() for problem in self.problems],
            **({"plan": self.plan} if self.plan else {}),
        }


def build(
    deck: DeckSource = None,
    folder: str | PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    **choices: Given,
) -> Build:
    """Proves the deck and writes its kit, by default to `output/<the deck's file stem>`.

    `choices` are named as the fields of `BuildOptions`. Raises `CardforgeError`, and then writes nothing.
    """
    opened, options = deck_and_options(deck, resolve_options(choices))
    pieces = chosen_pieces(options)
    proved_deck = opened.proved(_half(progress, 0)).checked()
    fitted = fitted_kit(proved_deck, options, pieces)
    kit, notes = fitted.kit, tuple(map(wording_for("en").say, fitted.notes))
    made = draw(kit, pieces, _half(progress, 1))
    folder = _usual_folder(proved_deck.deck, options) if folder is None else Path(folder)
    problems = [
        *options.notices,
        *kit.theme.notices,
        *proved_deck.problems,
        *fitted.problems,
        *_idle_options(kit, pieces),
    ]
    if "cards" in pieces:
        from cardforge.kit.cards.face import small_stick_warnings

        problems += small_stick_warnings(kit)
    is_the_deck = (folder / FITTED).resolve() in {file.resolve() for file in proved_deck.files}
    where = Location(str(folder / FITTED))
    if fitted.deck and is_the_deck and _drops_cards(proved_deck, fitted.deck):
        problems.append(Problem(phrase("problem.fitted_deck_kept"), where, severity="warning"))
    elif fitted.deck and not (is_the_deck and _as_saved(fitted.deck) == proved_deck.deck):
        made.append(fitted_file(fitted.deck, notes))
    elif not fitted.deck and "board" in pieces and is_file(folder / FITTED) and not is_the_deck:
        problems.append(Problem(phrase("problem.stale_fitted_deck"), where, severity="warning"))
    origin = Origin.of(proved_deck.cards, kit.cards)
    files = save_outputs(folder, made, kit.wording, str(origin))
    problems += stale_files(folder, [file.name for file in files], origin)
    return Build(folder, files, notes, tuple(problems), kit, fitted.plan_json)


def make_kit(deck: DeckSource = None, **choices: Given) -> Kit:
    """The kit that `build` would print, ready to `render`."""
    opened, options = deck_and_options(deck, resolve_options(choices))
    return fitted_kit(opened.proved().checked(), options, chosen_pieces(options)).kit


def files_read(deck: str | None, **choices: Given) -> list[Path]:
    """The user's files on which a build depends, broken and missing ones too. It never raises."""
    with log_of_reads() as looks, suppress(CardforgeError):
        chosen_theme(resolve_options(choices))
    is_dealt = not deck and any(choices.get(name) for name in ("grade", "topic"))
    decks = () if is_dealt else open_deck(deck).files
    return list(dict.fromkeys([*decks, *(path for path in looks if not is_bundled(path))]))


def fitted_file(deck: Deck, notes: Sequence[str]) -> Output:
    """`fitted.yaml`: the deck as it was printed, under the notes as a comment."""
    from cardforge.formats.deck.writer import deck_to_yaml

    return Output(FITTED, deck_to_yaml(_as_saved(deck), "\n".join(notes)).encode(), phrase("outputs.fitted"))


def _usual_folder(deck: Deck, options: BuildOptions) -> Path:
    if not options.week:
        return Path("output", deck.path.stem if deck.path else "deck")
    from cardforge.app.catalogue import deck_for_grade

    # Scripts look for a plain grade's kit under the name of that grade's bundled deck.
    stem = None if options.chosen & {"week", "topic"} else deck_for_grade(options.grade)
    return Path("output", stem or week_stem(options))


def _half(progress: Progress | None, halves_before: int) -> Progress | None:
    """Proving is the first half of a build, and drawing the second."""
    if progress is None:
        return None
    return lambda done, total: progress(halves_before * total + done, 2 * total)


def _idle_options(kit: Kit, pieces: Sequence[str]) -> Iterator[Problem]:
    """A warning for each option that was chosen and changes nothing."""
    for name, option in OPTIONS.items():
        is_used = set(option.pieces) & set(pieces) or (name == "seed" and kit.options.week)
        if name in kit.options.chosen and option.pieces and not is_used:
            cause = phrase("problem.idle_option", name=name, piece=option.pieces[0])
            yield Problem(cause, severity="warning")
    if kit.theme.logo and "cards" in pieces and kit.options.backs == "none":
        yield Problem(phrase("problem.logo_needs_backs"), severity="warning")
    if (
        kit.options.players
        and kit.deck.minutes is None
        and not {"teacher", "class", "combined"} & set(pieces)
    ):
        yield Problem(phrase("problem.idle_players"), severity="warning")


def _drops_cards(proved_deck: OpenedDeck, fitted: Deck) -> bool:
    return not {card.id for card in proved_deck.deck.cards} <= {card.id for card in fitted.cards}


def _as_saved(deck: Deck) -> Deck:
    """The deck as its own file gives it, where a card that was chosen from another keeps its number."""

    def at(position: int, card: Card) -> Card:
        return replace(card, number=position, printed_number=None if card.number == position else card.number)

    return replace(deck, cards=tuple(at(position, card) for position, card in enumerate(deck.cards, 1)))
