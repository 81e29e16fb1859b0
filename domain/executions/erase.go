package executions

import (
	"context"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/journal"
	"github.com/roost-server/roost/domain/xslices"
)

// eraseBatch bounds the executions that one transaction cancels and erases, and the sessions.
const eraseBatch = 200

// RenameSession sets a session's title.
func (s *Service) RenameSession(ctx context.Context, id, title string) (*domain.Session, error) {
	session, err := s.ownSession(ctx, domain.ScopeExecute, id)
	if err != nil {
		return nil, err
	}
	var p domain.Problems
	p.Required("title", title, maxName)
	if p != nil {
		return nil, p.Err()
	}
	session.Title, session.EndUserTitle = title, title
	return session, access.Audited(ctx, s.Store, "renameSession", id, func(ctx context.Context) error {
		return s.Store.RenameSession(ctx, id, title)
	})
}

// DeleteSession cancels a session's executions, and erases it with them and with what was remembered of it.
func (s *Service) DeleteSession(ctx context.Context, id string) error {
	session, err := s.ownSession(ctx, domain.ScopeExecute, id)
	if err != nil {
		return err
	}
	of := domain.Erasure{AgentID: session.AgentID, Person: session.Person, SessionID: id}
	return s.erase(ctx, of, func(ctx context.Context) error {
		if err := s.Store.ForgetSession(ctx, session.AgentID, session.Person, session.Name); err != nil {
			return err
		}
		return access.Audit(ctx, s.Store, "deleteSession", id, "agentId", session.AgentID)
	})
}

// erase works in batches under the agent's lock, which keeps new executions out of the last one.
func (s *Service) erase(ctx context.Context, of domain.Erasure, last func(context.Context) error) error {
	for done := false; !done; {
		var erased []string
		err := s.Store.Tx(ctx, func(ctx context.Context) error {
			agent, err := s.Store.LockAgentByID(ctx, of.AgentID, domain.Exclusive)
			if err != nil {
				return err
			}
			of.UserID = agent.UserID
			ids, err := s.Store.Erasable(ctx, of, eraseBatch)
			if err != nil {
				return err
			}
			erased, err = s.cancelAndDelete(ctx, of.UserID, ids)
			if err != nil || len(ids) == eraseBatch {
				return err
			}
			if sessions, err := s.Store.DeleteSessions(ctx, of, eraseBatch); err != nil || sessions == eraseBatch {
				return err
			}
			if err := s.EraseReplays(ctx, of.SessionID); err != nil { // A case may have outlasted its execution.
				return err
			}
			done = true
			return last(ctx)
		})
		if err != nil {
			return err
		}
		if err := s.eraseCopies(ctx, of.UserID, erased); err != nil {
			return err
		}
	}
	return nil
}

// cancelAndDelete erases executions and their kept messages. It returns their ids with those of their descendants.
func (s *Service) cancelAndDelete(ctx context.Context, userID string, ids []string) ([]string, error) {
	if err := journal.Cancel(ctx, contentless{s.Store}, ids, "it is being erased"); err != nil {
		return nil, err
	}
	below, err := s.Store.Descendants(ctx, ids)
	if err != nil {
		return nil, err
	}
	all := append(xslices.Map(below, idOf), ids...)
	if err := s.cancelQuestions(ctx, all); err != nil {
		return nil, err
	}
	if err := s.Store.DeleteExecutions(ctx, ids...); err != nil {
		return nil, err
	}
	if err := s.EraseReplays(ctx, all...); err != nil {
		return nil, err
	}
	return all, s.Store.ForgetLearned(ctx, userID, domain.Learned{TranscriptsOf: all})
}

// contentless is a journal that tells webhooks and triggers what became of an execution, but not what it held.
type contentless struct{ journal.Store }

func (j contentless) Append(ctx context.Context, entries ...journal.Entry) error {
	for _, entry := range entries {
		for i := range entry.Occurrences {
			entry.Occurrences[i].Erase()
		}
	}
	return j.Store.Append(ctx, entries...)
}
