package domain

import (
	"context"
	"time"
)

// MaxCases bounds a dataset.
const MaxCases = 10_000

// Dataset is a named list of cases.
type Dataset struct {
	ID     string
	UserID string
	Name   string
	// Version rises with each change to its cases.
	Version   int
	CreatedAt time.Time
	UpdatedAt time.Time
}

// Cursor places the dataset in a list by name.
func (d *Dataset) Cursor() string { return Cursor(d.Name) }

// DatasetInput names a dataset and gives it cases.
type DatasetInput struct {
	Name  string      `json:"name"`
	Cases []CaseInput `json:"cases"`
}

// CaseInput is a case as its author writes it.
type CaseInput struct {
	Name string `json:"name"`
	Person
	CaseSpec
}

// CaseSpec is an input, and what must come of it.
type CaseSpec struct {
	Message string `json:"message,omitempty"`
	Data    JSON   `json:"data,omitempty"`
	Context JSON   `json:"context,omitempty"`
	// FromExecution names the execution that the three above are copied from.
	FromExecution string `json:"fromExecution,omitempty"`
	// Results and Approve are as in Stubs.
	Results JSON     `json:"results,omitempty"`
	Approve []string `json:"approve,omitempty"`
	// Expect decodes to an expect.Expectation.
	Expect JSON `json:"expect,omitempty"`
	// Rubric tells a judge what a good answer does.
	Rubric string `json:"rubric,omitempty"`
}

// Case is never changed. Another of the same name takes its place.
type Case struct {
	ID        string
	DatasetID string
	UserID    string
	Name      string
	Person
	CaseSpec
	// Digest is a hash of its CaseInput, by which applying that again is seen to change nothing.
	Digest []byte
	// These are set if it was made of an execution. It is erased with that one's agent, and with any of its Sources.
	AgentID   string
	Sources   []string
	Recording *Recording
	CreatedAt time.Time
}

// Cursor places the case in a list by name.
func (c *Case) Cursor() string { return Cursor(c.Name) }

// CaseStub is enough of a case to tell whether an input would change it.
type CaseStub struct {
	ID, Name string
	Digest   []byte
}

// DatasetStore keeps datasets. A ref is an id or a name. Lists of cases leave out the retired ones.
type DatasetStore interface {
	// Dataset and LockDataset return NotFound if the user has none such.
	Dataset(ctx context.Context, userID, ref string) (*Dataset, error)
	LockDataset(ctx context.Context, userID, ref string) (*Dataset, error)
	Datasets(ctx context.Context, userID, afterName string, limit int) ([]*Dataset, error)
	CountDatasets(ctx context.Context, userID string) (int, error)
	// CreateDataset does nothing if the name is taken.
	CreateDataset(ctx context.Context, d *Dataset) error
	SaveDataset(ctx context.Context, d *Dataset) error
	DeleteDataset(ctx context.Context, id string) error

	Cases(ctx context.Context, datasetID, afterName string, limit int) ([]*Case, error)
	CountCases(ctx context.Context, datasetID string) (int, error)
	CaseStubs(ctx context.Context, datasetID string) ([]CaseStub, error)
	// CasesByID also finds retired ones.
	CasesByID(ctx context.Context, ids []string) ([]*Case, error)
	// CaseIDsOf returns the ids of the cases of all whom a person covers, retired or not.
	CaseIDsOf(ctx context.Context, userID string, of Person) ([]string, error)
	AddCases(ctx context.Context, cases []*Case) error
	// RetireCases takes cases out of their dataset. Each stays while a trial refers to it.
	RetireCases(ctx context.Context, ids []string) error
	// DeleteCases erases those that have one of the ids, as their own or among their Sources, with their trials.
	DeleteCases(ctx context.Context, ids []string) error
}
