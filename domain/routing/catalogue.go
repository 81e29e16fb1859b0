package routing

import (
	_ "embed"
	"regexp"
	"strings"

	"github.com/roost-server/roost/domain"
)

// The quality scores are Roost's own estimates. docs/routing.md names the sources of the other figures.
//
//go:embed catalogue.json
var catalogueJSON []byte

type catalogueEntry struct {
	domain.ModelInfo
	LongPrompt *domain.Surcharge `json:"longPrompt"`
}

type catalogueFile struct {
	// Date is when the figures were gathered.
	Date     string                              `json:"date"`
	Services map[domain.Service][]catalogueEntry `json:"services"`
}

var catalogue = func() (file catalogueFile) {
	if err := domain.Decode(catalogueJSON, &file).Err(); err != nil {
		panic("catalogue.json: " + err.Error())
	}
	return file
}()

var snapshotDate = regexp.MustCompile(`-20\d\d-?\d\d-?\d\d$`)

// catalogued returns what the catalogue has on a model that seller serves, or an empty entry. A gateway's
// vendor prefix and a snapshot's date are ignored.
func catalogued(seller domain.Service, name string) catalogueEntry {
	bare := snapshotDate.ReplaceAllString(name[strings.LastIndex(name, "/")+1:], "")
	for service, entries := range catalogue.Services {
		for _, entry := range entries {
			if entry.Name != bare {
				continue
			}
			if service != seller { // anyone else sets their own prices
				return catalogueEntry{ModelInfo: domain.ModelInfo{
					ContextWindow: entry.ContextWindow, MaxOutputTokens: entry.MaxOutputTokens,
					Capabilities: entry.Capabilities, Quality: entry.Quality,
				}}
			}
			return entry
		}
	}
	return catalogueEntry{}
}

// sellerAt goes by the address, since a service's protocol may well be spoken by a proxy with other prices.
func sellerAt(spec domain.ConnectionSpec) domain.Service {
	origin := spec.Origin()
	for service := range catalogue.Services {
		if origin == (domain.ConnectionSpec{Service: service}).Origin() {
			return service
		}
	}
	return ""
}
