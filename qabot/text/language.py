"""Which language a text is in, as far as choosing an encoder and a reply needs to know."""

import re
from collections.abc import Mapping

from qabot.text.normalise import HAN
from qabot.text.words import STOP_WORDS

# Scripts that name their language well enough. Kana comes first: Japanese uses Han too.
_SCRIPTS = {
    "ja": re.compile("[\u3040-\u30ff]"),
    "zh": re.compile(f"[{HAN}]"),
    "ko": re.compile("[\uac00-\ud7af]"),
    "ru": re.compile("[\u0400-\u04ff]"),
    "ar": re.compile("[\u0600-\u06ff]"),
    "he": re.compile("[\u0590-\u05ff]"),
    "el": re.compile("[\u0370-\u03ff]"),
    "hi": re.compile("[\u0900-\u097f]"),
    "th": re.compile("[\u0e00-\u0e7f]"),
}
# Languages in the Latin alphabet show in their commonest words.
_COMMON_WORDS = {
    "en": STOP_WORDS,
    **{
        language: frozenset(common.split())
        for language, common in {
            "de": "der das und ich sie ist nicht wie wo kann mein meine ein eine wann zu mit für",
            "es": "el la los las que qué cómo como dónde mi es un una puedo está por para de y en",
            "fr": "le la les je vous est un une mon ma mes où pour des du de et pas que quel puis",
            "it": "il lo gli che come dove posso mio mia è un una per di non sono della la",
            "nl": "het een ik je mijn hoe waar kan niet van en wat de zijn voor wanneer",
            "pt": "os que como onde meu minha posso um uma é não para de em da você está",
            "id": "saya yang dan bagaimana apa cara untuk di tidak bisa anda dengan berapa",
            "tr": "nasıl bir ve için ne mi mı nerede ben bu ile nedir",
            "pl": "jak czy nie się jest mogę gdzie moje na w z co",
            "vi": "tôi của là không có thể làm nào được và như",
        }.items()
    },
}
_FOREIGN_WORDS = frozenset().union(*(own for code, own in _COMMON_WORDS.items() if code != "en"))
_WORD = re.compile(r"[^\W\d_]+(?:'\w+)?")
_WORDS_PER_SIGN = 2


def language_of(text: str) -> str | None:
    """A language code, or None where the text gives nothing away, as with "2" or "iPhone"."""
    found = _WORD.findall(text.lower())
    if not text.isascii():
        latin = sum(map(str.isascii, found))
        for language, script in _SCRIPTS.items():
            # A name in another script does not change the language of the sentence around it.
            if len(script.findall(text)) * _WORDS_PER_SIGN > latin:
                return language
    distinct = set(found)
    likely = ["en"] if distinct.isdisjoint(_FOREIGN_WORDS) else _COMMON_WORDS
    counts = {language: len(_COMMON_WORDS[language] & distinct) for language in likely}
    best = max(counts, key=counts.__getitem__)
    if counts[best] >= (1 if best == "en" else 2):
        return best
    return "en" if len(found) > 1 and text.isascii() else None


def in_language(texts: Mapping[str, str], language: str) -> str | None:
    """The text for a language, where "zh-CN" and "zh_Hans" count as "zh"."""
    codes = (code for code in texts if re.split("[-_]", code.lower())[0] == language)
    return texts.get(language) or texts.get(next(codes, ""))
