"""Splitting normalised text into words: jieba for Han runs, a pattern for the rest."""

import re

from qabot.text.normalise import HAN, has_han

_LETTER = f"[^\\W_{HAN}]"
# Keeps "don't", "c++", "c#", "1.10" and "12:30" whole.
WORD = re.compile(
    f"[{HAN}]+|{_LETTER}+(?:(?:'|(?<=\\d)[.:](?=\\d)){_LETTER}+)*(?:(?<=[a-zA-Z])(?:\\+\\+|#))?"
)

STOP_WORDS = frozenset(
    """
    a about actually also am an and any anything are as at be been being but by can could did do
    does doing for from get got had has have having he hello her here hey hi him his how i i'd
    i'll i'm i've if im in into is it it's its just kindly know let like may me might much must my
    need of ok okay on one or our please pls possible really shall she should so some sorry tell
    than thank thanks that that's the their them then there there's these they this those to u ur
    us very want wanted was way we were what what's whats when where where's which while who why
    will wish with wondering would you your you're yours
    的 了 吗 呢 吧 啊 呀 哦 嘛 啦 么 哈 嗯 我 你 您 他 她 它 我们 你们 咱们 是 在 有 和 与 或 就 都
    也 还 要 想 能 会 得 地 着 过 给 把 被 对 从 到 去 来 请 问 请问 一下 下 个 一个 这 那 这个 那个
    这里 这边 那里 什么 啥 怎么 怎样 怎么样 怎么办 咋 咋办 如何 可以 可不可以 能不能 能否 是否
    是不是 有没有 哪 哪里 哪儿 哪些 哪个 为什么 需要 应该 知道 你好 您好 谢谢
    麻烦 帮 帮忙 想要 我要 我想
    """.split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    found = WORD.findall(text)
    if not has_han(text):
        return found
    import rjieba

    # Without the guesser for new words, the same characters split the same way in every text.
    return [word for run in found for word in (rjieba.cut(run, False) if has_han(run) else [run])]
