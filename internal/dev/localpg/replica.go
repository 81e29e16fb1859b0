package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// Replicate starts a standby in an empty folder. It streams from the cluster until `SELECT pg_promote()` makes it a
// primary. It is for tests of failover.
func (c *Cluster) Replicate(ctx context.Context, dir string) (*Cluster, error) {
	to, err := makeFolder(dir)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(c.copyTo(ctx, to), writeSynced(to.password(), c.password)); err != nil {
		return nil, fmt.Errorf("copy the database: %w", err)
	}
	return Start(ctx, Options{Dir: dir, NoSync: c.noSync})
}

func (c *Cluster) copyTo(ctx context.Context, to folder) error {
	staging, err := to.makeStaging()
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	if err := c.account.own(staging); err != nil {
		return err
	}
	dir, err := os.Open(staging)
	if err != nil {
		return err
	}
	defer dir.Close()

	cmd := c.account.command(ctx, c.programs.path("pg_basebackup"), "--write-recovery-conf", "--checkpoint", "fast", "--no-sync",
		"--no-manifest", "--host", loopback, "--port", strconv.Itoa(c.port), "--username", superuser)
	cmd.Args = append(cmd.Args, "--pgdata", c.account.share(cmd, dir)+"/data")
	cmd.Env = append(cmd.Env, "PGPASSWORD="+c.password)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("pg_basebackup: %w\n%s", err, lastLines(output))
	}
	return os.Rename(filepath.Join(staging, "data"), to.data())
}
