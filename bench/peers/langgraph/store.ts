import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";

import { env } from "./settings.js";

export const namespace = ["memories"];

// Only a server that recalls loads ONNX Runtime. Each process has a core, and more threads would only spin.
export async function openStore(): Promise<PostgresStore> {
  const { pipeline } = await import("@huggingface/transformers");
  const extract = await pipeline("feature-extraction", "Xenova/all-MiniLM-L6-v2", {
    dtype: "q8",
    session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 },
  });
  const embed = async (texts: string[]) =>
    (await extract(texts, { pooling: "mean", normalize: true })).tolist() as number[][];
  return PostgresStore.fromConnString(env.DATABASE_URL, { index: { dims: 384, embed, fields: ["text"] } });
}
