package domain

import (
	"context"
	"time"
)

// MemoryChunk is a piece of a memory that is small enough to rank and embed.
type MemoryChunk struct {
	Text string `json:"text"`
	// Terms says how often each occurs.
	Terms  map[string]int `json:"terms"`
	Length int            `json:"length"`
	// Language is the code of the one that the text seems to be in.
	Language string `json:"language"`
}

// IndexedMemory is a memory with all that is derived from its text.
type IndexedMemory struct {
	*Memory
	// Digest is equal for contents that differ only in case and spacing.
	Digest string
	Chunks []MemoryChunk
}

// MemorySelection selects memories of one user that have not expired, in the order stored.
type MemorySelection struct {
	MemoryFilter
	UserID string
	// Agent, if set, keeps to the scopes that it is in, whatever the end user and session.
	Agent *MemoryAudience
	// ID and PoolID, if empty, match all.
	ID     string
	PoolID string
	Now    time.Time
	After  int64
	Limit  int
}

// MemoryStore keeps memories. Whatever changes one needs a transaction that has locked its pool. Locks are taken in
// this order: agent, source, pools.
type MemoryStore interface {
	Transactor
	// LockPools locks the pools, and creates those that are missing.
	LockPools(ctx context.Context, pools []MemoryPool) error
	// LockPool locks a pool if it exists.
	LockPool(ctx context.Context, id string) error
	// LockSource returns the pools, of the audience's agent and end user, that hold memories or a document of the source.
	LockSource(ctx context.Context, audience MemoryAudience, source string) ([]MemoryPool, error)

	Memories(ctx context.Context, selection MemorySelection) ([]*Memory, error)
	CountMemories(ctx context.Context, selection MemorySelection) (int, error)
	// MemorySources returns those in the scopes that the agent is in, by name and person, for all whom its Person covers.
	MemorySources(ctx context.Context, agent MemoryAudience, after MemorySource, now time.Time, limit int) ([]*MemorySource, error)
	CountMemorySources(ctx context.Context, agent MemoryAudience, now time.Time) (int, error)
	// MemoryKeys returns the keys of a pool's current memories, the latest first.
	MemoryKeys(ctx context.Context, poolID string, now time.Time, limit int) ([]string, error)
	// Twins returns, by each memory's id, the one in its pool that has its external id. With sameContent, a current
	// one with its digest counts too, provided that it has the memory's key, if any.
	Twins(ctx context.Context, memories []IndexedMemory, sameContent bool) (map[string]*Memory, error)
	// AddMemories stores them in order, and sets their numbers. Each current one supersedes what had its key.
	AddMemories(ctx context.Context, memories []IndexedMemory) error
	// SaveMemories stores edits. A memory's chunks, unless nil, replace the old ones and their vectors.
	SaveMemories(ctx context.Context, memories ...IndexedMemory) error
	// MemoriesOfTurns returns, in the order stored, the memories that came from the messages of the turns with these ids.
	MemoriesOfTurns(ctx context.Context, turnIDs []string) ([]*Memory, error)
	// MemoriesOfKeys returns all that have the pool and the key of one of these memories, superseded or not.
	MemoriesOfKeys(ctx context.Context, memories []*Memory) ([]*Memory, error)
	// SaveStanding stores whether each is superseded and abandoned. Its chunks take the place of any that it had.
	SaveStanding(ctx context.Context, memories []IndexedMemory) error
	// DeleteMemories, DeleteSource and ForgetMemories take memories out of view at once. Of very many, they leave the rows
	// to PruneMemories.
	DeleteMemories(ctx context.Context, ids ...string) error
	// DeleteSource erases any document of the source too, and returns how many memories it deleted.
	DeleteSource(ctx context.Context, poolIDs []string, source string) (int, error)
	// DeleteDocumentsOfSource goes with erasing all of a source. It leaves the passages to its caller.
	DeleteDocumentsOfSource(ctx context.Context, poolIDs []string, source string) error
	// KeepPassages takes the passages of a document's new edition. It gives those that are stored their new places and
	// metadata, and deletes the source's other passages, or with wholeSource all its other memories.
	KeepPassages(ctx context.Context, passages []*Memory, wholeSource bool) error
	// Evict brings a pool down to its cap.
	Evict(ctx context.Context, poolID string, limit MemoryCap) error

	// The rest take their own locks, in the context's transaction if there is one.

	// PruneMemories erases some of what has expired, and reports whether there may be more.
	PruneMemories(ctx context.Context, now time.Time) (bool, error)
	// ForgetMemories erases those of all whom a person covers, which must not be everyone.
	ForgetMemories(ctx context.Context, userID string, of Person) error
	// ForgetSession erases a session's SESSION memories and its transcript. What was learned from it stays.
	ForgetSession(ctx context.Context, agentID string, who Person, name string) error

	// EraseCopies takes the text of the user's erased and rewritten memories out of histories, events and tool calls.
	// It must be called outside any transaction. What a caller leaves undone is done within a minute.
	EraseCopies(ctx context.Context, userID string) error
	// EraseLateCopies is EraseCopies for those of these memories that are gone or rewritten, whose text may have been
	// committed after their erasure had looked for it. It reports whether there were any.
	EraseLateCopies(ctx context.Context, userID string, shown []ShownMemory) (bool, error)
}

// EmbeddingTask is a chunk that needs a vector.
type EmbeddingTask struct {
	ID int64
	// Person is whose memory it is.
	Person
	// Text begins with the memory's heading, if it has one.
	Text     string
	Speaker  string
	Failures int
}

// EmbeddingResult is what became of a task: a vector, a time to try again, or neither for a text that stays without.
type EmbeddingResult struct {
	ID      int64
	Vector  []float32
	RetryAt *time.Time
	// Refused says that the embedder objected to this very text.
	Refused bool
}

// EmbeddingBacklog counts the memories, stored through one agent, that lack a vector of the model in use.
type EmbeddingBacklog struct {
	Pending int
	// Failed are those whose text the embedder refused.
	Failed int
}

// EmbeddingQueue hands out the chunks that need a vector. No call needs a transaction.
type EmbeddingQueue interface {
	// RequeueEmbeddings queues some of the chunks that were settled for another model.
	RequeueEmbeddings(ctx context.Context, model string) error
	// AgentsToEmbed returns the ids of the agents that have chunks due.
	AgentsToEmbed(ctx context.Context, now time.Time) ([]string, error)
	// ClaimEmbeddings takes an agent's due chunks. Those that get no result are due again at until.
	ClaimEmbeddings(ctx context.Context, agentID string, now, until time.Time, limit int) ([]EmbeddingTask, error)
	SettleEmbeddings(ctx context.Context, model string, results []EmbeddingResult) error
	// IndexVectors moves some vectors to the approximate index, from pools whose vectors hold more than so many
	// numbers in all. It reports whether there may be more.
	IndexVectors(ctx context.Context, model string, exactNumbers int) (bool, error)
	EmbeddingBacklogs(ctx context.Context, model string, agentIDs []string) (map[string]EmbeddingBacklog, error)
}
