package wire

import (
	"context"
	"iter"
	"regexp"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/safehttp"
)

// Emit passes on a piece of an answer.
type Emit func(text, reasoning string)

// Stream makes the iterator of domain.Provider out of a plain function. If the consumer stops, call's context ends.
// Every adapter's answer leaves through here, without the target's secrets.
func (c *Client) Stream(ctx context.Context, req domain.ModelRequest, call func(context.Context, Emit) (*domain.Reply, error)) iter.Seq2[domain.Chunk, error] {
	return func(yield func(domain.Chunk, error) bool) {
		if err := checkChoice(req); err != nil {
			yield(domain.Chunk{}, err)
			return
		}
		callCtx, cancel := context.WithCancel(ctx)
		defer cancel()
		wanted := true
		emit := func(text, reasoning string) {
			if wanted && (text != "" || reasoning != "") && !yield(domain.Chunk{Text: text, Reasoning: reasoning}, nil) {
				wanted = false
				cancel()
			}
		}
		secrets := safehttp.NewRedactor(domain.Filter(safehttp.SecretsOf(c.Target), distinctive)...)
		texts, thoughts := secrets.Stream(), secrets.Stream()
		reply, err := call(callCtx, func(text, reasoning string) { emit(texts.Write(text), thoughts.Write(reasoning)) })
		emit(texts.Flush(), thoughts.Flush())
		switch {
		case !wanted:
		case err != nil:
			yield(domain.Chunk{}, c.Present(ctx, err))
		default:
			yield(domain.Chunk{Reply: settle(redactReply(reply, secrets))}, nil)
		}
	}
}

var placeholder = regexp.MustCompile(`^(.{0,7}|[A-Za-z-]{8,12})$`)

// distinctive is false for what local servers are given in place of a key, such as "none" or "lm-studio". To remove
// that would spoil answers that merely use the word.
func distinctive(secret string) bool { return !placeholder.MatchString(secret) }

func redactReply(reply *domain.Reply, secrets *safehttp.Redactor) *domain.Reply {
	reply.FinishReason = secrets.Redact(reply.FinishReason)
	for i, r := range reply.ToolRequests {
		reply.ToolRequests[i] = domain.ToolRequest{ID: secrets.Redact(r.ID), Name: secrets.Redact(r.Name), Arguments: secrets.Redact(r.Arguments)}
	}
	// It is signed, so it cannot be edited. The conversation goes on without it, as after a change of provider.
	if reply.Native != nil && secrets.Redact(string(reply.Native.Data)) != string(reply.Native.Data) {
		reply.Native = nil
	}
	return reply
}
