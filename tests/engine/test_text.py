import pytest
from hypothesis import given
from hypothesis import strategies as st

from qabot.text.language import language_of
from qabot.text.normalise import exact_key, normalise
from qabot.text.sentences import answer_parts, asking_part, without_courtesies
from qabot.text.synonyms import Synonyms
from qabot.text.words import words


@given(st.text("abc 12", min_size=1).filter(str.strip), st.sampled_from(["?", "！", "...", " "]))
def test_case_width_and_closing_marks_leave_the_key_alone(text, mark):
    wide = "".join(chr(ord(sign) + 0xFEE0) if sign != " " else "\u3000" for sign in text.upper())
    assert exact_key(wide + mark) == exact_key(text)


@pytest.mark.parametrize(
    "pair",
    [("C++", "C#"), ("C++", "C"), ("1.10", "11.0"), ("1 10", "110"), ("का", "की"), ("?", "!")],
)
def test_marks_that_mean_something_stay_in_the_key(pair):
    assert exact_key(pair[0]) != exact_key(pair[1])


def test_words():
    assert words(normalise("Don't use C++ 1.10，怎麼退款 café")) == [
        "don't",
        "use",
        "c++",
        "1.10",
        "怎么",
        "退款",
        "café",
    ]


def test_synonyms_replace_whole_words_the_longest_first():
    synonyms = Synonyms([["parcel", "pack", "Care Pack"], ["快递", "包裹"]])
    assert (
        synonyms.apply("care pack, packs, packet, 我的包裹") == "parcel, parcels, packet, 我的快递"
    )


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("hi there, where is it? thanks!", "where is it"),
        ("你好,请问怎么退款?谢谢", "怎么退款"),
        ("thanks!", "thanks"),
        ("high fees", "high fees"),
    ],
)
def test_courtesies_go_unless_they_are_all(text, left):
    assert without_courtesies(text) == left


def test_the_part_that_asks():
    assert (
        asking_part("i moved house. can i change the address? it is urgent")
        == "can i change the address?"
    )
    assert asking_part("is version 1.10 safe") is None


def test_a_long_answer_is_split_between_sentences_and_loses_its_markup():
    parts = list(answer_parts("See **the** [guide](https://example.com/a). " * 40))
    assert len(parts) > 1
    assert " ".join(parts).split() == ["See", "the", "guide."] * 40


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("where is it", "en"),
        ("iPhone 15 能退吗", "zh"),
        ("Do you deliver to 北京 or not at all", "en"),
        ("¿Dónde está mi paquete?", "es"),
        ("2", None),
    ],
)
def test_language(text, language):
    assert language_of(text) == language
