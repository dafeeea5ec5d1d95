"""Pages cut into passages and kept on disk, so that a corpus of any size can be sampled."""

import random
import re
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import xxhash

from qabot.text.normalise import tidy

# In UTF-8 bytes, which track tokens in both languages: about 200 English words or 400 characters.
PASSAGE_BYTES = 1200
LONGEST_SENTENCE = 400  # characters; text with no full stops is cut here
_SENTENCE_END = re.compile(r"(?<=[。！？．])|(?<=[.!?])(?<!\b[A-Z]\.)\s+(?=[^a-z])|\n\s*\n")

Passage = list[str]  # its sentences

_TABLES = """
CREATE TABLE passages (id INTEGER PRIMARY KEY, sentences TEXT, count INTEGER);
CREATE TABLE pages (name TEXT, first INTEGER, body INTEGER, end INTEGER);
CREATE TABLE links (source INTEGER, target TEXT);
CREATE TABLE answers (question TEXT, answer TEXT);
"""
# One table for each way of drawing, so that a draw is a look-up by row number.
_DRAWS = """
CREATE TABLE cloze AS SELECT sentences FROM passages WHERE count > 1;
CREATE TABLE bodies AS SELECT first, body, body AS start, end FROM pages WHERE body < end;
CREATE TABLE linked AS
    SELECT target.first, target.body, source.first AS start, source.end
    FROM links
    JOIN pages AS source ON source.rowid = links.source
    JOIN pages AS target ON target.name = links.target AND target.rowid != source.rowid;
"""


@dataclass(frozen=True)
class Page:
    """A document. Its first section is its opening, and `links` are other pages' names."""

    name: str
    sections: Iterable[str]
    links: Iterable[str] = ()
    answered: Iterable[tuple[str, str]] = ()  # questions with their answers


def sentences(text: str) -> Iterator[str]:
    for sentence in map(tidy, _SENTENCE_END.split(text)):
        for start in range(0, len(sentence), LONGEST_SENTENCE):
            yield sentence[start : start + LONGEST_SENTENCE]


def passages(section: str) -> Iterator[Passage]:
    passage: Passage = []
    size = 0
    for sentence in sentences(section):
        if size + len(sentence.encode()) > PASSAGE_BYTES and len(passage) > 1:
            yield passage
            passage, size = [], 0
        passage.append(sentence)
        size += len(sentence.encode())
    if passage:
        yield passage


class Corpus:
    """Reads its pages once, a section at a time, into a temporary SQLite file."""

    def __init__(self, pages: Iterable[Page]) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript(_TABLES)
        self._digest = xxhash.xxh3_64()
        self.passages = 0
        for page in pages:
            self._add(page)
        self._db.executescript(_DRAWS)
        self.fingerprint = self._digest.hexdigest()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    def size(self, table: str) -> int:
        return self._db.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0] or 0

    def draw_passages(self, count: int, rng: random.Random) -> list[Passage]:
        """Different passages of at least two sentences."""
        return [text.split("\n") for (text,) in self._draw("cloze", count, rng)]

    def draw_answers(self, count: int, rng: random.Random) -> list[tuple]:
        return self._draw("answers", count, rng)

    def draw_related(
        self, table: str, count: int, rng: random.Random
    ) -> list[tuple[Passage, Passage]]:
        """Passages of different pages' openings, each with one from its body or a linking page."""
        by_page = {row[0]: row for row in self._draw(table, count, rng)}
        return [
            (self._passage(rng.randrange(first, body)), self._passage(rng.randrange(start, end)))
            for first, body, start, end in by_page.values()
        ]

    def _draw(self, table: str, count: int, rng: random.Random) -> list[tuple]:
        size = self.size(table)
        return [
            self._db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (row + 1,)).fetchone()
            for row in rng.sample(range(size), min(count, size))
        ]

    def _passage(self, number: int) -> Passage:
        row = self._db.execute("SELECT sentences FROM passages WHERE id = ?", (number,))
        return row.fetchone()[0].split("\n")

    def _add(self, page: Page) -> None:
        first = body = self.passages
        for section in page.sections:
            for passage in passages(section):
                row = (self.passages, "\n".join(passage), len(passage))
                self._db.execute("INSERT INTO passages VALUES (?, ?, ?)", row)
                self._digest.update(row[1].encode())
                self.passages += 1
            if body == first:
                body = self.passages
        if self.passages == first:
            return
        bounds = (tidy(page.name), first, body, self.passages)
        number = self._db.execute("INSERT INTO pages VALUES (?, ?, ?, ?)", bounds).lastrowid
        links = [(number, link) for link in dict.fromkeys(map(tidy, page.links))]
        self._db.executemany("INSERT INTO links VALUES (?, ?)", links)
        answered = [(tidy(question), tidy(answer)) for question, answer in page.answered]
        self._db.executemany("INSERT INTO answers VALUES (?, ?)", answered)
        self._digest.update(repr((bounds, links, answered)).encode())
