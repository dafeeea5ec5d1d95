"""A BERT-style encoder written straight to an int8 ONNX graph.

It reads one unpadded text, so it needs no mask, and a layer is a dozen fused operators where
tracing gives over fifty.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

# Seven-bit weights: eight can overflow on x86 CPUs without VNNI, and answers would differ there.
WEIGHT_LEVELS = 63
# How much of an activation channel's range moves into the weights (SmoothQuant, Xiao 2023).
# Tuned for cosine to the original model on the banking77 and zh-epidemic dev queries.
SMOOTHING = 0.8
_FUSED = "com.microsoft"

Peaks = dict[torch.nn.Module, torch.Tensor]


def fits(bert: Any) -> bool:
    config = bert.config
    return (
        config.model_type in {"bert", "roberta", "xlm-roberta"}
        and config.hidden_act == "gelu"
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
        and not config.is_decoder
    )


def bert_graph(bert: Any, pooling: str, run_samples: Callable[[], object]) -> onnx.ModelProto:
    """`ids` [1, t] to `pooled` [1, d] and `states` [1, t, d]."""
    graph = _Graph(_input_peaks(bert, run_samples))
    states = graph.embed(bert.embeddings)
    for layer in bert.encoder.layer:
        states = graph.layer(states, layer, bert.config.num_attention_heads)
    graph.op("Identity", states, outputs=["states"])
    if pooling == "cls":
        graph.op("Gather", states, graph.constant(0), axis=1, outputs=["pooled"])
    else:
        graph.op("ReduceMean", states, axes=[1], keepdims=0, outputs=["pooled"])
    ids = helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "tokens"])
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [ids], [], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)],
        ir_version=8,
    )


def _input_peaks(bert: Any, run_samples: Callable[[], object]) -> Peaks:
    """The largest value that each input channel of each linear layer takes."""
    peaks: Peaks = {}

    def note(module: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        peak = inputs[0].abs().flatten(0, -2).amax(0)
        peaks[module] = torch.maximum(peak, peaks.get(module, peak))

    linears = [module for module in bert.modules() if isinstance(module, torch.nn.Linear)]
    hooks = [linear.register_forward_pre_hook(note) for linear in linears]
    run_samples()
    for hook in hooks:
        hook.remove()
    return peaks


def _quantise_rows(rows: torch.Tensor, levels: int) -> tuple[torch.Tensor, torch.Tensor]:
    scales = rows.abs().amax(1, keepdim=True).clamp(min=1e-8) / levels
    return (rows / scales).round().to(torch.int8), scales


class _Graph:
    def __init__(self, peaks: Peaks) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._peaks = peaks

    def constant(self, value: Any) -> str:
        array = value.detach().numpy() if isinstance(value, torch.Tensor) else np.array(value)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: str, outputs: list[str] | None = None, **options: Any) -> str:
        outputs = outputs or [f"value{len(self.nodes)}"]
        self.nodes.append(helper.make_node(kind, inputs, outputs, **options))
        return outputs[0]

    def embed(self, embeddings: Any) -> str:
        table, scales = _quantise_rows(embeddings.word_embeddings.weight, 127)
        rows = self.op("Cast", self.op("Gather", self.constant(table), "ids"), to=TensorProto.FLOAT)
        words = self.op("Mul", rows, self.op("Gather", self.constant(scales), "ids"))
        first = getattr(embeddings, "padding_idx", -1) + 1  # RoBERTa counts from its padding id
        places = embeddings.position_embeddings.weight[first:]
        places = self.constant(places + embeddings.token_type_embeddings.weight[0])
        length = self.op("Shape", "ids", start=1)
        used = self.op("Slice", places, self.constant([0]), length)
        return self._add_and_norm(words, used, embeddings.LayerNorm)

    def layer(self, states: str, layer: Any, heads: int) -> str:
        attention, merge = layer.attention.self, layer.attention.output
        joined = self._linear(states, attention.query, attention.key, attention.value)
        parts = [joined + part for part in ("query", "key", "value")]
        self.op("Split", joined, axis=-1, outputs=parts)
        attended = self.op("MultiHeadAttention", *parts, domain=_FUSED, num_heads=heads)
        states = self._add_and_norm(self._linear(attended, merge.dense), states, merge.LayerNorm)
        wide = self.op("Gelu", self._linear(states, layer.intermediate.dense), domain=_FUSED)
        narrow = self._linear(wide, layer.output.dense)
        return self._add_and_norm(narrow, states, layer.output.LayerNorm)

    def _linear(self, values: str, *linears: Any) -> str:
        """Linear layers that read the same input, as one matrix product."""
        weight = torch.cat([linear.weight for linear in linears])
        # The floor keeps a channel that the samples left idle from being blown up.
        peaks = self._peaks[linears[0]]
        peaks = peaks.clamp(min=float(peaks.median()))
        shift = peaks**SMOOTHING / weight.abs().amax(0).clamp(min=1e-6) ** (1 - SMOOTHING)
        levels, scales = _quantise_rows(weight * shift, WEIGHT_LEVELS)
        return self.op(
            "DynamicQuantizeMatMul",
            self.op("Mul", values, self.constant(1 / shift)),
            self.constant(levels.T.contiguous()),
            self.constant(scales[:, 0]),
            "",
            self.constant(torch.cat([linear.bias for linear in linears])),
            domain=_FUSED,
        )

    def _add_and_norm(self, values: str, residual: str, norm: Any) -> str:
        # ONNX Runtime's fused SkipLayerNormalization is slower than these two; `Sum` is not fused.
        total = self.op("Sum", values, residual)
        weight, bias = self.constant(norm.weight), self.constant(norm.bias)
        return self.op("LayerNormalization", total, weight, bias, epsilon=norm.eps)
