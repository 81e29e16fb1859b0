"""Agno's Knowledge on PgVector, with the int8 all-MiniLM-L6-v2 in this process."""

import os
from pathlib import Path

from agno.knowledge.document import Document
from agno.knowledge.embedder.fastembed import FastEmbedEmbedder
from agno.knowledge.knowledge import Knowledge
from agno.vectordb.pgvector import HNSW, PgVector
from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType
from huggingface_hub import hf_hub_download

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
FILES = ["tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "config.json", WEIGHTS]

# FastEmbed's own copy of this model is not quantised.
TextEmbedding.add_custom_model(
    MODEL, PoolingType.MEAN, normalization=True, sources=ModelSource(hf=MODEL), dim=384, model_file=WEIGHTS
)
paths = [Path(hf_hub_download(MODEL, file)) for file in FILES]
# Each process has a core, and more threads would only spin.
client = TextEmbedding(MODEL, threads=1, specific_model_path=str(paths[0].parent))

vectors = PgVector(
    table_name="memories",
    db_url=os.environ["DATABASE_URL"].replace("postgres://", "postgresql+psycopg://", 1),
    embedder=FastEmbedEmbedder(id=MODEL, fastembed_client=client),
    vector_index=HNSW(ef_search=40),  # This is pgvector's default, where Agno's 5 would miss more.
)


def knowledge(recalls: int) -> Knowledge:
    return Knowledge(vector_db=vectors, max_results=recalls)


def store(texts: list[str]) -> None:
    vectors.insert("memories", [Document(id=str(i), content=text) for i, text in enumerate(texts)])
    # This is the index that optimize() means to make, with a statement that Postgres refuses.
    with vectors.db_engine.begin() as connection:
        connection.exec_driver_sql(
            "CREATE INDEX ON ai.memories USING hnsw (embedding vector_cosine_ops) WITH (m = 16, ef_construction = 200)"
        )
