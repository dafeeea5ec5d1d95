"""What makes each model that model, and not its neighbour."""

import math

import numpy as np
import pytest
import torch

from qabot.encoder import ENGLISH
from qabot.training.matchers import create
from qabot.training.matchers.parts import terms
from qabot.training.matchers.parts.letter_trigrams import letter_grams
from qabot.training.matchers.parts.overlap import overlaps
from qabot.training.matchers.parts.topics import fold_in
from qabot.training.ranking.examples import Example, Splits, all_replies
from qabot.training.ranking.features import (
    SIMPLE_FEATURES,
    simple_features,
    stored_question_similarity,
)
from qabot.training.ranking.plan import Plan
from qabot.training.ranking.trials import assess


def pairs(*texts):
    return Splits([Example(query, (reply,), (1,)) for query, reply in texts])


def fitted(matcher, splits, **plan):
    matcher.fit(splits, Plan(**plan))
    return matcher


def ignores_order(matcher):
    forwards, backwards = matcher.score("refund money", ["violin tiger soup", "soup tiger violin"])
    return math.isclose(forwards, backwards, abs_tol=1e-5)


def test_tfidf_agrees_with_scikit_learn_given_the_same_idf(make, toy):
    from sklearn.feature_extraction.text import TfidfVectorizer

    tfidf, texts = fitted(make("tfidf"), toy), ["refund refund today", "refund soup", "today now"]
    peer = TfidfVectorizer().fit(texts)
    peer.idf_ = tfidf.idf[[terms.column(word) for word in peer.get_feature_names_out()]]
    vectors = peer.transform(texts).toarray()
    assert tfidf.score(texts[0], texts[1:]) == pytest.approx(vectors[1:] @ vectors[0], abs=1e-6)


def test_bm25_by_hand(make):
    bm25 = fitted(make("bm25"), pairs(("q", "cat dog"), ("q", "dog fox")))
    # One reply of two has "cat", and the mean length is 2.
    idf = math.log(1 + 1.5 / 1.5)
    expected = [idf, idf * 3 * 2.2 / (3 + 1.2 * (0.25 + 0.75 * 2)), 0]
    assert bm25.score("cat", ["cat dog", "cat cat cat dog", "fox"]) == pytest.approx(expected)


@pytest.mark.parametrize("name", ["lsa", "plsa", "lda"])
def test_topic_models_match_words_that_only_keep_the_same_company(make, name):
    matcher = make(name)
    matcher.most_topics = 2
    texts = [("cat dog pet", "stock bond fund")]
    texts += [("cat pet", "stock fund"), ("dog pet", "bond fund"), ("cat dog", "stock bond")]
    same_topic, other_topic = fitted(matcher, pairs(*texts)).score("cat", ["dog", "bond"])
    assert same_topic > 0.9
    assert other_topic < 0.3


def test_folding_in_shares_out_every_word():
    counts = terms.sparse.csr_array(np.array([[3.0, 1.0]]))
    assert fold_in(counts, np.eye(2))[0] == pytest.approx([3, 1])


def test_wtm_learns_which_word_translates_which(make):
    wtm = fitted(
        make("wtm"),
        pairs(("das haus", "the house"), ("das buch", "the book"), ("ein buch", "a book")),
    )
    german = np.array(terms.terms_of("das haus buch ein"))
    chances = wtm.translations(german, np.array(terms.terms_of("the house book a")))
    assert chances.argmax(axis=0).tolist() == [0, 1, 2, 3]


def test_pls_maps_are_orthonormal(make, toy):
    pls = fitted(make("pls"), toy)
    for side in (pls.query_map, pls.reply_map):
        np.testing.assert_allclose(side.T @ side, np.eye(side.shape[1]), atol=1e-4)


def test_topic_word_weighs_the_words_that_replies_take_up(make):
    asked = [(f"kindly explain item{n} briefly", f"item{n} works well") for n in range(30)]
    chances = fitted(make("topic-word"), pairs(*asked)).topic_chances(
        "kindly explain rockets briefly"
    )
    assert max(chances, key=chances.get) == terms.column("rockets")


@pytest.mark.parametrize(
    "name", ["word-average", "word-mlp", "siamese", "dssm", "yu-unigram", "drmm", "knrm"]
)
def test_bags_of_words_ignore_order(make, toy, name):
    assert ignores_order(fitted(make(name), Splits(toy.train), epochs=1))


