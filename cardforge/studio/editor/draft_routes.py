"""What the card editor asks while a card is being made. Nothing here writes."""

import re
from dataclasses import replace
from functools import partial

from cardforge.base.fields import Report
from cardforge.base.problems import has_errors
from cardforge.base.tree import tree_of
from cardforge.puzzles.figures.figure_parser import POLYGON
from cardforge.studio.calls import Call, Route, get, post
from cardforge.studio.editor.card_form import describe_form
from cardforge.studio.editor.card_routes import entry_at, named_entry
from cardforge.studio.editor.deck_editor import ClashError
from cardforge.studio.editor.draft_proof import describe_proof, suggestions
from cardforge.studio.editor.drafts import corrected_keys, faulty_drawing, form_of, keys_of, read_draft
from cardforge.studio.editor.merging import works
from cardforge.studio.workspace import Workspace


def routes(workspace: Workspace) -> list[Route]:
    def suggest(call: Call) -> object:
        return suggestions(call.part("keys").values, workspace.snapshot(), call.wording)

    return [
        get("/api/draft", partial(_open, workspace)),
        get("/api/draft/choices", lambda _: describe_form(workspace.snapshot())),
        post("/api/draft/proof", partial(_proof, workspace, False)),
        post("/api/draft/polygon", _polygon),
        post("/api/draft/count", partial(_proof, workspace, True), "count"),
        post("/api/draft/suggestions", suggest, "slow"),
    ]


def _open(workspace: Workspace, call: Call) -> object:
    snapshot = workspace.snapshot()
    if not (call.has("position") or call.has("handle")):
        return {"keys": {"move": 1}, **form_of({}), "slips": []}
    entry = named_entry(call, workspace, snapshot) if call.has("handle") else entry_at(call, snapshot)
    if entry is None:
        raise ClashError(gone=True)
    keys, slips = keys_of(entry), list(corrected_keys(entry))
    slips += ["id"] * (sum(one.id == entry.id for one in snapshot.entries[: snapshot.own_count]) > 1)
    return {
        **entry.name,
        **form_of(keys),
        "keys": keys,
        "slips": slips,
        "as_typed": faulty_drawing(entry),
        "borrowed_from": entry.borrowed_from,
        "line": entry.node and entry.node.where.line,
        "is_faulty": entry.card is None or not works(keys, snapshot),
        "has_errors": has_errors(read_draft(keys, snapshot)[1]),
    }


def _polygon(call: Call) -> object:
    """The sticks for the sides and angles that were typed; or else the problems."""
    report = Report()
    typed = {
        name: re.sub(r"(?<=[\d°])[-\s°]+(?=\d)", ",", call.text(name)).strip(" °")
        for name in ("sides", "angles")
    }
    figure = POLYGON.read(tree_of(typed), report, "polygon")
    problems = [replace(problem, where=None).to_json(call.wording) for problem in report.in_order()]
    return {"sticks": figure and figure.sticks, "problems": problems}


def _proof(workspace: Workspace, in_full: bool, call: Call) -> object:
    snapshot = workspace.snapshot()
    entry, last = named_entry(call, workspace, snapshot), snapshot.own_count + 1
    number = min(entry.position, last) if entry else last
    return describe_proof(snapshot, call.part("keys").values, number, call.wording, in_full=in_full)
