package api_test

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/dev/mock"
)

const (
	addDocument = `mutation($input: DocumentInput!) { addDocument(input: $input) { id status file { id } } }`
	getDocument = `query($id: ID!) { document(id: $id) { id status progress error warning file { name } readyFile { name }
		passageCount pendingEmbeddings passages { nodes { id content page heading position source metadata } } } }`
	listDocuments  = `query($filter: DocumentFilter) { documents(agentId: "a", filter: $filter) { totalCount nodes { id source status } } }`
	deleteDocument = `mutation($id: ID!) { deleteDocument(id: $id) }`
	readingJobs    = `SELECT count(*) FROM river_job WHERE args->>'of' = 'read document' AND state <> 'completed'`
)

func documentInput(fileID, source string, more ...any) vars {
	input := executeInput("", append(more, "agentId", "a", "fileId", fileID, "source", source)...)
	delete(input, "message")
	return vars{"input": input}
}

// addDocument gives "a" an edition. more are pairs of a field of DocumentInput and its value.
func (n node) addDocument(fileID, source string, more ...any) string {
	n.t.Helper()
	added := n.Do(addDocument, documentInput(fileID, source, more...))
	equal(n.t, added.Get("[status,file.id]").Raw, `["READING","`+fileID+`"]`)
	return added.Get("id").Str
}

// document uploads a file, adds it under its own name, and waits until it has been read.
func (n node) document(name, content string, more ...any) gjson.Result {
	n.t.Helper()
	return n.read(n.addDocument(n.Upload(name, content), name, more...))
}

func (n node) read(id string) gjson.Result {
	n.t.Helper()
	n.Until(`query($id: ID!) { document(id: $id) { progress } }`, vars{"id": id}, "progress", "1")
	return n.Do(getDocument, vars{"id": id})
}

func (n node) knowledge() string {
	return pluck(n.Do(`{ memories { nodes { content } } }`, nil).Get("nodes").Array(), "content")
}

func (n node) fileNames() string {
	return n.sql(`SELECT string_agg(name, ' ' ORDER BY name) FROM files`)
}

func savedFile(t *testing.T, name string) string {
	content, err := os.ReadFile("../../internal/files/extract/testdata/" + name)
	equal(t, err, nil)
	return string(content)
}

func TestADocumentIsSplitAndFoundByItsHeadingAndPage(t *testing.T) {
	n := start(t)
	n.apply(`{"config": {"memory": {"recall": true}}}`)
	n.script(mock.Say("1 250 €."))

	d := n.document("contract.pdf", savedFile(t, "contract.pdf"), "metadata", vars{"flat": 4})

	equal(t, d.Get("[status,error,readyFile.name,passageCount,pendingEmbeddings]").Raw, `["READY",null,"contract.pdf",3,0]`)
	equal(t, d.Get("passages.nodes.#.[position,page,heading]").Raw, `[[1,1,null],[2,1,"Mietvertrag für Zoë"],[3,2,"Mietvertrag für Zoë"]]`)
	found := n.Do(`{ searchMemories(input: {agentId: "a", query: "mietvertrag signed", metadata: {flat: 4}}) { memory { source page } } }`, nil)
	equal(t, found.Get("#.memory").Raw, `[{"source":"contract.pdf","page":2},{"source":"contract.pdf","page":1}]`)
	n.run("What is the rent?")
	contains(t, n.lastPrompt(), "The rent is 1 250 € a month.")
}

func TestANewEditionEmbedsOnlyWhatChanged(t *testing.T) {
	n, down := withEmbedder(t)
	n.apply()
	first := n.document("pets.md", "# Cats\nThey sleep.\n# Dogs\nThey bark.\n# Fish\nThey swim.")
	id := vars{"id": first.Get("id").Str}
	n.Until(getDocument, id, "pendingEmbeddings", "0")
	contains(t, string(n.seen("/hosted/v1/embeddings", 1).Body), `Cats\nThey sleep.`)
	down.Store(true)

	second := n.document("pets.md", "# Birds\nThey sing.\n# Fish\nThey swim.\n# Cats\nThey sleep.", "metadata", vars{"v": 2})

	equal(t, second.Get("id"), first.Get("id"))
	equal(t, second.Get("passages.nodes.#.[position,heading,metadata.v]").Raw, `[[1,"Birds",2],[2,"Fish",2],[3,"Cats",2]]`)
	equal(t, second.Get("passages.nodes.2.id"), first.Get("passages.nodes.0.id"))
	equal(t, second.Get("pendingEmbeddings"), 1)
	equal(t, n.fileNames(), "pets.md")
	equal(t, strings.Contains(n.dump(), "bark"), false)
}

