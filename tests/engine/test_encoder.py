import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Dense, Pooling
from tokenizers import Tokenizer

from qabot import QabotError
from qabot.building.export import load_model, prompts_of
from qabot.encoder import ENGLISH, MULTILINGUAL, export_folder, load_encoder
from qabot.tokens import Tokens

TEXTS = ["Where is my parcel?", "refund", "I was charged twice for one order. " * 8]


def cosines(encoder, model, texts, role="query"):
    ids = [encoder.encode(text, role).ids for text in texts]
    exported = np.concatenate([encoder.runner.run(each)[0] for each in ids])
    original = model.encode(texts, prompt=encoder.prompts[role], normalize_embeddings=True)
    return (exported * original).sum(1)


@pytest.mark.parametrize("name", [ENGLISH, MULTILINGUAL])
def test_the_default_exports_match_their_originals(name):
    texts = [*TEXTS, "退款要多久到账?", "iPhone 15 能用吗", "ᚠᚢᚦ 😀 naïve"]
    assert cosines(load_encoder(name), load_model(name), texts).min() > 0.98


@pytest.mark.parametrize("head", ["cls", "max and dense"])
def test_a_local_model_keeps_its_pooling_and_prompts(tmp_path, monkeypatch, head):
    monkeypatch.setenv("QABOT_CACHE", str(tmp_path / "cache"))
    torch.manual_seed(0)
    after = [Pooling(384, "cls")] if head == "cls" else [Pooling(384, "max"), Dense(384, 64)]
    prompts = {"query": "question: ", "document": "answer: "}
    model = SentenceTransformer(modules=[load_model(ENGLISH)[0], *after], prompts=prompts)
    model.save(str(tmp_path / "model"), create_model_card=False)
    encoder = load_encoder(str(tmp_path / "model"))
    assert encoder.prompts == prompts
    for role in prompts:
        assert cosines(encoder, model, TEXTS, role).min() > 0.97

    exported = export_folder(str(tmp_path / "model"))
    (tmp_path / "model" / "modules.json").touch()
    assert export_folder(str(tmp_path / "model")) != exported


def test_a_model_that_finds_all_texts_alike_is_centred(tmp_path, monkeypatch):
    monkeypatch.setenv("QABOT_CACHE", str(tmp_path / "cache"))
    model = load_model(ENGLISH)
    model[0].auto_model.encoder.layer[-1].output.LayerNorm.bias.data += 1
    model.save(str(tmp_path / "model"), create_model_card=False)
    parcel, package, cake = texts = ["where is my parcel", "track my package", "how to bake a cake"]
    assert model.similarity(*model.encode([parcel, cake])) > 0.7
    vectors = {text: load_encoder(str(tmp_path / "model")).encode(text).vector for text in texts}
    assert vectors[parcel] @ vectors[cake] < 0.3 < vectors[parcel] @ vectors[package]


@pytest.fixture(scope="module", params=[ENGLISH, MULTILINGUAL])
def tokenizers(request):
    load_encoder(request.param)
    file = export_folder(request.param) / "tokenizer.json"
    return Tokens(file), Tokenizer.from_file(str(file))


_PIECES = st.sampled_from(
    [" ", "\t", "\x1c", "[SEP]", "don't", "Refund", "é", "x" * 120, "." * 127]
)


@given(st.lists(_PIECES | st.text(st.characters(codec="ascii"))).map("".join))
def test_tokens_remembered_by_word_are_the_tokenizers_own(tokenizers, text):
    tokens, original = tokenizers
    assert tokens.of(text) == original.encode(text).ids


def test_one_thread_or_two_gives_the_same_encoding():
    encoder = load_encoder(ENGLISH)
    with ThreadPoolExecutor(1) as elsewhere:
        expected = elsewhere.submit(encoder.encode, TEXTS[0]).result()
    assert all((encoder.encode(TEXTS[0]).tokens == expected.tokens).all() for _ in range(450))


def test_a_forked_process_encodes_and_exits():
    script = f"""
import os
from qabot.encoder import load_encoder
encoder = load_encoder({ENGLISH!r})
for _ in range(30):
    encoder.encode("where is my parcel")
child = os.fork()
encoder.encode("where is my parcel")
assert not child or os.waitpid(child, 0)[1] == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_e5_gets_the_prompts_that_it_was_trained_with():
    assert prompts_of(load_model(ENGLISH), "intfloat/e5-small-v2")["document"] == "passage: "


def test_a_model_that_cannot_be_had_is_named_with_the_way_round(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(QabotError, match=r"(?s)example/absent.*encoder: \./that-folder"):
        load_encoder("example/absent")


def test_a_text_too_long_to_read_is_known():
    encoder = load_encoder(ENGLISH)
    assert [encoder.is_too_long("word " * count) for count in (200, 300)] == [False, True]
