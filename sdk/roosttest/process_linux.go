package roosttest

import "syscall"

// processAttributes stop the server if the test binary dies, as it does at a panic or a timeout.
func processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
}