@pytest.mark.parametrize(
    "name", ["clsm", "arc-i", "arc-ii", "yu-bigram", "severyn", "dual-lstm", "ir-transformer"]
)
def test_the_others_read_in_order(make, toy, name):
    assert not ignores_order(fitted(make(name), Splits(toy.train[:32]), epochs=1))


@pytest.mark.parametrize(("name", "is_symmetric"), [("siamese", True), ("word-mlp", False)])
def test_siamese_towers_are_one_network(make, name, is_symmetric):
    matcher = make(name)
    there, back = matcher.score("refund", ["tiger"])[0], matcher.score("tiger", ["refund"])[0]
    assert math.isclose(there, back, abs_tol=1e-5) == is_symmetric


def test_dssm_hashes_words_so_that_a_misspelling_stays_close(make):
    assert letter_grams("cat") == ["#ca", "cat", "at#"]
    assert letter_grams("退款") == ["退", "款", "退款"]
    misspelt, unrelated = make("dssm").score("international", ["internationel", "refrigerator"])
    assert misspelt > 6 > 3 > unrelated


def test_clsm_keeps_only_the_strongest_window(make):
    once, twice, other = make("clsm").pooled(["a b c a b c", "a b c a b c a b c", "a b c"])
    assert torch.allclose(once, twice)
    assert not torch.allclose(once, other)


def test_a_deepmatch_patch_needs_words_of_both_texts(make, toy):
    deepmatch = fitted(make("deepmatch"), toy, epochs=1)
    unknown, also_unknown, known = deepmatch.score("refund", ["zebra", "quartz", "violin"])
    assert unknown == also_unknown == pytest.approx(deepmatch.output.bias.item())
    assert known != unknown


def test_arc_i_gates_out_the_padding(make):
    features = make("arc-i").encode_replies(["tiger soup"]).view(64, -1)
    assert features[:, 0].any()
    assert not features[:, 2:].any()


def test_arc_ii_convolves_every_pair_of_windows(make):
    arc, query, reply = make("arc-ii"), "refund money now", "tiger soup drum cloud"
    asked, offered = (
        torch.nn.functional.pad(arc.words([text], length, fill=True)[0][0], (0, 0, 1, 1)).unfold(
            0, 3, 1
        )
        for text, length in [(query, 16), (reply, 40)]
    )
    side_by_side = torch.cat(torch.broadcast_tensors(asked[:, None], offered[None]), dim=3)
    filters = torch.cat([arc.query_half.weight, arc.reply_half.weight], dim=2)
    grid = torch.einsum("qtdw,fdw->fqt", side_by_side, filters).relu()
    assert torch.allclose(
        arc.window_pairs([query], [reply])[0], torch.max_pool2d(grid, 2), atol=1e-5
    )


def test_yu_unigram_leaves_out_stop_words(make):
    plain, padded_out = make("yu-unigram").encode(["tiger soup", "the tiger, the soup."])
    assert torch.allclose(plain, padded_out)


def test_overlap_features_by_hand():
    idf = np.ones(terms.COLUMNS)
    idf[terms.column("refund")] = 6
    found = overlaps(["the refund date"], ["the refund is late"], idf)
    assert found[0] == pytest.approx([2 / 3, 1 / 2, 7 / 8, 6 / 7])


def test_severyn_sees_overlap_even_in_words_that_have_no_vector(make):
    same, different = make("severyn").score("zebra", ["zebra", "quartz"])
    assert same != different


def test_dual_lstm_reads_the_end_of_a_long_dialogue(make):
    lstm, talk = make("dual-lstm"), "today " * 100
    first, second, third = lstm.encode_queries(
        [f"soup {talk}\nrefund", f"drum {talk}\nrefund", f"soup {talk}\nparcel"]
    )
    assert torch.allclose(first, second)
    assert not torch.allclose(first, third)


def test_drmm_counts_exact_matches_in_a_bin_of_their_own(make):
    histograms = make("drmm").histograms(["tiger soup"], ["tiger drum tiger"])[0]
    assert histograms[:, -1].tolist() == [2, 0]
    assert histograms.sum(dim=1).tolist() == [3, 3]


def test_the_first_kernel_of_knrm_counts_exact_matches_only():
    counts, _ = create("knrm", ENGLISH).soft_counts(["car automobile"], ["car tree car"])
    assert counts[0, :, 0].tolist() == pytest.approx([2, 0], abs=1e-3)
    # The kernels at cosines of 0.9 to 0.5 do see the synonym.
    assert counts[0, 1, 1:4].sum() > 1


