package stillcart

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// decode turns a status into an [*Error]. It leaves nil and io.EOF as they are.
func decode(ctx context.Context, err error) error {
	failed, isStatus := status.FromError(err)
	if err == nil || !isStatus {
		return err
	}
	// These two codes otherwise mean an outage, which the caller's own decision to stop is not.
	if code := failed.Code(); ctx.Err() != nil && (code == codes.Canceled || code == codes.DeadlineExceeded) {
		return ctx.Err()
	}
	return fromStatus(failed)
}

func decodeUnary(
	ctx context.Context, method string, request, response any,
	conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	return decode(ctx, invoke(ctx, method, request, response, conn, options...))
}

func decodeStream(
	ctx context.Context, desc *grpc.StreamDesc,
	conn *grpc.ClientConn, method string, open grpc.Streamer, options ...grpc.CallOption,
) (grpc.ClientStream, error) {
	stream, err := open(ctx, desc, conn, method, options...)
	if err != nil {
		return nil, decode(ctx, err)
	}
	return decodingStream{stream, ctx}, nil
}

type decodingStream struct {
	grpc.ClientStream
	// The stream's own context ends with the stream, whatever the cause.
	caller context.Context
}

func (s decodingStream) SendMsg(message any) error {
	return decode(s.caller, s.ClientStream.SendMsg(message))
}

func (s decodingStream) RecvMsg(message any) error {
	return decode(s.caller, s.ClientStream.RecvMsg(message))
}
