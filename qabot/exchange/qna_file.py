"""The `.qna` format of QnA Maker and Bot Framework Composer."""

import re
import textwrap
from dataclasses import dataclass, field
from urllib.parse import unquote

from qabot.bank.cells import group_metadata
from qabot.bank.drafts import Draft
from qabot.bank.html_answers import as_markdown
from qabot.bank.model import Entry, FollowUp
from qabot.errors import Place

_QUESTION = re.compile(r"#+ *[?？]\s*(.*)")
_ID = re.compile(r"""<a +id *= *["']([^"']*)["'] *> *</a>""")
_SECTION = re.compile(r"\*\* *(filters|prompts) *:? *\*\*:?", re.IGNORECASE)
_PROMPT = re.compile(r"\[(.*)\]\(#(\??)(.*)\) *(`context-only`)?")
_FENCE = re.compile(r"(`{3,})(\w*)")


@dataclass
class _Pair:
    place: Place
    id: str
    questions: list[str]
    answer: list[str] = field(default_factory=list)
    filters: list[tuple[str, str]] = field(default_factory=list)
    prompts: list[FollowUp] = field(default_factory=list)


def read_qna_file(text: str, file: str, draft: Draft) -> list[Entry]:
    pairs, context_only = _parse(text, file, draft)
    entries = []
    for pair in pairs:
        answer = as_markdown(textwrap.dedent("\n".join(pair.answer)).strip(), pair.place, draft)
        questions = tuple(dict.fromkeys(filter(None, pair.questions)))
        if questions and (answer or pair.prompts):
            names = {pair.id, *map(_reference, questions)} - {""}
            entry = Entry(
                pair.id,
                questions,
                answer,
                follow_ups=tuple(pair.prompts),
                metadata=group_metadata(pair.filters),
                context_only=not names.isdisjoint(context_only),
                place=pair.place,
            )
            entries.append(entry)
        else:
            draft.reject(pair.place, "This pair lacks its question or its answer.")
    return entries


def _parse(text: str, file: str, draft: Draft) -> tuple[list[_Pair], set[str]]:
    """The pairs, and the ids and questions that a prompt marks as context-only."""
    pairs: list[_Pair] = []
    context_only = set()
    id_ = section = ""
    fences: list[str] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        fence, question = _FENCE.fullmatch(line), _QUESTION.fullmatch(line)
        if fences and question:
            draft.warn(Place(file, number), "The answer above has no closing ```; it ends here.")
            fences.clear()
        if fences:
            if fence and fence[2]:
                fences.append(fence[1])
            elif fence and fence[1] == fences[-1]:
                fences.pop()
            if fences:
                pairs[-1].answer.append(raw)
        elif question:
            pairs.append(_Pair(Place(file, number), id_, [question[1]]))
            id_, section = "", "questions"
        elif anchor := _ID.fullmatch(line):
            id_ = anchor[1]
        elif pairs and fence:
            fences.append(fence[1])
            section = ""
        elif pairs and (heading := _SECTION.fullmatch(line)):
            section = heading[1].lower()
        elif line and not line.startswith(">"):
            item = line[1:].strip() if line[0] in "-*+" else ""
            name, _, value = map(str.strip, item.partition("="))
            if item and section == "questions":
                pairs[-1].questions.append(item)
            elif name and value and section == "filters":
                pairs[-1].filters.append((name, value))
            elif section == "prompts" and (prompt := _PROMPT.fullmatch(item)):
                target = _reference(unquote(prompt[3])) if prompt[2] else prompt[3]
                pairs[-1].prompts.append(FollowUp(target, prompt[1].strip()))
                if prompt[4]:
                    context_only.add(target)
            else:
                fix = "If it refers to another file, import that one too."
                draft.reject(Place(file, number), f"{line[:60]!r} is not part of a pair.", fix)
    return pairs, context_only


def _reference(question: str) -> str:
    """A prompt may name its target's question with dashes for spaces."""
    return " ".join(question.lower().replace("-", " ").split()).rstrip("?？")
