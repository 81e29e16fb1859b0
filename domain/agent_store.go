package domain

import "context"

// AgentFilter selects some of a user's agents.
type AgentFilter struct {
	UserID string
	// IDs is nil for all.
	IDs []string
	// Workflows selects those instead.
	Workflows bool
	Status    AgentStatus
	State     AgentState
	AfterName string
	Limit     int
}

// LockMode says whether a lock admits other holders.
type LockMode bool

// Accepting and admitting executions share an agent's lock. Changing the agent takes it alone.
const (
	Shared    LockMode = false
	Exclusive LockMode = true
)

// AgentStore keeps agents. A ref is an id or a name.
type AgentStore interface {
	Transactor
	// Agent and LockAgent find one of the user's agents that the context Reaches, or return NotFound. Under a Shared lock,
	// the agent's versions are shared too, and must not be changed.
	Agent(ctx context.Context, userID, ref string) (*Agent, error)
	LockAgent(ctx context.Context, userID, ref string, mode LockMode) (*Agent, error)
	// AgentByID and LockAgentByID find any user's agent or workflow, or return NotFound. They check nothing, so the id
	// must not be one that a caller has supplied.
	AgentByID(ctx context.Context, id string) (*Agent, error)
	LockAgentByID(ctx context.Context, id string, mode LockMode) (*Agent, error)
	// WorkflowID returns NotFound if the user has no such workflow.
	WorkflowID(ctx context.Context, userID, ref string) (string, error)
	// SavePlan stores a workflow's Plan and Name. It returns false if the name is taken.
	SavePlan(ctx context.Context, workflow *Agent) (bool, error)
	AgentsByID(ctx context.Context, ids []string) ([]*Agent, error)
	Agents(ctx context.Context, filter AgentFilter) ([]*Agent, error)
	CountAgents(ctx context.Context, filter AgentFilter) (int, error)
	// CreateAgent returns the id of the one that has the name, which is another's if that was taken.
	CreateAgent(ctx context.Context, agent *Agent) (id string, created bool, err error)
	// SaveAgent also stores its News, and arranges for it to be tended when its upkeep is due.
	SaveAgent(ctx context.Context, agent *Agent) error
	// RepeatUpkeep makes each round due again at its Next, and returns the ids of those agents. It leaves out an agent that is
	// locked, or whose upkeep has been planned anew.
	RepeatUpkeep(ctx context.Context, rounds []UpkeepRound) ([]string, error)
	// DeleteAgent takes it out of view with all that is its own. What one batch does not erase is erased in the background.
	// It must have no unfinished execution.
	DeleteAgent(ctx context.Context, id string) error

	// AddVersion freezes the spec under the next number.
	AddVersion(ctx context.Context, agentID string, spec *AgentSpec) (int, error)
	// Version returns NotFound if there is none.
	Version(ctx context.Context, agentID string, version int) (*AgentSpec, error)
	// Versions come newest first.
	Versions(ctx context.Context, agentIDs []string) ([]*AgentVersion, error)

	// Link records the agents that one refers to, in place of those recorded before. Referrers describes those
	// that refer to one.
	Link(ctx context.Context, from string, to []string) error
	Referrers(ctx context.Context, id string) ([]string, error)

	Environment(ctx context.Context, agentID string) (*Environment, error)
	// Environments returns those of the agents that exist, by id.
	Environments(ctx context.Context, agentIDs []string) (map[string]*Environment, error)
	// Accounts is BudgetStore's.
	Accounts(ctx context.Context, userID string, who Person) ([]Account, error)
	// DailyBudgets returns those that the agents have, by id.
	DailyBudgets(ctx context.Context, agentIDs []string) (map[string]Money, error)
}

// ConnectionStore keeps connections.
type ConnectionStore interface {
	// LockConnections keeps others from changing any of the user's connections. It comes after an agent's lock.
	LockConnections(ctx context.Context, userID string) error
	// Connection returns NotFound if the user has none with this id, or the context does not reach its agent.
	Connection(ctx context.Context, userID, id string) (*Connection, error)
	// Connections returns the user's shared connections and those of the given agents, by name.
	Connections(ctx context.Context, userID string, agentIDs ...string) ([]*Connection, error)
	SaveConnection(ctx context.Context, c *Connection) error
	// RecordCheck stores LastChecked and CheckError, unless the connection has been changed meanwhile.
	RecordCheck(ctx context.Context, c *Connection) error
	// ConfirmChecks stores LastChecked of connections whose checks have ended as the ones before. It leaves out a connection
	// that is locked, or that has been changed or checked with another result meanwhile.
	ConfirmChecks(ctx context.Context, connections []*Connection) error
	// RecordCall stores how the latest model call went, likewise. A nil failure is a success.
	RecordCall(ctx context.Context, c *Connection, failure *FailedCall) error
	DeleteConnection(ctx context.Context, id string) error
}
