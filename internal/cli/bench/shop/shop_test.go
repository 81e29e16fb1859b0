package shop

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/tidwall/gjson"
)

func TestTheSizesAreThoseThatTheDocsGive(t *testing.T) {
	if size := len(Instructions); size/100 != 60 {
		t.Errorf("the instructions have %d bytes", size)
	}
	if count := gjson.GetBytes(Tools, "#").Int(); count != 25 {
		t.Errorf("there are %d tools", count)
	}
	for i := range 1000 {
		order := Order(fmt.Sprint("ORD-", i))
		if len(order) < 4900 || len(order) > 5400 || !bytes.Equal(order, Order(fmt.Sprint("ORD-", i))) {
			t.Fatalf("order %d has %d bytes, or differs when it is read again", i, len(order))
		}
	}
}
