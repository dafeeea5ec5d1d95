import pytest
import torch
from transformers import MPNetConfig, MPNetModel

from qabot.training.models import open_encoder
from qabot.training.pretraining.cross_thought import (
    PLACEHOLDERS,
    CrossThought,
    mask_words,
    positions,
    tokenise,
)

TEXTS = ["Parcels take two days.", "We text you when the courier is near.", "退款需要五天。"]


@pytest.fixture(scope="module")
def encoder(small_encoder):
    return open_encoder(small_encoder)


@pytest.fixture
def model(encoder, small_encoder):
    torch.manual_seed(0)
    return CrossThought.beside(encoder, small_encoder)


def test_placeholders_stay_put_while_words_move_together(encoder):
    places = positions(encoder.transformers_model, 500, 20, shift=True)
    assert (places[:, :PLACEHOLDERS] == torch.arange(PLACEHOLDERS)).all()
    assert (places[:, PLACEHOLDERS:].diff() == 1).all()
    assert places[:, PLACEHOLDERS].min() < 20 and 490 < places.max() < 512


def test_positions_skip_those_that_mpnet_keeps_for_padding():
    sizes = {"vocab_size": 9, "hidden_size": 12, "num_hidden_layers": 1, "intermediate_size": 9}
    places = positions(
        MPNetModel(MPNetConfig(**sizes, max_position_embeddings=30)), 99, 20, shift=True
    )
    assert (places.min(), places.max()) == (2, 29)


def test_fifteen_percent_of_the_words_are_chosen_and_no_marks(encoder):
    torch.manual_seed(0)
    ids, _ = tokenise(encoder, TEXTS[:2] * 500)
    corrupted, chosen = mask_words(ids, encoder)
    words = ~torch.isin(ids, torch.tensor(encoder.tokenizer.all_special_ids))
    assert chosen[words].float().mean() == pytest.approx(0.15, abs=0.02)
    assert not chosen[~words].any() and (corrupted == ids)[~chosen].all()
    masked = corrupted[chosen] == encoder.tokenizer.mask_token_id
    assert masked.float().mean() == pytest.approx(0.8, abs=0.05)


def test_sequences_are_encoded_alone_and_meet_only_within_a_column(model, encoder):
    together, _ = model.read(encoder, *tokenise(encoder, TEXTS), shift=False)
    alone, _ = model.read(encoder, *tokenise(encoder, TEXTS[:1]), shift=False)
    assert torch.allclose(together[0], alone[0], atol=1e-4)

    changed = together.detach().clone()
    changed[1:, 2] = torch.randn(changed.shape[-1])
    moved = (model.confer(changed)[0] - model.confer(together)[0])[0].abs().amax(1) > 1e-4
    assert moved.tolist() == [False, False, True, False, False]


def test_masked_words_send_gradients_through_every_column(model, encoder):
    loss, attention = model.masked_word_loss(encoder, TEXTS)
    loss.backward()
    assert attention.diag().max() == 0
    assert model.placeholders.grad.abs().amax(1).all()
    assert all(column.attention.in_proj_weight.grad.any() for column in model.columns)


def test_the_heads_score_each_question_apart_from_the_others(model, encoder):
    questions = ["How long do parcels take?", "Will you text me?"]
    ranked = model.rank_answers(encoder, questions, TEXTS)
    assert ranked.argmax(1).tolist() == [0, 1]
    assert torch.allclose(ranked.sum(1), torch.ones(2))
    assert torch.allclose(
        ranked[1], model.rank_answers(encoder, questions[1:], TEXTS)[0], atol=1e-4
    )

    logits = model.classify_pairs(encoder, questions, TEXTS[:2])
    alone = model.classify_pairs(encoder, questions[1:], TEXTS[1:2])
    assert logits.shape == (2, 2) and torch.allclose(logits[1], alone[0], atol=1e-4)
