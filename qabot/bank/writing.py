"""Entries as YAML that a person would have written, and that reads back the same."""

import json
import re
from collections.abc import Iterable

from qabot.bank.model import Bank, Entry, FollowUp

# What other YAML readers would take for a number, a date, a truth value or nothing.
_NOT_TEXT = re.compile(r"(?i:true|false|yes|no|on|off|null|y|n|[\d.+-][\w.:+-]*|\d[\d :.tz+-]*)")
_ESCAPED = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_NOT_IN_BLOCK = re.compile(f"[\x00-\x08\x0b-\x1f]|{_ESCAPED.pattern}")
_NOT_BARE = re.compile(f"[\x00-\x1f]|{_ESCAPED.pattern}")
_WORD = re.compile(r"\w[\w .-]*")


def bank_to_yaml(bank: Bank) -> str:
    parts = ["faqs:\n" + entries_to_yaml(bank.entries, "  ")]
    if bank.synonyms:
        parts.append("synonyms:\n" + "".join(f"  - {_row(group)}\n" for group in bank.synonyms))
    if bank.out_of_scope:
        parts.append("\n".join(_list("out_of_scope", bank.out_of_scope)) + "\n")
    return "\n".join(parts)


def entries_to_yaml(entries: Iterable[Entry], indent: str = "") -> str:
    """List items with their dashes at `indent`, and an empty line between them."""
    start, newline = f"{indent}- ", f"\n{indent}  "
    text = "\n".join([f"{start}{newline.join(_lines(entry))}\n" for entry in entries])
    # An answer's empty lines need no indent.
    return text.replace(f"{newline}\n", "\n\n")


def scalar(text: str) -> str:
    """Bare where every YAML reader takes that for the same text, and otherwise quoted."""
    if (
        text
        and ((text[0].isalpha() and len(text) > len("false")) or _starts_as_text(text))
        and (text.isprintable() or not _NOT_BARE.search(text))
        and (":" not in text or ": " not in f"{text} ")
        and ("#" not in text or " #" not in text)
        and text[-1] != " "
    ):
        return text
    return quoted(text)


def _starts_as_text(text: str) -> bool:
    return text[0].isalnum() and not _NOT_TEXT.fullmatch(text)


def quoted(value: object) -> str:
    """As JSON, with escapes for the characters that JSON may hold and YAML may not."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return _ESCAPED.sub(lambda c: f"\\u{ord(c[0]):04x}", text)


def _lines(entry: Entry) -> list[str]:
    lines = [f"id: {scalar(entry.id)}"] if entry.id else []
    if len(entry.questions) == 1:
        lines.append(f"question: {scalar(entry.questions[0])}")
    else:
        lines += _list("questions", entry.questions)
    if entry.not_questions:
        lines += _list("not_questions", entry.not_questions)
    if entry.answer:
        lines += _prose("answer", entry.answer)
    if entry.translations:
        lines.append("translations:")
        for language, answer in entry.translations.items():
            lines += [line and f"  {line}" for line in _prose(scalar(language), answer)]
    if entry.image:
        lines.append(f"image: {scalar(entry.image)}")
    if entry.links:
        lines.append("links:")
        for link in entry.links:
            lines += [f"  - title: {scalar(link.title)}", f"    url: {scalar(link.url)}"]
    if entry.follow_ups:
        lines += _follow_ups(entry.follow_ups)
    if entry.metadata:
        lines.append("metadata:")
        for key, values in entry.metadata.items():
            lines.append(f"  {scalar(key)}: {_row(values) if values[1:] else scalar(values[0])}")
    if entry.context_only:
        lines.append("context_only: true")
    if entry.handoff:
        lines.append("handoff: true")
    if not entry.enabled:
        lines.append("enabled: false")
    return lines


def _list(key: str, texts: Iterable[str]) -> list[str]:
    return [f"{key}:", *[f"  - {scalar(text)}" for text in texts]]


def _row(texts: Iterable[str]) -> str:
    return f"[{', '.join(scalar(t) if _WORD.fullmatch(t) else quoted(t) for t in texts)}]"


def _prose(key: str, text: str) -> list[str]:
    if "\n" in text and text == text.strip() and not _NOT_IN_BLOCK.search(text):
        return [f"{key}: |-", *[line and f"  {line}" for line in text.split("\n")]]
    return [f"{key}: {scalar(text)}"]


def _follow_ups(follow_ups: tuple[FollowUp, ...]) -> list[str]:
    if not any(follow_up.label for follow_up in follow_ups):
        return [f"follow_ups: {_row(follow_up.id for follow_up in follow_ups)}"]
    lines = ["follow_ups:"]
    for follow_up in follow_ups:
        lines.append(f"  - id: {scalar(follow_up.id)}")
        if follow_up.label:
            lines.append(f"    label: {scalar(follow_up.label)}")
    return lines
