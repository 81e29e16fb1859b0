// Package graph is what gqlgen makes of schema.graphqls, with the scalars and the few types that it binds to.
package graph

//go:generate go tool gqlgen generate