def test_snrm_is_sparse_and_an_inverted_index_gives_its_scores(make, toy):
    snrm, replies = fitted(make("snrm"), toy), all_replies(toy.test)
    index = snrm.inverted_index(replies)
    assert 0 < index.nnz < 0.25 * np.prod(index.shape)
    assert index.data.min() > 0
    np.testing.assert_allclose(
        snrm.search("refund", index), snrm.score("refund", replies), atol=1e-4
    )


def test_ir_transformer_reads_the_title_in_the_light_of_the_query(make, toy):
    model = fitted(make("ir-transformer"), Splits(toy.train[:64]), epochs=1)
    reading = model.read(["refund", "parcel now", "refund"], ["tiger soup", "tiger soup", "drum"])
    assert not torch.allclose(reading.title[0], reading.title[1], atol=1e-3)
    assert torch.allclose(reading.query[0], reading.query[2])
    assert reading.attention[0].tolist() == [[1, 0], [1, 0]]


def test_the_dual_encoder_starts_as_the_sentence_transformer():
    from qabot.building.export import load_model

    texts = ["Where is my parcel?", "Track your order online.", "We open at nine."]
    vectors, dual = load_model(ENGLISH).encode(texts), create("dual-encoder", ENGLISH)
    assert dual.score(texts[0], texts[1:]) / dual.scale == pytest.approx(
        vectors[1:] @ vectors[0], abs=1e-4
    )


def test_the_poly_encoder_is_the_dual_encoder_until_its_codes_move(make):
    poly, asked = make("poly-encoder"), ("refund today\nparcel again", ["tiger", "soup drum"])
    dual = make("dual-encoder").score(*asked)
    assert poly.score(*asked) != pytest.approx(dual, abs=1e-3)
    torch.nn.init.zeros_(poly.codes)
    assert poly.score(*asked) == pytest.approx(dual, abs=1e-3)


def test_colbert_sums_each_query_tokens_best_match(make):
    query = torch.tensor([[[1.0, 0.0], [0.0, 1.0]]])
    # The second document's zero row is padding, and must not beat its negative cosines.
    documents = torch.tensor([[[0.6, 0.8], [1.0, 0.0]], [[-0.6, -0.8], [0.0, 0.0]]])
    assert make("colbert").compare(query, documents)[0].tolist() == pytest.approx([1.8, -1.4])


def test_colbert_pads_queries_and_drops_punctuation(make):
    colbert = make("colbert")
    assert colbert.encode_queries(["refund"])[0].norm(dim=1).tolist() == pytest.approx([1] * 24)

    def dropped():
        kept = colbert.encode_replies(["the tiger, soup"])[0].any(dim=1)
        return np.flatnonzero(~kept).tolist()

    # The start token and the marker come first.
    assert dropped() == [4]
    colbert.drops_stop_words = True
    assert dropped() == [2, 4]


def test_the_cross_encoder_starts_as_the_ms_marco_model():
    cross, query = create("cross-encoder", ENGLISH), "How long do refunds take?"
    replies = ["Refunds take five days.", "We open at nine, and close at five."]
    inputs = cross.transformer.tokens.tokenizer(
        [query] * 2, replies, padding=True, return_tensors="pt"
    )
    expected = cross.transformer.model(**inputs).logits[:, 0].tolist()
    assert cross.score(query, replies) == pytest.approx(expected, abs=1e-3)
    assert expected[0] > 0 > expected[1]


def test_the_simple_features_by_hand():
    row = simple_features("red wine glass", ["a red wine cup"], np.full(terms.COLUMNS, 2.0))[0]
    found = dict(zip(SIMPLE_FEATURES, row, strict=True))
    assert found["longest common run"] == found["shared words"] == found["shared idf mean"] == 2
    assert (found["shared idf sum"], found["shared share of reply"]) == (4, 0.5)


def test_a_reply_is_as_near_as_its_nearest_stored_question():
    stored = {"Five days.": ["opening hours", "refund time"]}
    found = stored_question_similarity(
        "refund time", ["New.", "Five days."], stored, np.ones(terms.COLUMNS)
    )
    assert found == pytest.approx([0, 1])


@pytest.mark.parametrize("loss", ["pointwise", "listwise"])
def test_the_ranker_trains_with_any_loss(make, toy, loss):
    assert assess(fitted(make("ranker"), toy, loss=loss, epochs=0), toy.test).map > 0.9
