"""The Print view: the form, the real pages, and the files to download. No kit is written to disk."""

import io
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cardforge.app.kits import draw, render
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.export.png import page_png
from cardforge.formats.theme_parser import chosen_theme
from cardforge.game.pace import USUAL_CLASS
from cardforge.kit.outputs import Output
from cardforge.kit.registry import PIECES, chosen_pieces
from cardforge.model.build_options import OPTIONS, BuildOptions
from cardforge.studio.calls import Call, Reply, Route, attachment, get, post
from cardforge.studio.print_choices import (
    UPLOADS,
    chosen_kit,
    describe_form,
    file_stem,
    keep_choices,
    keep_upload,
    options_of,
)
from cardforge.studio.workspace import Workspace

# A poster may be metres wide, and is shown no larger than a sheet of paper.
_LONGEST_PREVIEW = 420
_PDFS_KEPT = 4
_FIRST_LISTS = ("paper", "backs", "theme", "flip", "margin", "card_size", "sticks")


class _Made(NamedTuple):
    output: Output
    notes: tuple[Phrase, ...]
    problems: tuple[Problem, ...]
    plan: Mapping[str, object] | None


def routes(workspace: Workspace) -> list[Route]:
    # Each page of a preview is a call of its own. The key holds all that a file is made from.
    recent: dict[object, _Made] = {}

    def made(call: Call) -> _Made:
        piece, options = call.choice("piece", _pdf_pieces()), options_of(call)
        key = workspace.snapshot().version, piece, options, chosen_theme(options)
        if key not in recent:
            fitted = chosen_kit(workspace, options, [piece])
            output = draw(fitted.kit, [piece], call.progress)[-1]
            for old in list(recent)[: 1 - _PDFS_KEPT]:
                del recent[old]
            # What is said of a class's plan stands beside the class kit.
            said = ((), ()) if fitted.kit.plan and piece != "class" else (fitted.notes, fitted.problems)
            recent[key] = _Made(output, *said, fitted.plan_json)
        return recent[key]

    def describe(call: Call) -> object:
        try:
            output, notes, problems, plan = made(call)
        except CardforgeError as error:
            answer = {"ok": False, "problems": [_describe_problem(one, call) for one in error.problems]}
            return Reply.of_json(answer, getattr(error, "status", 422))
        return {
            "pages": output.pages,
            "how_to_print": call.wording.say(output.how_to_use),
            "notes": [call.wording.say(note) for note in notes],
            "problems": [_describe_problem(one, call) for one in problems],
            "plan": plan,
        }

    def page(call: Call) -> object:
        return page_picture(made(call).output, call)

    def download_piece(call: Call) -> object:
        output = made(call).output
        return attachment(
            f"{file_stem(workspace, options_of(call))}-{output.name}", output.data, "application/pdf"
        )

    def download_test_sheet(call: Call) -> object:
        from cardforge.app.single_sheets import calibration_sheet

        output = calibration_sheet(options_of(call), "page")
        return attachment(output.name, output.data, "application/pdf")

    def upload(call: Call) -> object:
        name, data = call.upload()
        return {"kept_as": keep_upload(call.choice("option", UPLOADS), name.name, data)}

    def keep(call: Call) -> object:
        keep_choices(call)
        return _offer(describe_form())

    return [
        get("/api/print/choices", lambda call: _offer(describe_form())),
        get("/api/print/piece", describe, "print"),
        get("/api/print/page", page, "print"),
        post("/api/print/download", download_piece, "print"),
        post("/api/print/kit", partial(_download_kit, workspace), "print"),
        post("/api/print/test-sheet", download_test_sheet, "print"),
        post("/api/print/upload", upload, "slow"),
        post("/api/print/settings", keep),
    ]


def _download_kit(workspace: Workspace, call: Call) -> object:
    """`for_piece` has the options of each piece as its preview had them, and so the very same files."""
    options, own = options_of(call), call.part("for_piece") if call.has("for_piece") else Call({})
    groups: dict[BuildOptions, list[str]] = {}
    for piece in chosen_pieces(options):
        groups.setdefault(options_of(own.part(piece)) if own.has(piece) else options, []).append(piece)
    files: dict[str, bytes] = {}
    for done, (alike, pieces) in enumerate(groups.items()):
        progress = call.progress and partial(_report_part, call.progress, done, len(groups))
        files |= render(chosen_kit(workspace, alike, pieces).kit, pieces, progress)
    return attachment(f"{file_stem(workspace, options)}-kit.zip", zipped(files), "application/zip")


def _report_part(
    progress: Callable[[int, int], None], before: int, parts: int, done: int, total: int
) -> None:
    progress(before * total + done, parts * total)


def page_picture(pdf: Output, call: Call) -> Reply:
    index, dpi = call.integer("page", 1, pdf.pages or 1) - 1, call.integer("dpi", 20, 130)
    return Reply(page_png(pdf.data, index, dpi, _LONGEST_PREVIEW), media_type="image/png")


def _pdf_pieces() -> list[str]:
    return [name for name, piece in PIECES.items() if name == "combined" or piece.document]


def _offer(fields: list[dict[str, Any]]) -> dict[str, object]:
    """The form and the pieces. The keys from `lists` on are those that the first release gave."""
    by_name, pdfs = {field["name"]: field for field in fields}, _pdf_pieces()
    pieces = [{"name": name, "about": one.about, "is_usual": one.usual} for name, one in PIECES.items()]

    def as_list(field: dict[str, Any]) -> object:
        return {"names": field["names"], "first": field["value"] if field["value"] in field["names"] else ""}

    return {
        "fields": fields,
        "pieces": [piece for piece in pieces if piece["name"] in pdfs],
        "picture_pieces": [piece for piece in pieces if piece["name"] not in pdfs],
        "lists": {name: as_list(by_name[name]) for name in _FIRST_LISTS},
        "switches": {name: by_name[name]["value"] == "True" for name in ("large_print", "answers_on_back")},
        "school": by_name["school"]["value"],
        "class_size": USUAL_CLASS,
    }


def _describe_problem(problem: Problem, call: Call) -> dict[str, object]:
    """With `option`, the name of the field that is at fault, if one is. The message calls it by its label."""
    values = dict(problem.cause.values)
    option = None if problem.where and problem.where.file else values.get("option") or values.get("key")
    if label := call.wording.sentences.get(f"studio.print.{option}.title"):
        problem = replace(problem, cause=phrase(problem.cause.key, **{**values, "key": label}))
    return {**problem.to_json(call.wording), "option": option if option in OPTIONS else None}


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            # An entry made from its name alone has a fixed date, so the same kit gives the same bytes.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
