"""qabot and its peers, each as a user would set it up, behind one small interface.

`python -m benchmarks.peers NAME prepare|once|serve FOLDER` runs one in a process of its own.
A peer imports only what it needs, as its start-up and memory are measured.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ.update(
    HAYSTACK_TELEMETRY_ENABLED="False",
    RASA_TELEMETRY_ENABLED="false",
    HF_HUB_DISABLE_TELEMETRY="1",
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_OFFLINE="1",
    TF_CPP_MIN_LOG_LEVEL="3",
)

MARK = "RESULT"  # starts each line of results, as libraries print too
Ask = Callable[[list[str]], list[str]]


class Peer:
    """`prepare` is the work done once for a bank. `open` gives a function from texts to ids."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.job = job = json.loads((folder / "job.json").read_bytes())
        self.bank, self.model = job["bank"], job["model"]
        self.questions, self.ids, self.queries = job["questions"], job["ids"], job["queries"]

    def prepare(self) -> None:
        raise NotImplementedError

    def open(self) -> Ask:
        raise NotImplementedError


class Qabot(Peer):
    def prepare(self) -> None:
        self.open()

    def open(self) -> Ask:
        from qabot import Bot

        bot = Bot.load(self.bank)
        return lambda texts: [
            reply.candidates[0].id
            for reply in (bot.ask_many(texts) if len(texts) > 1 else [bot.ask(texts[0])])
        ]


class Cosine(Peer):
    """The baseline: sentence-transformers, and the nearest stored question."""

    def encoder(self) -> Callable[[list[str]], Any]:
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(self.model, device="cpu")
        return lambda texts: model.encode(texts, normalize_embeddings=True)

    def prepare(self) -> None:
        import numpy as np

        np.save(self.folder / f"{type(self).__name__}.npy", self.encoder()(self.questions))

    def open(self) -> Ask:
        import numpy as np

        encode, stored = self.encoder(), np.load(self.folder / f"{type(self).__name__}.npy")
        return lambda texts: [self.ids[row] for row in (encode(texts) @ stored.T).argmax(1)]


class Onnx(Cosine):
    """The same model traced to ONNX, in fp32, with ONNX Runtime's default settings."""

    def prepare(self) -> None:
        import torch
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(self.model, device="cpu").eval()

        class Whole(torch.nn.Module):
            def __init__(self) -> None:
                super().__init__()
                self.model = model

            def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
                out = self.model({"input_ids": ids, "attention_mask": mask})
                return torch.nn.functional.normalize(out["sentence_embedding"])

        sample = model.preprocess(["a text", "a longer text"])
        torch.onnx.export(
            Whole().eval(),
            (sample["input_ids"], sample["attention_mask"]),
            self.folder / "fp32.onnx",
            input_names=["ids", "mask"],
            dynamic_axes={name: {0: "batch", 1: "tokens"} for name in ("ids", "mask")},
            dynamo=False,
        )
        model.tokenizer.backend_tokenizer.save(str(self.folder / "tokenizer.json"))
        super().prepare()

    def encoder(self) -> Callable[[list[str]], Any]:
        import numpy as np
        import onnxruntime
        from tokenizers import Tokenizer

        session = onnxruntime.InferenceSession(self.folder / "fp32.onnx")
        tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))

        def run(texts: list[str]) -> Any:
            batch = tokenizer.encode_batch(texts) if len(texts) > 1 else [tokenizer.encode(*texts)]
            ids, mask = [e.ids for e in batch], [e.attention_mask for e in batch]
            return session.run(None, {"ids": np.array(ids), "mask": np.array(mask)})[0]

        def encode(texts: list[str]) -> Any:
            order = sorted(range(len(texts)), key=lambda at: len(texts[at]))
            batches = [
                run([texts[i] for i in order[at : at + 32]]) for at in range(0, len(texts), 32)
            ]
            return np.concatenate(batches)[np.argsort(order)]

        return encode


