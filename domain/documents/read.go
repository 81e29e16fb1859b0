package documents

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/passages"
)

const (
	// maxAttempts is fewer than a job has, so that an edition fails and is not left READING.
	maxAttempts = 5
	// outageDelay lets the attempts outlast a short outage of the bucket.
	outageDelay = 10 * time.Second
	// readShare is the part of the progress that reading takes. The rest is for storing.
	readShare        = 0.7
	progressInterval = 500 * time.Millisecond
)

// Edition is the body of JobReadDocument.
type Edition struct {
	DocumentID string `json:"documentId"`
	Number     int    `json:"number"`
}

// errOutdated ends the work on an edition that has been replaced, deleted or read by another node.
var errOutdated = errors.New("the edition is no longer the one to read")

// Read does JobReadDocument. It changes no passage until its last transaction, so it can be broken off at any point.
func (s *Service) Read(ctx context.Context, e Edition) error {
	err := s.attempt(ctx, e)
	switch {
	case errors.Is(err, errOutdated):
		return nil
	case domain.CodeOf(err) == domain.Unavailable:
		return domain.RunAgain{After: outageDelay}
	default:
		return err
	}
}

func (s *Service) attempt(ctx context.Context, e Edition) error {
	d, err := s.toRead(ctx, e)
	if err != nil {
		return err
	}
	if d.Attempts >= maxAttempts {
		return s.fail(ctx, d, fmt.Sprintf("its reading broke off %d times, for a cause that is in the server's log", d.Attempts))
	}
	leave, err := s.reading.enter(owner{d.UserID, d.Tenant}, d.UpdatedAt)
	if err != nil {
		return err
	}
	defer leave()
	ctx = owner{d.UserID, d.Tenant}.heavy(ctx)
	d.Attempts++
	outline, err := s.readOutline(ctx, d)
	if err != nil {
		return err
	}
	if outline.Problem != "" {
		return s.fail(ctx, d, outline.Problem)
	}
	return s.publish(ctx, d, outline)
}

// toRead returns the document if this edition is still to be read.
func (s *Service) toRead(ctx context.Context, e Edition) (*domain.SourceDocument, error) {
	d, err := s.Store.DocumentByID(ctx, e.DocumentID)
	if err == nil && (d == nil || d.Edition != e.Number || d.Status != domain.DocumentReading) {
		return nil, errOutdated
	}
	return d, err
}

func (s *Service) readOutline(ctx context.Context, d *domain.SourceDocument) (none domain.Outline, _ error) {
	if err := s.saveProgress(ctx, d, 0); err != nil {
		return none, err
	}
	found, err := s.Store.Files(ctx, []string{d.FileID})
	if err != nil {
		return none, err
	}
	f := found[d.FileID]
	if f == nil { // A file is erased only once its document has let go of it.
		return none, errOutdated
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	open := func(form domain.FileForm) *io.SectionReader { return s.Store.OpenFile(ctx, f, form) }
	savedAt := time.Now()
	outline, err := s.Outline(ctx, f, open, func(share float64) {
		if time.Since(savedAt) < progressInterval {
			return
		}
		savedAt = time.Now()
		if err := s.saveProgress(ctx, d, readShare*share); err != nil {
			stop(err)
		}
	})
	if domain.CodeOf(err) == domain.NotFound {
		return none, errOutdated
	}
	return outline, err
}

func (s *Service) saveProgress(ctx context.Context, d *domain.SourceDocument, progress float64) error {
	d.Progress = progress
	current, err := s.Store.SaveProgress(ctx, d)
	if err == nil && !current {
		return errOutdated
	}
	return err
}

func (s *Service) publish(ctx context.Context, d *domain.SourceDocument, outline domain.Outline) error {
	all := passages.Split(outline.Blocks)
	if len(all) == 0 {
		return s.fail(ctx, d, "it is empty, or has no text")
	}
	if err := s.saveProgress(ctx, d, readShare); err != nil {
		return err
	}
	ready := *d
	ready.Status, ready.ReadyFileID, ready.Warning = domain.DocumentReady, d.FileID, outline.Warning
	err := s.Memory.ReplacePassages(ctx, d, all, func(ctx context.Context) error { return s.settle(ctx, &ready) })
	switch domain.CodeOf(err) {
	case domain.LimitExceeded, domain.InvalidInput:
		return s.fail(ctx, d, err.Error())
	case domain.NotFound: // The agent has been deleted.
		return errOutdated
	default:
		return err
	}
}

// fail leaves the passages of any earlier edition as they are.
func (s *Service) fail(ctx context.Context, d *domain.SourceDocument, cause string) error {
	d.Status, d.Error = domain.DocumentFailed, "the file cannot be read: "+cause
	return s.Store.Tx(ctx, func(ctx context.Context) error {
		if err := s.Store.LockPool(ctx, d.PoolID); err != nil {
			return err
		}
		return s.settle(ctx, d)
	})
}

// settle stores how an edition has ended, unless a later one has come. It needs the pool's lock.
func (s *Service) settle(ctx context.Context, d *domain.SourceDocument) error {
	if _, err := s.toRead(ctx, Edition{d.ID, d.Edition}); err != nil {
		return err
	}
	d.Progress, d.UpdatedAt = 1, domain.Now()
	return s.Store.SaveDocument(ctx, d)
}
