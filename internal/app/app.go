// Package app wires one Roost node together. Nothing else knows both the services and their adapters.
package app

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/routing"
	"github.com/roost-server/roost/domain/workmem"
	"github.com/roost-server/roost/internal/outside/bucket"
	"github.com/roost-server/roost/internal/serving/loop"
	"github.com/roost-server/roost/internal/serving/server"
	"github.com/roost-server/roost/internal/serving/telemetry"
	"github.com/roost-server/roost/storage"
)

// App is a running node.
type App struct {
	config Config
	db     *storage.DB
	// bucket is nil without Config.Bucket.
	bucket   *bucket.Bucket
	services *services
	loops    *loop.Group
	server   *server.Server
	address  net.Addr
	draining atomic.Bool
	stop     func() error

	telemetry *telemetry.Telemetry
	// metricsListener is nil without Config.MetricsListen.
	metricsListener net.Listener
}

// Start migrates the database, begins to take work and serves. ctx bounds only the start.
func Start(ctx context.Context, config Config) (_ *App, err error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", config.Listen, err)
	}
	workmem.SetLimit(config.Limits.WorkingBytes)
	observer := telemetry.New(config.Log, config.Version, config.Tracing)
	config.Log = observer.Log
	a := &App{config: config, telemetry: observer, address: listener.Addr(), loops: loop.NewGroup(config.Log)}
	if err := a.start(ctx); err != nil {
		a.close()
		return nil, errors.Join(errors.New(domain.Detail(err)), listener.Close())
	}
	a.serve(listener)
	return a, nil
}

func (a *App) start(ctx context.Context) (err error) {
	if err := a.listenForMetrics(ctx); err != nil {
		return err
	}
	c := a.config
	objects, err := a.openBucket(ctx)
	if err != nil {
		return err
	}
	a.db, err = storage.Open(ctx, storage.Options{
		URL: c.DatabaseURL, Schema: c.DatabaseSchema, Connections: c.DatabaseConnections, Workers: c.Limits.RunningPerNode,
		Expiry: c.NodeExpiry, Retention: c.Retention, Log: c.Log, Observer: a.telemetry, Bucket: objects,
	})
	if err != nil {
		return err
	}
	a.services, err = newServices(ctx, c, a.db, a.telemetry)
	if err != nil {
		return err
	}
	s := a.services
	if c.AdminKey != "" {
		if err := a.SetAdminKey(ctx, c.AdminKey); err != nil {
			return err
		}
	} else if users, err := a.db.Users(ctx, "", 1); err == nil && len(users) == 0 {
		c.Log.Warn("this database has no API key yet, so every request will be refused: start a node with ROOST_ADMIN_KEY")
	}
	vitals, err := newVitals(c.Limits.MemoryBytes)
	if err != nil {
		return err
	}
	a.loops.Every("recheck keys", time.Second, nil, s.Access.Recheck)
	a.loops.Every("warn of budgets near their limits", time.Second, nil, s.Budget.WarnNearLimits)
	a.loops.Every("sweep waiting executions", time.Second, nil, s.Executions.Sweep)
	a.loops.Every("rescue stranded executions", 30*time.Second, nil, s.Executions.Rescue)
	a.loops.Every("fire triggers", time.Second, nil, s.Triggers.Tick)
	a.loops.Every("prune firings and deliveries", time.Minute, nil, s.Triggers.Prune)
	a.loops.Every("embed memories", time.Second, s.embedKick, s.Memory.EmbedPending)
	atStart := loop.NewKick()
	atStart.Send()
	a.loops.Every("stem old memories", time.Minute, atStart, s.Memory.StemOldChunks)
	a.loops.Every("prune memories", time.Minute, nil, s.Memory.Prune)
	a.loops.Every("prune sign-ins", time.Minute, nil, a.db.PruneSignIns)
	if objects != nil {
		a.loops.Every("delete erased files from the bucket", time.Second, nil, a.db.DeleteErasedObjects)
	}
	return a.db.Start(ctx, storage.Handlers{
		Drive: a.telemetry.Drive(s.Engine.Drive), RunUpkeep: s.Agents.RunUpkeep, Vitals: vitals,
		Jobs: map[domain.JobKind]domain.JobHandler{
			domain.JobLearn:    domain.Handle(s.Engine.Learn),
			domain.JobReport:   domain.Handle(s.Executions.Report),
			domain.JobAnnounce: domain.Handle(s.Triggers.Announce),
			domain.JobRemote:   domain.Handle(s.Engine.FollowRemote),
			domain.JobWake:     domain.Handle(s.Executions.Wake),
			domain.JobCheck:    domain.Handle(s.Agents.CheckIdle),
			domain.JobDeliver:  domain.Handle(s.Triggers.Deliver),

			domain.JobReadDocument:  domain.Handle(s.Documents.Read),
			domain.JobSyncWebSource: domain.Handle(s.Documents.Sync),

			domain.JobScore:      domain.Handle(s.Evaluation.RunScorers),
			domain.JobExperiment: domain.Handle(s.Evaluation.Advance),
			domain.JobWeighLoss:  domain.Handle(s.Evaluation.WeighLoss),

			domain.JobLearnRoutes: domain.Handle((&routing.Learner{Store: a.db}).Learn),
		},
	})
}

func (a *App) ready(context.Context) error {
	if a.draining.Load() {
		return domain.Errorf(domain.Unavailable, "the node is shutting down")
	}
	return a.db.Ready()
}

// SetAdminKey replaces the first administrator's key, as a start with another Config.AdminKey would.
func (a *App) SetAdminKey(ctx context.Context, secret string) error {
	err := a.services.Access.Bootstrap(ctx, secret)
	if domain.CodeOf(err) == domain.Conflict {
		return errors.New("ROOST_ADMIN_KEY is the secret of another API key: give it a value of its own, or leave it unset")
	}
	return err
}

// KeyWorks reports whether an API key may be used now.
func (a *App) KeyWorks(ctx context.Context, secret string) (bool, error) {
	return a.services.Access.KeyWorks(ctx, secret)
}

// URL is where the node serves.
func (a *App) URL() string { return "http://" + a.address.String() }

// Stop turns /readyz off, and hands running executions over at their next step, or else when the drain timeout ends.
func (a *App) Stop() error { return a.stop() }

func (a *App) close() {
	a.loops.Stop()
	if a.db != nil {
		a.db.Close()
	}
	if a.bucket != nil {
		a.bucket.Close()
	}
	if a.services != nil {
		a.services.mcp.Close()
		a.services.web.Close()
	}
	if a.metricsListener != nil {
		_ = a.metricsListener.Close() // Its server has closed it, unless the start failed.
	}
	a.telemetry.Close()
}
