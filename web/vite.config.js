import process from "node:process";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const target = process.env.ROOST_URL ?? "http://127.0.0.1:8080";

export default defineConfig({
  plugins: [react()],
  resolve: {
    // The client is compiled from its source, and takes React from here.
    alias: {
      "~": here("src"),
      "@roost-server/client/react": here("../sdk/typescript/src/react.ts"),
      "@roost-server/client": here("../sdk/typescript/src/index.ts"),
    },
    dedupe: ["react"],
  },
  server: {
    host: "127.0.0.1",
    fs: { allow: [".", "../sdk/typescript/src"] },
    proxy: { "/graphql": { target, ws: true }, "/playground": { target } },
  },
  build: {
    target: ["chrome123", "firefox121", "safari17.5"], // for light-dark() and :has()
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: "licenses.txt" },
  },
});
