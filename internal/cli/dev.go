package cli

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/internal/app"
	"github.com/roost-server/roost/internal/localpg"
)

type dev struct {
	node
	sys System
	dir dataDir
}

func devCommand(sys System) *cobra.Command {
	d := &dev{node: node{Config: app.Defaults(), logFormat: "text", logLevel: "warn"}, sys: sys}
	d.RateLimit = 0 // so that `roost bench` measures the server and not the limit
	cmd := &cobra.Command{
		Use:   "dev",
		Short: "Serve on this machine, with no settings needed",
		Long: `Serve on this machine. It runs a Postgres of its own unless it is given one, makes and keeps its keys,
lets connections reach loopback, finds a running Ollama, and offers a mock model and a sample API.

It takes every setting of "roost serve".`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return d.serve(cmd.Context()) },
	}
	addSettings(cmd, append([]setting{d.dir.setting(sys)}, d.settings()...)...)
	return cmd
}

func (d *dev) serve(ctx context.Context) (err error) {
	if err := errors.Join(d.findProviders(ctx), d.keepKeys()); err != nil {
		return err
	}
	running := devServer{PID: os.Getpid()}
	if d.DatabaseURL == "" {
		cluster, startErr := localpg.Start(ctx, localpg.Options{Dir: d.dir.file("postgres"), Progress: d.sys.Err})
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, cluster.Stop()) }()
		d.DatabaseURL, running.PostgresPID = cluster.URL(), cluster.PID()
	}
	if err := d.check(); err != nil {
		return err
	}
	mock, err := d.startMock()
	if err != nil {
		return err
	}
	defer mock.Close()

	d.AllowNetworks = append(d.AllowNetworks, netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("::1/128"))
	running.APIKey, running.DatabaseURL, running.MockURL = d.AdminKey, d.DatabaseURL, mock.URL
	defer d.dir.withdraw(&running)
	return d.run(ctx, d.sys, func(url string) error {
		running.URL = url
		if err := d.dir.announce(running); err != nil {
			return err
		}
		d.welcome(running)
		return nil
	})
}

// findProviders differs from serve's way in that it looks for Ollama, and offers it only if it answers.
func (d *dev) findProviders(ctx context.Context) error {
	given := d.sys.getenv("OLLAMA_HOST")
	ollama, err := ollamaURL(given)
	if err != nil {
		return err
	}
	if !ollamaAnswers(ctx, ollama) {
		if given != "" {
			d.sys.notice("No Ollama answers at OLLAMA_HOST, so it is left out.")
		}
		ollama = ""
	}
	err = d.configure(d.sys, ollama)
	if slices.Contains(providerNames(d.Providers), mockProvider) {
		return exitf(exitUsage, "%s: the name %s is taken by the mock of `roost dev`", cmp.Or(d.configFile, defaultConfigFile), mockProvider)
	}
	return err
}

func (d *dev) keepKeys() (err error) {
	if d.masterKey == "" {
		d.masterKey, err = d.dir.keep("master-key", newMasterKey)
	}
	if d.AdminKey == "" && err == nil {
		d.AdminKey, err = d.dir.keep("admin-key", newAdminKey)
	}
	return err
}
