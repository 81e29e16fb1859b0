// This makes the tables and stores the memories, before the server starts.
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";

import { env, settings } from "./settings.js";
import { namespace, openStore } from "./store.js";

const checkpointer = PostgresSaver.fromConnString(env.DATABASE_URL);
await checkpointer.setup();
await checkpointer.end();

if (settings.memories.length > 0) {
  const store = await openStore();
  await store.setup();
  for (const [i, text] of settings.memories.entries()) await store.put(namespace, String(i), { text });
  await store.stop();
}
