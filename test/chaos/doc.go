// Package chaos kills, freezes and restarts real `roost serve` processes and their Postgres, and judges them from
// the outside: by what GraphQL says, and by what the scripted model and tools received.
//
// The failover tests each stage one fault. TestChaos runs agents, workflows, triggers and webhooks through many; its
// flags set the size and the seed, and `make chaos` is the full run. A seed fixes the faults' order and lengths, but
// not how processes interleave.
package chaos
