package stillcart

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
)

const maxTokenBytes = 4096

// Option changes how [NewClient] connects.
type Option func(*settings) error

type settings struct {
	backoff Backoff
	dial    []grpc.DialOption
}

// WithToken sends a bearer token with every call, with or without TLS.
func WithToken(token string) Option {
	return func(s *settings) error {
		invisible := func(r rune) bool { return r < '!' || r > '~' }
		if token == "" || len(token) > maxTokenBytes || strings.ContainsFunc(token, invisible) {
			return errors.New("stillcart: a token is 1 to 4,096 visible ASCII characters, on one line")
		}
		s.dial = append(s.dial, grpc.WithPerRPCCredentials(bearer(token)))
		return nil
	}
}

// WithTLS secures the connection. A nil config trusts the system's authorities.
func WithTLS(config *tls.Config) Option {
	return WithDialOptions(grpc.WithTransportCredentials(credentials.NewTLS(config)))
}

// WithBackoff sets how a turn's broken stream is opened again. The default is 8 attempts, with
// delays from 100 ms to 5 s.
func WithBackoff(backoff Backoff) Option {
	return func(s *settings) error {
		if backoff.Attempts < 0 || backoff.FirstDelay < 0 || backoff.MaxDelay < backoff.FirstDelay {
			return fmt.Errorf("stillcart: a backoff needs Attempts >= 0 and 0 <= FirstDelay <= MaxDelay, got %+v", backoff)
		}
		s.backoff = backoff
		return nil
	}
}

// WithDialOptions adds gRPC options, such as a stats handler for tracing, after the client's own.
func WithDialOptions(options ...grpc.DialOption) Option {
	return func(s *settings) error {
		s.dial = append(s.dial, options...)
		return nil
	}
}

type bearer string

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	return map[string]string{"authorization": "Bearer " + string(b)}, nil
}

// RequireTransportSecurity is false because a connection to a mesh's sidecar has no TLS.
func (bearer) RequireTransportSecurity() bool { return false }
