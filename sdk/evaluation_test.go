package sdk_test

import (
	"encoding/base64"
	"encoding/json"
	"testing"

	"github.com/roost-server/roost/sdk"
	"github.com/roost-server/roost/sdk/roosttest"
)

func TestAThumbsDownLeadsToAnExperimentAndACanary(t *testing.T) {
	t.Parallel()
	ctx, client := t.Context(), newClient()
	defer applyScripted(client, "a", "No idea.", "Still none.")()

	kim := sdk.NewClient(must(roosttest.Shared()).URL, must(sdk.CreateClientToken(ctx, client, "a", "kim", 60)).CreateClientToken.Token)
	id := must(kim.Run(ctx, "a", hello)).Id
	must(sdk.ScoreExecution(ctx, kim, sdk.ScoreInput{ExecutionId: id, Name: "thumbs", Value: 0}))
	equal(t, must(sdk.GetScores(ctx, client, id)).Execution.Scores[0].Source, sdk.ScoreSourceEndUser)
	disliked := sdk.ExecutionFilter{Version: 1, Score: &sdk.ScoreFilter{Name: new("thumbs"), Max: new(0.0)}}
	equal(t, all(client.Executions(ctx, disliked))[0].Id, id)
	equal(t, must(sdk.GetVersionStats(ctx, client, "a", nil, nil, false)).Agent.Stats[0].Scores, "[{thumbs END_USER 1 0}]")
	must(sdk.DeleteScore(ctx, kim, id, "thumbs"))
	equal(t, len(all(client.Executions(ctx, disliked))), 0)

	replay := must(client.Wait(ctx, must(sdk.ReplayExecution(ctx, client, id, nil, nil, nil, nil)).ReplayExecution.Id))
	equal(t, []any{replay.Text, replay.Replay.Divergences}, "[Still none. 0]")

	expect := json.RawMessage(`{"contains": ["hello"]}`)
	must(sdk.AddCases(ctx, client, sdk.DatasetInput{Name: "d", Cases: []sdk.CaseInput{{Name: "greeting", FromExecution: &id, Expect: &expect}}}))
	file := base64.StdEncoding.EncodeToString([]byte("name,message,contains\nother,Hi,hello"))
	equal(t, must(sdk.ImportCases(ctx, client, sdk.CaseImportInput{Dataset: "d", Name: "d.csv", Data: file})).ImportCases.Cases, 1)
	equal(t, []any{all(client.Datasets(ctx))[0].Name, *all(client.Cases(ctx, "d"))[0].Message}, "[d Hello]")

	defer applyScripted(client, "a", "Hello!", "Hello!")()
	started := must(sdk.RunExperiment(ctx, client, sdk.ExperimentInput{AgentId: "a", DatasetId: "d", Versions: []int{1}}))
	experiment := must(client.AwaitExperiment(ctx, started.RunExperiment.Id))
	equal(t, []any{experiment.Status, experiment.Arms[0].Passed}, "[SUCCEEDED 2]")
	equal(t, all(client.CaseResults(ctx, experiment.Id))[1].Trials[0].Status, sdk.TrialStatusPassed)

	must(sdk.ApplyAgent(ctx, client, sdk.AgentInput{"name": "b"}))
	must(sdk.ApplyAgent(ctx, client, sdk.AgentInput{"name": "b", "team": "blue"}))
	agent := must(sdk.DeployAgent(ctx, client, "b", new(1), new(0.25), nil)).DeployAgent
	equal(t, []any{*agent.Version, agent.LastCanary.Share, agent.LastCanary.AutoRollback}, "[2 0.25 true]")
	equal(t, must(sdk.DeployAgent(ctx, client, "b", new(1), nil, nil)).DeployAgent.LastCanary.Status, sdk.CanaryStatusPromoted)
}
