// The browser of test/guides. It sends a message on the chat guide's page, reloads once the answer has begun, and prints the page.
import assert from "node:assert/strict";
import process from "node:process";
import { launchChromium } from "./browser.js";

const [url, message] = process.argv.slice(2);
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(url);
  await page.getByLabel("Message").fill(message);
  await page.getByRole("button", { name: "Send" }).click();

  const answer = page.locator(`main p:text-is("You: ${message}") ~ p`, { hasText: /^Shop: / });
  const begun = await answer.textContent();
  await page.reload();
  // Each of the guide's two mocks has last words of its own.
  const whole = await answer.filter({ hasText: /(OLLAMA_HOST set\.|w500)$/ }).textContent();
  assert.ok(whole.startsWith(begun), `the answer began as ${begun}`);
  if (whole.endsWith("w500")) {
    assert.notEqual(begun, whole, "the answer did not stream");
    assert.equal(whole, `Shop: ${Array.from({ length: 500 }, (_, i) => `w${i + 1}`).join(" ")}`);
  }
  assert.equal(await page.getByRole("alert").textContent(), "");
  console.log((await page.locator("main p").allTextContents()).join("\n"));
} finally {
  await browser.close();
}
