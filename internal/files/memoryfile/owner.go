package memoryfile

import (
	"errors"
	"regexp"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/xslices"
	"github.com/roost-server/roost/internal/files/rows"
)

// errOwner ends the reading of a file, since every later row would raise the same question.
var errOwner = errors.New("may say whose memory this is")

// mayNameOwner matches names as rows.Squash leaves them. It errs on the side of asking, since a memory without an end user
// is recalled for all of them.
var mayNameOwner = regexp.MustCompile(`user|customer|client|owner|account|member|tenant|patient|employee|student|subscriber|person|` +
	`guest|buyer|visitor|caller|sender|recipient|requester|participant|candidate|applicant|resident|borrower|player|createdby|` +
	`contact|email|phone|kunde|nutzer|usuari|usuári|utilisateur|utente|klant|gebruiker|пользовател|клиент|用户|客户|顧客|ユーザ|` +
	`^(uid|who|login|namespace|(full|first|last)?name|(actor|resource|run|thread|conversation|entity|group|org|organi[sz]ation|cust)id)$`)

// ownersInMetadata are fewer, since a name such as customer is there to filter by.
var ownersInMetadata = []string{"user", "username", "useremail", "enduser", "owner", "ownerid"}

// checkOwner asks about a row that all end users would see although something in it may name one of them.
func (f *file) checkOwner(rec record, m domain.MemoryInput) error {
	if m.EndUser != "" {
		return nil
	}
	doubtful := xslices.Filter(rec.cells, func(c cell) bool { return c.field == "" && mayNameOwner.MatchString(rows.Squash(c.name)) })
	for key, value := range gjson.ParseBytes(m.Metadata).ForEach {
		if slices.Contains(ownersInMetadata, rows.Squash(key.Str)) && f.Columns.fields[rows.Squash(key.Str)] == "" {
			doubtful = append(doubtful, cellOf(key.Str, value))
		}
	}
	for _, c := range doubtful {
		if !rows.Blank(c.text) {
			if f.onColumn != nil {
				f.onColumn(cell{name: c.name, field: undecided, text: c.text})
			}
			return rec.Errorf("%[1]q %[2]w. Choose it as the end user if it does (--column %[3]s=endUser) or as the tenant (--column %[3]s=tenant), "+
				"or as metadata if every end user may see these memories (--column %[3]s=metadata)", c.name, errOwner, rows.Squash(c.name))
		}
	}
	return nil
}

// ownerInMetadata returns the cells of a record's metadata that stand for its end user. Vector stores keep it there.
func (f *file) ownerInMetadata(metadata domain.JSON) (cells []cell) {
	for key, value := range gjson.ParseBytes(metadata).ForEach {
		field, chosen := f.Columns.fields[rows.Squash(key.Str)]
		if field == "endUser" || !chosen && slices.Contains(ownerNames, rows.Squash(key.Str)) {
			cells = append(cells, cellOf(key.Str, value))
			cells[len(cells)-1].field = "endUser"
		}
	}
	return cells
}