func TestAFailedEditionSaysWhyAndLeavesTheOld(t *testing.T) {
	n := start(t)
	n.apply(`{"config": {"memory": {"retention": {"caps": [{"scope": "INSTANCE", "maxMemories": 2, "includeCallers": true}]}}}}`)
	n.read(n.addDocument(n.Upload("good.txt", "Two weeks."), "terms"))

	for _, c := range []struct{ name, content, cause string }{
		{"locked.xlsx", savedFile(t, "encrypted.xlsx"), "it is encrypted"},
		{"cut.docx", savedFile(t, "contract.docx")[:2000], "it is broken"},
		{"empty.md", "", "it is empty"},
		{"blank.md", " \n\n", "it is empty"},
		{"vast.md", strings.Repeat("# A\na\n# B\nb\n", 10_001), "more than 20000 passages"},
		{"long.md", "# A\na\n# B\nb\n# C\nc", "the agent's retention keeps at most 2"},
	} {
		d := n.read(n.addDocument(n.Upload(c.name, c.content), "terms"))

		contains(t, d.Get("error"), c.cause)
		equal(t, d.Get("[status,file.name,readyFile.name]").Raw, `["FAILED","`+c.name+`","good.txt"]`)
		equal(t, n.knowledge(), "Two weeks.")
		equal(t, n.sql(`SELECT count(*) FROM files`), 2)
	}
}

func TestOfTwoRacingEditionsTheLaterWins(t *testing.T) {
	n := start(t, func(c *app.Config) { c.DatabaseConnections = app.Defaults().DatabaseConnections }) // One owner's heavy work then has two.
	n.apply()
	earlier, later := n.Upload("earlier.txt", strings.Repeat("The earlier edition is much longer. ", 3000)), n.Upload("later.txt", "The later.")
	n.read(n.addDocument(earlier, "other", "endUser", "al")) // This keeps the earlier file from being erased under its reader.
	release := n.holding(`LOCK TABLE file_chunks`)
	const attempts = `SELECT attempts FROM documents WHERE source = 'terms'`
	n.addDocument(earlier, "terms")
	n.untilSQL(attempts, "1")
	id := n.addDocument(later, "terms")
	n.untilSQL(attempts, "1")

	release()

	n.untilSQL(readingJobs, "0")
	equal(t, n.read(id).Get("[status,readyFile.name,passages.nodes.#.content]").Raw, `["READY","later.txt",["The later."]]`)
}

func TestADocumentThatIsDeletedWhileItIsReadLeavesNothing(t *testing.T) {
	n := start(t)
	n.apply()
	file := n.Upload("a.txt", "Secret plans.")
	n.read(n.addDocument(file, "other", "endUser", "al"))
	release := n.holding(`LOCK TABLE file_chunks`)
	id := n.addDocument(file, "plans")
	n.untilSQL(`SELECT attempts FROM documents WHERE source = 'plans'`, "1")

	n.Do(deleteDocument, vars{"id": id})
	release()

	n.untilSQL(readingJobs, "0")
	equal(t, n.sql(`SELECT string_agg(source, ' ') FROM memories`), "other")
	equal(t, n.Do(getDocument, vars{"id": id}).Raw, "null")
}

func TestADocumentsFileLivesAsLongAsItDoes(t *testing.T) {
	n := start(t)
	n.apply()
	n.Mock.Script("m", mock.Always(mock.Say("Seen.")))
	file := n.Upload("terms.txt", "Two weeks.")
	id := n.read(n.addDocument(file, "terms")).Get("id").Str
	execution := n.run("Read this", "files", []string{file}).Get("id").Str

	n.Do(`mutation($id: ID!) { deleteExecution(id: $id) }`, vars{"id": execution})
	n.Refused(domain.Conflict, `mutation($id: ID!) { deleteFile(id: $id) }`, vars{"id": file})

	equal(t, n.Download(file).Body, "Two weeks.")
	equal(t, n.sql(`SELECT expires_at IS NULL FROM files`), true)
	n.Do(deleteDocument, vars{"id": id})
	equal(t, n.Download(file).Status, http.StatusNotFound)
}

