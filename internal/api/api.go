// Package api holds the operations that the command line sends, checked against the schema by genqlient.
// They are apart from the SDK's, which are a public interface.
package api

//go:generate go tool genqlient

// Input is a document from a file. A struct could not tell an absent secret (kept) from a null one (cleared).
type Input map[string]any
