// Package export is the door through which all that is kept of a tenant is downloaded, as a ZIP archive.
package export

import (
	"archive/zip"
	"context"
	"io"
	"mime"
	"net/http"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/internal/doors"
	"github.com/roost-server/roost/internal/serving/server"
)

// Route serves /tenants/ and all below it.
func Route(host *doors.Host) server.Route {
	return doors.Door{Refuse: doors.Refuse, Log: host.Log}.Route(map[string]doors.Handler{
		"GET /tenants/{tenant}/export": func(w http.ResponseWriter, r *http.Request) error { return serve(host, w, r) },
	})
}

// archive is an export that is being written. Its context is confined to the tenant, so the services give it nothing else.
type archive struct {
	*doors.Host
	tenant string
	zip    *zip.Writer
}

func serve(host *doors.Host, w http.ResponseWriter, r *http.Request) error {
	tenant := r.PathValue("tenant")
	ctx, err := access.Narrow(fair.WithClass(r.Context(), fair.Heavy), tenant, nil)
	if err != nil {
		return err
	}
	if _, err := host.Executions.Tenant(ctx, tenant); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": tenant + ".zip"}))
	w.Header().Set("Cache-Control", "no-store")
	a := &archive{Host: host, tenant: tenant, zip: zip.NewWriter(w)}
	if err := a.write(ctx); err != nil {
		_ = server.Mask(ctx, host.Log, err) // That logs what is Roost's own fault.
		panic(http.ErrAbortHandler)         // Half an archive must not pass for a whole one.
	}
	return nil
}

func (a *archive) write(ctx context.Context) error {
	lists := []struct {
		name  string
		write func(context.Context, io.Writer) error
	}{
		{"sessions.jsonl", a.writeSessions}, {"messages.jsonl", a.writeMessages}, {"executions.jsonl", a.writeExecutions},
		{"memories.jsonl", a.writeMemories}, {"usage.jsonl", a.writeUsage}, {"budgets.jsonl", a.writeBudgets},
		{"credentials.jsonl", a.writeCredentials}, {"files.jsonl", a.writeFiles},
		{"documents.jsonl", a.writeDocuments}, {"web-sources.jsonl", a.writeWebSources}, {"cases.jsonl", a.writeCases},
	}
	for _, list := range lists {
		w, err := a.create(list.name, zip.Deflate)
		if err != nil {
			return err
		}
		if err := list.write(ctx, w); err != nil {
			return err
		}
	}
	if err := a.eachFile(ctx, a.writeContent); err != nil {
		return err
	}
	return a.zip.Close()
}

func (a *archive) create(name string, method uint16) (io.Writer, error) {
	return a.zip.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: time.Now()})
}

// eachFile passes over the files that are erased while it runs.
func (a *archive) eachFile(ctx context.Context, visit func(*domain.File, io.Reader) error) error {
	ids, err := a.Files.IDs(ctx, a.tenant)
	if err != nil {
		return err
	}
	for _, id := range ids {
		f, content, err := a.Files.Download(ctx, id)
		if domain.CodeOf(err) == domain.NotFound {
			continue
		}
		if err != nil {
			return err
		}
		if err := visit(f, content); err != nil {
			return err
		}
	}
	return nil
}

// writeContent names a file by its id alone, since a user's name for it may be unsafe to unpack. Most large files are
// compressed already.
func (a *archive) writeContent(f *domain.File, content io.Reader) error {
	w, err := a.create("files/"+f.ID, zip.Store)
	if err == nil {
		_, err = io.Copy(w, content)
	}
	return err
}