func TestWhateverErasesASourceOrItsOwnerErasesTheDocument(t *testing.T) {
	n := start(t)
	n.apply()
	for i, erasure := range []string{
		`deleteMemorySource(agentId: "a", source: "notes.txt", tenant: "acme", endUser: "al")`,
		`replaceMemorySource(agentId: "a", source: "notes.txt", tenant: "acme", endUser: "al", input: []) { id }`,
		`importMemories(input: {agentId: "a", name: "notes.txt", data: "eA==", tenant: "acme", endUser: "al", replace: true}) { deleted }`,
		`forgetEndUser(tenant: "acme", endUser: "al")`,
		`forgetTenant(tenant: "acme")`,
		`deleteAgent(id: "a")`,
	} {
		secret := fmt.Sprint("zebra", i)
		file := n.Request(http.MethodPost, "/files?name=notes.txt&tenant=acme&endUser=al", strings.NewReader(secret)).Get("id").Str
		id := n.read(n.addDocument(file, "notes.txt", "tenant", "acme", "endUser", "al", "metadata", secret)).Get("id").Str

		n.Do(`mutation { `+erasure+` }`, nil)

		if strings.Contains(n.dump(), secret) || n.fileNames() != "" || n.Do(getDocument, vars{"id": id}).Raw != "null" {
			t.Errorf("%s left something", erasure)
		}
	}
}

func TestADocumentIsItsOwnersAlone(t *testing.T) {
	n := start(t)
	n.apply()
	acme := n.as(n.Do(`mutation { createApiKey(name: "k", scopes: [MANAGE], tenant: "acme") { secret } }`, nil).Get("secret").Str)
	executor := n.as(n.Do(`mutation { createApiKey(name: "k", scopes: [EXECUTE]) { secret } }`, nil).Get("secret").Str)
	shared := n.document("terms.txt", "Terms for all.").Get("id").Str
	n.document("terms.txt", "Terms for Bolt.", "tenant", "bolt")

	own := acme.document("terms.txt", "Terms for Acme.").Get("id").Str

	const search = `{ searchMemories(input: {agentId: "a", query: "terms acme"}) { excerpt } }`
	equal(t, acme.Do(search, nil).Get("#.excerpt").Raw, `["Terms for Acme.","Terms for all."]`)
	equal(t, acme.Do(listDocuments, nil).Get("nodes.#.id").Raw, `["`+own+`"]`)
	equal(t, n.Do(listDocuments, nil).Get("totalCount"), 3)
	acme.Refused(domain.NotFound, deleteDocument, vars{"id": shared})
	acme.Refused(domain.Forbidden, addDocument, documentInput(acme.Upload("a.txt", "a"), "a", "tenant", "bolt"))
	n.Refused(domain.InvalidInput, addDocument, documentInput(acme.Upload("a.txt", "a"), "a"))
	executor.Refused(domain.Forbidden, addDocument, documentInput(n.Upload("a.txt", "a"), "a"))
	executor.Refused(domain.Forbidden, deleteDocument, vars{"id": shared})
}

func TestASyncReplacesOnlyWhatItPutThere(t *testing.T) {
	n := start(t)
	n.apply()
	n.store("Stored by hand.", "source", "faq.md")
	synced := func(from string) vars {
		return documentInput(n.Upload("faq.md", "Synced."), "faq.md", "syncedFrom", from)
	}

	n.Refused(domain.Conflict, addDocument, synced("/docs"))
	n.document("faq.md", "Taken over.", "syncedFrom", "/docs", "takeOver", true)
	equal(t, n.knowledge(), "Taken over.")

	n.Refused(domain.Conflict, addDocument, synced("/other"))
	n.store("Added since.", "source", "faq.md")
	id := n.read(n.Do(addDocument, synced("/docs")).Get("id").Str).Get("id").Str
	equal(t, n.knowledge(), "Added since. Synced.")
	n.Do(deleteDocument, vars{"id": id})
	equal(t, n.knowledge(), "Added since.")
}

func TestManyDocumentsAreAllReadAndListedInPages(t *testing.T) {
	n := start(t, func(c *app.Config) { c.DatabaseConnections = 16 }) // One owner's documents may hold two of them.
	n.apply()
	file := n.Upload("a.md", "# A\na\n# B\nb\n# C\nc")
	release := n.holding(`LOCK TABLE file_chunks`)
	var id string
	for i := range 5 {
		id = n.addDocument(file, fmt.Sprint("copy ", i))
	}
	n.untilSQL(`SELECT sum(attempts) FROM documents`, "2")

	release()

	n.Until(listDocuments, vars{"filter": vars{"status": "READY"}}, "totalCount", "5")
	const page = `query($after: String) { documents(agentId: "a", first: 3, after: $after) { nodes { source } pageInfo { endCursor } } }`
	equal(t, n.Do(page, vars{"after": n.Do(page, nil).Get("pageInfo.endCursor").Str}).Get("nodes.#.source").Raw, `["copy 3","copy 4"]`)
	const passages = `query($id: ID!, $after: String) { document(id: $id) { passages(first: 2, after: $after) { nodes { content } pageInfo { endCursor } } } }`
	after := n.Do(passages, vars{"id": id}).Get("passages.pageInfo.endCursor").Str
	equal(t, n.Do(passages, vars{"id": id, "after": after}).Get("passages.nodes.#.content").Raw, `["c"]`)
}
