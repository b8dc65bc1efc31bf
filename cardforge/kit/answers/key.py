"""The teacher's answer key."""

from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Document
from cardforge.kit.answers.columns import key_pages
from cardforge.kit.answers.entry import answer_entry
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import framed_pages


def answers(kit: Kit) -> Document:
    """The kit must have its `notes`."""
    heading = kit.wording.say("answers.heading")
    equations = [proved.card.id for proved in kit.cards if kit.view(proved).traits.row]
    sought = [name for name in equations if kit.notes[name].loopholes is not None]
    applies = {
        "equations": bool(equations),
        "loopholes": len(sought) < len(equations),
        "figures": any(kit.view(proved).has_drawn_answer for proved in kit.cards),
    }
    remarks = [phrase(f"answers.remarks.{key}", n=len(sought)) for key in applies if applies[key]]
    pages = key_pages(kit, kit.cards, answer_entry, remarks)
    sheets = framed_pages(kit, heading, pages, kit.wording.say("answers.note"))
    return Document(f"{kit.deck.title}: {heading}", sheets, phrase("answers.how_to_print"))
