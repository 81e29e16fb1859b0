package journal

import "github.com/roost-server/roost/domain"

// evaluateLater adds the jobs by which scorers, a canary or an experiment hear that the execution has finished.
func (c *Checkpoint) evaluateLater() {
	e := &c.execution
	if e.ExperimentID() != "" && e.ParentID() == "" {
		c.addJob(domain.JobExperiment, e.ExperimentID())
	}
	judgesForScorer := e.Replay != nil && e.Replay.Scorer != ""
	if judgesForScorer || len(e.Scorers) > 0 && e.Status != domain.Cancelled {
		c.addJob(domain.JobScore, e.ID)
	}
	if e.Draw != nil && e.Status == domain.Failed {
		c.addJob(domain.JobWeighLoss, domain.Loss{
			AgentID: e.AgentID, Draw: *e.Draw, Metric: domain.MetricFailures, Unit: e.CanaryUnit(), Size: 1, Number: e.Number,
		})
	}
}

// AwaitTrials has a new experiment wait, and its first trials begin.
func (c *Checkpoint) AwaitTrials() {
	c.setStatus(domain.Waiting, domain.Info, "The experiment has begun")
	c.addJob(domain.JobExperiment, c.execution.ID)
}

// AnswerInstead gives a call the result that a recording or a stub has for it. No commit may find it sent, since it never is.
func (c *Checkpoint) AnswerInstead(call *domain.ToolCall, result domain.ToolResult) {
	call.Recorded = true
	c.Send(call)
	c.Deliver(call, result)
}