class Haystack(Peer):
    """Its FAQ pipeline: a text embedder, and a retriever over an in-memory store."""

    def embedders(self) -> Any:
        from haystack_integrations.components.embedders import sentence_transformers

        return sentence_transformers

    def prepare(self) -> None:
        from haystack import Document
        from haystack.document_stores.in_memory import InMemoryDocumentStore

        pairs = set(zip(self.questions, self.ids, strict=True))
        documents = [Document(content=text, meta={"entry": id_}) for text, id_ in pairs]
        embedder = self.embedders().SentenceTransformersDocumentEmbedder(model=self.model)
        store = InMemoryDocumentStore(embedding_similarity_function="cosine")
        store.write_documents(embedder.run(documents)["documents"])
        store.save_to_disk(str(self.folder / "haystack.json"))

    def open(self) -> Ask:
        from haystack import Pipeline
        from haystack.components.retrievers.in_memory import InMemoryEmbeddingRetriever
        from haystack.document_stores.in_memory import InMemoryDocumentStore

        store = InMemoryDocumentStore.load_from_disk(str(self.folder / "haystack.json"))
        embedder = self.embedders().SentenceTransformersTextEmbedder(
            model=self.model, progress_bar=False
        )
        pipeline = Pipeline()
        pipeline.add_component("embed", embedder)
        pipeline.add_component("find", InMemoryEmbeddingRetriever(store, top_k=1))
        pipeline.connect("embed.embedding", "find.query_embedding")
        return lambda texts: [
            pipeline.run({"embed": {"text": text}})["find"]["documents"][0].meta["entry"]
            for text in texts
        ]


class SetFit(Peer):
    def prepare(self) -> None:
        from datasets import Dataset
        from setfit import SetFitModel, Trainer, TrainingArguments

        model = SetFitModel.from_pretrained(self.model)
        plan = TrainingArguments(
            str(self.folder / "checkpoints"),
            num_iterations=20,
            max_steps=self.job["setfit_steps"],
            report_to="none",
            save_strategy="no",
        )
        examples = Dataset.from_dict({"text": self.questions, "label": self.ids})
        Trainer(model, plan, train_dataset=examples).train()
        model.save_pretrained(self.folder / "setfit")

    def open(self) -> Ask:
        from setfit import SetFitModel

        model = SetFitModel.from_pretrained(str(self.folder / "setfit"))
        return lambda texts: list(map(str, model.predict(texts, show_progress_bar=False)))


class Rasa(Peer):
    """The ResponseSelector of Rasa 3.6, with the featurizers that its default config has."""

    def prepare(self) -> None:
        from rasa.model_training import train_nlu

        characters = {"analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4}
        pipeline = [
            {"name": "WhitespaceTokenizer"},
            {"name": "CountVectorsFeaturizer"},
            {"name": "CountVectorsFeaturizer", **characters},
            {"name": "ResponseSelector", "epochs": 100, "constrain_similarities": True},
        ]
        examples = [
            {"intent": f"faq/{id_}", "examples": f"- {' '.join(text.split())}\n"}
            for text, id_ in zip(self.questions, self.ids, strict=True)
        ]
        responses = {f"utter_faq/{id_}": [{"text": id_}] for id_ in self.ids}
        config, data = self.folder / "rasa-config.yml", self.folder / "rasa-data.yml"
        config.write_text(json.dumps({"language": "en", "pipeline": pipeline}))
        data.write_text(f"nlu: {json.dumps(examples)}\nresponses: {json.dumps(responses)}\n")
        os.environ["RASA_CACHE_DIRECTORY"] = str(self.folder / "rasa-cache")
        train_nlu(str(config), str(data), str(self.folder), fixed_model_name="rasa")

    def open(self) -> Ask:
        import asyncio

        from rasa.core.agent import Agent

        agent, loop = Agent.load(str(self.folder / "rasa.tar.gz")), asyncio.new_event_loop()

        def ask(text: str) -> str:
            selected = loop.run_until_complete(agent.parse_message(text))["response_selector"]
            return selected["default"]["response"]["intent_response_key"].removeprefix("faq/")

        return lambda texts: list(map(ask, texts))


PEERS: dict[str, type[Peer]] = {
    "qabot": Qabot,
    "sentence-transformers": Cosine,
    "ONNX Runtime fp32": Onnx,
    "Haystack": Haystack,
    "SetFit": SetFit,
    "Rasa": Rasa,
}


def timed(ask: Ask, queries: list[str]) -> dict[str, Any]:
    seconds, ids = [], []
    for query in queries:
        start = time.perf_counter()
        ids += ask([query])
        seconds.append(time.perf_counter() - start)
    start = time.perf_counter()
    ask(queries)
    return {"seconds": seconds, "ids": ids, "batch_seconds": time.perf_counter() - start}


def main(name: str, action: str, folder: str) -> None:
    peer = PEERS[name](Path(folder))
    if action == "prepare":
        peer.prepare()
        return
    ask = peer.open()
    ask(peer.questions[:1] if action == "serve" else peer.queries[:1])
    print(MARK, json.dumps({"megabytes": peak_megabytes()}), flush=True)
    for line in sys.stdin if action == "serve" else ():
        print(MARK, json.dumps(timed(ask, json.loads(line))), flush=True)


def peak_megabytes() -> float:
    """From /proc, since `getrusage` counts the parent's memory from before the exec."""
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


if __name__ == "__main__":
    main(*sys.argv[1:])
