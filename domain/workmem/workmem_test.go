package workmem_test

import (
	"bytes"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/roost-server/roost/domain/workmem"
)

func TestLargeInputsWaitForRoomAndSmallOnesDoNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const inputs, size, atOnce = 12, 10 << 20, 4
		text := bytes.Repeat([]byte("abc"), size)
		var read atomic.Int32
		done := make(chan struct{})
		for range inputs {
			go func() {
				ctx, release := workmem.KeepInput(t.Context())
				defer release()
				got, err := workmem.ReadAll(ctx, bytes.NewReader(text), size)
				if err != nil || !bytes.Equal(got, text[:size]) {
					t.Errorf("got %d bytes and %v", len(got), err)
				}
				read.Add(1)
				<-done
			}()
		}
		synctest.Wait()

		small, err := workmem.ReadAll(t.Context(), io.LimitReader(bytes.NewReader(text), 500_000), size)
		if read.Load() != atOnce || len(small) != 500_000 || err != nil {
			t.Errorf("%d large inputs were read, and %d bytes of the small one: %v", read.Load(), len(small), err)
		}
		close(done)
		synctest.Wait()
		if read.Load() != inputs {
			t.Errorf("only %d were read in the end", read.Load())
		}
	})
}
