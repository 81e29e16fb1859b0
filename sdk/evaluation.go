package sdk

import (
	"context"
	"iter"
)

// Datasets yields all, by name.
func (c *Client) Datasets(ctx context.Context) iter.Seq2[Dataset, error] {
	return pages(func(first int, after *string) ([]Dataset, PageInfo, error) {
		r, err := ListDatasets(ctx, c, first, after)
		return r.Datasets.Nodes, r.Datasets.PageInfo, err
	})
}

// Cases yields a dataset's, by name.
func (c *Client) Cases(ctx context.Context, dataset string) iter.Seq2[Case, error] {
	return pages(func(first int, after *string) ([]Case, PageInfo, error) {
		r, err := ListCases(ctx, c, dataset, first, after)
		switch {
		case err != nil:
			return nil, PageInfo{}, err
		case r.Dataset == nil:
			return nil, PageInfo{}, notFound("dataset", dataset)
		}
		return r.Dataset.Cases.Nodes, r.Dataset.Cases.PageInfo, nil
	})
}

// AwaitExperiment returns an experiment once it has ended, in whatever status. The end of ctx does not cancel it.
func (c *Client) AwaitExperiment(ctx context.Context, id string) (*Experiment, error) {
	if _, err := c.Wait(ctx, id); err != nil {
		return nil, err
	}
	var got *GetExperimentResponse
	err := c.Retry(ctx, func(ctx context.Context) (err error) {
		got, err = GetExperiment(ctx, c, id)
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case got.Experiment == nil:
		return nil, notFound("experiment", id)
	}
	return got.Experiment, nil
}

// CaseResults yields an experiment's cases: first those on which its arms differ, then those that fail on all.
func (c *Client) CaseResults(ctx context.Context, experiment string) iter.Seq2[CaseResult, error] {
	return pages(func(first int, after *string) ([]CaseResult, PageInfo, error) {
		r, err := ListCaseResults(ctx, c, experiment, first, after)
		switch {
		case err != nil:
			return nil, PageInfo{}, err
		case r.Experiment == nil:
			return nil, PageInfo{}, notFound("experiment", experiment)
		}
		return r.Experiment.Cases.Nodes, r.Experiment.Cases.PageInfo, nil
	})
}
