package example.stillcart.agent.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * Emergency controls. Each role serves this beside AgentService, for itself alone.
 * A control is stored, so it outlives restarts, and is in force on every replica within 5 seconds.
 * The principal must be an operator.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class ControlServiceGrpc {

  private ControlServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "stillcart.agent.v1.ControlService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.SetControlRequest,
      example.stillcart.agent.v1.SetControlResponse> getSetControlMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SetControl",
      requestType = example.stillcart.agent.v1.SetControlRequest.class,
      responseType = example.stillcart.agent.v1.SetControlResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.SetControlRequest,
      example.stillcart.agent.v1.SetControlResponse> getSetControlMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.SetControlRequest, example.stillcart.agent.v1.SetControlResponse> getSetControlMethod;
    if ((getSetControlMethod = ControlServiceGrpc.getSetControlMethod) == null) {
      synchronized (ControlServiceGrpc.class) {
        if ((getSetControlMethod = ControlServiceGrpc.getSetControlMethod) == null) {
          ControlServiceGrpc.getSetControlMethod = getSetControlMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.SetControlRequest, example.stillcart.agent.v1.SetControlResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SetControl"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.SetControlRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.SetControlResponse.getDefaultInstance()))
              .setSchemaDescriptor(new ControlServiceMethodDescriptorSupplier("SetControl"))
              .build();
        }
      }
    }
    return getSetControlMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.LiftControlRequest,
      example.stillcart.agent.v1.LiftControlResponse> getLiftControlMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "LiftControl",
      requestType = example.stillcart.agent.v1.LiftControlRequest.class,
      responseType = example.stillcart.agent.v1.LiftControlResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.LiftControlRequest,
      example.stillcart.agent.v1.LiftControlResponse> getLiftControlMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.LiftControlRequest, example.stillcart.agent.v1.LiftControlResponse> getLiftControlMethod;
    if ((getLiftControlMethod = ControlServiceGrpc.getLiftControlMethod) == null) {
      synchronized (ControlServiceGrpc.class) {
        if ((getLiftControlMethod = ControlServiceGrpc.getLiftControlMethod) == null) {
          ControlServiceGrpc.getLiftControlMethod = getLiftControlMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.LiftControlRequest, example.stillcart.agent.v1.LiftControlResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "LiftControl"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.LiftControlRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.LiftControlResponse.getDefaultInstance()))
              .setSchemaDescriptor(new ControlServiceMethodDescriptorSupplier("LiftControl"))
              .build();
        }
      }
    }
    return getLiftControlMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListControlsRequest,
      example.stillcart.agent.v1.ListControlsResponse> getListControlsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListControls",
      requestType = example.stillcart.agent.v1.ListControlsRequest.class,
      responseType = example.stillcart.agent.v1.ListControlsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListControlsRequest,
      example.stillcart.agent.v1.ListControlsResponse> getListControlsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListControlsRequest, example.stillcart.agent.v1.ListControlsResponse> getListControlsMethod;
    if ((getListControlsMethod = ControlServiceGrpc.getListControlsMethod) == null) {
      synchronized (ControlServiceGrpc.class) {
        if ((getListControlsMethod = ControlServiceGrpc.getListControlsMethod) == null) {
          ControlServiceGrpc.getListControlsMethod = getListControlsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ListControlsRequest, example.stillcart.agent.v1.ListControlsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListControls"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListControlsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListControlsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new ControlServiceMethodDescriptorSupplier("ListControls"))
              .build();
        }
      }
    }
    return getListControlsMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static ControlServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ControlServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ControlServiceStub>() {
        @java.lang.Override
        public ControlServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ControlServiceStub(channel, callOptions);
        }
      };
    return ControlServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static ControlServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ControlServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ControlServiceBlockingV2Stub>() {
        @java.lang.Override
        public ControlServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ControlServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return ControlServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static ControlServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ControlServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ControlServiceBlockingStub>() {
        @java.lang.Override
        public ControlServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ControlServiceBlockingStub(channel, callOptions);
        }
      };
    return ControlServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static ControlServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<ControlServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<ControlServiceFutureStub>() {
        @java.lang.Override
        public ControlServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new ControlServiceFutureStub(channel, callOptions);
        }
      };
    return ControlServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * Emergency controls. Each role serves this beside AgentService, for itself alone.
   * A control is stored, so it outlives restarts, and is in force on every replica within 5 seconds.
   * The principal must be an operator.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Puts a control in force. If the same one already is, that is returned as it stands.
     * </pre>
     */
    default void setControl(example.stillcart.agent.v1.SetControlRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.SetControlResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSetControlMethod(), responseObserver);
    }

    /**
     * <pre>
     * Ends a control. NOT_FOUND if it is not in force.
     * </pre>
     */
    default void liftControl(example.stillcart.agent.v1.LiftControlRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.LiftControlResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getLiftControlMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists the controls in force, then the last 100 that were lifted, each newest first.
     * </pre>
     */
    default void listControls(example.stillcart.agent.v1.ListControlsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListControlsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListControlsMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service ControlService.
   * <pre>
   * Emergency controls. Each role serves this beside AgentService, for itself alone.
   * A control is stored, so it outlives restarts, and is in force on every replica within 5 seconds.
   * The principal must be an operator.
   * </pre>
   */
  public static abstract class ControlServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return ControlServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service ControlService.
   * <pre>
   * Emergency controls. Each role serves this beside AgentService, for itself alone.
   * A control is stored, so it outlives restarts, and is in force on every replica within 5 seconds.
   * The principal must be an operator.
   * </pre>
   */
  public static final class ControlServiceStub
      extends io.grpc.stub.AbstractAsyncStub<ControlServiceStub> {
    private ControlServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ControlServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ControlServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Puts a control in force. If the same one already is, that is returned as it stands.
     * </pre>
     */
    public void setControl(example.stillcart.agent.v1.SetControlRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.SetControlResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSetControlMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Ends a control. NOT_FOUND if it is not in force.
     * </pre>
     */
    public void liftControl(example.stillcart.agent.v1.LiftControlRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.LiftControlResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getLiftControlMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists the controls in force, then the last 100 that were lifted, each newest first.
     * </pre>
     */
    public void listControls(example.stillcart.agent.v1.ListControlsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListControlsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListControlsMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service ControlService.
   * <pre>
   * Emergency controls. Each role serves this beside AgentService, for itself alone.
   * A control is stored, so it outlives restarts, and is in force on every replica within 5 seconds.
   * The principal must be an operator.
   * </pre>
   */
  public static final class ControlServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<ControlServiceBlockingV2Stub> {
    private ControlServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ControlServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ControlServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Puts a control in force. If the same one already is, that is returned as it stands.
     * </pre>
     */
    public example.stillcart.agent.v1.SetControlResponse setControl(example.stillcart.agent.v1.SetControlRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSetControlMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ends a control. NOT_FOUND if it is not in force.
     * </pre>
     */
    public example.stillcart.agent.v1.LiftControlResponse liftControl(example.stillcart.agent.v1.LiftControlRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getLiftControlMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the controls in force, then the last 100 that were lifted, each newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListControlsResponse listControls(example.stillcart.agent.v1.ListControlsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListControlsMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service ControlService.
   * <pre>
   * Emergency controls. Each role serves this beside AgentService, for itself alone.
   * A control is stored, so it outlives restarts, and is in force on every replica within 5 seconds.
   * The principal must be an operator.
   * </pre>
   */
  public static final class ControlServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<ControlServiceBlockingStub> {
    private ControlServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ControlServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ControlServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Puts a control in force. If the same one already is, that is returned as it stands.
     * </pre>
     */
    public example.stillcart.agent.v1.SetControlResponse setControl(example.stillcart.agent.v1.SetControlRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSetControlMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ends a control. NOT_FOUND if it is not in force.
     * </pre>
     */
    public example.stillcart.agent.v1.LiftControlResponse liftControl(example.stillcart.agent.v1.LiftControlRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getLiftControlMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the controls in force, then the last 100 that were lifted, each newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListControlsResponse listControls(example.stillcart.agent.v1.ListControlsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListControlsMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service ControlService.
   * <pre>
   * Emergency controls. Each role serves this beside AgentService, for itself alone.
   * A control is stored, so it outlives restarts, and is in force on every replica within 5 seconds.
   * The principal must be an operator.
   * </pre>
   */
  public static final class ControlServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<ControlServiceFutureStub> {
    private ControlServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected ControlServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new ControlServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Puts a control in force. If the same one already is, that is returned as it stands.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.SetControlResponse> setControl(
        example.stillcart.agent.v1.SetControlRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSetControlMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Ends a control. NOT_FOUND if it is not in force.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.LiftControlResponse> liftControl(
        example.stillcart.agent.v1.LiftControlRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getLiftControlMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists the controls in force, then the last 100 that were lifted, each newest first.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ListControlsResponse> listControls(
        example.stillcart.agent.v1.ListControlsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListControlsMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_SET_CONTROL = 0;
  private static final int METHODID_LIFT_CONTROL = 1;
  private static final int METHODID_LIST_CONTROLS = 2;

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
        case METHODID_SET_CONTROL:
          serviceImpl.setControl((example.stillcart.agent.v1.SetControlRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.SetControlResponse>) responseObserver);
          break;
        case METHODID_LIFT_CONTROL:
          serviceImpl.liftControl((example.stillcart.agent.v1.LiftControlRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.LiftControlResponse>) responseObserver);
          break;
        case METHODID_LIST_CONTROLS:
          serviceImpl.listControls((example.stillcart.agent.v1.ListControlsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListControlsResponse>) responseObserver);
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
          getSetControlMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.SetControlRequest,
              example.stillcart.agent.v1.SetControlResponse>(
                service, METHODID_SET_CONTROL)))
        .addMethod(
          getLiftControlMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.LiftControlRequest,
              example.stillcart.agent.v1.LiftControlResponse>(
                service, METHODID_LIFT_CONTROL)))
        .addMethod(
          getListControlsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ListControlsRequest,
              example.stillcart.agent.v1.ListControlsResponse>(
                service, METHODID_LIST_CONTROLS)))
        .build();
  }

  private static abstract class ControlServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    ControlServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return example.stillcart.agent.v1.ControlProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("ControlService");
    }
  }

  private static final class ControlServiceFileDescriptorSupplier
      extends ControlServiceBaseDescriptorSupplier {
    ControlServiceFileDescriptorSupplier() {}
  }

  private static final class ControlServiceMethodDescriptorSupplier
      extends ControlServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    ControlServiceMethodDescriptorSupplier(java.lang.String methodName) {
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
      synchronized (ControlServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new ControlServiceFileDescriptorSupplier())
              .addMethod(getSetControlMethod())
              .addMethod(getLiftControlMethod())
              .addMethod(getListControlsMethod())
              .build();
        }
      }
    }
    return result;
  }
}
