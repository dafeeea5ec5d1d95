import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qabot import user_files
from qabot.errors import QabotError
from qabot.text.normalise import tidy
from qabot.training.corpus import LONGEST_SENTENCE, Corpus, Page, passages, sentences
from qabot.training.documents import read_documents
from qabot.training.pretraining.pairs import body_first, inverse_cloze, wiki_link

SECTIONS = [["Parcels take two days.", "We text you."], ["退款需要五天。", "原路退回。"]]
SAME_PAGE = {
    "a.md": "---\ntitle: Hidden\n---\n# Post\nParcels take **two**\ndays. We [text](b.md) you.\n"
    "```\ncode()\n```\n## 退款\n退款需要五天。原路退回。",
    "a.html": "<title>Hidden</title><nav>Home</nav><script>x()</script><p>Parcels take <b>two</b>"
    "<br>days.<p>We text you.<h2>退款</h2><div>退款需要五天。原路退回。</div>",
    "a.txt": "Parcels take two\r\ndays. We text you.\r\n\r\n退款需要五天。原路退回。\r\n",
    "a.jsonl": json.dumps({"id": 1, "sections": [{"text": " ".join(s)} for s in SECTIONS]}),
    "b.jsonl": json.dumps({"text": "\n\n".join(map(" ".join, SECTIONS))}) + "\n\n",
}


def passages_in(path):
    pages = read_documents(path)
    return [passage for page in pages for text in page.sections for passage in passages(text)]


@pytest.mark.parametrize("name", SAME_PAGE)
def test_every_format_gives_the_same_passages(name, tmp_path):
    (tmp_path / name).write_bytes(SAME_PAGE[name].encode("utf-8-sig"))
    assert passages_in(tmp_path) == SECTIONS


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl"])
def test_large_files_are_streamed(name, tmp_path, monkeypatch):
    monkeypatch.setattr(user_files, "STREAMED_ABOVE_BYTES", 10)
    (tmp_path / name).write_bytes(SAME_PAGE[name].encode("utf-8-sig"))
    assert passages_in(tmp_path) == SECTIONS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", b'{"text": "Fine."}\n{"body": "x"}', r"a.jsonl:2: This document has no text"),
        ("a.jsonl", b"{nope", r"a.jsonl:1: Invalid JSON"),
        ("a.txt", "退款需要五天".encode("gbk"), r"a.txt:1: .* encoding is not UTF-8"),
        ("a.pdf", b"%PDF", r"has no documents"),
    ],
)
def test_a_bad_file_is_named(name, content, message, tmp_path):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(QabotError, match=message):
        passages_in(tmp_path)


def test_sentences_do_not_end_at_initials_or_decimals():
    text = "Ask J. Smith, e.g. about v1.10. Is it new? 是的！好。"
    expected = ["Ask J. Smith, e.g. about v1.10.", "Is it new?", "是的!", "好。"]
    assert list(sentences(text)) == expected


@given(st.text("aB .!?\n。退", max_size=60), st.integers(1, 60))
def test_passages_keep_all_the_text_in_order(text, times):
    found = [sentence for passage in passages(text * times) for sentence in passage]
    assert "".join("".join(found).split()) == "".join(tidy(text * times).split())
    assert all(0 < len(sentence) <= LONGEST_SENTENCE for sentence in found)


def test_inverse_cloze_takes_the_sentence_out_half_the_time():
    pages = [Page("", [f"First {n}. Second {n}. Third {n}."]) for n in range(300)]
    with Corpus(pages) as corpus:
        pairs = inverse_cloze(corpus, 300, random.Random(0))
    assert len({sentence.split()[1] for sentence, _ in pairs}) == 300
    assert all(sentence.split()[1] == passage.split()[1] for sentence, passage in pairs)
    assert 120 < sum(sentence in passage for sentence, passage in pairs) < 180


def test_openings_are_paired_with_their_bodies_and_with_pages_that_link_to_them(tmp_path):
    (tmp_path / "help").mkdir()
    (tmp_path / "help" / "index.md").write_text("# Help\nHelp opens.\n## More\nHelp goes on.")
    (tmp_path / "help" / "my post.md").write_text("See [fees](../fees.html#top), [me](#top).")
    (tmp_path / "fees.html").write_text('Ask <a href="/help/">us</a>, <a href="gone">or not</a>.')
    with Corpus(read_documents(tmp_path)) as corpus:
        assert body_first(corpus, 9, random.Random(0)) == [("Help opens.", "Help goes on.")]
        assert set(wiki_link(corpus, 9, random.Random(0))) == {
            ("Ask us, or not.", "See fees, me."),
            ("Help opens.", "Ask us, or not."),
        }
