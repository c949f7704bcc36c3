package example.stillcart.store.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * What a shop implements so that the merchant agent can serve its staff.
 * The principal of every call is an operator. UNIMPLEMENTED and refusals work as in
 * StorefrontService. Report a figure that you do not have as not available, never as zero.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class BackOfficeServiceGrpc {

  private BackOfficeServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "stillcart.store.v1.BackOfficeService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetStoreContextRequest,
      example.stillcart.store.v1.GetStoreContextResponse> getGetStoreContextMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetStoreContext",
      requestType = example.stillcart.store.v1.GetStoreContextRequest.class,
      responseType = example.stillcart.store.v1.GetStoreContextResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetStoreContextRequest,
      example.stillcart.store.v1.GetStoreContextResponse> getGetStoreContextMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetStoreContextRequest, example.stillcart.store.v1.GetStoreContextResponse> getGetStoreContextMethod;
    if ((getGetStoreContextMethod = BackOfficeServiceGrpc.getGetStoreContextMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getGetStoreContextMethod = BackOfficeServiceGrpc.getGetStoreContextMethod) == null) {
          BackOfficeServiceGrpc.getGetStoreContextMethod = getGetStoreContextMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetStoreContextRequest, example.stillcart.store.v1.GetStoreContextResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetStoreContext"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetStoreContextRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetStoreContextResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("GetStoreContext"))
              .build();
        }
      }
    }
    return getGetStoreContextMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetSnapshotRequest,
      example.stillcart.store.v1.GetSnapshotResponse> getGetSnapshotMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetSnapshot",
      requestType = example.stillcart.store.v1.GetSnapshotRequest.class,
      responseType = example.stillcart.store.v1.GetSnapshotResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetSnapshotRequest,
      example.stillcart.store.v1.GetSnapshotResponse> getGetSnapshotMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetSnapshotRequest, example.stillcart.store.v1.GetSnapshotResponse> getGetSnapshotMethod;
    if ((getGetSnapshotMethod = BackOfficeServiceGrpc.getGetSnapshotMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getGetSnapshotMethod = BackOfficeServiceGrpc.getGetSnapshotMethod) == null) {
          BackOfficeServiceGrpc.getGetSnapshotMethod = getGetSnapshotMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetSnapshotRequest, example.stillcart.store.v1.GetSnapshotResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetSnapshot"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetSnapshotRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetSnapshotResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("GetSnapshot"))
              .build();
        }
      }
    }
    return getGetSnapshotMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.QueryMetricsRequest,
      example.stillcart.store.v1.QueryMetricsResponse> getQueryMetricsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "QueryMetrics",
      requestType = example.stillcart.store.v1.QueryMetricsRequest.class,
      responseType = example.stillcart.store.v1.QueryMetricsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.QueryMetricsRequest,
      example.stillcart.store.v1.QueryMetricsResponse> getQueryMetricsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.QueryMetricsRequest, example.stillcart.store.v1.QueryMetricsResponse> getQueryMetricsMethod;
    if ((getQueryMetricsMethod = BackOfficeServiceGrpc.getQueryMetricsMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getQueryMetricsMethod = BackOfficeServiceGrpc.getQueryMetricsMethod) == null) {
          BackOfficeServiceGrpc.getQueryMetricsMethod = getQueryMetricsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.QueryMetricsRequest, example.stillcart.store.v1.QueryMetricsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "QueryMetrics"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.QueryMetricsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.QueryMetricsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("QueryMetrics"))
              .build();
        }
      }
    }
    return getQueryMetricsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.ListCampaignsRequest,
      example.stillcart.store.v1.ListCampaignsResponse> getListCampaignsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListCampaigns",
      requestType = example.stillcart.store.v1.ListCampaignsRequest.class,
      responseType = example.stillcart.store.v1.ListCampaignsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.ListCampaignsRequest,
      example.stillcart.store.v1.ListCampaignsResponse> getListCampaignsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.ListCampaignsRequest, example.stillcart.store.v1.ListCampaignsResponse> getListCampaignsMethod;
    if ((getListCampaignsMethod = BackOfficeServiceGrpc.getListCampaignsMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getListCampaignsMethod = BackOfficeServiceGrpc.getListCampaignsMethod) == null) {
          BackOfficeServiceGrpc.getListCampaignsMethod = getListCampaignsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.ListCampaignsRequest, example.stillcart.store.v1.ListCampaignsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListCampaigns"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListCampaignsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListCampaignsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("ListCampaigns"))
              .build();
        }
      }
    }
    return getListCampaignsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchListingsRequest,
      example.stillcart.store.v1.SearchListingsResponse> getSearchListingsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SearchListings",
      requestType = example.stillcart.store.v1.SearchListingsRequest.class,
      responseType = example.stillcart.store.v1.SearchListingsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchListingsRequest,
      example.stillcart.store.v1.SearchListingsResponse> getSearchListingsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchListingsRequest, example.stillcart.store.v1.SearchListingsResponse> getSearchListingsMethod;
    if ((getSearchListingsMethod = BackOfficeServiceGrpc.getSearchListingsMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getSearchListingsMethod = BackOfficeServiceGrpc.getSearchListingsMethod) == null) {
          BackOfficeServiceGrpc.getSearchListingsMethod = getSearchListingsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.SearchListingsRequest, example.stillcart.store.v1.SearchListingsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SearchListings"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.SearchListingsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.SearchListingsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("SearchListings"))
              .build();
        }
      }
    }
    return getSearchListingsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetListingRequest,
      example.stillcart.store.v1.GetListingResponse> getGetListingMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetListing",
      requestType = example.stillcart.store.v1.GetListingRequest.class,
      responseType = example.stillcart.store.v1.GetListingResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetListingRequest,
      example.stillcart.store.v1.GetListingResponse> getGetListingMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetListingRequest, example.stillcart.store.v1.GetListingResponse> getGetListingMethod;
    if ((getGetListingMethod = BackOfficeServiceGrpc.getGetListingMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getGetListingMethod = BackOfficeServiceGrpc.getGetListingMethod) == null) {
          BackOfficeServiceGrpc.getGetListingMethod = getGetListingMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetListingRequest, example.stillcart.store.v1.GetListingResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetListing"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetListingRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetListingResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("GetListing"))
              .build();
        }
      }
    }
    return getGetListingMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.ListInventoryAlertsRequest,
      example.stillcart.store.v1.ListInventoryAlertsResponse> getListInventoryAlertsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListInventoryAlerts",
      requestType = example.stillcart.store.v1.ListInventoryAlertsRequest.class,
      responseType = example.stillcart.store.v1.ListInventoryAlertsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.ListInventoryAlertsRequest,
      example.stillcart.store.v1.ListInventoryAlertsResponse> getListInventoryAlertsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.ListInventoryAlertsRequest, example.stillcart.store.v1.ListInventoryAlertsResponse> getListInventoryAlertsMethod;
    if ((getListInventoryAlertsMethod = BackOfficeServiceGrpc.getListInventoryAlertsMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getListInventoryAlertsMethod = BackOfficeServiceGrpc.getListInventoryAlertsMethod) == null) {
          BackOfficeServiceGrpc.getListInventoryAlertsMethod = getListInventoryAlertsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.ListInventoryAlertsRequest, example.stillcart.store.v1.ListInventoryAlertsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListInventoryAlerts"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListInventoryAlertsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListInventoryAlertsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("ListInventoryAlerts"))
              .build();
        }
      }
    }
    return getListInventoryAlertsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.ListOrderIssuesRequest,
      example.stillcart.store.v1.ListOrderIssuesResponse> getListOrderIssuesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListOrderIssues",
      requestType = example.stillcart.store.v1.ListOrderIssuesRequest.class,
      responseType = example.stillcart.store.v1.ListOrderIssuesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.ListOrderIssuesRequest,
      example.stillcart.store.v1.ListOrderIssuesResponse> getListOrderIssuesMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.ListOrderIssuesRequest, example.stillcart.store.v1.ListOrderIssuesResponse> getListOrderIssuesMethod;
    if ((getListOrderIssuesMethod = BackOfficeServiceGrpc.getListOrderIssuesMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getListOrderIssuesMethod = BackOfficeServiceGrpc.getListOrderIssuesMethod) == null) {
          BackOfficeServiceGrpc.getListOrderIssuesMethod = getListOrderIssuesMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.ListOrderIssuesRequest, example.stillcart.store.v1.ListOrderIssuesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListOrderIssues"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListOrderIssuesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListOrderIssuesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("ListOrderIssues"))
              .build();
        }
      }
    }
    return getListOrderIssuesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetPricingRequest,
      example.stillcart.store.v1.GetPricingResponse> getGetPricingMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetPricing",
      requestType = example.stillcart.store.v1.GetPricingRequest.class,
      responseType = example.stillcart.store.v1.GetPricingResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetPricingRequest,
      example.stillcart.store.v1.GetPricingResponse> getGetPricingMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetPricingRequest, example.stillcart.store.v1.GetPricingResponse> getGetPricingMethod;
    if ((getGetPricingMethod = BackOfficeServiceGrpc.getGetPricingMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getGetPricingMethod = BackOfficeServiceGrpc.getGetPricingMethod) == null) {
          BackOfficeServiceGrpc.getGetPricingMethod = getGetPricingMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetPricingRequest, example.stillcart.store.v1.GetPricingResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetPricing"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetPricingRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetPricingResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("GetPricing"))
              .build();
        }
      }
    }
    return getGetPricingMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.ApplyChangeRequest,
      example.stillcart.store.v1.ApplyChangeResponse> getApplyChangeMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ApplyChange",
      requestType = example.stillcart.store.v1.ApplyChangeRequest.class,
      responseType = example.stillcart.store.v1.ApplyChangeResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.ApplyChangeRequest,
      example.stillcart.store.v1.ApplyChangeResponse> getApplyChangeMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.ApplyChangeRequest, example.stillcart.store.v1.ApplyChangeResponse> getApplyChangeMethod;
    if ((getApplyChangeMethod = BackOfficeServiceGrpc.getApplyChangeMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getApplyChangeMethod = BackOfficeServiceGrpc.getApplyChangeMethod) == null) {
          BackOfficeServiceGrpc.getApplyChangeMethod = getApplyChangeMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.ApplyChangeRequest, example.stillcart.store.v1.ApplyChangeResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ApplyChange"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ApplyChangeRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ApplyChangeResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("ApplyChange"))
              .build();
        }
      }
    }
    return getApplyChangeMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetAnalysisSchemaRequest,
      example.stillcart.store.v1.GetAnalysisSchemaResponse> getGetAnalysisSchemaMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetAnalysisSchema",
      requestType = example.stillcart.store.v1.GetAnalysisSchemaRequest.class,
      responseType = example.stillcart.store.v1.GetAnalysisSchemaResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetAnalysisSchemaRequest,
      example.stillcart.store.v1.GetAnalysisSchemaResponse> getGetAnalysisSchemaMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetAnalysisSchemaRequest, example.stillcart.store.v1.GetAnalysisSchemaResponse> getGetAnalysisSchemaMethod;
    if ((getGetAnalysisSchemaMethod = BackOfficeServiceGrpc.getGetAnalysisSchemaMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getGetAnalysisSchemaMethod = BackOfficeServiceGrpc.getGetAnalysisSchemaMethod) == null) {
          BackOfficeServiceGrpc.getGetAnalysisSchemaMethod = getGetAnalysisSchemaMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetAnalysisSchemaRequest, example.stillcart.store.v1.GetAnalysisSchemaResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetAnalysisSchema"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetAnalysisSchemaRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetAnalysisSchemaResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("GetAnalysisSchema"))
              .build();
        }
      }
    }
    return getGetAnalysisSchemaMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.RunAnalysisQueryRequest,
      example.stillcart.store.v1.RunAnalysisQueryResponse> getRunAnalysisQueryMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "RunAnalysisQuery",
      requestType = example.stillcart.store.v1.RunAnalysisQueryRequest.class,
      responseType = example.stillcart.store.v1.RunAnalysisQueryResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.RunAnalysisQueryRequest,
      example.stillcart.store.v1.RunAnalysisQueryResponse> getRunAnalysisQueryMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.RunAnalysisQueryRequest, example.stillcart.store.v1.RunAnalysisQueryResponse> getRunAnalysisQueryMethod;
    if ((getRunAnalysisQueryMethod = BackOfficeServiceGrpc.getRunAnalysisQueryMethod) == null) {
      synchronized (BackOfficeServiceGrpc.class) {
        if ((getRunAnalysisQueryMethod = BackOfficeServiceGrpc.getRunAnalysisQueryMethod) == null) {
          BackOfficeServiceGrpc.getRunAnalysisQueryMethod = getRunAnalysisQueryMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.RunAnalysisQueryRequest, example.stillcart.store.v1.RunAnalysisQueryResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "RunAnalysisQuery"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.RunAnalysisQueryRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.RunAnalysisQueryResponse.getDefaultInstance()))
              .setSchemaDescriptor(new BackOfficeServiceMethodDescriptorSupplier("RunAnalysisQuery"))
              .build();
        }
      }
    }
    return getRunAnalysisQueryMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static BackOfficeServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceStub>() {
        @java.lang.Override
        public BackOfficeServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new BackOfficeServiceStub(channel, callOptions);
        }
      };
    return BackOfficeServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static BackOfficeServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceBlockingV2Stub>() {
        @java.lang.Override
        public BackOfficeServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new BackOfficeServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return BackOfficeServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static BackOfficeServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceBlockingStub>() {
        @java.lang.Override
        public BackOfficeServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new BackOfficeServiceBlockingStub(channel, callOptions);
        }
      };
    return BackOfficeServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static BackOfficeServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<BackOfficeServiceFutureStub>() {
        @java.lang.Override
        public BackOfficeServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new BackOfficeServiceFutureStub(channel, callOptions);
        }
      };
    return BackOfficeServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * What a shop implements so that the merchant agent can serve its staff.
   * The principal of every call is an operator. UNIMPLEMENTED and refusals work as in
   * StorefrontService. Report a figure that you do not have as not available, never as zero.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Returns what the model should know of the shop. Called on every turn.
     * </pre>
     */
    default void getStoreContext(example.stillcart.store.v1.GetStoreContextRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetStoreContextResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetStoreContextMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns the main figures for a period, beside those for the period before it. INVALID_REQUEST
     * for a period that the store cannot read, with a message that lists the forms it can.
     * </pre>
     */
    default void getSnapshot(example.stillcart.store.v1.GetSnapshotRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetSnapshotResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetSnapshotMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns one metric over time. INVALID_REQUEST for an unknown metric, period or segment, with a
     * message that lists the known ones.
     * </pre>
     */
    default void queryMetrics(example.stillcart.store.v1.QueryMetricsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.QueryMetricsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getQueryMetricsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns campaigns with their results, newest first. NOT_FOUND if the one named does not exist.
     * </pre>
     */
    default void listCampaigns(example.stillcart.store.v1.ListCampaignsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListCampaignsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListCampaignsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Finds listings, published or not. A family is returned once, never as its variants.
     * </pre>
     */
    default void searchListings(example.stillcart.store.v1.SearchListingsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchListingsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSearchListingsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is none.
     * </pre>
     */
    default void getListing(example.stillcart.store.v1.GetListingRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetListingResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetListingMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns the stock that most needs attention, the most at stake first.
     * </pre>
     */
    default void listInventoryAlerts(example.stillcart.store.v1.ListInventoryAlertsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListInventoryAlertsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListInventoryAlertsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns the orders that most need attention.
     * </pre>
     */
    default void listOrderIssues(example.stillcart.store.v1.ListOrderIssuesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListOrderIssuesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListOrderIssuesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns prices, costs and bounds. NOT_FOUND if there is no such listing.
     * </pre>
     */
    default void getPricing(example.stillcart.store.v1.GetPricingRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetPricingResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetPricingMethod(), responseObserver);
    }

    /**
     * <pre>
     * Makes a change that a person has approved. It is the only write.
     * In one transaction: if the change's id has been applied, answer OK and do nothing. Otherwise
     * compare each line's `before` with today's value, and refuse with STALE if one differs. Otherwise
     * write every line, and remember the id. Keep ids for good if you can: a change that was cut off
     * half way is sent again in the background, with no `store_context`, until you answer.
     * </pre>
     */
    default void applyChange(example.stillcart.store.v1.ApplyChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ApplyChangeResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getApplyChangeMethod(), responseObserver);
    }

    /**
     * <pre>
     * Describes what RunAnalysisQuery can read. Optional: without it, analysis uses the metrics.
     * </pre>
     */
    default void getAnalysisSchema(example.stillcart.store.v1.GetAnalysisSchemaRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetAnalysisSchemaResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetAnalysisSchemaMethod(), responseObserver);
    }

    /**
     * <pre>
     * Runs one SQL query that a model wrote. The database itself must see to it that the query only
     * reads, and only the tables of GetAnalysisSchema. INVALID_REQUEST for a query that is refused,
     * wrong or too slow, with a message from which the model can mend it.
     * </pre>
     */
    default void runAnalysisQuery(example.stillcart.store.v1.RunAnalysisQueryRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.RunAnalysisQueryResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getRunAnalysisQueryMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service BackOfficeService.
   * <pre>
   * What a shop implements so that the merchant agent can serve its staff.
   * The principal of every call is an operator. UNIMPLEMENTED and refusals work as in
   * StorefrontService. Report a figure that you do not have as not available, never as zero.
   * </pre>
   */
  public static abstract class BackOfficeServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return BackOfficeServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service BackOfficeService.
   * <pre>
   * What a shop implements so that the merchant agent can serve its staff.
   * The principal of every call is an operator. UNIMPLEMENTED and refusals work as in
   * StorefrontService. Report a figure that you do not have as not available, never as zero.
   * </pre>
   */
  public static final class BackOfficeServiceStub
      extends io.grpc.stub.AbstractAsyncStub<BackOfficeServiceStub> {
    private BackOfficeServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected BackOfficeServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new BackOfficeServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Returns what the model should know of the shop. Called on every turn.
     * </pre>
     */
    public void getStoreContext(example.stillcart.store.v1.GetStoreContextRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetStoreContextResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetStoreContextMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns the main figures for a period, beside those for the period before it. INVALID_REQUEST
     * for a period that the store cannot read, with a message that lists the forms it can.
     * </pre>
     */
    public void getSnapshot(example.stillcart.store.v1.GetSnapshotRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetSnapshotResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetSnapshotMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns one metric over time. INVALID_REQUEST for an unknown metric, period or segment, with a
     * message that lists the known ones.
     * </pre>
     */
    public void queryMetrics(example.stillcart.store.v1.QueryMetricsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.QueryMetricsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getQueryMetricsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns campaigns with their results, newest first. NOT_FOUND if the one named does not exist.
     * </pre>
     */
    public void listCampaigns(example.stillcart.store.v1.ListCampaignsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListCampaignsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListCampaignsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Finds listings, published or not. A family is returned once, never as its variants.
     * </pre>
     */
    public void searchListings(example.stillcart.store.v1.SearchListingsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchListingsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSearchListingsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is none.
     * </pre>
     */
    public void getListing(example.stillcart.store.v1.GetListingRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetListingResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetListingMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns the stock that most needs attention, the most at stake first.
     * </pre>
     */
    public void listInventoryAlerts(example.stillcart.store.v1.ListInventoryAlertsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListInventoryAlertsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListInventoryAlertsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns the orders that most need attention.
     * </pre>
     */
    public void listOrderIssues(example.stillcart.store.v1.ListOrderIssuesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListOrderIssuesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListOrderIssuesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns prices, costs and bounds. NOT_FOUND if there is no such listing.
     * </pre>
     */
    public void getPricing(example.stillcart.store.v1.GetPricingRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetPricingResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetPricingMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Makes a change that a person has approved. It is the only write.
     * In one transaction: if the change's id has been applied, answer OK and do nothing. Otherwise
     * compare each line's `before` with today's value, and refuse with STALE if one differs. Otherwise
     * write every line, and remember the id. Keep ids for good if you can: a change that was cut off
     * half way is sent again in the background, with no `store_context`, until you answer.
     * </pre>
     */
    public void applyChange(example.stillcart.store.v1.ApplyChangeRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ApplyChangeResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getApplyChangeMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Describes what RunAnalysisQuery can read. Optional: without it, analysis uses the metrics.
     * </pre>
     */
    public void getAnalysisSchema(example.stillcart.store.v1.GetAnalysisSchemaRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetAnalysisSchemaResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetAnalysisSchemaMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Runs one SQL query that a model wrote. The database itself must see to it that the query only
     * reads, and only the tables of GetAnalysisSchema. INVALID_REQUEST for a query that is refused,
     * wrong or too slow, with a message from which the model can mend it.
     * </pre>
     */
    public void runAnalysisQuery(example.stillcart.store.v1.RunAnalysisQueryRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.RunAnalysisQueryResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getRunAnalysisQueryMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service BackOfficeService.
   * <pre>
   * What a shop implements so that the merchant agent can serve its staff.
   * The principal of every call is an operator. UNIMPLEMENTED and refusals work as in
   * StorefrontService. Report a figure that you do not have as not available, never as zero.
   * </pre>
   */
  public static final class BackOfficeServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<BackOfficeServiceBlockingV2Stub> {
    private BackOfficeServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected BackOfficeServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new BackOfficeServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Returns what the model should know of the shop. Called on every turn.
     * </pre>
     */
    public example.stillcart.store.v1.GetStoreContextResponse getStoreContext(example.stillcart.store.v1.GetStoreContextRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetStoreContextMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the main figures for a period, beside those for the period before it. INVALID_REQUEST
     * for a period that the store cannot read, with a message that lists the forms it can.
     * </pre>
     */
    public example.stillcart.store.v1.GetSnapshotResponse getSnapshot(example.stillcart.store.v1.GetSnapshotRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetSnapshotMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns one metric over time. INVALID_REQUEST for an unknown metric, period or segment, with a
     * message that lists the known ones.
     * </pre>
     */
    public example.stillcart.store.v1.QueryMetricsResponse queryMetrics(example.stillcart.store.v1.QueryMetricsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getQueryMetricsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns campaigns with their results, newest first. NOT_FOUND if the one named does not exist.
     * </pre>
     */
    public example.stillcart.store.v1.ListCampaignsResponse listCampaigns(example.stillcart.store.v1.ListCampaignsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListCampaignsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Finds listings, published or not. A family is returned once, never as its variants.
     * </pre>
     */
    public example.stillcart.store.v1.SearchListingsResponse searchListings(example.stillcart.store.v1.SearchListingsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSearchListingsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is none.
     * </pre>
     */
    public example.stillcart.store.v1.GetListingResponse getListing(example.stillcart.store.v1.GetListingRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetListingMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the stock that most needs attention, the most at stake first.
     * </pre>
     */
    public example.stillcart.store.v1.ListInventoryAlertsResponse listInventoryAlerts(example.stillcart.store.v1.ListInventoryAlertsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListInventoryAlertsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the orders that most need attention.
     * </pre>
     */
    public example.stillcart.store.v1.ListOrderIssuesResponse listOrderIssues(example.stillcart.store.v1.ListOrderIssuesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListOrderIssuesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns prices, costs and bounds. NOT_FOUND if there is no such listing.
     * </pre>
     */
    public example.stillcart.store.v1.GetPricingResponse getPricing(example.stillcart.store.v1.GetPricingRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetPricingMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a change that a person has approved. It is the only write.
     * In one transaction: if the change's id has been applied, answer OK and do nothing. Otherwise
     * compare each line's `before` with today's value, and refuse with STALE if one differs. Otherwise
     * write every line, and remember the id. Keep ids for good if you can: a change that was cut off
     * half way is sent again in the background, with no `store_context`, until you answer.
     * </pre>
     */
    public example.stillcart.store.v1.ApplyChangeResponse applyChange(example.stillcart.store.v1.ApplyChangeRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getApplyChangeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Describes what RunAnalysisQuery can read. Optional: without it, analysis uses the metrics.
     * </pre>
     */
    public example.stillcart.store.v1.GetAnalysisSchemaResponse getAnalysisSchema(example.stillcart.store.v1.GetAnalysisSchemaRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetAnalysisSchemaMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Runs one SQL query that a model wrote. The database itself must see to it that the query only
     * reads, and only the tables of GetAnalysisSchema. INVALID_REQUEST for a query that is refused,
     * wrong or too slow, with a message from which the model can mend it.
     * </pre>
     */
    public example.stillcart.store.v1.RunAnalysisQueryResponse runAnalysisQuery(example.stillcart.store.v1.RunAnalysisQueryRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getRunAnalysisQueryMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service BackOfficeService.
   * <pre>
   * What a shop implements so that the merchant agent can serve its staff.
   * The principal of every call is an operator. UNIMPLEMENTED and refusals work as in
   * StorefrontService. Report a figure that you do not have as not available, never as zero.
   * </pre>
   */
  public static final class BackOfficeServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<BackOfficeServiceBlockingStub> {
    private BackOfficeServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected BackOfficeServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new BackOfficeServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Returns what the model should know of the shop. Called on every turn.
     * </pre>
     */
    public example.stillcart.store.v1.GetStoreContextResponse getStoreContext(example.stillcart.store.v1.GetStoreContextRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetStoreContextMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the main figures for a period, beside those for the period before it. INVALID_REQUEST
     * for a period that the store cannot read, with a message that lists the forms it can.
     * </pre>
     */
    public example.stillcart.store.v1.GetSnapshotResponse getSnapshot(example.stillcart.store.v1.GetSnapshotRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetSnapshotMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns one metric over time. INVALID_REQUEST for an unknown metric, period or segment, with a
     * message that lists the known ones.
     * </pre>
     */
    public example.stillcart.store.v1.QueryMetricsResponse queryMetrics(example.stillcart.store.v1.QueryMetricsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getQueryMetricsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns campaigns with their results, newest first. NOT_FOUND if the one named does not exist.
     * </pre>
     */
    public example.stillcart.store.v1.ListCampaignsResponse listCampaigns(example.stillcart.store.v1.ListCampaignsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListCampaignsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Finds listings, published or not. A family is returned once, never as its variants.
     * </pre>
     */
    public example.stillcart.store.v1.SearchListingsResponse searchListings(example.stillcart.store.v1.SearchListingsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSearchListingsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is none.
     * </pre>
     */
    public example.stillcart.store.v1.GetListingResponse getListing(example.stillcart.store.v1.GetListingRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetListingMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the stock that most needs attention, the most at stake first.
     * </pre>
     */
    public example.stillcart.store.v1.ListInventoryAlertsResponse listInventoryAlerts(example.stillcart.store.v1.ListInventoryAlertsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListInventoryAlertsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the orders that most need attention.
     * </pre>
     */
    public example.stillcart.store.v1.ListOrderIssuesResponse listOrderIssues(example.stillcart.store.v1.ListOrderIssuesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListOrderIssuesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns prices, costs and bounds. NOT_FOUND if there is no such listing.
     * </pre>
     */
    public example.stillcart.store.v1.GetPricingResponse getPricing(example.stillcart.store.v1.GetPricingRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetPricingMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a change that a person has approved. It is the only write.
     * In one transaction: if the change's id has been applied, answer OK and do nothing. Otherwise
     * compare each line's `before` with today's value, and refuse with STALE if one differs. Otherwise
     * write every line, and remember the id. Keep ids for good if you can: a change that was cut off
     * half way is sent again in the background, with no `store_context`, until you answer.
     * </pre>
     */
    public example.stillcart.store.v1.ApplyChangeResponse applyChange(example.stillcart.store.v1.ApplyChangeRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getApplyChangeMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Describes what RunAnalysisQuery can read. Optional: without it, analysis uses the metrics.
     * </pre>
     */
    public example.stillcart.store.v1.GetAnalysisSchemaResponse getAnalysisSchema(example.stillcart.store.v1.GetAnalysisSchemaRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetAnalysisSchemaMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Runs one SQL query that a model wrote. The database itself must see to it that the query only
     * reads, and only the tables of GetAnalysisSchema. INVALID_REQUEST for a query that is refused,
     * wrong or too slow, with a message from which the model can mend it.
     * </pre>
     */
    public example.stillcart.store.v1.RunAnalysisQueryResponse runAnalysisQuery(example.stillcart.store.v1.RunAnalysisQueryRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getRunAnalysisQueryMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service BackOfficeService.
   * <pre>
   * What a shop implements so that the merchant agent can serve its staff.
   * The principal of every call is an operator. UNIMPLEMENTED and refusals work as in
   * StorefrontService. Report a figure that you do not have as not available, never as zero.
   * </pre>
   */
  public static final class BackOfficeServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<BackOfficeServiceFutureStub> {
    private BackOfficeServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected BackOfficeServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new BackOfficeServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Returns what the model should know of the shop. Called on every turn.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetStoreContextResponse> getStoreContext(
        example.stillcart.store.v1.GetStoreContextRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetStoreContextMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns the main figures for a period, beside those for the period before it. INVALID_REQUEST
     * for a period that the store cannot read, with a message that lists the forms it can.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetSnapshotResponse> getSnapshot(
        example.stillcart.store.v1.GetSnapshotRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetSnapshotMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns one metric over time. INVALID_REQUEST for an unknown metric, period or segment, with a
     * message that lists the known ones.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.QueryMetricsResponse> queryMetrics(
        example.stillcart.store.v1.QueryMetricsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getQueryMetricsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns campaigns with their results, newest first. NOT_FOUND if the one named does not exist.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.ListCampaignsResponse> listCampaigns(
        example.stillcart.store.v1.ListCampaignsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListCampaignsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Finds listings, published or not. A family is returned once, never as its variants.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.SearchListingsResponse> searchListings(
        example.stillcart.store.v1.SearchListingsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSearchListingsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is none.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetListingResponse> getListing(
        example.stillcart.store.v1.GetListingRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetListingMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns the stock that most needs attention, the most at stake first.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.ListInventoryAlertsResponse> listInventoryAlerts(
        example.stillcart.store.v1.ListInventoryAlertsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListInventoryAlertsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns the orders that most need attention.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.ListOrderIssuesResponse> listOrderIssues(
        example.stillcart.store.v1.ListOrderIssuesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListOrderIssuesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns prices, costs and bounds. NOT_FOUND if there is no such listing.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetPricingResponse> getPricing(
        example.stillcart.store.v1.GetPricingRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetPricingMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Makes a change that a person has approved. It is the only write.
     * In one transaction: if the change's id has been applied, answer OK and do nothing. Otherwise
     * compare each line's `before` with today's value, and refuse with STALE if one differs. Otherwise
     * write every line, and remember the id. Keep ids for good if you can: a change that was cut off
     * half way is sent again in the background, with no `store_context`, until you answer.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.ApplyChangeResponse> applyChange(
        example.stillcart.store.v1.ApplyChangeRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getApplyChangeMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Describes what RunAnalysisQuery can read. Optional: without it, analysis uses the metrics.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetAnalysisSchemaResponse> getAnalysisSchema(
        example.stillcart.store.v1.GetAnalysisSchemaRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetAnalysisSchemaMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Runs one SQL query that a model wrote. The database itself must see to it that the query only
     * reads, and only the tables of GetAnalysisSchema. INVALID_REQUEST for a query that is refused,
     * wrong or too slow, with a message from which the model can mend it.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.RunAnalysisQueryResponse> runAnalysisQuery(
        example.stillcart.store.v1.RunAnalysisQueryRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getRunAnalysisQueryMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_GET_STORE_CONTEXT = 0;
  private static final int METHODID_GET_SNAPSHOT = 1;
  private static final int METHODID_QUERY_METRICS = 2;
  private static final int METHODID_LIST_CAMPAIGNS = 3;
  private static final int METHODID_SEARCH_LISTINGS = 4;
  private static final int METHODID_GET_LISTING = 5;
  private static final int METHODID_LIST_INVENTORY_ALERTS = 6;
  private static final int METHODID_LIST_ORDER_ISSUES = 7;
  private static final int METHODID_GET_PRICING = 8;
  private static final int METHODID_APPLY_CHANGE = 9;
  private static final int METHODID_GET_ANALYSIS_SCHEMA = 10;
  private static final int METHODID_RUN_ANALYSIS_QUERY = 11;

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
        case METHODID_GET_STORE_CONTEXT:
          serviceImpl.getStoreContext((example.stillcart.store.v1.GetStoreContextRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetStoreContextResponse>) responseObserver);
          break;
        case METHODID_GET_SNAPSHOT:
          serviceImpl.getSnapshot((example.stillcart.store.v1.GetSnapshotRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetSnapshotResponse>) responseObserver);
          break;
        case METHODID_QUERY_METRICS:
          serviceImpl.queryMetrics((example.stillcart.store.v1.QueryMetricsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.QueryMetricsResponse>) responseObserver);
          break;
        case METHODID_LIST_CAMPAIGNS:
          serviceImpl.listCampaigns((example.stillcart.store.v1.ListCampaignsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListCampaignsResponse>) responseObserver);
          break;
        case METHODID_SEARCH_LISTINGS:
          serviceImpl.searchListings((example.stillcart.store.v1.SearchListingsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchListingsResponse>) responseObserver);
          break;
        case METHODID_GET_LISTING:
          serviceImpl.getListing((example.stillcart.store.v1.GetListingRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetListingResponse>) responseObserver);
          break;
        case METHODID_LIST_INVENTORY_ALERTS:
          serviceImpl.listInventoryAlerts((example.stillcart.store.v1.ListInventoryAlertsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListInventoryAlertsResponse>) responseObserver);
          break;
        case METHODID_LIST_ORDER_ISSUES:
          serviceImpl.listOrderIssues((example.stillcart.store.v1.ListOrderIssuesRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListOrderIssuesResponse>) responseObserver);
          break;
        case METHODID_GET_PRICING:
          serviceImpl.getPricing((example.stillcart.store.v1.GetPricingRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetPricingResponse>) responseObserver);
          break;
        case METHODID_APPLY_CHANGE:
          serviceImpl.applyChange((example.stillcart.store.v1.ApplyChangeRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.ApplyChangeResponse>) responseObserver);
          break;
        case METHODID_GET_ANALYSIS_SCHEMA:
          serviceImpl.getAnalysisSchema((example.stillcart.store.v1.GetAnalysisSchemaRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetAnalysisSchemaResponse>) responseObserver);
          break;
        case METHODID_RUN_ANALYSIS_QUERY:
          serviceImpl.runAnalysisQuery((example.stillcart.store.v1.RunAnalysisQueryRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.RunAnalysisQueryResponse>) responseObserver);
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
          getGetStoreContextMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetStoreContextRequest,
              example.stillcart.store.v1.GetStoreContextResponse>(
                service, METHODID_GET_STORE_CONTEXT)))
        .addMethod(
          getGetSnapshotMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetSnapshotRequest,
              example.stillcart.store.v1.GetSnapshotResponse>(
                service, METHODID_GET_SNAPSHOT)))
        .addMethod(
          getQueryMetricsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.QueryMetricsRequest,
              example.stillcart.store.v1.QueryMetricsResponse>(
                service, METHODID_QUERY_METRICS)))
        .addMethod(
          getListCampaignsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.ListCampaignsRequest,
              example.stillcart.store.v1.ListCampaignsResponse>(
                service, METHODID_LIST_CAMPAIGNS)))
        .addMethod(
          getSearchListingsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.SearchListingsRequest,
              example.stillcart.store.v1.SearchListingsResponse>(
                service, METHODID_SEARCH_LISTINGS)))
        .addMethod(
          getGetListingMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetListingRequest,
              example.stillcart.store.v1.GetListingResponse>(
                service, METHODID_GET_LISTING)))
        .addMethod(
          getListInventoryAlertsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.ListInventoryAlertsRequest,
              example.stillcart.store.v1.ListInventoryAlertsResponse>(
                service, METHODID_LIST_INVENTORY_ALERTS)))
        .addMethod(
          getListOrderIssuesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.ListOrderIssuesRequest,
              example.stillcart.store.v1.ListOrderIssuesResponse>(
                service, METHODID_LIST_ORDER_ISSUES)))
        .addMethod(
          getGetPricingMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetPricingRequest,
              example.stillcart.store.v1.GetPricingResponse>(
                service, METHODID_GET_PRICING)))
        .addMethod(
          getApplyChangeMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.ApplyChangeRequest,
              example.stillcart.store.v1.ApplyChangeResponse>(
                service, METHODID_APPLY_CHANGE)))
        .addMethod(
          getGetAnalysisSchemaMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetAnalysisSchemaRequest,
              example.stillcart.store.v1.GetAnalysisSchemaResponse>(
                service, METHODID_GET_ANALYSIS_SCHEMA)))
        .addMethod(
          getRunAnalysisQueryMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.RunAnalysisQueryRequest,
              example.stillcart.store.v1.RunAnalysisQueryResponse>(
                service, METHODID_RUN_ANALYSIS_QUERY)))
        .build();
  }

  private static abstract class BackOfficeServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    BackOfficeServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return example.stillcart.store.v1.BackOfficeProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("BackOfficeService");
    }
  }

  private static final class BackOfficeServiceFileDescriptorSupplier
      extends BackOfficeServiceBaseDescriptorSupplier {
    BackOfficeServiceFileDescriptorSupplier() {}
  }

  private static final class BackOfficeServiceMethodDescriptorSupplier
      extends BackOfficeServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    BackOfficeServiceMethodDescriptorSupplier(java.lang.String methodName) {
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
      synchronized (BackOfficeServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new BackOfficeServiceFileDescriptorSupplier())
              .addMethod(getGetStoreContextMethod())
              .addMethod(getGetSnapshotMethod())
              .addMethod(getQueryMetricsMethod())
              .addMethod(getListCampaignsMethod())
              .addMethod(getSearchListingsMethod())
              .addMethod(getGetListingMethod())
              .addMethod(getListInventoryAlertsMethod())
              .addMethod(getListOrderIssuesMethod())
              .addMethod(getGetPricingMethod())
              .addMethod(getApplyChangeMethod())
              .addMethod(getGetAnalysisSchemaMethod())
              .addMethod(getRunAnalysisQueryMethod())
              .build();
        }
      }
    }
    return result;
  }
}
