package storage

import (
	"cmp"
	"context"
	"crypto/tls"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/lib/pq"

	"github.com/roost-server/roost/internal/serving/loop"
)

const (
	// connectTimeout is how long each host may take to connect, unless the URL has a connect_timeout.
	connectTimeout = 5 * time.Second
	// outageAfter is how long new connections must fail, and open ones bring nothing, before the node gives those up.
	outageAfter = 3 * time.Second
)

// dialer makes all of a node's connections, and ends those that no longer lead to a primary.
type dialer struct {
	hosts   []*pq.Connector
	timeout time.Duration
	// preferred is the index of the host that last took a connection. It is tried first, so that a dead one costs its timeout once.
	preferred atomic.Int64
	// naming is the statement that tells Postgres which node a connection belongs to.
	naming  string
	sockets sockets

	// failingSince is when the first attempt to connect began that has had no success after it.
	failingSince moment
	// outage is nil unless the primary is out of reach. Meanwhile the pools fail at once, and only the dialer tries to connect.
	outage atomic.Pointer[connectError]

	loops *loop.Group
	log   *slog.Logger
}

// connectError is any failure to connect, such as to a database that is read-only for now.
type connectError struct{ error }

func (e connectError) Unwrap() error { return e.error }

func newDialer(config pq.Config, nodeID string, log *slog.Logger) (*dialer, error) {
	d := &dialer{
		timeout: cmp.Or(config.ConnectTimeout, connectTimeout), naming: fmt.Sprintf("SET application_name = 'roost %s';", nodeID),
		sockets: sockets{open: map[*socket]struct{}{}}, loops: loop.NewGroup(log), log: log,
	}
	first := pq.ConfigMultihost{Host: config.Host, Hostaddr: config.Hostaddr, Port: config.Port}
	for _, host := range append([]pq.ConfigMultihost{first}, config.Multi...) {
		one := config.Clone()
		one.Host, one.Hostaddr, one.Port = host.Host, host.Hostaddr, host.Port
		one.Multi, one.ConnectTimeout = nil, 0
		connector, err := pq.NewConnectorConfig(one)
		if err != nil {
			return nil, err
		}
		connector.Dialer(queryDialer{&d.sockets})
		d.hosts = append(d.hosts, connector)
	}
	return d, nil
}

// watch begins to look after the connections. It goes on until close, since the node's other loops may need it in order to stop.
func (d *dialer) watch() {
	d.loops.Every("find silent connections", stallAfter/4, nil, d.cutSilent)
	d.loops.Every("reconnect", 500*time.Millisecond, nil, func(context.Context) error {
		// Attempts overlap, so that all nodes are back at about the same time, and none takes the others for dead.
		if d.outage.Load() != nil {
			d.loops.Go(d.endOutage)
		}
		return nil
	})
}

func (d *dialer) close() {
	d.loops.Stop()
	d.sockets.cut(d.sockets.all())
}

// connect returns a connection to the first host that takes writes, with the settings applied.
func (d *dialer) connect(ctx context.Context, settings string) (driver.Conn, *socket, error) {
	began, first := time.Now(), int(d.preferred.Load())
	var failures []error
	for i := range d.hosts {
		index := (first + i) % len(d.hosts)
		conn, dialed, err := d.connectTo(ctx, d.hosts[index], settings)
		if err == nil {
			d.preferred.Store(int64(index))
			d.failingSince.clear()
			return conn, dialed, nil
		}
		failures = append(failures, err)
	}
	err := errors.Join(failures...)
	if ctx.Err() == nil {
		d.noteFailure(began, err)
	}
	return nil, nil, connectError{err}
}

func (d *dialer) connectTo(ctx context.Context, host *pq.Connector, settings string) (driver.Conn, *socket, error) {
	ctx, cancel := context.WithTimeout(ctx, d.timeout)
	defer cancel()
	var a attempt
	conn, err := host.Connect(context.WithValue(ctx, attemptKey{}, &a))
	var backend []string
	if err == nil {
		backend, err = queryTexts(conn, selectOwnBackend)
	}
	if err == nil {
		_, err = conn.(driver.ExecerContext).ExecContext(context.WithoutCancel(ctx), settings, nil)
	}
	switch {
	case err == nil && a.keep():
		a.socket.backend.Store(&backend[0])
		return conn, a.socket, nil
	case ctx.Err() != nil:
		return nil, nil, fmt.Errorf("no answer within %s: %w", d.timeout, ctx.Err())
	default:
		return nil, nil, err
	}
}

