package files

import (
	"context"
	"io"
	"strings"
	"unicode"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/fair"
)

const (
	maxName = 255
	// maxUnattached bounds the number of an end user's uploads that no message has yet.
	maxUnattached = 100
	// smallUpload is the size above which an upload counts as heavy work.
	smallUpload = 4 << 20
)

// Upload is a file as a caller sends it.
type Upload struct {
	Name string
	domain.Person
	// MediaType is what the caller says that it is.
	MediaType string
	// Size is negative if it is not known beforehand.
	Size    int64
	Content io.Reader
}

// Upload stores a caller's file.
func (s *Service) Upload(ctx context.Context, in Upload) (*domain.File, error) {
	caller, err := access.AuthorizeClient(ctx, domain.ScopeExecute)
	if err != nil {
		return nil, err
	}
	who, err := caller.ActingFor(in.Person)
	if err != nil {
		return nil, err
	}
	if err := checkUpload(in); err != nil {
		return nil, err
	}
	if in.Size > s.Limits.FileBytes {
		return nil, s.tooLarge()
	}
	if in.Size < 0 {
		in.Size = s.Limits.FileBytes
	}
	f := &domain.File{ID: domain.NewID(), UserID: caller.User.ID, Person: who, AgentIDs: caller.RestrictedTo, Name: in.Name, Size: in.Size}
	f.MediaType = in.MediaType
	err = s.Store.Tx(ctx, func(ctx context.Context) error {
		if err := s.checkQuota(ctx, caller, in.Size); err != nil {
			return err
		}
		return s.Store.BeginFile(ctx, f)
	})
	if err != nil {
		return nil, err
	}
	if in.Size > smallUpload {
		ctx = fair.WithClass(ctx, fair.Heavy)
	}
	return s.fill(ctx, f, in.Content)
}

func checkUpload(in Upload) error {
	var p domain.Problems
	p.Required("name", in.Name, maxName)
	if strings.ContainsFunc(in.Name, unicode.IsControl) || strings.ContainsAny(in.Name, `/\`) {
		p.Add("name", "must be a file's name alone, without a folder or control characters")
	}
	p.Person(in.Person)
	return p.Err()
}

func (s *Service) tooLarge() error {
	return domain.Errorf(domain.LimitExceeded, "a file may have at most %d bytes (ROOST_MAX_FILE_BYTES)", s.Limits.FileBytes)
}

// checkQuota keeps a client token from filling the store.
func (s *Service) checkQuota(ctx context.Context, caller *domain.Caller, size int64) error {
	if !caller.IsClient() {
		return nil
	}
	unattached, bytes, err := s.Store.Uploads(ctx, caller.User.ID, caller.Person)
	switch {
	case err != nil:
		return err
	case unattached >= maxUnattached:
		return domain.Errorf(domain.LimitExceeded, "an end user may have at most %d files that no message has yet: send or delete some", maxUnattached)
	case bytes+size > s.Limits.EndUserFileBytes:
		return domain.Errorf(domain.LimitExceeded,
			"an end user's files may have at most %d bytes in all: delete some, or their sessions (ROOST_MAX_END_USER_FILE_BYTES)", s.Limits.EndUserFileBytes)
	default:
		return nil
	}
}
