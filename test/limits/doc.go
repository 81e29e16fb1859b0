// Package limits tests that a real `roost serve` process, under a cap of 512 MiB, refuses input past each limit on
// each transport and keeps serving. With -v it shows how long each refusal took. It runs on Linux only.
package limits
