package stillcart

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/protoadapt"
	"google.golang.org/protobuf/types/known/durationpb"

	commonv1 "stillcart.example/client/gen/stillcart/common/v1"
)

const (
	errorDomain       = "stillcart"
	reasonPrefix      = "ERROR_REASON_"
	defaultRetryAfter = time.Second
)

// Error is a failed call. Find it with [errors.As], or use [ReasonOf].
type Error struct {
	// Reason is what to branch on.
	Reason commonv1.ErrorReason
	Code   codes.Code
	// Message is for developers, and its wording may change.
	Message string
	// Retryable says whether the same call may succeed once RetryAfter has passed.
	Retryable  bool
	RetryAfter time.Duration
	// Metadata has the details that the reason documents, such as "message_index".
	Metadata map[string]string
}

// Refuse returns the error with which a server, such as a shop's store, turns a call down. Returned
// from a handler, it travels as the reason's status code with an ErrorInfo.
func Refuse(reason commonv1.ErrorReason, message string) error {
	return newError(reason, message)
}

// ReasonOf returns the reason of the first [Error] in err's chain, or ERROR_REASON_UNSPECIFIED.
func ReasonOf(err error) commonv1.ErrorReason {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Reason
	}
	return commonv1.ErrorReason_ERROR_REASON_UNSPECIFIED
}

func (e *Error) Error() string {
	return fmt.Sprintf("stillcart: %s: %s", e.ReasonName(), e.Message)
}

// ReasonName returns the reason as it is spelled on the wire, such as "NOT_FOUND".
func (e *Error) ReasonName() string {
	return strings.TrimPrefix(e.Reason.String(), reasonPrefix)
}

// GRPCStatus returns the error's form on the wire. It lets [status.Code] read an Error.
func (e *Error) GRPCStatus() *status.Status {
	details := []protoadapt.MessageV1{
		&errdetails.ErrorInfo{Domain: errorDomain, Reason: e.ReasonName(), Metadata: e.Metadata},
	}
	if e.Retryable {
		details = append(details, &errdetails.RetryInfo{RetryDelay: durationpb.New(e.RetryAfter)})
	}
	detailed, err := status.New(e.Code, e.Message).WithDetails(details...)
	if err != nil {
		return status.Newf(codes.Internal, "cannot encode the error %q: %v", e.Message, err)
	}
	return detailed
}

func newError(reason commonv1.ErrorReason, message string) *Error {
	code, known := reasonCodes[reason]
	if !known {
		code = codes.Unknown
	}
	failure := &Error{Reason: reason, Code: code, Message: message}
	if code == codes.Unavailable || code == codes.Aborted {
		failure.Retryable, failure.RetryAfter = true, defaultRetryAfter
	}
	return failure
}

// fromStatus reads a failed call. A reason that this version does not know is taken by its code.
func fromStatus(failed *status.Status) *Error {
	var info *errdetails.ErrorInfo
	var retry *errdetails.RetryInfo
	for _, detail := range failed.Details() {
		switch detail := detail.(type) {
		case *errdetails.ErrorInfo:
			info = detail
		case *errdetails.RetryInfo:
			retry = detail
		}
	}
	reason := bareReasons[failed.Code()]
	number, known := commonv1.ErrorReason_value[reasonPrefix+info.GetReason()]
	if known && info.GetDomain() == errorDomain {
		reason = commonv1.ErrorReason(number)
	}
	failure := newError(reason, cmp.Or(failed.Message(), failed.Code().String()))
	failure.Code, failure.Metadata = failed.Code(), info.GetMetadata()
	if delay := retry.GetRetryDelay(); delay != nil {
		failure.Retryable, failure.RetryAfter = true, delay.AsDuration()
	}
	return failure
}
