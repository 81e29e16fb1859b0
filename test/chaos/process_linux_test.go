package chaos

import "syscall"

// dieWithTests ends a node, even a frozen one, if the tests are killed before they can.
func dieWithTests() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
