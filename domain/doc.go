// Package domain holds Roost's entities, their rules, and the interfaces through which services reach the
// outside. It knows neither SQL nor HTTP. The services are its subpackages.
package domain
