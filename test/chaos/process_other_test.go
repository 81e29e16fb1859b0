//go:build unix && !linux

package chaos

import "syscall"

// dieWithTests does nothing: only Linux can tie a child to its parent.
func dieWithTests() *syscall.SysProcAttr { return nil }
