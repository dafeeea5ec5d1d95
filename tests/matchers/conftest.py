"""A tiny real transformer, and a toy task in English and Chinese that takes learning to solve."""

import random

import pytest
import torch

from qabot.training.matchers import create
from qabot.training.ranking.examples import Example, Splits

# The words of each topic's queries, and the unrelated words of its replies.
TOPICS = [
    ("refund money repay", "violin tiger cloud"),
    ("parcel courier deliver", "carrot planet drum"),
    ("password login locked", "marble jungle soup"),
    ("退款 钱包 返还", "提琴 老虎 白云"),
    ("快递 包裹 物流", "萝卜 行星 锣鼓"),
    ("密码 登录 账号", "石头 森林 面条"),
]
FILLERS = ["today", "again", "now", "soon"]


def toy_examples(count, seed, share_words):
    chance = random.Random(seed)

    def say(words):
        return ", ".join([*chance.sample(words.split(), 3), chance.choice(FILLERS)])

    examples = []
    for _ in range(count):
        topics = chance.sample(TOPICS, 4)
        replies = tuple(say(asked if share_words else told) for asked, told in topics)
        examples.append(Example(say(topics[0][0]), replies, (1, 0, 0, 0)))
    return examples


@pytest.fixture(scope="session")
def toy():
    """Replies share no telling word with their queries. Guessing has a MAP of 0.52."""
    return Splits(*(toy_examples(count, count, False) for count in (128, 24, 40)))


@pytest.fixture(scope="session")
def toy_with_overlap():
    return Splits(*(toy_examples(count, count, True) for count in (128, 24, 40)))


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    from transformers import BertConfig, BertModel, BertTokenizer

    text = " ".join([*(words for topic in TOPICS for words in topic), *FILLERS, "the , ."])
    pieces = {piece for word in text.split() for piece in ([word] if word.isascii() else word)}
    special = ["[PAD]", "[unused0]", "[unused1]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    vocabulary = {piece: id_ for id_, piece in enumerate(special + sorted(pieces))}
    folder = tmp_path_factory.mktemp("tiny-bert")
    BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 48, "intermediate_size": 48, "num_attention_heads": 2}
    config = BertConfig(
        vocab_size=len(vocabulary), num_hidden_layers=2, initializer_range=0.1, **sizes
    )
    BertModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def make(tiny):
    return lambda name: create(name, tiny)


@pytest.fixture(autouse=True)
def one_thread():
    """These models are too small to gain from a second."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)
