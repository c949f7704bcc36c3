package example.stillcart.agent.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * How a person decides on staged changes. The merchant service serves it beside AgentService.
 * Call it only for a person's own action, such as a click on a preview. Nothing that is said in a
 * conversation approves a change. The model hears of each decision at the next turn of the session
 * that staged the change. The principal must be an operator.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class ApprovalServiceGrpc {

  private ApprovalServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "stillcart.agent.v1.ApprovalService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListChangesRequest,
      example.stillcart.agent.v1.ListChangesResponse> getListChangesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListChanges",
      requestType = example.stillcart.agent.v1.ListChangesRequest.class,
      responseType = example.stillcart.agent.v1.ListChangesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListChangesRequest,
      example.stillcart.agent.v1.ListChangesResponse> getListChangesMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListChangesRequest, example.stillcart.agent.v1.ListChangesResponse> getListChangesMethod;
    if ((getListChangesMethod = ApprovalServiceGrpc.getListChangesMethod) == null) {
      synchronized (ApprovalServiceGrpc.class) {
        if ((getListChangesMethod = ApprovalServiceGrpc.getListChangesMethod) == null) {
          ApprovalServiceGrpc.getListChangesMethod = getListChangesMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ListChangesRequest, example.stillcart.agent.v1.ListChangesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListChanges"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListChangesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListChangesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new ApprovalServiceMethodDescriptorSupplier("ListChanges"))
              .build();
        }
      }
    }
    return getListChangesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ApproveChangeRequest,
      example.stillcart.agent.v1.ApproveChangeResponse> getApproveChangeMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ApproveChange",
      requestType = example.stillcart.agent.v1.ApproveChangeRequest.class,
      responseType = example.stillcart.agent.v1.ApproveChangeResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ApproveChangeRequest,
      example.stillcart.agent.v1.ApproveChangeResponse> getApproveChangeMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ApproveChangeRequest, example.stillcart.agent.v1.ApproveChangeResponse> getApproveChangeMethod;
    if ((getApproveChangeMethod = ApprovalServiceGrpc.getApproveChangeMethod) == null) {
      synchronized (ApprovalServiceGrpc.class) {
        if ((getApproveChangeMethod = ApprovalServiceGrpc.getApproveChangeMethod) == null) {
          ApprovalServiceGrpc.getApproveChangeMethod = getApproveChangeMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ApproveChangeRequest, example.stillcart.agent.v1.ApproveChangeResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ApproveChange"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ApproveChangeRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ApproveChangeResponse.getDefaultInstance()))
              .setSchemaDescriptor(new ApprovalServiceMethodDescriptorSupplier("ApproveChange"))
              .build();
        }
      }
    }
    return getApproveChangeMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.DiscardChangeRequest,
      example.stillcart.agent.v1.DiscardChangeResponse> getDiscardChangeMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "DiscardChange",
      requestType = example.stillcart.agent.v1.DiscardChangeRequest.class,
      responseType = example.stillcart.agent.v1.DiscardChangeResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.DiscardChangeRequest,
      example.stillcart.agent.v1.DiscardChangeResponse> getDiscardChangeMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.DiscardChangeRequest, example.stillcart.agent.v1.DiscardChangeResponse> getDiscardChangeMethod;
    if ((getDiscardChangeMethod = ApprovalServiceGrpc.getDiscardChangeMethod) == null) {
      synchronized (ApprovalServiceGrpc.class) {
        if ((getDiscardChangeMethod = ApprovalServiceGrpc.getDiscardChangeMethod) == null) {
          ApprovalServiceGrpc.getDiscardChangeMethod = getDiscardChangeMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.DiscardChangeRequest, example.stillcart.agent.v1.DiscardChangeResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "DiscardChange"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.DiscardChangeRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.DiscardChangeResponse.getDefaultInstance()))
              .setSchemaDescriptor(new ApprovalServiceMethodDescriptorSupplier("DiscardChange"))
              .build();
        }
      }
    }
    return getDiscardChangeMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ResolveChangeRequest,
      example.stillcart.agent.v1.ResolveChangeResponse> getResolveChangeMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ResolveChange",
      requestType = example.stillcart.agent.v1.ResolveChangeRequest.class,
      responseType = example.stillcart.agent.v1.ResolveChangeResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ResolveChangeRequest,
      example.stillcart.agent.v1.ResolveChangeResponse> getResolveChangeMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ResolveChangeRequest, example.stillcart.agent.v1.ResolveChangeResponse> getResolveChangeMethod;
    if ((getResolveChangeMethod = ApprovalServiceGrpc.getResolveChangeMethod) == null) {
      synchronized (ApprovalServiceGrpc.class) {
        if ((getResolveChangeMethod = ApprovalServiceGrpc.getResolveChangeMethod) == null) {
          ApprovalServiceGrpc.getResolveChangeMethod = getResolveChangeMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ResolveChangeRequest, example.stillcart.agent.v1.ResolveChangeResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ResolveChange"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ResolveChangeRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ResolveChangeResponse.getDefaultInstance()))
              .setSchemaDescriptor(new ApprovalServiceMethodDescriptorSupplier("ResolveChange"))
              .build();
        }
      }
    }
    return getResolveChangeMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static ApprovalServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceStub>() {
        @java.lang.Override
        public ApprovalServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ApprovalServiceStub(channel, callOptions);
        }
      };
    return ApprovalServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static ApprovalServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceBlockingV2Stub>() {
        @java.lang.Override
        public ApprovalServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ApprovalServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return ApprovalServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static ApprovalServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceBlockingStub>() {
        @java.lang.Override
        public ApprovalServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ApprovalServiceBlockingStub(channel, callOptions);
        }
      };
    return ApprovalServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static ApprovalServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ApprovalServiceFutureStub>() {
        @java.lang.Override
        public ApprovalServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ApprovalServiceFutureStub(channel, callOptions);
        }
      };
    return ApprovalServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * How a person decides on staged changes. The merchant service serves it beside AgentService.
   * Call it only for a person's own action, such as a click on a preview. Nothing that is said in a
   * conversation approves a change. The model hears of each decision at the next turn of the session
   * that staged the change. The principal must be an operator.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Lists the shop's changes, newest first.
     * </pre>
     */
    default void listChanges(example.stillcart.agent.v1.ListChangesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListChangesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListChangesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Checks the guardrails again and applies the change, exactly once however often and from however
     * many replicas this is called. The change comes back APPLIED or REFUSED. After a retryable
     * error it may be APPLYING: call again, or leave it to the service, which goes on sending it.
     * Fails with CHANGE_DECIDED if it was discarded.
     * </pre>
     */
    default void approveChange(example.stillcart.agent.v1.ApproveChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ApproveChangeResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getApproveChangeMethod(), responseObserver);
    }

    /**
     * <pre>
     * Drops a change. Fails with CHANGE_DECIDED if it has been approved.
     * </pre>
     */
    default void discardChange(example.stillcart.agent.v1.DiscardChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DiscardChangeResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getDiscardChangeMethod(), responseObserver);
    }

    /**
     * <pre>
     * Ends a change that is APPLYING, on the word of an operator who has looked at the shop. Nothing
     * is sent to the store. A change that has ended that way already comes back as it is. Fails with
     * CHANGE_DECIDED if it has ended otherwise, and with INVALID_REQUEST if it is not approved yet.
     * NOT_APPLIED fails with a retryable error for 20 seconds after a send, which may yet arrive.
     * </pre>
     */
    default void resolveChange(example.stillcart.agent.v1.ResolveChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ResolveChangeResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getResolveChangeMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service ApprovalService.
   * <pre>
   * How a person decides on staged changes. The merchant service serves it beside AgentService.
   * Call it only for a person's own action, such as a click on a preview. Nothing that is said in a
   * conversation approves a change. The model hears of each decision at the next turn of the session
   * that staged the change. The principal must be an operator.
   * </pre>
   */
  public static abstract class ApprovalServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return ApprovalServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service ApprovalService.
   * <pre>
   * How a person decides on staged changes. The merchant service serves it beside AgentService.
   * Call it only for a person's own action, such as a click on a preview. Nothing that is said in a
   * conversation approves a change. The model hears of each decision at the next turn of the session
   * that staged the change. The principal must be an operator.
   * </pre>
   */
  public static final class ApprovalServiceStub
      extends io.grpc.stub.AbstractAsyncStub<ApprovalServiceStub> {
    private ApprovalServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ApprovalServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ApprovalServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the shop's changes, newest first.
     * </pre>
     */
    public void listChanges(example.stillcart.agent.v1.ListChangesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListChangesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListChangesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Checks the guardrails again and applies the change, exactly once however often and from however
     * many replicas this is called. The change comes back APPLIED or REFUSED. After a retryable
     * error it may be APPLYING: call again, or leave it to the service, which goes on sending it.
     * Fails with CHANGE_DECIDED if it was discarded.
     * </pre>
     */
    public void approveChange(example.stillcart.agent.v1.ApproveChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ApproveChangeResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getApproveChangeMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Drops a change. Fails with CHANGE_DECIDED if it has been approved.
     * </pre>
     */
    public void discardChange(example.stillcart.agent.v1.DiscardChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DiscardChangeResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getDiscardChangeMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Ends a change that is APPLYING, on the word of an operator who has looked at the shop. Nothing
     * is sent to the store. A change that has ended that way already comes back as it is. Fails with
     * CHANGE_DECIDED if it has ended otherwise, and with INVALID_REQUEST if it is not approved yet.
     * NOT_APPLIED fails with a retryable error for 20 seconds after a send, which may yet arrive.
     * </pre>
     */
    public void resolveChange(example.stillcart.agent.v1.ResolveChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ResolveChangeResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getResolveChangeMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service ApprovalService.
   * <pre>
   * How a person decides on staged changes. The merchant service serves it beside AgentService.
   * Call it only for a person's own action, such as a click on a preview. Nothing that is said in a
   * conversation approves a change. The model hears of each decision at the next turn of the session
   * that staged the change. The principal must be an operator.
   * </pre>
   */
  public static final class ApprovalServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<ApprovalServiceBlockingV2Stub> {
    private ApprovalServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ApprovalServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ApprovalServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the shop's changes, newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListChangesResponse listChanges(example.stillcart.agent.v1.ListChangesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListChangesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Checks the guardrails again and applies the change, exactly once however often and from however
     * many replicas this is called. The change comes back APPLIED or REFUSED. After a retryable
     * error it may be APPLYING: call again, or leave it to the service, which goes on sending it.
     * Fails with CHANGE_DECIDED if it was discarded.
     * </pre>
     */
    public example.stillcart.agent.v1.ApproveChangeResponse approveChange(example.stillcart.agent.v1.ApproveChangeRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getApproveChangeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Drops a change. Fails with CHANGE_DECIDED if it has been approved.
     * </pre>
     */
    public example.stillcart.agent.v1.DiscardChangeResponse discardChange(example.stillcart.agent.v1.DiscardChangeRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getDiscardChangeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ends a change that is APPLYING, on the word of an operator who has looked at the shop. Nothing
     * is sent to the store. A change that has ended that way already comes back as it is. Fails with
     * CHANGE_DECIDED if it has ended otherwise, and with INVALID_REQUEST if it is not approved yet.
     * NOT_APPLIED fails with a retryable error for 20 seconds after a send, which may yet arrive.
     * </pre>
     */
    public example.stillcart.agent.v1.ResolveChangeResponse resolveChange(example.stillcart.agent.v1.ResolveChangeRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getResolveChangeMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service ApprovalService.
   * <pre>
   * How a person decides on staged changes. The merchant service serves it beside AgentService.
   * Call it only for a person's own action, such as a click on a preview. Nothing that is said in a
   * conversation approves a change. The model hears of each decision at the next turn of the session
   * that staged the change. The principal must be an operator.
   * </pre>
   */
  public static final class ApprovalServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<ApprovalServiceBlockingStub> {
    private ApprovalServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ApprovalServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ApprovalServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the shop's changes, newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListChangesResponse listChanges(example.stillcart.agent.v1.ListChangesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListChangesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Checks the guardrails again and applies the change, exactly once however often and from however
     * many replicas this is called. The change comes back APPLIED or REFUSED. After a retryable
     * error it may be APPLYING: call again, or leave it to the service, which goes on sending it.
     * Fails with CHANGE_DECIDED if it was discarded.
     * </pre>
     */
    public example.stillcart.agent.v1.ApproveChangeResponse approveChange(example.stillcart.agent.v1.ApproveChangeRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getApproveChangeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Drops a change. Fails with CHANGE_DECIDED if it has been approved.
     * </pre>
     */
    public example.stillcart.agent.v1.DiscardChangeResponse discardChange(example.stillcart.agent.v1.DiscardChangeRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getDiscardChangeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ends a change that is APPLYING, on the word of an operator who has looked at the shop. Nothing
     * is sent to the store. A change that has ended that way already comes back as it is. Fails with
     * CHANGE_DECIDED if it has ended otherwise, and with INVALID_REQUEST if it is not approved yet.
     * NOT_APPLIED fails with a retryable error for 20 seconds after a send, which may yet arrive.
     * </pre>
     */
    public example.stillcart.agent.v1.ResolveChangeResponse resolveChange(example.stillcart.agent.v1.ResolveChangeRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getResolveChangeMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service ApprovalService.
   * <pre>
   * How a person decides on staged changes. The merchant service serves it beside AgentService.
   * Call it only for a person's own action, such as a click on a preview. Nothing that is said in a
   * conversation approves a change. The model hears of each decision at the next turn of the session
   * that staged the change. The principal must be an operator.
   * </pre>
   */
  public static final class ApprovalServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<ApprovalServiceFutureStub> {
    private ApprovalServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ApprovalServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ApprovalServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Lists the shop's changes, newest first.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ListChangesResponse> listChanges(
        example.stillcart.agent.v1.ListChangesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListChangesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Checks the guardrails again and applies the change, exactly once however often and from however
     * many replicas this is called. The change comes back APPLIED or REFUSED. After a retryable
     * error it may be APPLYING: call again, or leave it to the service, which goes on sending it.
     * Fails with CHANGE_DECIDED if it was discarded.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ApproveChangeResponse> approveChange(
        example.stillcart.agent.v1.ApproveChangeRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getApproveChangeMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Drops a change. Fails with CHANGE_DECIDED if it has been approved.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.DiscardChangeResponse> discardChange(
        example.stillcart.agent.v1.DiscardChangeRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getDiscardChangeMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Ends a change that is APPLYING, on the word of an operator who has looked at the shop. Nothing
     * is sent to the store. A change that has ended that way already comes back as it is. Fails with
     * CHANGE_DECIDED if it has ended otherwise, and with INVALID_REQUEST if it is not approved yet.
     * NOT_APPLIED fails with a retryable error for 20 seconds after a send, which may yet arrive.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ResolveChangeResponse> resolveChange(
        example.stillcart.agent.v1.ResolveChangeRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getResolveChangeMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_LIST_CHANGES = 0;
  private static final int METHODID_APPROVE_CHANGE = 1;
  private static final int METHODID_DISCARD_CHANGE = 2;
  private static final int METHODID_RESOLVE_CHANGE = 3;

  private static final class MethodHandlers<Req, Resp> implements
      io.grpc.stub.ServerCalls.UnaryMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ServerStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ClientStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.BidiStreamingMethod<Req, Resp> {
    private final AsyncService serviceImpl;
    private final int methodId;

    MethodHandlers(AsyncService serviceImpl, int methodId) {
      this.serviceImpl = serviceImpl;
      this.methodId = methodId;
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public void invoke(Req request, io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_LIST_CHANGES:
          serviceImpl.listChanges((example.stillcart.agent.v1.ListChangesRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListChangesResponse>) responseObserver);
          break;
        case METHODID_APPROVE_CHANGE:
          serviceImpl.approveChange((example.stillcart.agent.v1.ApproveChangeRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ApproveChangeResponse>) responseObserver);
          break;
        case METHODID_DISCARD_CHANGE:
          serviceImpl.discardChange((example.stillcart.agent.v1.DiscardChangeRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DiscardChangeResponse>) responseObserver);
          break;
        case METHODID_RESOLVE_CHANGE:
          serviceImpl.resolveChange((example.stillcart.agent.v1.ResolveChangeRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ResolveChangeResponse>) responseObserver);
          break;
        default:
          throw new AssertionError();
      }
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public io.grpc.stub.StreamObserver<Req> invoke(
        io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        default:
          throw new AssertionError();
      }
    }
  }

  public static final io.grpc.ServerServiceDefinition bindService(AsyncService service) {
    return io.grpc.ServerServiceDefinition.builder(getServiceDescriptor())
        .addMethod(
          getListChangesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ListChangesRequest,
              example.stillcart.agent.v1.ListChangesResponse>(
                service, METHODID_LIST_CHANGES)))
        .addMethod(
          getApproveChangeMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ApproveChangeRequest,
              example.stillcart.agent.v1.ApproveChangeResponse>(
                service, METHODID_APPROVE_CHANGE)))
        .addMethod(
          getDiscardChangeMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.DiscardChangeRequest,
              example.stillcart.agent.v1.DiscardChangeResponse>(
                service, METHODID_DISCARD_CHANGE)))
        .addMethod(
          getResolveChangeMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ResolveChangeRequest,
              example.stillcart.agent.v1.ResolveChangeResponse>(
                service, METHODID_RESOLVE_CHANGE)))
        .build();
  }

  private static abstract class ApprovalServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    ApprovalServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return example.stillcart.agent.v1.ApprovalProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("ApprovalService");
    }
  }

  private static final class ApprovalServiceFileDescriptorSupplier
      extends ApprovalServiceBaseDescriptorSupplier {
    ApprovalServiceFileDescriptorSupplier() {}
  }

  private static final class ApprovalServiceMethodDescriptorSupplier
      extends ApprovalServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    ApprovalServiceMethodDescriptorSupplier(java.lang.String methodName) {
      this.methodName = methodName;
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.MethodDescriptor getMethodDescriptor() {
      return getServiceDescriptor().findMethodByName(methodName);
    }
  }

  private static volatile io.grpc.ServiceDescriptor serviceDescriptor;

  public static io.grpc.ServiceDescriptor getServiceDescriptor() {
    io.grpc.ServiceDescriptor result = serviceDescriptor;
    if (result == null) {
      synchronized (ApprovalServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new ApprovalServiceFileDescriptorSupplier())
              .addMethod(getListChangesMethod())
              .addMethod(getApproveChangeMethod())
              .addMethod(getDiscardChangeMethod())
              .addMethod(getResolveChangeMethod())
              .build();
        }
      }
    }
    return result;
  }
}
