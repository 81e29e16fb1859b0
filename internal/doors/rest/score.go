package rest

import "github.com/roost-server/roost/domain"

func (a *api) getScores(c *call) (int, any, error) {
	e, err := a.findExecution(c)
	if err != nil {
		return 0, nil, err
	}
	found, err := a.Evaluation.Scores(c.ctx, []*domain.Execution{e})
	return ok(struct{ Scores []*domain.Score }{append([]*domain.Score{}, found[e.ID]...)}, err)
}

func (a *api) scoreExecution(c *call) (int, any, error) {
	e, err := a.findExecution(c)
	if err != nil {
		return 0, nil, err
	}
	input := domain.ScoreInput{ExecutionID: e.ID, Name: c.PathValue("name")}
	if err := a.Decode(c.op.body, c.body, &input); err != nil {
		return 0, nil, err
	}
	return ok(a.Evaluation.Score(c.ctx, input))
}

func (a *api) deleteScore(c *call) (int, any, error) {
	e, err := a.findExecution(c)
	if err != nil {
		return 0, nil, err
	}
	return erased(a.Evaluation.DeleteScore(c.ctx, e.ID, c.PathValue("name")))
}
