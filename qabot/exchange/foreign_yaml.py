"""Text out of another tool's YAML, where a mistake is reported but stops nothing."""

from qabot.bank.drafts import Draft
from qabot.errors import Place
from qabot.yaml_tree import Cut, Fields, Node, items_of, value_at


def text_of(node: Node, place: Place, draft: Draft) -> str:
    text = node if isinstance(node, str) else node.typed
    if isinstance(text, Cut):
        draft.warn(place, f"{text.comment.strip()!r} is a YAML comment, so it was left out.")
    elif node and not text:
        draft.warn(place, "This is a list or a mapping where text belongs, so it was left out.")
    return text.strip()


def mappings_under(fields: Fields, key: str) -> list[Fields]:
    return [item for item, _ in items_of(*value_at(fields, key)) if isinstance(item, Fields)]