// noteFailure begins an outage once nothing has worked for a while. A server that refuses a connection for a reason of
// its own, such as having too many, may well be working on the open ones.
func (d *dialer) noteFailure(began time.Time, err error) {
	const startingOrStopping = "57"
	if refusal, ok := errors.AsType[*pq.Error](err); ok && refusal.Code.Class() != startingOrStopping {
		return
	}
	if d.failingSince.get().IsZero() {
		d.failingSince.set(began)
	}
	since := d.failingSince.get() // Another attempt may have succeeded just now.
	if !since.IsZero() && min(time.Since(since), time.Since(d.sockets.heardAt.get())) >= outageAfter {
		d.beginOutage(err)
	}
}

// beginOutage ends every connection, so that nothing waits on a server that is gone or takes no writes.
func (d *dialer) beginOutage(cause error) {
	if d.outage.CompareAndSwap(nil, &connectError{cause}) {
		d.log.Warn("no database takes this node's writes, so it has closed its connections and keeps trying", "error", cause)
		d.sockets.cut(d.sockets.all())
	}
}

func (d *dialer) endOutage(ctx context.Context) {
	conn, _, err := d.connect(ctx, d.naming)
	if err != nil {
		return
	}
	_ = conn.Close()
	if d.outage.Swap(nil) != nil {
		d.log.Info("the database takes this node's writes again")
	}
}

// queryTexts runs a query that has one column of text, on a connection outside the pools.
func queryTexts(conn driver.Conn, query string) (texts []string, _ error) {
	rows, err := conn.(driver.QueryerContext).QueryContext(context.Background(), query, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	row := make([]driver.Value, 1)
	for {
		err := rows.Next(row)
		if errors.Is(err, io.EOF) {
			return texts, nil
		}
		if err != nil {
			return nil, err
		}
		texts = append(texts, row[0].(string))
	}
}

// attempt is how queryDialer gives connectTo the socket that lib/pq has asked for.
type attempt struct {
	socket *socket
	// keep lets the socket outlive the attempt's context. It reports false if that has ended already.
	keep func() bool
}

type attemptKey struct{}

// queryDialer gives lib/pq its sockets. lib/pq heeds a context only while it dials, so a socket is closed when that ends.
// This bounds both a handshake and a request to cancel a statement.
type queryDialer struct{ sockets *sockets }

func (q queryDialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	dialed, err := q.sockets.dial(ctx, network, address, false)
	if err != nil {
		return nil, err
	}
	keep := context.AfterFunc(ctx, func() { _ = dialed.Close() })
	if a, ok := ctx.Value(attemptKey{}).(*attempt); ok {
		*a = attempt{dialed, keep}
	}
	return dialed, nil
}

// Dial and DialTimeout complete pq.Dialer. lib/pq calls neither where there is DialContext.
func (q queryDialer) Dial(network, address string) (net.Conn, error) {
	return q.DialContext(context.Background(), network, address)
}

func (q queryDialer) DialTimeout(network, address string, _ time.Duration) (net.Conn, error) {
	return q.Dial(network, address)
}

// openListeners returns the pool of the connections that LISTEN.
func (d *dialer) openListeners(ctx context.Context, config *pgxpool.Config, settings string) (*pgxpool.Pool, error) {
	config.MaxConns, config.MinConns = 2, 0
	config.ConnConfig.ConnectTimeout = d.timeout
	config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		dialed, err := d.sockets.dial(ctx, network, address, true)
		if err != nil {
			return nil, err
		}
		return dialed, nil
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		ctx, cancel := context.WithTimeout(ctx, d.timeout)
		defer cancel()
		results, err := conn.PgConn().Exec(ctx, selectOwnBackend+";"+d.naming+settings).ReadAll()
		if err != nil {
			return err
		}
		plain := conn.PgConn().Conn()
		if encrypted, ok := plain.(*tls.Conn); ok {
			plain = encrypted.NetConn()
		}
		plain.(*socket).backend.Store(new(string(results[0].Rows[0][0])))
		return nil
	}
	return pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
}
