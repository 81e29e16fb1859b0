package mcp

import (
	"cmp"
	"context"
	"fmt"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/roost-server/roost/domain"
)

// maxPages stops a server whose cursors go round in a circle.
const maxPages = 100

// toolList is what a server offered at one time.
type toolList struct {
	tools   []domain.RemoteTool
	at      time.Time
	changes int64
}

// tools returns a fresh list, or else the last one: a server that is away for a moment should not cost an agent its tools.
func (s *server) tools(ctx context.Context) ([]domain.RemoteTool, error) {
	listing, last := s.refresh()
	if last != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, listing.began.Add(s.limits.patience))
		defer cancel()
	}
	list, err := listing.wait(ctx)
	if list = cmp.Or(list, last); list == nil {
		return nil, err
	}
	return list.tools, nil
}

// refresh returns the latest listing, which it begins if one is due, and the last list that came.
func (s *server) refresh() (*attempt[*toolList], *toolList) {
	stale := func(l *toolList) bool { return l.changes != s.changes.Load() || time.Since(l.at) >= s.limits.fresh }
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.listing.due(s.limits.retry, stale) {
		next := newAttempt[*toolList]()
		s.listing = next
		s.work.Go(func() { next.finish(s.list()) })
	}
	return s.listing, s.lastList
}

func (s *server) list() (*toolList, error) {
	ctx, cancel := context.WithTimeoutCause(s.life, s.limits.connect, errSilent)
	defer cancel()
	var list toolList
	err := s.send(ctx, func(ctx context.Context, session *sdk.ClientSession) (err error) {
		list.at, list.changes = time.Now(), s.changes.Load() // first, so that a change meanwhile is not missed
		list.tools, err = s.readPages(ctx, session)
		return err
	})
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastList = &list
	return &list, nil
}

func (s *server) readPages(ctx context.Context, session *sdk.ClientSession) (tools []domain.RemoteTool, err error) {
	var cursor string
	var size int64
	seen := map[string]bool{"": true}
	for range maxPages {
		page, err := session.ListTools(ctx, &sdk.ListToolsParams{Cursor: cursor})
		if err != nil {
			return nil, err
		}
		if size += int64(len(domain.ToJSON(page.Tools))); size > s.maxBytes {
			return nil, fmt.Errorf("its list of tools is over the limit of %d bytes", s.maxBytes)
		}
		for _, tool := range page.Tools {
			if !seen[tool.Name] {
				seen[tool.Name] = true
				tools = append(tools, s.toTool(tool))
			}
		}
		if cursor = page.NextCursor; cursor == "" {
			return tools, nil
		}
	}
	return nil, fmt.Errorf("its list of tools has more than %d pages", maxPages)
}

func (s *server) toTool(tool *sdk.Tool) domain.RemoteTool {
	return domain.RemoteTool{
		Name:        tool.Name,
		Description: domain.CleanText(s.secrets.Redact(cmp.Or(tool.Description, tool.Title))),
		Parameters:  objectSchema(s.secrets.Redact(string(domain.ToJSON(tool.InputSchema)))),
		ReadOnly:    tool.Annotations != nil && tool.Annotations.ReadOnlyHint,
	}
}

// uncached turns off the SDK's own cache of lists, from which a dead server would pass a check.
func uncached(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		result, err := next(ctx, method, req)
		if list, ok := result.(*sdk.ListToolsResult); ok && list != nil {
			list.TTLMs = 0
		}
		return result, err
	}
}
