"""The matching models, one a file. Naming one imports only that one."""

import sys

from qabot.bank.drafts import did_you_mean
from qabot.errors import QabotError
from qabot.ranking.plugins import import_class
from qabot.training.matchers.base import Matcher

MATCHERS = {
    "tfidf": "tfidf:TfIdf",
    "bm25": "bm25:Bm25",
    "lsa": "lsa:Lsa",
    "plsa": "plsa:Plsa",
    "lda": "lda:Lda",
    "wtm": "wtm:WordTranslation",
    "pls": "pls:Pls",
    "topic-word": "topic_word:TopicWord",
    "word-average": "word_average:WordAverage",
    "word-mlp": "word_mlp:WordMlp",
    "siamese": "siamese:Siamese",
    "dssm": "dssm:Dssm",
    "clsm": "clsm:Clsm",
    "deepmatch": "deepmatch:DeepMatch",
    "arc-i": "arc_i:ArcI",
    "arc-ii": "arc_ii:ArcII",
    "yu-unigram": "yu:YuUnigram",
    "yu-bigram": "yu:YuBigram",
    "severyn": "severyn:Severyn",
    "dual-lstm": "dual_lstm:DualLstm",
    "drmm": "drmm:Drmm",
    "knrm": "knrm:Knrm",
    "snrm": "snrm:Snrm",
    "ir-transformer": "ir_transformer:IrTransformer",
    "dual-encoder": "dual_encoder:DualEncoder",
    "poly-encoder": "poly_encoder:PolyEncoder",
    "colbert": "colbert:Colbert",
    "cross-encoder": "cross_encoder:CrossEncoder",
    "ranker": "ranker:Ranker",
}
# "ranker+knrm+cross-encoder" is the ranker with those two as further features.
WITH = "+"


def class_of(name: str) -> type:
    """One of ours by name, or anyone's as "package.module:Class"."""
    first, *others = name.split(WITH)
    if others and first != "ranker":
        raise QabotError(f"Only the ranker takes other matchers: write ranker{WITH}{name}.")
    for other in others:
        class_of(other)
    if first in MATCHERS:
        return import_class(f"{__name__}.{MATCHERS[first]}")
    if ":" in first:
        return import_class(first)
    raise QabotError(
        f"There is no matcher called {first!r}. {did_you_mean(first, list(MATCHERS))}".strip()
        + f" Choose from {', '.join(MATCHERS)}, or name your own as package.module:Class."
    )


def create(name: str, encoder: str, seed: int = 0) -> Matcher:
    """An untrained matcher."""
    kind = class_of(name)
    if not issubclass(kind, Matcher):
        raise QabotError(f"{name} must subclass qabot.training.matchers.Matcher to be trained.")
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)
    return kind(name, encoder)
