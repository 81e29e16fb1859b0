package evaluation

import (
	"context"
	"errors"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/access"
	"github.com/roost-server/roost/domain/fair"
	"github.com/roost-server/roost/domain/imports"
	"github.com/roost-server/roost/domain/workmem"
)

const (
	// smallUpload is the size up to which an import waits for nothing.
	smallUpload = 64 << 10
	// workPerByte allows for the copies of a file that are held while it is decoded, read and stored.
	workPerByte = 8
)

// ImportCases is AddCases or ApplyDataset with the rows of a file.
func (s *Service) ImportCases(ctx context.Context, upload imports.CaseUpload) (*imports.CaseImport, error) {
	if _, err := access.Authorize(ctx, domain.ScopeManage); err != nil {
		return nil, err
	}
	if len(upload.Data) > smallUpload {
		release, err := workmem.Reserve(ctx, workPerByte*int64(len(upload.Data)))
		if err != nil {
			return nil, err
		}
		defer release()
		ctx = fair.WithClass(ctx, fair.Heavy)
	}
	rows, notices, err := s.ReadCases(upload)
	if err != nil {
		return nil, err
	}
	in := domain.DatasetInput{Name: upload.Dataset, Cases: rows.Inputs()}
	keep := dropAll
	if !upload.Replace {
		keep = keepOthers(in)
	}
	dataset, err := s.putCases(ctx, "importCases", in, keep)
	if err != nil {
		return nil, locate(err, rows)
	}
	return &imports.CaseImport{Dataset: dataset, Cases: len(rows), Notices: notices}, nil
}

// locate turns complaints about a DatasetInput into complaints about the upload.
func locate(err error, rows imports.CaseRows) error {
	invalid, ok := errors.AsType[*domain.Error](err)
	if !ok || len(invalid.Fields) == 0 {
		return err
	}
	var p domain.Problems
	for _, f := range invalid.Fields[:min(len(invalid.Fields), imports.MaxProblems)] {
		if located, ok := rows.Locate(f.Path, f.Message); ok {
			p.Add("input.data", "%s", located)
		} else {
			p.Add("input.dataset", "%s", f.Message)
		}
	}
	return p.Err()
}
