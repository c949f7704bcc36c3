package example.stillcart.assembly.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * Turns a conversation into a cache-marked request for the Messages API.
 * The service keeps no state and never calls the model. Replicas with the same configuration
 * return the same bytes for the same input, so every call is safe to retry.
 * To run your own loop:
 *  1. GetDeployment, and keep its fingerprint with the conversation.
 *  2. Store the user's message, and call Assemble.
 *  3. Apply the response's `edit` to the stored history. Post `body` unchanged, with `headers`.
 *  4. Store the reply. If it calls tools, pass their results through Fence, store them, and
 *     Assemble again with the same context.
 *  5. When the turn is over, call Compact and apply its `edit`.
 * JSON that reaches the model travels as UTF-8 bytes. Store those bytes and send them again
 * unchanged: key order and the spelling of numbers are part of the cache key.
 * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class AssemblyServiceGrpc {

  private AssemblyServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "stillcart.assembly.v1.AssemblyService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<example.stillcart.assembly.v1.GetDeploymentRequest,
      example.stillcart.assembly.v1.GetDeploymentResponse> getGetDeploymentMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetDeployment",
      requestType = example.stillcart.assembly.v1.GetDeploymentRequest.class,
      responseType = example.stillcart.assembly.v1.GetDeploymentResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.assembly.v1.GetDeploymentRequest,
      example.stillcart.assembly.v1.GetDeploymentResponse> getGetDeploymentMethod() {
    io.grpc.MethodDescriptor<example.stillcart.assembly.v1.GetDeploymentRequest, example.stillcart.assembly.v1.GetDeploymentResponse> getGetDeploymentMethod;
    if ((getGetDeploymentMethod = AssemblyServiceGrpc.getGetDeploymentMethod) == null) {
      synchronized (AssemblyServiceGrpc.class) {
        if ((getGetDeploymentMethod = AssemblyServiceGrpc.getGetDeploymentMethod) == null) {
          AssemblyServiceGrpc.getGetDeploymentMethod = getGetDeploymentMethod =
              io.grpc.MethodDescriptor.<example.stillcart.assembly.v1.GetDeploymentRequest, example.stillcart.assembly.v1.GetDeploymentResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetDeployment"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.GetDeploymentRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.GetDeploymentResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AssemblyServiceMethodDescriptorSupplier("GetDeployment"))
              .build();
        }
      }
    }
    return getGetDeploymentMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.assembly.v1.ListDeploymentsRequest,
      example.stillcart.assembly.v1.ListDeploymentsResponse> getListDeploymentsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListDeployments",
      requestType = example.stillcart.assembly.v1.ListDeploymentsRequest.class,
      responseType = example.stillcart.assembly.v1.ListDeploymentsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.assembly.v1.ListDeploymentsRequest,
      example.stillcart.assembly.v1.ListDeploymentsResponse> getListDeploymentsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.assembly.v1.ListDeploymentsRequest, example.stillcart.assembly.v1.ListDeploymentsResponse> getListDeploymentsMethod;
    if ((getListDeploymentsMethod = AssemblyServiceGrpc.getListDeploymentsMethod) == null) {
      synchronized (AssemblyServiceGrpc.class) {
        if ((getListDeploymentsMethod = AssemblyServiceGrpc.getListDeploymentsMethod) == null) {
          AssemblyServiceGrpc.getListDeploymentsMethod = getListDeploymentsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.assembly.v1.ListDeploymentsRequest, example.stillcart.assembly.v1.ListDeploymentsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListDeployments"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.ListDeploymentsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.ListDeploymentsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AssemblyServiceMethodDescriptorSupplier("ListDeployments"))
              .build();
        }
      }
    }
    return getListDeploymentsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.assembly.v1.AssembleRequest,
      example.stillcart.assembly.v1.AssembleResponse> getAssembleMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Assemble",
      requestType = example.stillcart.assembly.v1.AssembleRequest.class,
      responseType = example.stillcart.assembly.v1.AssembleResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.assembly.v1.AssembleRequest,
      example.stillcart.assembly.v1.AssembleResponse> getAssembleMethod() {
    io.grpc.MethodDescriptor<example.stillcart.assembly.v1.AssembleRequest, example.stillcart.assembly.v1.AssembleResponse> getAssembleMethod;
    if ((getAssembleMethod = AssemblyServiceGrpc.getAssembleMethod) == null) {
      synchronized (AssemblyServiceGrpc.class) {
        if ((getAssembleMethod = AssemblyServiceGrpc.getAssembleMethod) == null) {
          AssemblyServiceGrpc.getAssembleMethod = getAssembleMethod =
              io.grpc.MethodDescriptor.<example.stillcart.assembly.v1.AssembleRequest, example.stillcart.assembly.v1.AssembleResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Assemble"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.AssembleRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.AssembleResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AssemblyServiceMethodDescriptorSupplier("Assemble"))
              .build();
        }
      }
    }
    return getAssembleMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.assembly.v1.CompactRequest,
      example.stillcart.assembly.v1.CompactResponse> getCompactMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Compact",
      requestType = example.stillcart.assembly.v1.CompactRequest.class,
      responseType = example.stillcart.assembly.v1.CompactResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.assembly.v1.CompactRequest,
      example.stillcart.assembly.v1.CompactResponse> getCompactMethod() {
    io.grpc.MethodDescriptor<example.stillcart.assembly.v1.CompactRequest, example.stillcart.assembly.v1.CompactResponse> getCompactMethod;
    if ((getCompactMethod = AssemblyServiceGrpc.getCompactMethod) == null) {
      synchronized (AssemblyServiceGrpc.class) {
        if ((getCompactMethod = AssemblyServiceGrpc.getCompactMethod) == null) {
          AssemblyServiceGrpc.getCompactMethod = getCompactMethod =
              io.grpc.MethodDescriptor.<example.stillcart.assembly.v1.CompactRequest, example.stillcart.assembly.v1.CompactResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Compact"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.CompactRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.CompactResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AssemblyServiceMethodDescriptorSupplier("Compact"))
              .build();
        }
      }
    }
    return getCompactMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.assembly.v1.FenceRequest,
      example.stillcart.assembly.v1.FenceResponse> getFenceMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Fence",
      requestType = example.stillcart.assembly.v1.FenceRequest.class,
      responseType = example.stillcart.assembly.v1.FenceResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.assembly.v1.FenceRequest,
      example.stillcart.assembly.v1.FenceResponse> getFenceMethod() {
    io.grpc.MethodDescriptor<example.stillcart.assembly.v1.FenceRequest, example.stillcart.assembly.v1.FenceResponse> getFenceMethod;
    if ((getFenceMethod = AssemblyServiceGrpc.getFenceMethod) == null) {
      synchronized (AssemblyServiceGrpc.class) {
        if ((getFenceMethod = AssemblyServiceGrpc.getFenceMethod) == null) {
          AssemblyServiceGrpc.getFenceMethod = getFenceMethod =
              io.grpc.MethodDescriptor.<example.stillcart.assembly.v1.FenceRequest, example.stillcart.assembly.v1.FenceResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Fence"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.FenceRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.FenceResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AssemblyServiceMethodDescriptorSupplier("Fence"))
              .build();
        }
      }
    }
    return getFenceMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.assembly.v1.ExplainMissRequest,
      example.stillcart.assembly.v1.ExplainMissResponse> getExplainMissMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ExplainMiss",
      requestType = example.stillcart.assembly.v1.ExplainMissRequest.class,
      responseType = example.stillcart.assembly.v1.ExplainMissResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.assembly.v1.ExplainMissRequest,
      example.stillcart.assembly.v1.ExplainMissResponse> getExplainMissMethod() {
    io.grpc.MethodDescriptor<example.stillcart.assembly.v1.ExplainMissRequest, example.stillcart.assembly.v1.ExplainMissResponse> getExplainMissMethod;
    if ((getExplainMissMethod = AssemblyServiceGrpc.getExplainMissMethod) == null) {
      synchronized (AssemblyServiceGrpc.class) {
        if ((getExplainMissMethod = AssemblyServiceGrpc.getExplainMissMethod) == null) {
          AssemblyServiceGrpc.getExplainMissMethod = getExplainMissMethod =
              io.grpc.MethodDescriptor.<example.stillcart.assembly.v1.ExplainMissRequest, example.stillcart.assembly.v1.ExplainMissResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ExplainMiss"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.ExplainMissRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.assembly.v1.ExplainMissResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AssemblyServiceMethodDescriptorSupplier("ExplainMiss"))
              .build();
        }
      }
    }
    return getExplainMissMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static AssemblyServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceStub>() {
        @java.lang.Override
        public AssemblyServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AssemblyServiceStub(channel, callOptions);
        }
      };
    return AssemblyServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static AssemblyServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceBlockingV2Stub>() {
        @java.lang.Override
        public AssemblyServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AssemblyServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return AssemblyServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static AssemblyServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceBlockingStub>() {
        @java.lang.Override
        public AssemblyServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AssemblyServiceBlockingStub(channel, callOptions);
        }
      };
    return AssemblyServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static AssemblyServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AssemblyServiceFutureStub>() {
        @java.lang.Override
        public AssemblyServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AssemblyServiceFutureStub(channel, callOptions);
        }
      };
    return AssemblyServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * Turns a conversation into a cache-marked request for the Messages API.
   * The service keeps no state and never calls the model. Replicas with the same configuration
   * return the same bytes for the same input, so every call is safe to retry.
   * To run your own loop:
   *  1. GetDeployment, and keep its fingerprint with the conversation.
   *  2. Store the user's message, and call Assemble.
   *  3. Apply the response's `edit` to the stored history. Post `body` unchanged, with `headers`.
   *  4. Store the reply. If it calls tools, pass their results through Fence, store them, and
   *     Assemble again with the same context.
   *  5. When the turn is over, call Compact and apply its `edit`.
   * JSON that reaches the model travels as UTF-8 bytes. Store those bytes and send them again
   * unchanged: key order and the spelling of numbers are part of the cache key.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Describes one bundle. A fingerprint's answer never changes, except for `current`, `retired`,
     * `fallback_fingerprint`, `is_fallback`, and prices that were unknown when it was compiled.
     * </pre>
     */
    default void getDeployment(example.stillcart.assembly.v1.GetDeploymentRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.GetDeploymentResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetDeploymentMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists the bundles that this replica serves, by role and with the current one first.
     * </pre>
     */
    default void listDeployments(example.stillcart.assembly.v1.ListDeploymentsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.ListDeploymentsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListDeploymentsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Builds the request for one round. Fails with INVALID_HISTORY where the API would give a 400.
     * </pre>
     */
    default void assemble(example.stillcart.assembly.v1.AssembleRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.AssembleResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getAssembleMethod(), responseObserver);
    }

    /**
     * <pre>
     * Shrinks a long history by clearing its oldest tool results. Call it between turns, and with
     * `window_full` whenever a prompt does not fit.
     * </pre>
     */
    default void compact(example.stillcart.assembly.v1.CompactRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.CompactResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getCompactMethod(), responseObserver);
    }

    /**
     * <pre>
     * Wraps text that others can edit in the role's fence, for use as a tool result.
     * </pre>
     */
    default void fence(example.stillcart.assembly.v1.FenceRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.FenceResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getFenceMethod(), responseObserver);
    }

    /**
     * <pre>
     * Says why one request did not read what another had cached. They need not come from Assemble.
     * Fails with INVALID_REQUEST if either is not a Messages request.
     * </pre>
     */
    default void explainMiss(example.stillcart.assembly.v1.ExplainMissRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.ExplainMissResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getExplainMissMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service AssemblyService.
   * <pre>
   * Turns a conversation into a cache-marked request for the Messages API.
   * The service keeps no state and never calls the model. Replicas with the same configuration
   * return the same bytes for the same input, so every call is safe to retry.
   * To run your own loop:
   *  1. GetDeployment, and keep its fingerprint with the conversation.
   *  2. Store the user's message, and call Assemble.
   *  3. Apply the response's `edit` to the stored history. Post `body` unchanged, with `headers`.
   *  4. Store the reply. If it calls tools, pass their results through Fence, store them, and
   *     Assemble again with the same context.
   *  5. When the turn is over, call Compact and apply its `edit`.
   * JSON that reaches the model travels as UTF-8 bytes. Store those bytes and send them again
   * unchanged: key order and the spelling of numbers are part of the cache key.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static abstract class AssemblyServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return AssemblyServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service AssemblyService.
   * <pre>
   * Turns a conversation into a cache-marked request for the Messages API.
   * The service keeps no state and never calls the model. Replicas with the same configuration
   * return the same bytes for the same input, so every call is safe to retry.
   * To run your own loop:
   *  1. GetDeployment, and keep its fingerprint with the conversation.
   *  2. Store the user's message, and call Assemble.
   *  3. Apply the response's `edit` to the stored history. Post `body` unchanged, with `headers`.
   *  4. Store the reply. If it calls tools, pass their results through Fence, store them, and
   *     Assemble again with the same context.
   *  5. When the turn is over, call Compact and apply its `edit`.
   * JSON that reaches the model travels as UTF-8 bytes. Store those bytes and send them again
   * unchanged: key order and the spelling of numbers are part of the cache key.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AssemblyServiceStub
      extends io.grpc.stub.AbstractAsyncStub<AssemblyServiceStub> {
    private AssemblyServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AssemblyServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AssemblyServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Describes one bundle. A fingerprint's answer never changes, except for `current`, `retired`,
     * `fallback_fingerprint`, `is_fallback`, and prices that were unknown when it was compiled.
     * </pre>
     */
    public void getDeployment(example.stillcart.assembly.v1.GetDeploymentRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.GetDeploymentResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetDeploymentMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists the bundles that this replica serves, by role and with the current one first.
     * </pre>
     */
    public void listDeployments(example.stillcart.assembly.v1.ListDeploymentsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.ListDeploymentsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListDeploymentsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Builds the request for one round. Fails with INVALID_HISTORY where the API would give a 400.
     * </pre>
     */
    public void assemble(example.stillcart.assembly.v1.AssembleRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.AssembleResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getAssembleMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Shrinks a long history by clearing its oldest tool results. Call it between turns, and with
     * `window_full` whenever a prompt does not fit.
     * </pre>
     */
    public void compact(example.stillcart.assembly.v1.CompactRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.CompactResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getCompactMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Wraps text that others can edit in the role's fence, for use as a tool result.
     * </pre>
     */
    public void fence(example.stillcart.assembly.v1.FenceRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.FenceResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getFenceMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Says why one request did not read what another had cached. They need not come from Assemble.
     * Fails with INVALID_REQUEST if either is not a Messages request.
     * </pre>
     */
    public void explainMiss(example.stillcart.assembly.v1.ExplainMissRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.ExplainMissResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getExplainMissMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service AssemblyService.
   * <pre>
   * Turns a conversation into a cache-marked request for the Messages API.
   * The service keeps no state and never calls the model. Replicas with the same configuration
   * return the same bytes for the same input, so every call is safe to retry.
   * To run your own loop:
   *  1. GetDeployment, and keep its fingerprint with the conversation.
   *  2. Store the user's message, and call Assemble.
   *  3. Apply the response's `edit` to the stored history. Post `body` unchanged, with `headers`.
   *  4. Store the reply. If it calls tools, pass their results through Fence, store them, and
   *     Assemble again with the same context.
   *  5. When the turn is over, call Compact and apply its `edit`.
   * JSON that reaches the model travels as UTF-8 bytes. Store those bytes and send them again
   * unchanged: key order and the spelling of numbers are part of the cache key.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AssemblyServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<AssemblyServiceBlockingV2Stub> {
    private AssemblyServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AssemblyServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AssemblyServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Describes one bundle. A fingerprint's answer never changes, except for `current`, `retired`,
     * `fallback_fingerprint`, `is_fallback`, and prices that were unknown when it was compiled.
     * </pre>
     */
    public example.stillcart.assembly.v1.GetDeploymentResponse getDeployment(example.stillcart.assembly.v1.GetDeploymentRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetDeploymentMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the bundles that this replica serves, by role and with the current one first.
     * </pre>
     */
    public example.stillcart.assembly.v1.ListDeploymentsResponse listDeployments(example.stillcart.assembly.v1.ListDeploymentsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListDeploymentsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Builds the request for one round. Fails with INVALID_HISTORY where the API would give a 400.
     * </pre>
     */
    public example.stillcart.assembly.v1.AssembleResponse assemble(example.stillcart.assembly.v1.AssembleRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getAssembleMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Shrinks a long history by clearing its oldest tool results. Call it between turns, and with
     * `window_full` whenever a prompt does not fit.
     * </pre>
     */
    public example.stillcart.assembly.v1.CompactResponse compact(example.stillcart.assembly.v1.CompactRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getCompactMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Wraps text that others can edit in the role's fence, for use as a tool result.
     * </pre>
     */
    public example.stillcart.assembly.v1.FenceResponse fence(example.stillcart.assembly.v1.FenceRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getFenceMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Says why one request did not read what another had cached. They need not come from Assemble.
     * Fails with INVALID_REQUEST if either is not a Messages request.
     * </pre>
     */
    public example.stillcart.assembly.v1.ExplainMissResponse explainMiss(example.stillcart.assembly.v1.ExplainMissRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getExplainMissMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service AssemblyService.
   * <pre>
   * Turns a conversation into a cache-marked request for the Messages API.
   * The service keeps no state and never calls the model. Replicas with the same configuration
   * return the same bytes for the same input, so every call is safe to retry.
   * To run your own loop:
   *  1. GetDeployment, and keep its fingerprint with the conversation.
   *  2. Store the user's message, and call Assemble.
   *  3. Apply the response's `edit` to the stored history. Post `body` unchanged, with `headers`.
   *  4. Store the reply. If it calls tools, pass their results through Fence, store them, and
   *     Assemble again with the same context.
   *  5. When the turn is over, call Compact and apply its `edit`.
   * JSON that reaches the model travels as UTF-8 bytes. Store those bytes and send them again
   * unchanged: key order and the spelling of numbers are part of the cache key.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AssemblyServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<AssemblyServiceBlockingStub> {
    private AssemblyServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AssemblyServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AssemblyServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Describes one bundle. A fingerprint's answer never changes, except for `current`, `retired`,
     * `fallback_fingerprint`, `is_fallback`, and prices that were unknown when it was compiled.
     * </pre>
     */
    public example.stillcart.assembly.v1.GetDeploymentResponse getDeployment(example.stillcart.assembly.v1.GetDeploymentRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetDeploymentMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the bundles that this replica serves, by role and with the current one first.
     * </pre>
     */
    public example.stillcart.assembly.v1.ListDeploymentsResponse listDeployments(example.stillcart.assembly.v1.ListDeploymentsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListDeploymentsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Builds the request for one round. Fails with INVALID_HISTORY where the API would give a 400.
     * </pre>
     */
    public example.stillcart.assembly.v1.AssembleResponse assemble(example.stillcart.assembly.v1.AssembleRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getAssembleMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Shrinks a long history by clearing its oldest tool results. Call it between turns, and with
     * `window_full` whenever a prompt does not fit.
     * </pre>
     */
    public example.stillcart.assembly.v1.CompactResponse compact(example.stillcart.assembly.v1.CompactRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getCompactMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Wraps text that others can edit in the role's fence, for use as a tool result.
     * </pre>
     */
    public example.stillcart.assembly.v1.FenceResponse fence(example.stillcart.assembly.v1.FenceRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getFenceMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Says why one request did not read what another had cached. They need not come from Assemble.
     * Fails with INVALID_REQUEST if either is not a Messages request.
     * </pre>
     */
    public example.stillcart.assembly.v1.ExplainMissResponse explainMiss(example.stillcart.assembly.v1.ExplainMissRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getExplainMissMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service AssemblyService.
   * <pre>
   * Turns a conversation into a cache-marked request for the Messages API.
   * The service keeps no state and never calls the model. Replicas with the same configuration
   * return the same bytes for the same input, so every call is safe to retry.
   * To run your own loop:
   *  1. GetDeployment, and keep its fingerprint with the conversation.
   *  2. Store the user's message, and call Assemble.
   *  3. Apply the response's `edit` to the stored history. Post `body` unchanged, with `headers`.
   *  4. Store the reply. If it calls tools, pass their results through Fence, store them, and
   *     Assemble again with the same context.
   *  5. When the turn is over, call Compact and apply its `edit`.
   * JSON that reaches the model travels as UTF-8 bytes. Store those bytes and send them again
   * unchanged: key order and the spelling of numbers are part of the cache key.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AssemblyServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<AssemblyServiceFutureStub> {
    private AssemblyServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AssemblyServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AssemblyServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Describes one bundle. A fingerprint's answer never changes, except for `current`, `retired`,
     * `fallback_fingerprint`, `is_fallback`, and prices that were unknown when it was compiled.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.assembly.v1.GetDeploymentResponse> getDeployment(
        example.stillcart.assembly.v1.GetDeploymentRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetDeploymentMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists the bundles that this replica serves, by role and with the current one first.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.assembly.v1.ListDeploymentsResponse> listDeployments(
        example.stillcart.assembly.v1.ListDeploymentsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListDeploymentsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Builds the request for one round. Fails with INVALID_HISTORY where the API would give a 400.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.assembly.v1.AssembleResponse> assemble(
        example.stillcart.assembly.v1.AssembleRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getAssembleMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Shrinks a long history by clearing its oldest tool results. Call it between turns, and with
     * `window_full` whenever a prompt does not fit.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.assembly.v1.CompactResponse> compact(
        example.stillcart.assembly.v1.CompactRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getCompactMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Wraps text that others can edit in the role's fence, for use as a tool result.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.assembly.v1.FenceResponse> fence(
        example.stillcart.assembly.v1.FenceRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getFenceMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Says why one request did not read what another had cached. They need not come from Assemble.
     * Fails with INVALID_REQUEST if either is not a Messages request.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.assembly.v1.ExplainMissResponse> explainMiss(
        example.stillcart.assembly.v1.ExplainMissRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getExplainMissMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_GET_DEPLOYMENT = 0;
  private static final int METHODID_LIST_DEPLOYMENTS = 1;
  private static final int METHODID_ASSEMBLE = 2;
  private static final int METHODID_COMPACT = 3;
  private static final int METHODID_FENCE = 4;
  private static final int METHODID_EXPLAIN_MISS = 5;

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
        case METHODID_GET_DEPLOYMENT:
          serviceImpl.getDeployment((example.stillcart.assembly.v1.GetDeploymentRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.GetDeploymentResponse>) responseObserver);
          break;
        case METHODID_LIST_DEPLOYMENTS:
          serviceImpl.listDeployments((example.stillcart.assembly.v1.ListDeploymentsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.ListDeploymentsResponse>) responseObserver);
          break;
        case METHODID_ASSEMBLE:
          serviceImpl.assemble((example.stillcart.assembly.v1.AssembleRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.AssembleResponse>) responseObserver);
          break;
        case METHODID_COMPACT:
          serviceImpl.compact((example.stillcart.assembly.v1.CompactRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.CompactResponse>) responseObserver);
          break;
        case METHODID_FENCE:
          serviceImpl.fence((example.stillcart.assembly.v1.FenceRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.FenceResponse>) responseObserver);
          break;
        case METHODID_EXPLAIN_MISS:
          serviceImpl.explainMiss((example.stillcart.assembly.v1.ExplainMissRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.assembly.v1.ExplainMissResponse>) responseObserver);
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
          getGetDeploymentMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.assembly.v1.GetDeploymentRequest,
              example.stillcart.assembly.v1.GetDeploymentResponse>(
                service, METHODID_GET_DEPLOYMENT)))
        .addMethod(
          getListDeploymentsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.assembly.v1.ListDeploymentsRequest,
              example.stillcart.assembly.v1.ListDeploymentsResponse>(
                service, METHODID_LIST_DEPLOYMENTS)))
        .addMethod(
          getAssembleMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.assembly.v1.AssembleRequest,
              example.stillcart.assembly.v1.AssembleResponse>(
                service, METHODID_ASSEMBLE)))
        .addMethod(
          getCompactMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.assembly.v1.CompactRequest,
              example.stillcart.assembly.v1.CompactResponse>(
                service, METHODID_COMPACT)))
        .addMethod(
          getFenceMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.assembly.v1.FenceRequest,
              example.stillcart.assembly.v1.FenceResponse>(
                service, METHODID_FENCE)))
        .addMethod(
          getExplainMissMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.assembly.v1.ExplainMissRequest,
              example.stillcart.assembly.v1.ExplainMissResponse>(
                service, METHODID_EXPLAIN_MISS)))
        .build();
  }

  private static abstract class AssemblyServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    AssemblyServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return example.stillcart.assembly.v1.AssemblyProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("AssemblyService");
    }
  }

  private static final class AssemblyServiceFileDescriptorSupplier
      extends AssemblyServiceBaseDescriptorSupplier {
    AssemblyServiceFileDescriptorSupplier() {}
  }

  private static final class AssemblyServiceMethodDescriptorSupplier
      extends AssemblyServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    AssemblyServiceMethodDescriptorSupplier(java.lang.String methodName) {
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
      synchronized (AssemblyServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new AssemblyServiceFileDescriptorSupplier())
              .addMethod(getGetDeploymentMethod())
              .addMethod(getListDeploymentsMethod())
              .addMethod(getAssembleMethod())
              .addMethod(getCompactMethod())
              .addMethod(getFenceMethod())
              .addMethod(getExplainMissMethod())
              .build();
        }
      }
    }
    return result;
  }
}
