// An agent in the middle of being improved: it has scores, a dataset, a replay, an experiment and a canary.
const items = ["lamp", "blanket", "rug", "vase", "mirror", "clock", "chair"];

export async function seedEvaluation({ ask, mutate, start, settled, execute }) {
  const config = {
    instructions: "You answer questions about returns.",
    tools: [{ name: "get_order", description: "Looks up an order.", http: { connection: "shop", path: "/orders/{id}" } }],
    scorers: [{ name: "names-the-deadline", check: '.text | test("30 days")' }],
  };
  async function serve(people, rate) {
    const served = [];
    for (const [i, person] of people.entries()) {
      const { id } = await settled(await execute("returns", person, `Can I send back the ${items[i % items.length]}?`));
      const { execution } = await ask(`{ execution(id: "${id}") { version } }`);
      await mutate("scoreExecution", "ScoreInput!", { executionId: id, name: "thumbs", ...rate(execution.version, i) }, "{ value }");
      served.push(id);
    }
    return served;
  }
  const rate = (version, i) => (version === 1 && i % 3 === 0 ? { value: 0, comment: "It never says how long I have." } : { value: 1 });

  await mutate("applyAgent", "AgentInput!", { name: "returns", modelId: "cloud/atlas-mini", config });
  const [scored] = await serve(["ann", "bo", "chidi", "dana"], rate);
  const lookedUp = await settled(await execute("returns", "eli", "Where is the refund for my lamp?"));
  await start(`updateAgent(id: "returns", input: {modelId: "cloud/atlas-large"})`);
  await start(`deployAgent(id: "returns", share: 0)`);

  const expect = { contains: ["30 days"] };
  await mutate("addCases", "DatasetInput!", {
    name: "returns",
    cases: [
      { name: "says how long there is", fromExecution: scored, expect, rubric: "It names the deadline, and is friendly." },
      ...items.map((item) => ({ name: `returns a ${item}`, message: `I do not like the ${item}. Can I return it?`, expect })),
      { name: "greets", message: "Hello!" },
      { name: "names the carrier", message: "Who delivers?", expect: { contains: ["DHL"] } },
    ],
  });
  const experiment = await mutate("runExperiment", "ExperimentInput!", { agentId: "returns", datasetId: "returns", versions: [1, 2] });
  await settled(experiment.id);
  const replay = await settled(await start(`replayExecution(id: "${lookedUp.id}", version: 2)`));
  await start(`deployAgent(id: "returns", version: 2, share: 0.5)`);
  await serve(["farah", "gus", "hana", "ines", "jo", "kim", "lee", "maya"], rate);
  return { scored, experiment: experiment.id, replay: replay.id };
}
