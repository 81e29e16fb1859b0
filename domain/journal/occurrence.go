package journal

import (
	"strings"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/rawjson"
)

func (c *Checkpoint) occurFinished() {
	e := &c.execution
	c.occur("execution."+strings.ToLower(string(e.Status)), map[string]any{
		"status": e.Status, "stopReason": e.StopReason(), "text": e.Answer.Text, "data": e.Data, "error": e.Error, "metadata": e.Metadata,
	})
}

// occur notes something that webhooks and triggers may listen for, and adds which execution it is about.
func (c *Checkpoint) occur(kind string, data map[string]any) {
	e := &c.execution
	if e.Replay != nil {
		return
	}
	owner := "agentId"
	if e.IsWorkflow {
		owner = "workflowId"
	}
	about := map[string]string{"executionId": e.ID, owner: e.AgentID, "tenant": e.Tenant, "endUser": e.EndUser, "parentId": e.ParentID()}
	for name, value := range about {
		if value != "" {
			data[name] = value
		}
	}
	c.pending.Occurrences = append(c.pending.Occurrences, domain.Occurrence{
		ID: domain.NewID(), Type: kind, Timestamp: domain.Now(), Data: rawjson.Encode(data),
		UserID: e.UserID, AgentID: e.AgentID, Person: e.Person, Private: e.Private, Hops: e.Hops,
	})
}
