// Photographs every view of the demo, light, dark and at phone width, into screenshots/: one sheet of three for each view.
//
//   node test/screenshots.js [PATTERN]
//
// It shows the console that is built into bin/roost.
import { mkdir } from "node:fs/promises";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { startDemo } from "./demo/demo.js";
import { startBrowser } from "./harness.js";

// An address, and for a dialog the button or link that opens it.
const viewsOf = (ids) => ({
  agents: "/agents",
  agent: "/agents/support",
  "agent-configuration": "/agents/support/configuration",
  "agent-versions": "/agents/support/versions",
  "agent-logs": "/agents/support/logs",
  connections: "/agents/~connections",
  chat: "/chat/support",
  inbox: "/inbox",
  executions: "/executions",
  execution: `/executions/${ids.execution}`,
  "execution-call": `/executions/${ids.execution}?span=${ids.execution.slice(-8)}.call-1`,
  "execution-failed": `/executions/${ids.failed}`,
  "execution-waiting": `/executions/${ids.waiting}`,
  "execution-run": `/executions/${ids.run}`,
  "execution-scored": `/executions/${ids.scored}`,
  "execution-filters": "/executions?agent=returns&version=1&score=thumbs",
  "execution-to-case": [`/executions/${ids.scored}`, "Add to dataset"],
  "replay-new": [`/executions/${ids.scored}`, "Replay"],
  replay: `/executions/${ids.replay}`,
  quality: "/agents/returns/quality",
  "canary-promote": ["/agents/returns", "Promote"],
  datasets: "/datasets",
  dataset: "/datasets/returns",
  "dataset-case": ["/datasets/returns", "New case"],
  "dataset-import": ["/datasets/returns", "Import"],
  experiments: "/experiments",
  experiment: `/experiments/${ids.experiment}`,
  "experiment-new": ["/datasets/returns", "Run an experiment"],
  memories: "/memory",
  "memory-search": "/memory?agent=support&endUser=ann&q=Ann's+lamp+arrived+broken",
  memory: `/memory/${ids.memory}`,
  "memory-sources": "/memory/sources?agent=support",
  "memory-add": ["/memory", "Add memory"],
  "memory-import": ["/memory", "Import"],
  workflows: "/workflows",
  workflow: "/workflows/weekly-digest?step=research",
  "workflow-failed": "/workflows/order-follow-up",
  "workflow-edit": ["/workflows/weekly-digest", "Edit"],
  plan: `/workflows/${ids.plan}`,
  triggers: "/triggers",
  trigger: "/triggers/order-paid",
  "trigger-edit": ["/triggers/monday-digest", "Edit"],
  webhooks: "/webhooks",
  webhook: `/webhooks/${ids.webhook}`,
  "webhook-delivery": [`/webhooks/${ids.webhook}`, "execution.failed"],
  usage: "/usage",
  nodes: "/nodes",
  keys: "/keys",
  "key-new": ["/keys", "New key"],
  audit: "/keys/audit",
});

const looks = [
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
  { colorScheme: "light", viewport: { width: 390, height: 1608 }, isMobile: true },
];
const folder = fileURLToPath(new URL("../screenshots/", import.meta.url));

// Runs in the page. Subscriptions never fall idle, so it waits until no more elements come.
async function settle() {
  const count = () => document.querySelectorAll("*").length;
  for (let before; before !== count() || document.querySelector(".loading");) {
    before = count();
    await new Promise((resolve) => setTimeout(resolve, 700));
  }
}

async function photograph(page, path, opener) {
  await page.goto(demo.url + path);
  if (opener) await page.locator("main :is(a, button)", { hasText: opener }).first().click();
  await page.evaluate(settle);
  return `<img src="data:image/png;base64,${(await page.screenshot({ animations: "disabled" })).toString("base64")}">`;
}

const demo = await startDemo();
try {
  const browser = await startBrowser();
  const pages = await Promise.all(looks.map((look) => browser.newPage(look)));
  await Promise.all(pages.map((page) => page.goto(`${demo.url}/#key=${demo.apiKey}`, { waitUntil: "networkidle" })));
  const sheet = await browser.newPage({ viewport: { width: 1678, height: 1608 } });
  await mkdir(folder, { recursive: true });
  for (const [name, view] of Object.entries(viewsOf(demo.ids))) {
    if (!new RegExp(process.argv[2] ?? "").test(name)) continue;
    const [light, dark, phone] = await Promise.all(pages.map((page) => photograph(page, ...[view].flat())));
    await sheet.setContent(
      `<body style="margin:0;display:flex;gap:8px;background:gray"><div style="display:grid;gap:8px">${light}${dark}</div>${phone}`,
    );
    await sheet.screenshot({ path: `${folder}${name}.png` });
    console.log(`screenshots/${name}.png`);
  }
  await browser.close();
} finally {
  await demo.stop();
}
