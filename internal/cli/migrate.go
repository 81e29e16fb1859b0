package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/app"
)

func migrateCommand(sys System) *cobra.Command {
	n := &node{Config: app.Defaults(), logLevel: "warn"}
	cmd := &cobra.Command{
		Use:   "migrate",
		Short: "Bring a database up to date, without serving",
		Long: `Bring a database up to date. A node does that itself at its start, so this is for doing it as a step of its own,
or as a role that has more rights than the nodes'. It needs no master key.`,
		Args: argumentsOfUse,
		RunE: func(cmd *cobra.Command, _ []string) error {
			n.DatabaseURL, n.Log = cmp.Or(n.DatabaseURL, sys.getenv("DATABASE_URL")), n.logger(sys)
			n.masterKey = newMasterKey() // so that only the address is checked
			if err := n.check(); err != nil {
				return err
			}
			if err := app.Migrate(cmd.Context(), n.Config); err != nil {
				return err
			}
			_, err := fmt.Fprintln(sys.Out, "The database is up to date.")
			return err
		},
	}
	addSettings(cmd, n.only("database-url")...)
	return cmd
}
