package casefile

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/internal/files/rows"
)

// ReadUpload is the imports.CaseReader.
func ReadUpload(upload imports.CaseUpload) (_ imports.CaseRows, notices []string, _ error) {
	var r Reader
	var p domain.Problems
	p.Required("input.name", upload.Name, 255)
	for i, c := range upload.Columns {
		if err := r.Columns.choose(c.Name, c.Field); err != nil {
			p.Add(fmt.Sprintf("input.columns[%d].field", i), "%v", err)
		}
	}
	data, err := base64.StdEncoding.DecodeString(upload.Data)
	if err != nil {
		p.Add("input.data", "must be base64")
	}
	r.Encoding, err = htmlindex.Get(cmp.Or(upload.Encoding, "utf-8"))
	if err != nil {
		p.Add("input.encoding", "must be an encoding such as windows-1252, macintosh or shift_jis")
	}
	if p != nil {
		return nil, nil, p.Err()
	}
	for _, problem := range r.Read(upload.Name, bytes.NewReader(data)) {
		p.Add("input.data", "%s", rows.WithoutFlags(problem.Error()))
	}
	return r.Cases, r.Notices, p.Err()
}
