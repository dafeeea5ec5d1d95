import pytest

from qabot.encoder import ENGLISH


@pytest.fixture(scope="session")
def small_encoder(tmp_path_factory):
    """The default encoder's first two layers: quick to train, and with plenty left to learn."""
    from qabot.building.export import load_model

    encoder = load_model(ENGLISH)
    model = encoder.transformers_model
    model.encoder.layer = model.encoder.layer[:2]
    model.config.num_hidden_layers = 2
    folder = tmp_path_factory.mktemp("small-encoder")
    encoder.save(str(folder), create_model_card=False)
    return str(folder)
