package memory

import (
	"cmp"
	"context"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/xslices"
)

const (
	// maxImport bounds the memories of an upload, which are stored in one transaction.
	maxImport = 20_000
	shownRows = 5
)

// upload is a file that has been read. Its rows are in the order of the batch's memories.
type upload struct {
	imports.Upload
	*batch
	rows    []imports.Row
	sources imports.Sources
	report  imports.Report
}

// PreviewImport says what Import would do, or what would keep it from it. It stores nothing.
func (s *Service) PreviewImport(ctx context.Context, in imports.Upload) (*imports.Report, error) {
	ctx, done, err := s.takeUploadTurn(ctx, in)
	if err != nil {
		return nil, err
	}
	defer done()
	u, err := s.readUpload(ctx, in)
	if err != nil {
		return nil, err
	}
	if u.report.Problems == nil {
		_, err = s.planImport(ctx, u)
	}
	return &u.report, err
}

// Import stores a file's memories in place of what an earlier import of it stored. It does all of that or none, so a
// caller that goes away before the commit leaves everything as it was.
func (s *Service) Import(ctx context.Context, in imports.Upload) (*imports.Report, error) {
	ctx, done, err := s.takeUploadTurn(ctx, in)
	if err != nil {
		return nil, err
	}
	defer done()
	u, err := s.readUpload(ctx, in)
	if err != nil {
		return nil, err
	}
	if err := u.refusal(); err != nil {
		return nil, err
	}
	stored, err := s.commitInTurn(ctx, u.batch, func(ctx context.Context) error { return s.replaceEarlier(ctx, u) })
	if err != nil {
		return nil, err
	}
	for i, row := range u.rows {
		if row.Differs(stored[i]) {
			u.report.Differing++
		}
	}
	return &u.report, s.store.EraseCopies(ctx, u.userID)
}

// takeUploadTurn comes before the file is read, which is much of the work.
func (s *Service) takeUploadTurn(ctx context.Context, in imports.Upload) (_ context.Context, done func(), _ error) {
	if _, err := access.AuthorizeConfined(ctx, domain.ScopeExecute); err != nil {
		return nil, nil, err
	}
	return s.takeTurn(ctx, 0, len(in.Data))
}

func (u *upload) refusal() error {
	var p domain.Problems
	for _, problem := range u.report.Problems {
		p.Add("input.data", "%s", problem)
	}
	return p.Err()
}

func (s *Service) readUpload(ctx context.Context, in imports.Upload) (*upload, error) {
	caller, err := access.AuthorizeConfined(ctx, domain.ScopeExecute)
	if err != nil {
		return nil, err
	}
	in.Person, err = caller.ActingFor(in.Person)
	if err != nil {
		return nil, err
	}
	u := &upload{Upload: in, batch: s.newBatch(caller.User.ID)}
	if _, err := u.agent(ctx, s.store, in.AgentID); err != nil {
		return nil, err
	}
	rows, err := s.opts.ReadUpload(in, &u.report)
	if err != nil {
		return nil, err
	}
	size := 0
	for row, problem := range rows {
		// Every paragraph repeats its headings, so the memories can be far larger than their file.
		size += len(row.Memory.Content)
		if len(u.rows) == maxImport || size > 2*s.opts.Limits.RequestBytes {
			return nil, domain.Errorf(domain.LimitExceeded,
				"the file is too large for one call, which takes at most %d memories: use `roost memory import`", maxImport)
		}
		if problem != nil {
			u.report.Problems = append(u.report.Problems, strings.Split(problem.Error(), "\n")...)
		} else if err := s.addRow(ctx, u, row); err != nil {
			return nil, err
		}
		if len(u.report.Problems) >= imports.MaxProblems {
			break
		}
	}
	if u.rows == nil && u.report.Problems == nil {
		u.report.Problems = []string{in.Name + " holds no memories"}
	}
	u.report.Memories, u.report.FirstRows = len(u.rows), xslices.Map(u.rows[:min(len(u.rows), shownRows)], imports.Row.Shown)
	return u, AuthorizeChange(ctx, u.memories...)
}

// addRow adds a row to the batch, and what is wrong with it to the report.
func (s *Service) addRow(ctx context.Context, u *upload, row imports.Row) error {
	in := row.Memory
	if !domain.Covers(ctx, in.Person) {
		return domain.Errorf(domain.Forbidden, "%s: this key cannot act for another tenant", row.Place)
	}
	agent, err := u.agent(ctx, s.store, in.AgentID)
	if domain.CodeOf(err) == domain.NotFound {
		u.report.Problems = append(u.report.Problems, row.Errorf("%w", err).Error())
		return nil
	}
	if err != nil {
		return err
	}
	for _, problem := range u.add(agent.Audience(in.Person, in.Session), in) {
		u.report.Problems = append(u.report.Problems, row.Errorf("%s: %s", problem.Path, problem.Message).Error())
	}
	u.rows = append(u.rows, row)
	u.sources.Add(row)
	return nil
}

// source is that of the rows which name none.
func (u *upload) source() string { return cmp.Or(u.Source, u.Name) }
