// What two responses can say when the conversation changes between them, which a real server does not do on demand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { toTurns } from "../dist/history.js";

const message = (text, role, fields) => ({ id: text, text, role, alternatives: [], files: [], toolCalls: [], citations: [], execution: { id: "e", scores: [] }, ...fields });
const texts = (branch) => toTurns(branch).map(({ messages }) => messages.map(({ text }) => text));

test("a steering message that moved between two pages is shown once", () => {
  const messages = [message("Count", "USER"), message("Stop", "USER", { steering: true }), message("Stop", "USER", { steering: true, waiting: true })];
  assert.deepEqual(texts({ messages, unfinished: ["e"], selected: [{ id: "e" }] }), [["Count", "Stop"]]);
});

test("an execution of the branch that was left is no turn of this one", () => {
  const messages = [message("One", "USER", { settled: true }), message("1", "ASSISTANT", { settled: true })];
  assert.deepEqual(texts({ messages, unfinished: ["other"], selected: [{ id: "other", replaces: "Two" }] }), [["One", "1"]]);
});
