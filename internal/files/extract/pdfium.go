package extract

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/roost-server/roost/domain/workmem"
)

const (
	// pdfMemoryPages is 256 MiB, in WebAssembly's pages.
	pdfMemoryPages = 4096
	// usualPDFMemory is the share of the memory budget that a PDF begins with.
	usualPDFMemory = 64 << 20
	// keepCompiled is how long PDFium stays compiled after its last use.
	keepCompiled = 30 * time.Minute
)

// startPDFium returns a sandbox that has no files, no sockets and bounded memory, and that stops when ctx ends.
func startPDFium(ctx context.Context, code wazero.CompilationCache) (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, Stdout: io.Discard, Stderr: io.Discard,
		FSConfig: wazero.NewFSConfig(), // Without this, the whole disk would be mounted.
		RuntimeConfig: wazero.NewRuntimeConfig().WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithMemoryLimitPages(pdfMemoryPages).WithCloseOnContextDone(true).WithCompilationCache(code),
	})
}

// withBudget has a sandbox that outgrows its share of the memory budget wait for one that is twice as large.
func withBudget(ctx context.Context, f *file) context.Context {
	return experimental.WithMemoryAllocator(ctx, experimental.MemoryAllocatorFunc(func(_, _ uint64) experimental.LinearMemory {
		return &sandboxMemory{share: usualPDFMemory, reserve: func(bytes int64) error { return f.reserve(ctx, bytes) }}
	}))
}

// sandboxMemory implements experimental.LinearMemory.
type sandboxMemory struct {
	bytes   []byte
	share   int64
	reserve func(bytes int64) error
}

func (m *sandboxMemory) Reallocate(size uint64) []byte {
	for int64(size) > m.share {
		if m.reserve(2*m.share) != nil {
			return nil
		}
		m.share *= 2
	}
	m.bytes = append(m.bytes, make([]byte, int(size)-len(m.bytes))...)
	return m.bytes
}

// Free leaves the memory to the garbage collector.
func (*sandboxMemory) Free() {}

// compiled keeps PDFium's machine code while PDFs keep coming. It takes seconds to make, and tens of megabytes.
var compiled compiledPDFium

type compiledPDFium struct {
	mu     sync.Mutex
	code   wazero.CompilationCache
	users  int
	expiry *time.Timer
}

// borrow returns the code, and a function to call when that is no longer in use. It compiles it if need be, so that this
// counts against no file's time.
func (c *compiledPDFium) borrow(ctx context.Context) (_ wazero.CompilationCache, giveBack func(), _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.code == nil {
		code, err := compilePDFium(ctx)
		if err != nil {
			return nil, nil, fmt.Errorf("compiling the reader of PDFs: %w", err)
		}
		c.code, c.expiry = code, time.AfterFunc(keepCompiled, c.dropIfUnused)
	}
	c.users++
	return c.code, c.giveBack, nil
}

// compilePDFium takes all of the memory budget. The compiler makes so much garbage that it is collected early meanwhile.
func compilePDFium(ctx context.Context) (wazero.CompilationCache, error) {
	const garbagePercent = 20
	release, err := workmem.Reserve(ctx, workmem.Limit())
	if err != nil {
		return nil, err
	}
	defer release()
	defer debug.SetGCPercent(debug.SetGCPercent(garbagePercent))
	code := wazero.NewCompilationCache()
	pool, err := startPDFium(context.Background(), code)
	if err != nil {
		return nil, err
	}
	return code, pool.Close()
}

func (c *compiledPDFium) giveBack() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.users--
	c.expiry.Reset(keepCompiled)
}

func (c *compiledPDFium) dropIfUnused() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.users == 0 && c.code != nil {
		_ = c.code.Close(context.Background()) // It only frees memory.
		c.code = nil
	}
}
