//go:build unix

package chaos

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/sdk"
)

const (
	setCredential = `mutation($tenant: String, $secret: String!) { setCredential(connectionId: "bank", tenant: $tenant, secret: $secret) }`
	setBudget     = `mutation($tenant: String, $usd: Float) { setBudget(tenant: $tenant, period: MONTH, usd: $usd) }`
)

// prepare does all that comes before a job's message, and returns that message's input.
func (r *run) prepare(ctx context.Context, t *trace) vars {
	input := t.input()
	input["context"] = t.context()
	r.branch(ctx, t, input)
	if t.erases(t.target) {
		r.erase(ctx, t)
	}
	if !slices.Contains(tenants, t.Tenant) {
		r.do(ctx, t, setCredential, vars{"tenant": t.Tenant, "secret": tenantSecret(t.Tenant)})
	}
	if t.twist == rationed {
		r.do(ctx, t, setBudget, vars{"tenant": t.Tenant, "usd": ration})
	}
	if t.recalls {
		r.addEdition(ctx, t)
	}
	if t.attaches {
		t.fileID = r.upload(ctx, t, "job.csv", t.fileText())
		input["files"] = []string{t.fileID}
	}
	return input
}

func (r *run) branch(ctx context.Context, t *trace, input vars) {
	question := func() string {
		return r.do(ctx, t, `query($id: ID!) { execution(id: $id) { userMessages { id } } }`, vars{"id": t.target.id}).Get("userMessages.0.id").Str
	}
	switch t.move {
	case edit:
		input["replaces"] = question()
	case regenerate:
		input["replaces"] = question()
		delete(input, "message")
	case selectBranch:
		r.do(ctx, t, `mutation($id: ID!) { selectBranch(messageId: $id) { id } }`, vars{"id": question()})
	case forkSession:
		last := r.do(ctx, t, `query($id: ID!) { execution(id: $id) { session { messages(first: 1) { nodes { id } } } } }`, vars{"id": t.target.id})
		r.do(ctx, t, `mutation($id: ID!, $name: String!) { forkSession(messageId: $id, name: $name) { id } }`,
			vars{"id": last.Get("session.messages.nodes.0.id").Str, "name": t.session}, sdk.CodeConflict)
	}
}

// erase first reads the target back, since the checks need it.
func (r *run) erase(ctx context.Context, t *trace) {
	gone := r.do(ctx, t, `query($id: ID!) { execution(id: $id) { session { id } `+executionFields+` } }`, vars{"id": t.target.id})
	if !gone.IsObject() {
		return
	}
	t.target.stored = decode[execution](gone)
	switch t.move {
	case deleteExecution:
		r.do(ctx, t, `mutation($id: ID!) { deleteExecution(id: $id) }`, vars{"id": t.target.id}, sdk.CodeNotFound)
	case deleteSession:
		r.do(ctx, t, `mutation($id: ID!) { deleteSession(id: $id) }`, vars{"id": gone.Get("session.id").Str}, sdk.CodeNotFound)
	case forgetEndUser:
		r.do(ctx, t, `mutation($tenant: String, $endUser: String!) { forgetEndUser(tenant: $tenant, endUser: $endUser) }`, t.owner(vars{}))
	case forgetTenant:
		r.do(ctx, t, `mutation($tenant: String!) { forgetTenant(tenant: $tenant) }`, vars{"tenant": t.Tenant})
	}
	if r.hasFile(ctx, t.target, t.Tenant) {
		r.complain("job %d: %w", t.target.n, broke(staysErased, fmt.Errorf("its file outlived %s", t.move)))
	}
}

func (r *run) upload(ctx context.Context, t *trace, name, content string) (id string) {
	r.insist(ctx, t.client(), func(ctx context.Context, url string) error {
		address := fmt.Sprintf("%s/files?name=%s&tenant=%s&endUser=%s", url, name, t.Tenant, t.EndUser)
		reply, err := request{url: address, body: content, headers: map[string]string{"Content-Type": "text/plain"}}.fetch(ctx)
		id = gjson.Get(reply, "id").Str
		return err
	})
	return id
}

// hasFile reports whether a tenant can download a job's file, just as it was uploaded.
func (r *run) hasFile(ctx context.Context, t *trace, tenant string) (has bool) {
	r.visit(ctx, t.client(), func(ctx context.Context, url string) error {
		content, err := request{url: url + "/files/" + t.fileID, headers: map[string]string{"Roost-Tenant": tenant}}.fetch(ctx)
		has = content == t.fileText()
		if err != nil && sdk.CodeOf(err) == sdk.CodeNotFound {
			return nil
		}
		return err
	})
	return has
}

func (r *run) download(ctx context.Context, t *trace) {
	if !r.hasFile(ctx, t, t.Tenant) {
		r.complain("job %d: %w", t.n, broke(keepsMeaning, errors.New("its file is not as it was uploaded")))
	}
	if r.hasFile(ctx, t, "stranger") {
		r.complain("job %d: %w", t.n, broke(keptApart, errors.New("another tenant can read its file")))
	}
}

// addEdition gives the person's one document the job's passage, and waits until that has been read.
func (r *run) addEdition(ctx context.Context, t *trace) {
	input := t.owner(vars{"agentId": "a", "source": "tariff", "fileId": r.upload(ctx, t, "tariff.md", t.passage())})
	id := r.do(ctx, t, `mutation($input: DocumentInput!) { addDocument(input: $input) { id } }`, vars{"input": input}).Get("id").Str
	r.visit(ctx, t.client(), func(ctx context.Context, url string) error {
		document, err := call(ctx, url, `query($id: ID!) { document(id: $id) { status error } }`, vars{"id": id})
		switch status := document.Get("status").Str; {
		case err != nil || status == "READY":
			return err
		case status == "READING":
			return errors.New("its document is being read")
		}
		return refusal("UNREAD", "its document is "+document.Raw)
	})
}
