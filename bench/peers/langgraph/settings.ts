import { readFileSync } from "node:fs";

import { z } from "zod";

export const env = z
  .object({ PORT: z.coerce.number(), DATABASE_URL: z.string(), MOCK_URL: z.string(), SETTINGS: z.string() })
  .parse(process.env);

const Tool = z.object({ name: z.string(), description: z.string(), parameters: z.record(z.string(), z.unknown()) });
const Agent = z.object({
  model: z.string(),
  instructions: z.string(),
  tools: z.array(Tool),
  orders: z.string(),
  recalls: z.number(),
});
export type Agent = z.infer<typeof Agent>;

export const settings = z
  .object({ agents: z.array(Agent), memories: z.array(z.string()).default([]) })
  .parse(JSON.parse(readFileSync(env.SETTINGS, "utf8")));
