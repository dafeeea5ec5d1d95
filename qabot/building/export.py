"""Exporting a sentence-transformers model for ONNX Runtime, and checking the export."""

import json
import logging
import re
import shutil
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer, normalizers
from transformers.utils import logging as transformers_logging

from qabot.building import bert_graph
from qabot.encoder import FORMAT, Encoder
from qabot.errors import QabotError
from qabot.folders import is_sound, locked, writing
from qabot.text.background import background_questions

# An export is used only if its vectors are, on average, this close to the original's.
LEAST_COSINE = 0.985
MOST_TOKENS = 256
MOST_UNRELATED_COSINE = 0.4
# E5 was trained with these, but its published config does not list them.
_E5_PROMPTS = {"query": "query: ", "document": "passage: "}


def export(name: str, folder: Path) -> None:
    with locked(folder.parent):
        if is_sound(folder):
            return
        logging.getLogger("qabot").info("Preparing the encoder %s. This happens once.", name)
        model = load_model(name)
        with writing(folder) as draft, torch.no_grad():
            _write(model, name, draft)
        _prune(folder)


def load_model(name: str) -> SentenceTransformer:
    """The original model, from disk if it is there and from the hub if not."""
    transformers_logging.disable_progress_bar()
    for offline in (True, False):
        try:
            return SentenceTransformer(name, device="cpu", local_files_only=offline).float().eval()
        except Exception as error:  # the hub client and the loaders share no error class
            cause = str(error).strip().partition("\n")[0]
    raise QabotError(
        f"Could not load the encoder {name}: {cause}\nCheck the name and the network. To work "
        "offline, copy the model's folder here and set `encoder: ./that-folder` in config.yml."
    )


def prompts_of(model: SentenceTransformer, name: str) -> dict[str, str]:
    own = {role: prompt for role, prompt in model.prompts.items() if prompt}
    if not own and re.search(r"(^|-)e5-(small|base|large)", Path(name).name):
        return _E5_PROMPTS
    default = own.get(model.default_prompt_name or "", "")
    document = own.get("document") or own.get("passage") or default
    return {"query": own.get("query", default), "document": document}


def _write(model: SentenceTransformer, name: str, folder: Path) -> None:
    if not hasattr(model.tokenizer, "backend_tokenizer"):
        raise QabotError(f"The encoder {name} yields no token states. Choose a transformer model.")
    prompts = prompts_of(model, name)
    described = {
        "format": FORMAT,
        "name": name,
        "prompts": prompts,
        "unknown_id": model.tokenizer.unk_token_id,
    }
    (folder / "encoder.json").write_text(json.dumps(described))
    _tokenizer(model).save(str(folder / "tokenizer.json"), pretty=False)

    texts = background_questions()
    samples, checks = texts[::2], texts[1::2]
    original = model.encode(checks, prompt=prompts["query"], normalize_embeddings=True)
    for graph in _graphs(model, prompts["query"], samples, folder):
        _add_outputs(graph)
        (folder / "weights.bin").unlink(missing_ok=True)
        # Weights in a file of their own are memory-mapped, and most of a vocabulary is never read.
        onnx.save(graph, folder / "model.onnx", save_as_external_data=True, location="weights.bin")
        encoder = Encoder(folder)
        exported = np.stack([encoder.encode(text).vector for text in checks])
        cosine = float((exported * original).sum(1).mean())
        if cosine >= LEAST_COSINE:
            described |= {"cosine": cosine, "centres": _centres(encoder, texts)}
            (folder / "encoder.json").write_text(json.dumps(described))
            return
    raise QabotError(
        f"The export of {name} does not match the original (cosine {cosine:.3f}, where "
        f"{LEAST_COSINE} is needed). Choose another encoder."
    )


def _centres(encoder: Encoder, texts: list[str]) -> list[list[float]]:
    """The mean vector and token state, if they must be taken off for cosines to mean the usual.

    Models such as E5 put any two texts at 0.7 or more, which the confidence would take for a match.
    """
    encodings = [encoder.encode(text) for text in texts if text.isascii()]
    mean = np.mean([encoding.vector for encoding in encodings], axis=0)
    if mean @ mean < MOST_UNRELATED_COSINE:
        return []
    states = np.concatenate([encoding.tokens * encoding.norms[:, None] for encoding in encodings])
    return [mean.tolist(), states.mean(0).tolist()]


