package example.stillcart.agent.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * A conversation with one of the shop's agents. Each role serves this on a port of its own.
 * Call it from the shop's backend, never from a browser: the caller is trusted to name the
 * principal. A session is reachable only under the principal that started it; for anyone else it
 * is NOT_FOUND. Failures are described at stillcart.common.v1.ErrorReason.
 * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class AgentServiceGrpc {

  private AgentServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "stillcart.agent.v1.AgentService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.StartSessionRequest,
      example.stillcart.agent.v1.StartSessionResponse> getStartSessionMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "StartSession",
      requestType = example.stillcart.agent.v1.StartSessionRequest.class,
      responseType = example.stillcart.agent.v1.StartSessionResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.StartSessionRequest,
      example.stillcart.agent.v1.StartSessionResponse> getStartSessionMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.StartSessionRequest, example.stillcart.agent.v1.StartSessionResponse> getStartSessionMethod;
    if ((getStartSessionMethod = AgentServiceGrpc.getStartSessionMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getStartSessionMethod = AgentServiceGrpc.getStartSessionMethod) == null) {
          AgentServiceGrpc.getStartSessionMethod = getStartSessionMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.StartSessionRequest, example.stillcart.agent.v1.StartSessionResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "StartSession"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.StartSessionRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.StartSessionResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("StartSession"))
              .build();
        }
      }
    }
    return getStartSessionMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.RunTurnRequest,
      example.stillcart.agent.v1.TurnEvent> getRunTurnMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "RunTurn",
      requestType = example.stillcart.agent.v1.RunTurnRequest.class,
      responseType = example.stillcart.agent.v1.TurnEvent.class,
      methodType = io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.RunTurnRequest,
      example.stillcart.agent.v1.TurnEvent> getRunTurnMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.RunTurnRequest, example.stillcart.agent.v1.TurnEvent> getRunTurnMethod;
    if ((getRunTurnMethod = AgentServiceGrpc.getRunTurnMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getRunTurnMethod = AgentServiceGrpc.getRunTurnMethod) == null) {
          AgentServiceGrpc.getRunTurnMethod = getRunTurnMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.RunTurnRequest, example.stillcart.agent.v1.TurnEvent>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "RunTurn"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.RunTurnRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.TurnEvent.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("RunTurn"))
              .build();
        }
      }
    }
    return getRunTurnMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.WatchTurnRequest,
      example.stillcart.agent.v1.TurnEvent> getWatchTurnMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "WatchTurn",
      requestType = example.stillcart.agent.v1.WatchTurnRequest.class,
      responseType = example.stillcart.agent.v1.TurnEvent.class,
      methodType = io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.WatchTurnRequest,
      example.stillcart.agent.v1.TurnEvent> getWatchTurnMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.WatchTurnRequest, example.stillcart.agent.v1.TurnEvent> getWatchTurnMethod;
    if ((getWatchTurnMethod = AgentServiceGrpc.getWatchTurnMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getWatchTurnMethod = AgentServiceGrpc.getWatchTurnMethod) == null) {
          AgentServiceGrpc.getWatchTurnMethod = getWatchTurnMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.WatchTurnRequest, example.stillcart.agent.v1.TurnEvent>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "WatchTurn"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.WatchTurnRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.TurnEvent.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("WatchTurn"))
              .build();
        }
      }
    }
    return getWatchTurnMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.CancelTurnRequest,
      example.stillcart.agent.v1.CancelTurnResponse> getCancelTurnMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "CancelTurn",
      requestType = example.stillcart.agent.v1.CancelTurnRequest.class,
      responseType = example.stillcart.agent.v1.CancelTurnResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.CancelTurnRequest,
      example.stillcart.agent.v1.CancelTurnResponse> getCancelTurnMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.CancelTurnRequest, example.stillcart.agent.v1.CancelTurnResponse> getCancelTurnMethod;
    if ((getCancelTurnMethod = AgentServiceGrpc.getCancelTurnMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getCancelTurnMethod = AgentServiceGrpc.getCancelTurnMethod) == null) {
          AgentServiceGrpc.getCancelTurnMethod = getCancelTurnMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.CancelTurnRequest, example.stillcart.agent.v1.CancelTurnResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "CancelTurn"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.CancelTurnRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.CancelTurnResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("CancelTurn"))
              .build();
        }
      }
    }
    return getCancelTurnMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.GetTranscriptRequest,
      example.stillcart.agent.v1.GetTranscriptResponse> getGetTranscriptMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetTranscript",
      requestType = example.stillcart.agent.v1.GetTranscriptRequest.class,
      responseType = example.stillcart.agent.v1.GetTranscriptResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.GetTranscriptRequest,
      example.stillcart.agent.v1.GetTranscriptResponse> getGetTranscriptMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.GetTranscriptRequest, example.stillcart.agent.v1.GetTranscriptResponse> getGetTranscriptMethod;
    if ((getGetTranscriptMethod = AgentServiceGrpc.getGetTranscriptMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getGetTranscriptMethod = AgentServiceGrpc.getGetTranscriptMethod) == null) {
          AgentServiceGrpc.getGetTranscriptMethod = getGetTranscriptMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.GetTranscriptRequest, example.stillcart.agent.v1.GetTranscriptResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetTranscript"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.GetTranscriptRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.GetTranscriptResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("GetTranscript"))
              .build();
        }
      }
    }
    return getGetTranscriptMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.DeleteSessionRequest,
      example.stillcart.agent.v1.DeleteSessionResponse> getDeleteSessionMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "DeleteSession",
      requestType = example.stillcart.agent.v1.DeleteSessionRequest.class,
      responseType = example.stillcart.agent.v1.DeleteSessionResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.DeleteSessionRequest,
      example.stillcart.agent.v1.DeleteSessionResponse> getDeleteSessionMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.DeleteSessionRequest, example.stillcart.agent.v1.DeleteSessionResponse> getDeleteSessionMethod;
    if ((getDeleteSessionMethod = AgentServiceGrpc.getDeleteSessionMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getDeleteSessionMethod = AgentServiceGrpc.getDeleteSessionMethod) == null) {
          AgentServiceGrpc.getDeleteSessionMethod = getDeleteSessionMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.DeleteSessionRequest, example.stillcart.agent.v1.DeleteSessionResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "DeleteSession"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.DeleteSessionRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.DeleteSessionResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("DeleteSession"))
              .build();
        }
      }
    }
    return getDeleteSessionMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListSessionsRequest,
      example.stillcart.agent.v1.ListSessionsResponse> getListSessionsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListSessions",
      requestType = example.stillcart.agent.v1.ListSessionsRequest.class,
      responseType = example.stillcart.agent.v1.ListSessionsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListSessionsRequest,
      example.stillcart.agent.v1.ListSessionsResponse> getListSessionsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListSessionsRequest, example.stillcart.agent.v1.ListSessionsResponse> getListSessionsMethod;
    if ((getListSessionsMethod = AgentServiceGrpc.getListSessionsMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getListSessionsMethod = AgentServiceGrpc.getListSessionsMethod) == null) {
          AgentServiceGrpc.getListSessionsMethod = getListSessionsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ListSessionsRequest, example.stillcart.agent.v1.ListSessionsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListSessions"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListSessionsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListSessionsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("ListSessions"))
              .build();
        }
      }
    }
    return getListSessionsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ClaimSessionRequest,
      example.stillcart.agent.v1.ClaimSessionResponse> getClaimSessionMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ClaimSession",
      requestType = example.stillcart.agent.v1.ClaimSessionRequest.class,
      responseType = example.stillcart.agent.v1.ClaimSessionResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ClaimSessionRequest,
      example.stillcart.agent.v1.ClaimSessionResponse> getClaimSessionMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ClaimSessionRequest, example.stillcart.agent.v1.ClaimSessionResponse> getClaimSessionMethod;
    if ((getClaimSessionMethod = AgentServiceGrpc.getClaimSessionMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getClaimSessionMethod = AgentServiceGrpc.getClaimSessionMethod) == null) {
          AgentServiceGrpc.getClaimSessionMethod = getClaimSessionMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ClaimSessionRequest, example.stillcart.agent.v1.ClaimSessionResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ClaimSession"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ClaimSessionRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ClaimSessionResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("ClaimSession"))
              .build();
        }
      }
    }
    return getClaimSessionMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ErasePrincipalRequest,
      example.stillcart.agent.v1.ErasePrincipalResponse> getErasePrincipalMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ErasePrincipal",
      requestType = example.stillcart.agent.v1.ErasePrincipalRequest.class,
      responseType = example.stillcart.agent.v1.ErasePrincipalResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ErasePrincipalRequest,
      example.stillcart.agent.v1.ErasePrincipalResponse> getErasePrincipalMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ErasePrincipalRequest, example.stillcart.agent.v1.ErasePrincipalResponse> getErasePrincipalMethod;
    if ((getErasePrincipalMethod = AgentServiceGrpc.getErasePrincipalMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getErasePrincipalMethod = AgentServiceGrpc.getErasePrincipalMethod) == null) {
          AgentServiceGrpc.getErasePrincipalMethod = getErasePrincipalMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ErasePrincipalRequest, example.stillcart.agent.v1.ErasePrincipalResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ErasePrincipal"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ErasePrincipalRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ErasePrincipalResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("ErasePrincipal"))
              .build();
        }
      }
    }
    return getErasePrincipalMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListMemoriesRequest,
      example.stillcart.agent.v1.ListMemoriesResponse> getListMemoriesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListMemories",
      requestType = example.stillcart.agent.v1.ListMemoriesRequest.class,
      responseType = example.stillcart.agent.v1.ListMemoriesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListMemoriesRequest,
      example.stillcart.agent.v1.ListMemoriesResponse> getListMemoriesMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.ListMemoriesRequest, example.stillcart.agent.v1.ListMemoriesResponse> getListMemoriesMethod;
    if ((getListMemoriesMethod = AgentServiceGrpc.getListMemoriesMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getListMemoriesMethod = AgentServiceGrpc.getListMemoriesMethod) == null) {
          AgentServiceGrpc.getListMemoriesMethod = getListMemoriesMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.ListMemoriesRequest, example.stillcart.agent.v1.ListMemoriesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListMemories"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListMemoriesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.ListMemoriesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("ListMemories"))
              .build();
        }
      }
    }
    return getListMemoriesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.DeleteMemoryRequest,
      example.stillcart.agent.v1.DeleteMemoryResponse> getDeleteMemoryMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "DeleteMemory",
      requestType = example.stillcart.agent.v1.DeleteMemoryRequest.class,
      responseType = example.stillcart.agent.v1.DeleteMemoryResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.DeleteMemoryRequest,
      example.stillcart.agent.v1.DeleteMemoryResponse> getDeleteMemoryMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.DeleteMemoryRequest, example.stillcart.agent.v1.DeleteMemoryResponse> getDeleteMemoryMethod;
    if ((getDeleteMemoryMethod = AgentServiceGrpc.getDeleteMemoryMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getDeleteMemoryMethod = AgentServiceGrpc.getDeleteMemoryMethod) == null) {
          AgentServiceGrpc.getDeleteMemoryMethod = getDeleteMemoryMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.DeleteMemoryRequest, example.stillcart.agent.v1.DeleteMemoryResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "DeleteMemory"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.DeleteMemoryRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.DeleteMemoryResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("DeleteMemory"))
              .build();
        }
      }
    }
    return getDeleteMemoryMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.agent.v1.CallToolRequest,
      example.stillcart.agent.v1.CallToolResponse> getCallToolMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "CallTool",
      requestType = example.stillcart.agent.v1.CallToolRequest.class,
      responseType = example.stillcart.agent.v1.CallToolResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.agent.v1.CallToolRequest,
      example.stillcart.agent.v1.CallToolResponse> getCallToolMethod() {
    io.grpc.MethodDescriptor<example.stillcart.agent.v1.CallToolRequest, example.stillcart.agent.v1.CallToolResponse> getCallToolMethod;
    if ((getCallToolMethod = AgentServiceGrpc.getCallToolMethod) == null) {
      synchronized (AgentServiceGrpc.class) {
        if ((getCallToolMethod = AgentServiceGrpc.getCallToolMethod) == null) {
          AgentServiceGrpc.getCallToolMethod = getCallToolMethod =
              io.grpc.MethodDescriptor.<example.stillcart.agent.v1.CallToolRequest, example.stillcart.agent.v1.CallToolResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "CallTool"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.CallToolRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.agent.v1.CallToolResponse.getDefaultInstance()))
              .setSchemaDescriptor(new AgentServiceMethodDescriptorSupplier("CallTool"))
              .build();
        }
      }
    }
    return getCallToolMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static AgentServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AgentServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AgentServiceStub>() {
        @java.lang.Override
        public AgentServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AgentServiceStub(channel, callOptions);
        }
      };
    return AgentServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static AgentServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AgentServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AgentServiceBlockingV2Stub>() {
        @java.lang.Override
        public AgentServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AgentServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return AgentServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static AgentServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AgentServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AgentServiceBlockingStub>() {
        @java.lang.Override
        public AgentServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AgentServiceBlockingStub(channel, callOptions);
        }
      };
    return AgentServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static AgentServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<AgentServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<AgentServiceFutureStub>() {
        @java.lang.Override
        public AgentServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new AgentServiceFutureStub(channel, callOptions);
        }
      };
    return AgentServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * A conversation with one of the shop's agents. Each role serves this on a port of its own.
   * Call it from the shop's backend, never from a browser: the caller is trusted to name the
   * principal. A session is reachable only under the principal that started it; for anyone else it
   * is NOT_FOUND. Failures are described at stillcart.common.v1.ErrorReason.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Starts a session, pinned to the role's current bundle unless that is retired one day.
     * </pre>
     */
    default void startSession(example.stillcart.agent.v1.StartSessionRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.StartSessionResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getStartSessionMethod(), responseObserver);
    }

    /**
     * <pre>
     * Runs one turn and streams its events, ending with `turn_complete` or `error`.
     * A turn that cannot start fails with a status and stores no message. Once started, it outlives
     * its stream: closing the stream does not stop it, and its failure is an `error` event on a
     * stream that ends with OK. If the stream breaks, call WatchTurn.
     * It is safe to send the same request again. A running or finished turn is streamed from its
     * first event and nothing runs twice. The session's newest turn, if it ended with a retryable
     * error within the last hour, is streamed without that error and carries on from its last whole
     * round.
     * </pre>
     */
    default void runTurn(example.stillcart.agent.v1.RunTurnRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.TurnEvent> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getRunTurnMethod(), responseObserver);
    }

    /**
     * <pre>
     * Streams a turn's events after a sequence number, until its last. Events are kept for an hour
     * after the turn ends; then this fails with EVENTS_EXPIRED.
     * </pre>
     */
    default void watchTurn(example.stillcart.agent.v1.WatchTurnRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.TurnEvent> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getWatchTurnMethod(), responseObserver);
    }

    /**
     * <pre>
     * Stops a turn, which ends with the error TURN_CANCELLED. Writes that were made stay made.
     * Returns when the session is free for the next turn. Does nothing to a turn that has ended.
     * </pre>
     */
    default void cancelTurn(example.stillcart.agent.v1.CancelTurnRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.CancelTurnResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getCancelTurnMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns the stored history, as the model sees it.
     * </pre>
     */
    default void getTranscript(example.stillcart.agent.v1.GetTranscriptRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.GetTranscriptResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetTranscriptMethod(), responseObserver);
    }

    /**
     * <pre>
     * Stops the session's turn, if one is running, and removes its history and events.
     * </pre>
     */
    default void deleteSession(example.stillcart.agent.v1.DeleteSessionRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DeleteSessionResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getDeleteSessionMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists a person's sessions, newest first.
     * </pre>
     */
    default void listSessions(example.stillcart.agent.v1.ListSessionsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListSessionsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListSessionsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Hands a guest's session to the customer who has signed in, with its history and its cache. It
     * can be done once: from then on the session is NOT_FOUND for the guest and for any other
     * customer. Fails with SESSION_BUSY during a turn. Merging the two carts is the store's business.
     * </pre>
     */
    default void claimSession(example.stillcart.agent.v1.ClaimSessionRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ClaimSessionResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getClaimSessionMethod(), responseObserver);
    }

    /**
     * <pre>
     * Stops a person's turns and removes their sessions, events and memory. A claimed session goes
     * with either the customer or the guest. An operator's changes and controls stay on record,
     * without their id, notes and reasons.
     * </pre>
     */
    default void erasePrincipal(example.stillcart.agent.v1.ErasePrincipalRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ErasePrincipalResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getErasePrincipalMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists what the agent remembers of a person across sessions, newest first.
     * </pre>
     */
    default void listMemories(example.stillcart.agent.v1.ListMemoriesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListMemoriesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListMemoriesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Forgets one fact. It stays in the transcripts that were told it until those are deleted.
     * </pre>
     */
    default void deleteMemory(example.stillcart.agent.v1.DeleteMemoryRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DeleteMemoryResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getDeleteMemoryMethod(), responseObserver);
    }

    /**
     * <pre>
     * Runs one tool without the model, through the same checks and gates: use it for the buttons on
     * a card. A held or failed call is a normal response. It may be called while a turn is running.
     * </pre>
     */
    default void callTool(example.stillcart.agent.v1.CallToolRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.CallToolResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getCallToolMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service AgentService.
   * <pre>
   * A conversation with one of the shop's agents. Each role serves this on a port of its own.
   * Call it from the shop's backend, never from a browser: the caller is trusted to name the
   * principal. A session is reachable only under the principal that started it; for anyone else it
   * is NOT_FOUND. Failures are described at stillcart.common.v1.ErrorReason.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static abstract class AgentServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return AgentServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service AgentService.
   * <pre>
   * A conversation with one of the shop's agents. Each role serves this on a port of its own.
   * Call it from the shop's backend, never from a browser: the caller is trusted to name the
   * principal. A session is reachable only under the principal that started it; for anyone else it
   * is NOT_FOUND. Failures are described at stillcart.common.v1.ErrorReason.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AgentServiceStub
      extends io.grpc.stub.AbstractAsyncStub<AgentServiceStub> {
    private AgentServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AgentServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AgentServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a session, pinned to the role's current bundle unless that is retired one day.
     * </pre>
     */
    public void startSession(example.stillcart.agent.v1.StartSessionRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.StartSessionResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getStartSessionMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Runs one turn and streams its events, ending with `turn_complete` or `error`.
     * A turn that cannot start fails with a status and stores no message. Once started, it outlives
     * its stream: closing the stream does not stop it, and its failure is an `error` event on a
     * stream that ends with OK. If the stream breaks, call WatchTurn.
     * It is safe to send the same request again. A running or finished turn is streamed from its
     * first event and nothing runs twice. The session's newest turn, if it ended with a retryable
     * error within the last hour, is streamed without that error and carries on from its last whole
     * round.
     * </pre>
     */
    public void runTurn(example.stillcart.agent.v1.RunTurnRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.TurnEvent> responseObserver) {
      io.grpc.stub.ClientCalls.asyncServerStreamingCall(
          getChannel().newCall(getRunTurnMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Streams a turn's events after a sequence number, until its last. Events are kept for an hour
     * after the turn ends; then this fails with EVENTS_EXPIRED.
     * </pre>
     */
    public void watchTurn(example.stillcart.agent.v1.WatchTurnRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.TurnEvent> responseObserver) {
      io.grpc.stub.ClientCalls.asyncServerStreamingCall(
          getChannel().newCall(getWatchTurnMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Stops a turn, which ends with the error TURN_CANCELLED. Writes that were made stay made.
     * Returns when the session is free for the next turn. Does nothing to a turn that has ended.
     * </pre>
     */
    public void cancelTurn(example.stillcart.agent.v1.CancelTurnRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.CancelTurnResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getCancelTurnMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns the stored history, as the model sees it.
     * </pre>
     */
    public void getTranscript(example.stillcart.agent.v1.GetTranscriptRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.GetTranscriptResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetTranscriptMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Stops the session's turn, if one is running, and removes its history and events.
     * </pre>
     */
    public void deleteSession(example.stillcart.agent.v1.DeleteSessionRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DeleteSessionResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getDeleteSessionMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists a person's sessions, newest first.
     * </pre>
     */
    public void listSessions(example.stillcart.agent.v1.ListSessionsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListSessionsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListSessionsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Hands a guest's session to the customer who has signed in, with its history and its cache. It
     * can be done once: from then on the session is NOT_FOUND for the guest and for any other
     * customer. Fails with SESSION_BUSY during a turn. Merging the two carts is the store's business.
     * </pre>
     */
    public void claimSession(example.stillcart.agent.v1.ClaimSessionRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ClaimSessionResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getClaimSessionMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Stops a person's turns and removes their sessions, events and memory. A claimed session goes
     * with either the customer or the guest. An operator's changes and controls stay on record,
     * without their id, notes and reasons.
     * </pre>
     */
    public void erasePrincipal(example.stillcart.agent.v1.ErasePrincipalRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ErasePrincipalResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getErasePrincipalMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists what the agent remembers of a person across sessions, newest first.
     * </pre>
     */
    public void listMemories(example.stillcart.agent.v1.ListMemoriesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListMemoriesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListMemoriesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Forgets one fact. It stays in the transcripts that were told it until those are deleted.
     * </pre>
     */
    public void deleteMemory(example.stillcart.agent.v1.DeleteMemoryRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DeleteMemoryResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getDeleteMemoryMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Runs one tool without the model, through the same checks and gates: use it for the buttons on
     * a card. A held or failed call is a normal response. It may be called while a turn is running.
     * </pre>
     */
    public void callTool(example.stillcart.agent.v1.CallToolRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.agent.v1.CallToolResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getCallToolMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service AgentService.
   * <pre>
   * A conversation with one of the shop's agents. Each role serves this on a port of its own.
   * Call it from the shop's backend, never from a browser: the caller is trusted to name the
   * principal. A session is reachable only under the principal that started it; for anyone else it
   * is NOT_FOUND. Failures are described at stillcart.common.v1.ErrorReason.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AgentServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<AgentServiceBlockingV2Stub> {
    private AgentServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AgentServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AgentServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a session, pinned to the role's current bundle unless that is retired one day.
     * </pre>
     */
    public example.stillcart.agent.v1.StartSessionResponse startSession(example.stillcart.agent.v1.StartSessionRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getStartSessionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Runs one turn and streams its events, ending with `turn_complete` or `error`.
     * A turn that cannot start fails with a status and stores no message. Once started, it outlives
     * its stream: closing the stream does not stop it, and its failure is an `error` event on a
     * stream that ends with OK. If the stream breaks, call WatchTurn.
     * It is safe to send the same request again. A running or finished turn is streamed from its
     * first event and nothing runs twice. The session's newest turn, if it ended with a retryable
     * error within the last hour, is streamed without that error and carries on from its last whole
     * round.
     * </pre>
     */
    @io.grpc.ExperimentalApi("https://github.com/grpc/grpc-java/issues/10918")
    public io.grpc.stub.BlockingClientCall<?, example.stillcart.agent.v1.TurnEvent>
        runTurn(example.stillcart.agent.v1.RunTurnRequest request) {
      return io.grpc.stub.ClientCalls.blockingV2ServerStreamingCall(
          getChannel(), getRunTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Streams a turn's events after a sequence number, until its last. Events are kept for an hour
     * after the turn ends; then this fails with EVENTS_EXPIRED.
     * </pre>
     */
    @io.grpc.ExperimentalApi("https://github.com/grpc/grpc-java/issues/10918")
    public io.grpc.stub.BlockingClientCall<?, example.stillcart.agent.v1.TurnEvent>
        watchTurn(example.stillcart.agent.v1.WatchTurnRequest request) {
      return io.grpc.stub.ClientCalls.blockingV2ServerStreamingCall(
          getChannel(), getWatchTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Stops a turn, which ends with the error TURN_CANCELLED. Writes that were made stay made.
     * Returns when the session is free for the next turn. Does nothing to a turn that has ended.
     * </pre>
     */
    public example.stillcart.agent.v1.CancelTurnResponse cancelTurn(example.stillcart.agent.v1.CancelTurnRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getCancelTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the stored history, as the model sees it.
     * </pre>
     */
    public example.stillcart.agent.v1.GetTranscriptResponse getTranscript(example.stillcart.agent.v1.GetTranscriptRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetTranscriptMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Stops the session's turn, if one is running, and removes its history and events.
     * </pre>
     */
    public example.stillcart.agent.v1.DeleteSessionResponse deleteSession(example.stillcart.agent.v1.DeleteSessionRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getDeleteSessionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists a person's sessions, newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListSessionsResponse listSessions(example.stillcart.agent.v1.ListSessionsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListSessionsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Hands a guest's session to the customer who has signed in, with its history and its cache. It
     * can be done once: from then on the session is NOT_FOUND for the guest and for any other
     * customer. Fails with SESSION_BUSY during a turn. Merging the two carts is the store's business.
     * </pre>
     */
    public example.stillcart.agent.v1.ClaimSessionResponse claimSession(example.stillcart.agent.v1.ClaimSessionRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getClaimSessionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Stops a person's turns and removes their sessions, events and memory. A claimed session goes
     * with either the customer or the guest. An operator's changes and controls stay on record,
     * without their id, notes and reasons.
     * </pre>
     */
    public example.stillcart.agent.v1.ErasePrincipalResponse erasePrincipal(example.stillcart.agent.v1.ErasePrincipalRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getErasePrincipalMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists what the agent remembers of a person across sessions, newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListMemoriesResponse listMemories(example.stillcart.agent.v1.ListMemoriesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListMemoriesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Forgets one fact. It stays in the transcripts that were told it until those are deleted.
     * </pre>
     */
    public example.stillcart.agent.v1.DeleteMemoryResponse deleteMemory(example.stillcart.agent.v1.DeleteMemoryRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getDeleteMemoryMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Runs one tool without the model, through the same checks and gates: use it for the buttons on
     * a card. A held or failed call is a normal response. It may be called while a turn is running.
     * </pre>
     */
    public example.stillcart.agent.v1.CallToolResponse callTool(example.stillcart.agent.v1.CallToolRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getCallToolMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service AgentService.
   * <pre>
   * A conversation with one of the shop's agents. Each role serves this on a port of its own.
   * Call it from the shop's backend, never from a browser: the caller is trusted to name the
   * principal. A session is reachable only under the principal that started it; for anyone else it
   * is NOT_FOUND. Failures are described at stillcart.common.v1.ErrorReason.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AgentServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<AgentServiceBlockingStub> {
    private AgentServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AgentServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AgentServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a session, pinned to the role's current bundle unless that is retired one day.
     * </pre>
     */
    public example.stillcart.agent.v1.StartSessionResponse startSession(example.stillcart.agent.v1.StartSessionRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getStartSessionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Runs one turn and streams its events, ending with `turn_complete` or `error`.
     * A turn that cannot start fails with a status and stores no message. Once started, it outlives
     * its stream: closing the stream does not stop it, and its failure is an `error` event on a
     * stream that ends with OK. If the stream breaks, call WatchTurn.
     * It is safe to send the same request again. A running or finished turn is streamed from its
     * first event and nothing runs twice. The session's newest turn, if it ended with a retryable
     * error within the last hour, is streamed without that error and carries on from its last whole
     * round.
     * </pre>
     */
    public java.util.Iterator<example.stillcart.agent.v1.TurnEvent> runTurn(
        example.stillcart.agent.v1.RunTurnRequest request) {
      return io.grpc.stub.ClientCalls.blockingServerStreamingCall(
          getChannel(), getRunTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Streams a turn's events after a sequence number, until its last. Events are kept for an hour
     * after the turn ends; then this fails with EVENTS_EXPIRED.
     * </pre>
     */
    public java.util.Iterator<example.stillcart.agent.v1.TurnEvent> watchTurn(
        example.stillcart.agent.v1.WatchTurnRequest request) {
      return io.grpc.stub.ClientCalls.blockingServerStreamingCall(
          getChannel(), getWatchTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Stops a turn, which ends with the error TURN_CANCELLED. Writes that were made stay made.
     * Returns when the session is free for the next turn. Does nothing to a turn that has ended.
     * </pre>
     */
    public example.stillcart.agent.v1.CancelTurnResponse cancelTurn(example.stillcart.agent.v1.CancelTurnRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getCancelTurnMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the stored history, as the model sees it.
     * </pre>
     */
    public example.stillcart.agent.v1.GetTranscriptResponse getTranscript(example.stillcart.agent.v1.GetTranscriptRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetTranscriptMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Stops the session's turn, if one is running, and removes its history and events.
     * </pre>
     */
    public example.stillcart.agent.v1.DeleteSessionResponse deleteSession(example.stillcart.agent.v1.DeleteSessionRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getDeleteSessionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists a person's sessions, newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListSessionsResponse listSessions(example.stillcart.agent.v1.ListSessionsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListSessionsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Hands a guest's session to the customer who has signed in, with its history and its cache. It
     * can be done once: from then on the session is NOT_FOUND for the guest and for any other
     * customer. Fails with SESSION_BUSY during a turn. Merging the two carts is the store's business.
     * </pre>
     */
    public example.stillcart.agent.v1.ClaimSessionResponse claimSession(example.stillcart.agent.v1.ClaimSessionRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getClaimSessionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Stops a person's turns and removes their sessions, events and memory. A claimed session goes
     * with either the customer or the guest. An operator's changes and controls stay on record,
     * without their id, notes and reasons.
     * </pre>
     */
    public example.stillcart.agent.v1.ErasePrincipalResponse erasePrincipal(example.stillcart.agent.v1.ErasePrincipalRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getErasePrincipalMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists what the agent remembers of a person across sessions, newest first.
     * </pre>
     */
    public example.stillcart.agent.v1.ListMemoriesResponse listMemories(example.stillcart.agent.v1.ListMemoriesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListMemoriesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Forgets one fact. It stays in the transcripts that were told it until those are deleted.
     * </pre>
     */
    public example.stillcart.agent.v1.DeleteMemoryResponse deleteMemory(example.stillcart.agent.v1.DeleteMemoryRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getDeleteMemoryMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Runs one tool without the model, through the same checks and gates: use it for the buttons on
     * a card. A held or failed call is a normal response. It may be called while a turn is running.
     * </pre>
     */
    public example.stillcart.agent.v1.CallToolResponse callTool(example.stillcart.agent.v1.CallToolRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getCallToolMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service AgentService.
   * <pre>
   * A conversation with one of the shop's agents. Each role serves this on a port of its own.
   * Call it from the shop's backend, never from a browser: the caller is trusted to name the
   * principal. A session is reachable only under the principal that started it; for anyone else it
   * is NOT_FOUND. Failures are described at stillcart.common.v1.ErrorReason.
   * A gRPC message may be up to 32 MiB. Raise your channel's 4 MiB default to match.
   * </pre>
   */
  public static final class AgentServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<AgentServiceFutureStub> {
    private AgentServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected AgentServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new AgentServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a session, pinned to the role's current bundle unless that is retired one day.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.StartSessionResponse> startSession(
        example.stillcart.agent.v1.StartSessionRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getStartSessionMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Stops a turn, which ends with the error TURN_CANCELLED. Writes that were made stay made.
     * Returns when the session is free for the next turn. Does nothing to a turn that has ended.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.CancelTurnResponse> cancelTurn(
        example.stillcart.agent.v1.CancelTurnRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getCancelTurnMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns the stored history, as the model sees it.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.GetTranscriptResponse> getTranscript(
        example.stillcart.agent.v1.GetTranscriptRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetTranscriptMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Stops the session's turn, if one is running, and removes its history and events.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.DeleteSessionResponse> deleteSession(
        example.stillcart.agent.v1.DeleteSessionRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getDeleteSessionMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists a person's sessions, newest first.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ListSessionsResponse> listSessions(
        example.stillcart.agent.v1.ListSessionsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListSessionsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Hands a guest's session to the customer who has signed in, with its history and its cache. It
     * can be done once: from then on the session is NOT_FOUND for the guest and for any other
     * customer. Fails with SESSION_BUSY during a turn. Merging the two carts is the store's business.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ClaimSessionResponse> claimSession(
        example.stillcart.agent.v1.ClaimSessionRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getClaimSessionMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Stops a person's turns and removes their sessions, events and memory. A claimed session goes
     * with either the customer or the guest. An operator's changes and controls stay on record,
     * without their id, notes and reasons.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ErasePrincipalResponse> erasePrincipal(
        example.stillcart.agent.v1.ErasePrincipalRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getErasePrincipalMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists what the agent remembers of a person across sessions, newest first.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.ListMemoriesResponse> listMemories(
        example.stillcart.agent.v1.ListMemoriesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListMemoriesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Forgets one fact. It stays in the transcripts that were told it until those are deleted.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.DeleteMemoryResponse> deleteMemory(
        example.stillcart.agent.v1.DeleteMemoryRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getDeleteMemoryMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Runs one tool without the model, through the same checks and gates: use it for the buttons on
     * a card. A held or failed call is a normal response. It may be called while a turn is running.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.agent.v1.CallToolResponse> callTool(
        example.stillcart.agent.v1.CallToolRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getCallToolMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_START_SESSION = 0;
  private static final int METHODID_RUN_TURN = 1;
  private static final int METHODID_WATCH_TURN = 2;
  private static final int METHODID_CANCEL_TURN = 3;
  private static final int METHODID_GET_TRANSCRIPT = 4;
  private static final int METHODID_DELETE_SESSION = 5;
  private static final int METHODID_LIST_SESSIONS = 6;
  private static final int METHODID_CLAIM_SESSION = 7;
  private static final int METHODID_ERASE_PRINCIPAL = 8;
  private static final int METHODID_LIST_MEMORIES = 9;
  private static final int METHODID_DELETE_MEMORY = 10;
  private static final int METHODID_CALL_TOOL = 11;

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
        case METHODID_START_SESSION:
          serviceImpl.startSession((example.stillcart.agent.v1.StartSessionRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.StartSessionResponse>) responseObserver);
          break;
        case METHODID_RUN_TURN:
          serviceImpl.runTurn((example.stillcart.agent.v1.RunTurnRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.TurnEvent>) responseObserver);
          break;
        case METHODID_WATCH_TURN:
          serviceImpl.watchTurn((example.stillcart.agent.v1.WatchTurnRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.TurnEvent>) responseObserver);
          break;
        case METHODID_CANCEL_TURN:
          serviceImpl.cancelTurn((example.stillcart.agent.v1.CancelTurnRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.CancelTurnResponse>) responseObserver);
          break;
        case METHODID_GET_TRANSCRIPT:
          serviceImpl.getTranscript((example.stillcart.agent.v1.GetTranscriptRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.GetTranscriptResponse>) responseObserver);
          break;
        case METHODID_DELETE_SESSION:
          serviceImpl.deleteSession((example.stillcart.agent.v1.DeleteSessionRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DeleteSessionResponse>) responseObserver);
          break;
        case METHODID_LIST_SESSIONS:
          serviceImpl.listSessions((example.stillcart.agent.v1.ListSessionsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListSessionsResponse>) responseObserver);
          break;
        case METHODID_CLAIM_SESSION:
          serviceImpl.claimSession((example.stillcart.agent.v1.ClaimSessionRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ClaimSessionResponse>) responseObserver);
          break;
        case METHODID_ERASE_PRINCIPAL:
          serviceImpl.erasePrincipal((example.stillcart.agent.v1.ErasePrincipalRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ErasePrincipalResponse>) responseObserver);
          break;
        case METHODID_LIST_MEMORIES:
          serviceImpl.listMemories((example.stillcart.agent.v1.ListMemoriesRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.ListMemoriesResponse>) responseObserver);
          break;
        case METHODID_DELETE_MEMORY:
          serviceImpl.deleteMemory((example.stillcart.agent.v1.DeleteMemoryRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.DeleteMemoryResponse>) responseObserver);
          break;
        case METHODID_CALL_TOOL:
          serviceImpl.callTool((example.stillcart.agent.v1.CallToolRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.agent.v1.CallToolResponse>) responseObserver);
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
          getStartSessionMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.StartSessionRequest,
              example.stillcart.agent.v1.StartSessionResponse>(
                service, METHODID_START_SESSION)))
        .addMethod(
          getRunTurnMethod(),
          io.grpc.stub.ServerCalls.asyncServerStreamingCall(
            new MethodHandlers<
              example.stillcart.agent.v1.RunTurnRequest,
              example.stillcart.agent.v1.TurnEvent>(
                service, METHODID_RUN_TURN)))
        .addMethod(
          getWatchTurnMethod(),
          io.grpc.stub.ServerCalls.asyncServerStreamingCall(
            new MethodHandlers<
              example.stillcart.agent.v1.WatchTurnRequest,
              example.stillcart.agent.v1.TurnEvent>(
                service, METHODID_WATCH_TURN)))
        .addMethod(
          getCancelTurnMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.CancelTurnRequest,
              example.stillcart.agent.v1.CancelTurnResponse>(
                service, METHODID_CANCEL_TURN)))
        .addMethod(
          getGetTranscriptMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.GetTranscriptRequest,
              example.stillcart.agent.v1.GetTranscriptResponse>(
                service, METHODID_GET_TRANSCRIPT)))
        .addMethod(
          getDeleteSessionMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.DeleteSessionRequest,
              example.stillcart.agent.v1.DeleteSessionResponse>(
                service, METHODID_DELETE_SESSION)))
        .addMethod(
          getListSessionsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ListSessionsRequest,
              example.stillcart.agent.v1.ListSessionsResponse>(
                service, METHODID_LIST_SESSIONS)))
        .addMethod(
          getClaimSessionMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ClaimSessionRequest,
              example.stillcart.agent.v1.ClaimSessionResponse>(
                service, METHODID_CLAIM_SESSION)))
        .addMethod(
          getErasePrincipalMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ErasePrincipalRequest,
              example.stillcart.agent.v1.ErasePrincipalResponse>(
                service, METHODID_ERASE_PRINCIPAL)))
        .addMethod(
          getListMemoriesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.ListMemoriesRequest,
              example.stillcart.agent.v1.ListMemoriesResponse>(
                service, METHODID_LIST_MEMORIES)))
        .addMethod(
          getDeleteMemoryMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.DeleteMemoryRequest,
              example.stillcart.agent.v1.DeleteMemoryResponse>(
                service, METHODID_DELETE_MEMORY)))
        .addMethod(
          getCallToolMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.agent.v1.CallToolRequest,
              example.stillcart.agent.v1.CallToolResponse>(
                service, METHODID_CALL_TOOL)))
        .build();
  }

  private static abstract class AgentServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    AgentServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return example.stillcart.agent.v1.AgentProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("AgentService");
    }
  }

  private static final class AgentServiceFileDescriptorSupplier
      extends AgentServiceBaseDescriptorSupplier {
    AgentServiceFileDescriptorSupplier() {}
  }

  private static final class AgentServiceMethodDescriptorSupplier
      extends AgentServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    AgentServiceMethodDescriptorSupplier(java.lang.String methodName) {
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
      synchronized (AgentServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new AgentServiceFileDescriptorSupplier())
              .addMethod(getStartSessionMethod())
              .addMethod(getRunTurnMethod())
              .addMethod(getWatchTurnMethod())
              .addMethod(getCancelTurnMethod())
              .addMethod(getGetTranscriptMethod())
              .addMethod(getDeleteSessionMethod())
              .addMethod(getListSessionsMethod())
              .addMethod(getClaimSessionMethod())
              .addMethod(getErasePrincipalMethod())
              .addMethod(getListMemoriesMethod())
              .addMethod(getDeleteMemoryMethod())
              .addMethod(getCallToolMethod())
              .build();
        }
      }
    }
    return result;
  }
}
