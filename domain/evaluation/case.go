package evaluation

import (
	"context"
	"crypto/sha256"
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/conversation"
	"github.com/roost-server/roost/domain/executions"
	"github.com/roost-server/roost/domain/expect"
	"github.com/roost-server/roost/domain/rawjson"
	"github.com/roost-server/roost/domain/xslices"
)

const maxCaseName = 200

func caseName(in domain.CaseInput) string { return in.Name }

// CheckCase returns what is wrong with a case by itself.
func (s *Service) CheckCase(in domain.CaseInput) (p domain.Problems) {
	p.Required("name", in.Name, maxCaseName)
	p.Text("message", in.Message, s.Limits.MessageBytes)
	p.Text("rubric", in.Rubric, maxComment)
	p.Person(in.Person)
	p.ReadContext(in.Context, domain.MaxContextBytes)
	hasInput := strings.TrimSpace(in.Message) != "" || !rawjson.IsNull(in.Data)
	switch {
	case in.FromExecution == "" && !hasInput:
		p.Add("message", "is needed, unless there is data or fromExecution")
	case in.FromExecution != "" && (hasInput || in.Person != domain.Person{} || !rawjson.IsNull(in.Context)):
		p.Add("fromExecution", "gives the message, the data, the person and the context, so leave those out")
	}
	if size := len(in.Message) + len(in.Data) + len(in.Results) + len(in.Expect); size > s.Limits.MessageBytes {
		p.Add("", "has %d bytes of input, results and expectations, and may have at most %d", size, s.Limits.MessageBytes)
		return p
	}
	p.Nest("results", domain.Decode(in.Results, new(map[string]domain.JSON)))
	_, unreadable := expect.Read(in.Expect)
	p.Nest("expect", unreadable)
	return append(p, executions.CheckToolNames("approve", in.Approve)...)
}

// newCase takes an input that has passed CheckCase.
func newCase(in domain.CaseInput) *domain.Case {
	in.Data, in.Expect = rawjson.Compact(in.Data), rawjson.Compact(in.Expect)
	in.Results = rawjson.Compact(rawjson.Clean(in.Results))
	in.Context = new(domain.Problems).ReadContext(in.Context, domain.MaxContextBytes)
	sum := sha256.Sum256(rawjson.Encode(in))
	return &domain.Case{ID: domain.NewID(), Name: in.Name, Person: in.Person, CaseSpec: in.CaseSpec, Digest: sum[:], CreatedAt: domain.Now()}
}

// recordCases gives the new cases that name an execution their copy of it. One that replaces a case of the same execution
// takes that one's copy, so that its expectations can be changed when the execution is long gone.
func (s *Service) recordCases(ctx context.Context, added []*domain.Case, retiredIDs []string) error {
	added = xslices.Filter(added, func(c *domain.Case) bool { return c.FromExecution != "" })
	if len(added) == 0 {
		return nil
	}
	retired, err := s.Store.CasesByID(ctx, retiredIDs)
	if err != nil {
		return err
	}
	sources, err := s.Executions.ByID(ctx, xslices.Map(added, func(c *domain.Case) string { return c.FromExecution }))
	if err != nil {
		return err
	}
	agentIDs := xslices.Map(retired, func(c *domain.Case) string { return c.AgentID })
	for _, e := range sources {
		agentIDs = append(agentIDs, e.AgentID)
	}
	if _, err := s.lockAgents(ctx, agentIDs...); err != nil {
		return err
	}
	retired, err = s.Store.HoldCases(ctx, retiredIDs) // One may have been erased while the locks were waited for.
	if err != nil {
		return err
	}
	earlier := xslices.IndexBy(retired, func(c *domain.Case) string { return c.FromExecution })
	for _, c := range added {
		if old := earlier[c.FromExecution]; old != nil {
			err = s.recordAsBefore(ctx, c, old)
		} else {
			err = s.recordExecution(ctx, c, sources[c.FromExecution])
		}
		if err != nil {
			return err
		}
		c.Message, c.Data, c.Context = c.Recording.Message, c.Recording.Data, c.Recording.Options.Context
	}
	return nil
}

func (s *Service) recordExecution(ctx context.Context, c *domain.Case, e *domain.Execution) error {
	switch {
	case e == nil:
		return domain.Errorf(domain.NotFound, "case %q: there is no execution %q", c.Name, c.FromExecution)
	case e.IsWorkflow:
		return domain.Errorf(domain.InvalidInput, "case %q: execution %s is a workflow's run, and experiments are for agents", c.Name, e.ID)
	}
	recording, err := s.Executions.RecordInto(ctx, e, c.ID)
	if err != nil {
		return err
	}
	c.Person, c.AgentID, c.Sources, c.Recording = e.Person, e.AgentID, e.Sources(), recording
	below, err := s.Executions.Descendants(ctx, []*domain.Execution{e})
	callsByTurn := xslices.GroupBy(recording.Calls, func(call domain.RecordedCall) int64 { return call.At.Turn })
	for _, child := range below[e.ID] {
		if callsByTurn[child.Number] != nil { // The case has a copy of its turn.
			c.Sources = append(c.Sources, child.ID, child.AgentID)
		}
	}
	return err
}

func (s *Service) recordAsBefore(ctx context.Context, c, old *domain.Case) error {
	c.Person, c.AgentID, c.Sources, c.Recording = old.Person, old.AgentID, old.Sources, old.Recording.In(c.ID)
	outlines, err := s.Store.Outlines(ctx, []string{old.ID})
	if err != nil {
		return err
	}
	return s.Store.CopyTurns(ctx, old.ID, c.ID, xslices.Map(outlines[old.ID], func(turn conversation.Turn) conversation.TurnCopy {
		return conversation.TurnCopy{ID: domain.NewID(), Number: turn.Number}
	}))
}
