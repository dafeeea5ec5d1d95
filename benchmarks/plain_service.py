"""The service that qabot's is compared with: FastAPI, sentence-transformers and a cosine."""

import os
from pathlib import Path

import yaml
from fastapi import FastAPI
from pydantic import BaseModel
from sentence_transformers import SentenceTransformer

model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
entries = yaml.safe_load(Path(os.environ["BANK"]).read_bytes())["faqs"]
owners = [entry for entry in entries for _ in entry["questions"]]
questions = [question for entry in entries for question in entry["questions"]]
vectors = model.encode(questions, normalize_embeddings=True)
app = FastAPI()


class Question(BaseModel):
    text: str


@app.post("/v1/ask")
def ask(question: Question) -> dict[str, str | float]:
    cosines = vectors @ model.encode(question.text, normalize_embeddings=True)
    entry = owners[cosines.argmax()]
    return {"entry_id": entry["id"], "text": entry["answer"], "confidence": float(cosines.max())}
