package rig

import (
	"bytes"
	"context"
	"net"
	"net/url"
	"sync/atomic"
	"time"
)

// Link is a proxy before Postgres that makes it seem far away. It limits no bandwidth.
type Link struct {
	listener net.Listener
	to       string
	oneWay   atomic.Int64
}

// NewLink returns a link that adds no time yet. It stops with the rig.
func (r *Rig) NewLink(ctx context.Context) (*Link, error) {
	postgres, err := url.Parse(r.postgres.URL())
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	r.stops = append(r.stops, func() { listener.Close() })
	l := &Link{listener: listener, to: postgres.Host}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go l.connect(ctx, client)
		}
	}()
	return l, nil
}

// Add sets the time that is added to each round trip, half of it on each way.
func (l *Link) Add(roundTrip time.Duration) { l.oneWay.Store(int64(roundTrip / 2)) }

func (l *Link) connect(ctx context.Context, client net.Conn) {
	server, err := new(net.Dialer).DialContext(ctx, "tcp", l.to)
	if err != nil {
		client.Close()
		return
	}
	go l.carry(client, server)
	l.carry(server, client)
}

// carry goes on reading while earlier bytes wait, so that statements which are sent together also arrive together.
func (l *Link) carry(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	underWay := make(chan packet, 1024)
	defer close(underWay)
	go func() {
		defer to.Close()
		for p := range underWay {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // If this side has gone, the other direction ends both.
		}
	}()
	buffer := make([]byte, 64<<10)
	for {
		size, err := from.Read(buffer)
		if err != nil {
			return
		}
		underWay <- packet{bytes.Clone(buffer[:size]), time.Now().Add(time.Duration(l.oneWay.Load()))}
	}
}
