package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/jq"
	"github.com/roost-server/roost/domain/longtext"
	"github.com/roost-server/roost/domain/modelcall"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/safetext"
	"github.com/roost-server/roost/domain/tools"
	"github.com/roost-server/roost/domain/window"
	"github.com/roost-server/roost/domain/workmem"
	"github.com/roost-server/roost/domain/xslices"
)

// needsFileTools reports whether a model is shown only the start of something, and can call a tool for the rest. That stays so
// until a summary changes the prompt's beginning anyway.
func (r *run) needsFileTools(o *modelcall.Option, frame window.Frame, p window.Prompt) bool {
	if len(r.offered) == 0 && !o.Has(domain.CanUseTools) || r.base.Settings.ToolChoice == "none" || r.execution().Planning != nil {
		return false
	}
	return r.cp.Branch().KeepsFiles() || frame.CutsForRereading(p)
}

// fileTools are those whose names the agent has not taken.
func (r *run) fileTools() []domain.Tool {
	return xslices.Filter(tools.FileTools, func(t domain.Tool) bool {
		return !slices.ContainsFunc(r.offer.Tools, func(own domain.ToolSpec) bool { return own.Name == t.Name })
	})
}

// toolsFor returns the tools among which a request is looked up. A file tool is there whether or not it was offered, which
// a node that takes over a withheld answer cannot tell. It reaches only what the model has been shown.
func (r *run) toolsFor(name string) []domain.Tool {
	if builtIn := r.fileTools(); slices.ContainsFunc(builtIn, func(t domain.Tool) bool { return t.Name == name }) {
		return builtIn
	}
	return r.offered
}

// fileRequest is a call of a file tool.
type fileRequest struct {
	File, Pattern, Filter string
	// JSON Schema's integers may be as large as a model likes.
	Offset, Length float64

	tool      string
	execution *domain.Execution
	// result is set if File names a result, and inBranch if it names a file that the branch has after its summary.
	result   *conversation.ToolResult
	inBranch bool
}

// fileReader is the ReadFile of a tools.Batch.
func (r *run) fileReader(call *domain.ToolCall) tools.Sender {
	req := fileRequest{tool: call.Name, execution: r.execution()}
	_ = json.Unmarshal(call.Arguments, &req) // they have passed the schema
	req.result, req.inBranch = r.cp.Branch().Result(req.File), r.cp.Branch().HasFile(req.File)
	log := r.log()
	return func(ctx context.Context, _ *domain.Environment, call tools.Call) domain.ToolResult {
		ctx, cancel := context.WithTimeout(ctx, call.Tool.Timeout())
		defer cancel()
		var value domain.JSON
		text, sourceID, err := r.openText(ctx, req)
		if err == nil {
			value, err = r.readText(ctx, req, text)
		}
		result := domain.ToolResult{Status: domain.ToolSucceeded, Value: value}
		if known, ok := errors.AsType[*domain.Error](err); ok {
			result = domain.ToolError(domain.ToolFailed, known.Message)
		} else if err != nil {
			log.Warn("a file tool failed", "error", err)
			result = domain.ToolError(domain.ToolFailed, "The file cannot be read at the moment.")
		}
		result.SourceID = sourceID // Even an error may quote the file.
		return result
	}
}

// openText also returns the id of the file or the message with which anything that is read must be erased.
func (r *run) openText(ctx context.Context, req fileRequest) (_ *io.SectionReader, sourceID string, _ error) {
	if req.result != nil {
		return io.NewSectionReader(strings.NewReader(req.result.Text), 0, int64(len(req.result.Text))), req.result.SourceID, nil
	}
	file, err := r.findFile(ctx, req)
	if err != nil {
		return nil, "", err
	}
	if file.TextSize == 0 {
		return nil, "", domain.Errorf(domain.InvalidInput, "the file cannot be read: %s", cmp.Or(file.Problem, "it has no text"))
	}
	return r.Store.OpenFile(ctx, file, domain.FileText), file.ID, nil
}

// findFile fails with NotFound unless a message of the execution's branch has the file.
func (r *run) findFile(ctx context.Context, req fileRequest) (*domain.File, error) {
	noFile := domain.NoSuchFile(safetext.Shorten(req.File, 100))
	files, err := r.Store.Files(ctx, []string{req.File})
	if files[req.File] == nil {
		return nil, cmp.Or(err, noFile)
	}
	if !req.inBranch {
		has, err := conversation.HasFileBehindSummary(ctx, r.Store, req.execution, req.File)
		if !has {
			return nil, cmp.Or(err, noFile)
		}
	}
	return files[req.File], nil
}

func (r *run) readText(ctx context.Context, req fileRequest, text *io.SectionReader) (domain.JSON, error) {
	const headingBytes = 100
	offset := int64(min(req.Offset, float64(text.Size()+1)))
	switch req.tool {
	case domain.ReadFileTool:
		most := max(r.Limits.ToolResultBytes-headingBytes, r.pageBytes())
		page, err := longtext.Page(text, offset, cmp.Or(int(min(req.Length, float64(most))), r.pageBytes()))
		return rawjson.Encode(page), err
	case domain.SearchFileTool:
		matches, err := longtext.Search(ctx, text, req.Pattern, offset, r.pageBytes())
		return rawjson.Encode(matches), err
	}
	if text.Size() > jq.MaxInput {
		return nil, domain.Errorf(domain.LimitExceeded, "the text has %d bytes, and jq takes at most %d: search it instead", text.Size(), jq.MaxInput)
	}
	ctx, release := workmem.KeepInput(ctx)
	defer release()
	input, err := workmem.ReadAll(ctx, text, text.Size())
	if err != nil {
		return nil, err
	}
	output, err := jq.RunOnText(ctx, req.Filter, input)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), domain.Errorf(domain.InvalidInput, "%v", err))
	}
	return domain.ToolSuccess(output, r.Limits.ToolResultBytes).Value, nil
}
