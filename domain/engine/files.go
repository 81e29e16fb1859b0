package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/retry"
	"github.com/roost-server/roost/domain/xslices"
)

// loadFiles makes the files of any new message ready for a prompt.
func (r *run) loadFiles(ctx context.Context) error {
	return retry.WhileUnavailable(ctx, func() error {
		branch, err := r.cp.Branch().LoadFiles(ctx, r.Store)
		r.cp.SetBranch(branch)
		return err
	})
}

// withMedia gives a request's images and native PDFs their bytes, which the branch does not hold.
func (r *run) withMedia(ctx context.Context, req domain.ModelRequest) (_ domain.ModelRequest, err error) {
	req.Messages = slices.Clone(req.Messages)
	for i := 0; i < len(req.Messages) && err == nil; i++ {
		err = r.loadMedia(ctx, &req.Messages[i])
	}
	return req, err
}

// loadMedia leaves out an image whose bytes are gone, and gives such a PDF as text. If that is because the file has just
// been erased, the run hears so before it sends anything.
func (r *run) loadMedia(ctx context.Context, m *domain.PromptMessage) (err error) {
	images := m.Images
	m.Images, m.Documents = nil, slices.Clone(m.Documents)
	for _, image := range images {
		if image.Data == nil {
			image.Data, err = r.fileBytes(ctx, image.FileID, image.Form, image.Size)
		}
		switch {
		case err != nil:
			return err
		case image.Data == nil:
			m.Text += "\n\n[An image is left out, since it is no longer stored.]"
		default:
			m.Images = append(m.Images, image)
		}
	}
	for i := 0; i < len(m.Documents) && err == nil; i++ {
		if d := &m.Documents[i]; d.Native {
			d.Data, err = r.fileBytes(ctx, d.FileID, domain.FileBytes, d.Size)
			d.Native = d.Data != nil
		}
	}
	return err
}

// fileBytes returns nil if they are gone.
func (r *run) fileBytes(ctx context.Context, id string, form domain.FileForm, size int64) (data []byte, _ error) {
	err := retry.WhileUnavailable(ctx, func() (err error) {
		data, err = r.Files.Bytes(ctx, id, form, size)
		return err
	})
	if domain.CodeOf(err) == domain.NotFound {
		return nil, nil
	}
	return data, err
}

// keeper returns the function that stores what a call answers with beside text. That runs in the call's goroutine.
func (e *Engine) keeper(x *domain.Execution, call *domain.ToolCall) func(context.Context, []domain.ReturnedFile) ([]domain.Attachment, error) {
	owner, log := domain.ToolFile(x, call, call.Name), e.Log.With(x.LogIDs()...)
	return func(ctx context.Context, returned []domain.ReturnedFile) (kept []domain.Attachment, _ error) {
		err := retry.WhileUnavailable(ctx, func() (err error) {
			kept, err = e.Files.SaveReturned(ctx, owner, returned)
			return err
		})
		if domain.CodeOf(err) == domain.Internal && ctx.Err() == nil {
			log.Error("a tool's file could not be stored", "error", err)
			return nil, errors.New("an internal error, which is in the server's log")
		}
		return kept, err
	}
}

// deleteFiles is for those of a result that a guardrail has blocked.
func (r *run) deleteFiles(ctx context.Context, attachments []domain.Attachment) error {
	if len(attachments) == 0 {
		return nil
	}
	ids := xslices.Map(attachments, func(a domain.Attachment) string { return a.FileID })
	return retry.WhileUnavailable(ctx, func() error { return r.Store.DeleteUnusedFiles(ctx, ids) })
}
