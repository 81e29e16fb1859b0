import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/** Imports a module of src/, which Node 20 cannot do by itself. */
export const source = async (path) => (await runnerImport(fileURLToPath(new URL(`../src/${path}`, import.meta.url)))).module;
