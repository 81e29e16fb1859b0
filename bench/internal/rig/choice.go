package rig

import (
	"flag"
	"fmt"
	"slices"
	"strings"
)

// Choice defines a flag that picks some of all, separated by commas. Without it, all are picked.
func Choice(name string, all ...string) *[]string {
	picked, list := all, strings.Join(all, ",")
	flag.Func(name, "some of "+list+"; by default all", func(value string) error {
		picked = strings.Split(value, ",")
		for _, one := range picked {
			if !slices.Contains(all, one) {
				return fmt.Errorf("%q is not one of %s", one, list)
			}
		}
		return nil
	})
	return &picked
}
