//go:build !linux

package roosttest

import "syscall"

func processAttributes() *syscall.SysProcAttr { return nil }
