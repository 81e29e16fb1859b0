package resolvers

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/graph"
)

type dataset Root

func (r Root) Dataset() graph.DatasetResolver { return dataset(r) }

func (r query) Dataset(ctx context.Context, id string) (*domain.Dataset, error) {
	return orNull(r.s.Evaluation.Dataset(ctx, id))
}

func (r query) Datasets(ctx context.Context, first *int, after *string) (*graph.DatasetConnection, error) {
	return r.s.Evaluation.Datasets(ctx, page(first, after))
}

func (r mutation) ApplyDataset(ctx context.Context, input domain.DatasetInput) (*domain.Dataset, error) {
	return r.s.Evaluation.ApplyDataset(ctx, input)
}

func (r mutation) AddCases(ctx context.Context, input domain.DatasetInput) (*domain.Dataset, error) {
	return r.s.Evaluation.AddCases(ctx, input)
}

func (r mutation) ImportCases(ctx context.Context, input imports.CaseUpload) (*imports.CaseImport, error) {
	return r.s.Evaluation.ImportCases(ctx, input)
}

func (r mutation) DeleteCase(ctx context.Context, id string) (*domain.Dataset, error) {
	return r.s.Evaluation.DeleteCase(ctx, id)
}

func (r mutation) DeleteDataset(ctx context.Context, id string) (string, error) {
	return r.s.Evaluation.DeleteDataset(ctx, id)
}

func (r dataset) Cases(ctx context.Context, d *domain.Dataset, first *int, after *string) (*graph.CaseConnection, error) {
	return r.s.Evaluation.Cases(ctx, d, page(first, after))
}
