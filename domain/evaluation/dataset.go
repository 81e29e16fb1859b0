package evaluation

import (
	"bytes"
	"context"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/agents"
	"github.com/roost-server/roost/domain/xslices"
)

// Dataset returns one of the caller's datasets, or NotFound.
func (s *Service) Dataset(ctx context.Context, ref string) (*domain.Dataset, error) {
	caller, err := access.Authorize(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	return s.Store.Dataset(ctx, caller.User.ID, ref)
}

// Datasets returns the caller's, by name.
func (s *Service) Datasets(ctx context.Context, page domain.PageRequest) (*domain.Page[*domain.Dataset], error) {
	caller, err := access.Authorize(ctx, domain.ScopeRead)
	if err != nil {
		return nil, err
	}
	return domain.ReadPage(page, s.Limits.PageSize, domain.CountOf(s.Store.CountDatasets, caller.User.ID), func(after string) ([]*domain.Dataset, error) {
		return s.Store.Datasets(ctx, caller.User.ID, after, page.Fetch())
	})
}

// Cases returns a dataset's, by name.
func (s *Service) Cases(ctx context.Context, d *domain.Dataset, page domain.PageRequest) (*domain.Page[*domain.Case], error) {
	return domain.ReadPage(page, s.Limits.PageSize, domain.CountOf(s.Store.CountCases, d.ID), func(after string) ([]*domain.Case, error) {
		return s.Store.Cases(ctx, d.ID, after, page.Fetch())
	})
}

// EachCase visits the cases that are a tenant's, in any dataset.
func (s *Service) EachCase(ctx context.Context, tenant string, visit func(*domain.Case) error) error {
	caller, of, err := access.AuthorizeFor(ctx, domain.ScopeRead, domain.Person{Tenant: tenant})
	if err != nil {
		return err
	}
	ids, err := s.Store.CaseIDsOf(ctx, caller.User.ID, of)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(ids, 20) {
		cases, err := s.Store.CasesByID(ctx, some)
		if err != nil {
			return err
		}
		for _, c := range cases {
			if err := visit(c); err != nil {
				return err
			}
		}
	}
	return nil
}

// ApplyDataset creates a dataset, or replaces all its cases.
func (s *Service) ApplyDataset(ctx context.Context, in domain.DatasetInput) (*domain.Dataset, error) {
	return s.putCases(ctx, "applyDataset", in, dropAll)
}

// AddCases is ApplyDataset, but keeps the cases whose names the input does not have.
func (s *Service) AddCases(ctx context.Context, in domain.DatasetInput) (*domain.Dataset, error) {
	return s.putCases(ctx, "addCases", in, keepOthers(in))
}

func dropAll(domain.CaseStub) bool { return false }

func keepOthers(in domain.DatasetInput) func(domain.CaseStub) bool {
	named := xslices.IndexBy(in.Cases, caseName)
	return func(old domain.CaseStub) bool { return named[old.Name].Name == "" }
}

// putCases keeps the old cases that the input repeats, and those for which keep is true.
func (s *Service) putCases(ctx context.Context, action string, in domain.DatasetInput, keep func(domain.CaseStub) bool) (d *domain.Dataset, _ error) {
	caller, err := access.Authorize(ctx, domain.ScopeManage)
	if err != nil {
		return nil, err
	}
	var p domain.Problems
	p.Nest("name", agents.CheckName(in.Name))
	domain.EachUpTo(&p, "cases", in.Cases, domain.MaxCases, caseName, s.CheckCase)
	if p != nil {
		return nil, p.Err()
	}
	err = s.Store.Tx(ctx, func(ctx context.Context) error {
		d, err = s.openDataset(ctx, caller.User.ID, in.Name)
		if err != nil {
			return err
		}
		old, err := s.Store.CaseStubs(ctx, d.ID)
		if err != nil {
			return err
		}
		added, retired := diffCases(old, xslices.Map(in.Cases, newCase), keep)
		if count := len(old) + len(added) - len(retired); count > domain.MaxCases {
			return domain.Errorf(domain.LimitExceeded, "the dataset would have %d cases, and may have at most %d", count, domain.MaxCases)
		}
		if d.Version > 0 && len(added)+len(retired) == 0 {
			return nil
		}
		if err := s.replaceCases(ctx, d, added, retired); err != nil {
			return err
		}
		return s.nextVersion(ctx, action, d)
	})
	return d, err
}

// openDataset locks a dataset, which has version 0 if it is new.
func (s *Service) openDataset(ctx context.Context, userID, name string) (*domain.Dataset, error) {
	now := domain.Now()
	if err := s.Store.CreateDataset(ctx, &domain.Dataset{ID: domain.NewID(), UserID: userID, Name: name, CreatedAt: now, UpdatedAt: now}); err != nil {
		return nil, err
	}
	return s.Store.LockDataset(ctx, userID, name)
}

func diffCases(old []domain.CaseStub, given []*domain.Case, keep func(domain.CaseStub) bool) (added []*domain.Case, retired []string) {
	fresh := xslices.IndexBy(given, func(c *domain.Case) string { return c.Name })
	for _, stub := range old {
		if c := fresh[stub.Name]; c != nil && bytes.Equal(c.Digest, stub.Digest) {
			delete(fresh, stub.Name)
		} else if !keep(stub) {
			retired = append(retired, stub.ID)
		}
	}
	return xslices.Filter(given, func(c *domain.Case) bool { return fresh[c.Name] != nil }), retired
}

func (s *Service) replaceCases(ctx context.Context, d *domain.Dataset, added []*domain.Case, retired []string) error {
	for _, c := range added {
		c.DatasetID, c.UserID = d.ID, d.UserID
	}
	if err := s.recordCases(ctx, added, retired); err != nil {
		return err
	}
	if err := s.Store.RetireCases(ctx, retired); err != nil {
		return err
	}
	return s.Store.AddCases(ctx, added)
}

func (s *Service) nextVersion(ctx context.Context, action string, d *domain.Dataset) error {
	d.Version++
	d.UpdatedAt = domain.Now()
	if err := s.Store.SaveDataset(ctx, d); err != nil {
		return err
	}
	return access.Audit(ctx, s.Store, action, d.ID, "name", d.Name, "version", d.Version)
}

// DeleteCase erases a case with its trials, and returns its dataset.
func (s *Service) DeleteCase(ctx context.Context, id string) (d *domain.Dataset, _ error) {
	caller, err := access.Authorize(ctx, domain.ScopeManage)
	if err != nil {
		return nil, err
	}
	found, err := s.Store.CasesByID(ctx, []string{id})
	if err != nil {
		return nil, err
	}
	if len(found) == 0 || found[0].UserID != caller.User.ID {
		return nil, domain.Errorf(domain.NotFound, "there is no case %q", id)
	}
	err = s.Store.Tx(ctx, func(ctx context.Context) error {
		d, err = s.Store.LockDataset(ctx, caller.User.ID, found[0].DatasetID)
		if err != nil {
			return err
		}
		if err := s.Executions.EraseReplays(ctx, id); err != nil {
			return err
		}
		return s.nextVersion(ctx, "deleteCase", d)
	})
	return d, err
}

// DeleteDataset erases a dataset with its cases and experiments, and returns its id.
func (s *Service) DeleteDataset(ctx context.Context, ref string) (string, error) {
	caller, err := access.Authorize(ctx, domain.ScopeManage)
	if err != nil {
		return "", err
	}
	d, err := s.Store.Dataset(ctx, caller.User.ID, ref)
	if err != nil {
		return "", err
	}
	if err := s.Executions.EraseReplays(ctx, d.ID); err != nil { // The trials may be too many for one transaction.
		return "", err
	}
	return d.ID, access.Audited(ctx, s.Store, "deleteDataset", d.ID, func(ctx context.Context) error {
		if err := s.Store.DeleteDataset(ctx, d.ID); err != nil {
			return err
		}
		return s.Executions.EraseReplays(ctx, d.ID) // An experiment may have begun meanwhile.
	}, "name", d.Name)
}