def _tokenizer(model: SentenceTransformer) -> Tokenizer:
    tokenizer = Tokenizer.from_str(model.tokenizer.backend_tokenizer.to_str())
    tokenizer.no_padding()
    tokenizer.enable_truncation(min(model.max_seq_length or MOST_TOKENS, MOST_TOKENS))
    if getattr(model[0], "do_lower_case", False):
        steps = [normalizers.Lowercase(), tokenizer.normalizer]
        tokenizer.normalizer = normalizers.Sequence([step for step in steps if step])
    return tokenizer


def _graphs(
    model: SentenceTransformer, prompt: str, samples: list[str], scratch: Path
) -> Iterator[onnx.ModelProto]:
    """Ways to export the model, fastest first."""
    transformer: Any = model[0].auto_model
    if (pooling := _plain_pooling(model, prompt)) and bert_graph.fits(transformer):
        yield bert_graph.bert_graph(
            transformer, pooling, lambda: model.encode(samples, prompt=prompt)
        )
    traced = _trace(model, prompt, scratch / "traced.onnx")
    yield _quantise(traced, scratch / "quantised.onnx")
    yield traced


def _plain_pooling(model: SentenceTransformer, prompt: str) -> str | None:
    """ "mean" or "cls", if that is all that follows the transformer."""
    after: list[Any] = [part for part in list(model)[1:] if type(part).__name__ != "Normalize"]
    mode = getattr(after[0], "pooling_mode", None) if len(after) == 1 else None
    return mode if mode in ("mean", "cls") and (after[0].include_prompt or not prompt) else None


class _OneText(torch.nn.Module):
    def __init__(self, model: SentenceTransformer, prompt_length: int | None) -> None:
        super().__init__()
        self.model = model
        self.extra = {"prompt_length": prompt_length} if prompt_length else {}

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        out = self.model({"input_ids": ids, "attention_mask": torch.ones_like(ids), **self.extra})
        return out["sentence_embedding"], out["token_embeddings"]


def _trace(model: SentenceTransformer, prompt: str, file: Path) -> onnx.ModelProto:
    features: Any = model.preprocess(["Where is my parcel?"], prompt=prompt)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _OneText(model, features.get("prompt_length")).eval(),
            (features["input_ids"],),
            file,
            input_names=["ids"],
            output_names=["pooled", "states"],
            dynamic_axes={"ids": {1: "tokens"}, "states": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
    return _take(file)


def _quantise(graph: onnx.ModelProto, file: Path) -> onnx.ModelProto:
    from onnxruntime.quantization import QuantType, quantize_dynamic

    copy = onnx.ModelProto()
    copy.CopyFrom(graph)
    # Or it logs advice, meant for image models, to pre-process the graph.
    helper.set_model_props(copy, {"onnx.quant.pre_process": "onnxruntime.quant"})
    # Unsigned weights give the same result with and without VNNI.
    quantize_dynamic(
        copy, file, op_types_to_quantize=["MatMul"], per_channel=True, weight_type=QuantType.QUInt8
    )
    return _take(file)


def _take(file: Path) -> onnx.ModelProto:
    graph = onnx.load(file)
    file.unlink()
    return graph


def _add_outputs(model: onnx.ModelProto) -> None:
    """Do the normalising inside the graph, where it costs no Python."""
    graph = model.graph
    graph.initializer.append(numpy_helper.from_array(np.array([2]), "last_axis"))
    graph.node.extend(
        [
            helper.make_node("LpNormalization", ["pooled"], ["unit_vector"], axis=-1),
            helper.make_node("ReduceL2", ["states"], ["kept_norms"], axes=[2]),
            helper.make_node("Div", ["states", "kept_norms"], ["unit_tokens"]),
            helper.make_node("Squeeze", ["kept_norms", "last_axis"], ["token_norms"]),
        ]
    )
    del graph.output[:]
    for output in ("unit_vector", "unit_tokens", "token_norms"):
        graph.output.append(helper.make_tensor_value_info(output, TensorProto.FLOAT, None))


def _prune(newest: Path) -> None:
    """Drop the exports of local models that have since been deleted."""
    for described in newest.parent.glob("*/encoder.json"):
        if is_sound(described.parent):
            model = Path(json.loads(described.read_bytes())["name"])
            if model.is_absolute() and not model.exists():
                shutil.rmtree(described.parent, ignore_errors=True)
