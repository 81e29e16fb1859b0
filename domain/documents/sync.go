package documents

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/cron"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/xslices"
)

// maxFailuresInARow is where a site is taken to be down, and is left alone until the next sync.
const maxFailuresInARow = 10

// Round is the body of JobSyncWebSource.
type Round struct {
	WebSourceID string `json:"webSourceId"`
	Number      int    `json:"number"`
}

// Sync does JobSyncWebSource. One that is broken off begins again, and passes over the pages that it has stored.
func (s *Service) Sync(ctx context.Context, r Round) error {
	w, err := s.toSync(ctx, r)
	if err == nil && w.Syncing() {
		err = s.syncNow(owner{w.UserID, w.Tenant}.heavy(ctx), w)
	}
	if errors.Is(err, errOutdated) {
		return nil
	}
	if err != nil {
		return err
	}
	return domain.RunAgain{After: max(time.Until(w.NextSyncAt), 0)}
}

// toSync returns the web source if this round is still its latest.
func (s *Service) toSync(ctx context.Context, r Round) (*domain.WebSource, error) {
	w, err := s.Store.WebSourceByID(ctx, r.WebSourceID)
	if err == nil && (w == nil || w.Round != r.Number) {
		return nil, errOutdated
	}
	return w, err
}

// whileCurrent runs fn under the pool's lock, unless the web source has been changed or deleted.
func (s *Service) whileCurrent(ctx context.Context, w *domain.WebSource, fn func(context.Context) error) error {
	return s.Store.Tx(ctx, func(ctx context.Context) error {
		if err := s.Store.LockPool(ctx, w.PoolID); err != nil {
			return err
		}
		if _, err := s.toSync(ctx, Round{w.ID, w.Round}); err != nil {
			return err
		}
		return fn(ctx)
	})
}

// webSync is one run over a site.
type webSync struct {
	*Service
	source *domain.WebSource
	site   *site
	stored map[string]*domain.SourceDocument
	// kept has the pages that are not known to be gone. It is nil if that cannot be told of any.
	kept     map[string]bool
	problems []error
}

func (s *Service) syncNow(ctx context.Context, w *domain.WebSource) error {
	leave, err := s.syncing.enter(owner{w.UserID, w.Tenant}, w.NextSyncAt)
	if err != nil {
		return err
	}
	defer leave()
	schedule, err := cron.Parse(w.Schedule, time.UTC)
	if err != nil {
		return err
	}
	stored, err := s.pagesOf(ctx, w)
	if err != nil {
		return err
	}
	run := &webSync{Service: s, source: w, site: newSite(w, s.Fetch)}
	run.stored = xslices.IndexBy(stored, func(d *domain.SourceDocument) string { return d.Source })
	if err := run.visitAll(ctx); err != nil {
		return err
	}
	w.SyncedAt, w.NextSyncAt, w.Error = new(domain.Now()), schedule.Next(domain.Now()), run.report()
	err = s.whileCurrent(ctx, w, func(ctx context.Context) error {
		if run.kept != nil {
			if err := s.deletePages(ctx, w, run.kept); err != nil {
				return err
			}
		}
		return s.Store.SaveWebSource(ctx, w)
	})
	if err != nil {
		return err
	}
	return s.Store.EraseCopies(ctx, w.UserID)
}

// visitAll notes what is wrong with the site as problems, and returns only Roost's own failures.
func (run *webSync) visitAll(ctx context.Context) error {
	addresses, err := run.site.list(ctx)
	run.problems = run.site.skipped
	if err != nil {
		run.giveUp(err)
		return context.Cause(ctx)
	}
	kept, answered, failures := map[string]bool{}, false, 0
	for _, address := range addresses {
		page, err := run.site.page(ctx, address)
		kept[address] = !errors.Is(err, errGone)
		if err == nil {
			answered, failures = true, 0
			if err := run.store(ctx, address, page); err != nil {
				return err
			}
			continue
		}
		if kept[address] {
			failures++
		}
		if failures == maxFailuresInARow || errors.Is(err, errTooManyBytes) || ctx.Err() != nil {
			run.giveUp(fmt.Errorf("%s: %w", address, err))
			return context.Cause(ctx)
		}
		run.problems = append(run.problems, fmt.Errorf("%s: %w", address, err))
	}
	if run.source.IsSitemap && !answered {
		run.giveUp(errors.New("none of the sitemap's pages could be fetched"))
		return nil
	}
	run.kept = kept
	return nil
}

func (run *webSync) giveUp(cause error) {
	run.problems = slices.Insert(run.problems, 0, fmt.Errorf("the sync stopped, and deleted nothing: %w", cause))
}

// store makes a page a new edition, unless it is the latest already.
func (run *webSync) store(ctx context.Context, address string, page domain.WebPage) error {
	w := run.source
	in := domain.DocumentInput{
		Source: address, Person: w.Person, Metadata: w.Metadata, SyncedFrom: w.URL,
		Checksum: fmt.Sprintf("%x", sha256.Sum256(slices.Concat(page.Body, w.Metadata))),
	}
	if d := run.stored[address]; d != nil && d.Checksum == in.Checksum && d.Status != domain.DocumentFailed {
		return nil
	}
	if p := in.Check(); p != nil {
		run.problems = append(run.problems, fmt.Errorf("%s: %w", address, p.Err()))
		return nil
	}
	f := domain.File{UserID: w.UserID, Person: w.Person, AgentIDs: []string{w.AgentID}, Name: fileName(page)}
	f.MediaType = page.ContentType
	saved, err := run.Files.Save(ctx, f, bytes.NewReader(page.Body))
	if err == nil {
		in.FileID = saved.ID
		err = run.addPage(ctx, in)
	}
	if code := domain.CodeOf(err); code == domain.Conflict || code == domain.LimitExceeded {
		run.problems = append(run.problems, fmt.Errorf("%s: %w", address, err))
		return nil
	}
	return err
}

func (run *webSync) addPage(ctx context.Context, in domain.DocumentInput) error {
	w := run.source
	err := run.whileCurrent(ctx, w, func(ctx context.Context) error {
		_, err := run.addEdition(ctx, &domain.SourceDocument{UserID: w.UserID, AgentID: w.AgentID, PoolID: w.PoolID}, in)
		return err
	})
	if err != nil {
		_ = run.Store.DeleteUnusedFiles(ctx, []string{in.FileID}) // If this fails, it is collected later.
	}
	return err
}

// report lists as many problems as a person will read.
func (run *webSync) report() string {
	const mostShown, mostBytes = 10, 700
	shown := xslices.Map(run.problems[:min(len(run.problems), mostShown)], func(problem error) error {
		return errors.New(safetext.Shorten(safetext.Clean(problem.Error()), mostBytes))
	})
	if len(run.problems) > mostShown {
		shown = append(shown, fmt.Errorf("and %d more", len(run.problems)-mostShown))
	}
	if len(shown) == 0 {
		return ""
	}
	return errors.Join(shown...).Error()
}
