// The first process only hands out connections, and so loads nothing of LangGraph.
import cluster from "node:cluster";
import { once } from "node:events";

cluster.setupPrimary({ exec: `${import.meta.dirname}/server.js` });
cluster.on("exit", () => process.exit(1));
const workers = Array.from({ length: Number(process.env.WORKERS) }, () => cluster.fork());

// Connections that came before all workers listen would stay with the first.
await Promise.all(workers.map((worker) => once(worker, "listening")));
for (const worker of workers) worker.send("ready");
