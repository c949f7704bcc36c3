package example.stillcart.store.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * What a shop implements so that the shopping agent can serve its shoppers.
 * Implement what the shop has. UNIMPLEMENTED means "not offered here": the model is told so, and
 * the prompt's bytes stay as they are.
 * Refuse with a status and an ErrorInfo as stillcart.common.v1.ErrorReason describes. The message
 * of a refusal is shown to the model as data. A refused write must have changed nothing. After any
 * other failure of a write, Stillcart takes its outcome to be unknown.
 * Every write carries an idempotency key. Remember it per principal for a day at least, and answer
 * a repeat with the cart as it now is, without writing again.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class StorefrontServiceGrpc {

  private StorefrontServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "stillcart.store.v1.StorefrontService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchProductsRequest,
      example.stillcart.store.v1.SearchProductsResponse> getSearchProductsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SearchProducts",
      requestType = example.stillcart.store.v1.SearchProductsRequest.class,
      responseType = example.stillcart.store.v1.SearchProductsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchProductsRequest,
      example.stillcart.store.v1.SearchProductsResponse> getSearchProductsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchProductsRequest, example.stillcart.store.v1.SearchProductsResponse> getSearchProductsMethod;
    if ((getSearchProductsMethod = StorefrontServiceGrpc.getSearchProductsMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getSearchProductsMethod = StorefrontServiceGrpc.getSearchProductsMethod) == null) {
          StorefrontServiceGrpc.getSearchProductsMethod = getSearchProductsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.SearchProductsRequest, example.stillcart.store.v1.SearchProductsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SearchProducts"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.SearchProductsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.SearchProductsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("SearchProducts"))
              .build();
        }
      }
    }
    return getSearchProductsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetProductRequest,
      example.stillcart.store.v1.GetProductResponse> getGetProductMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetProduct",
      requestType = example.stillcart.store.v1.GetProductRequest.class,
      responseType = example.stillcart.store.v1.GetProductResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetProductRequest,
      example.stillcart.store.v1.GetProductResponse> getGetProductMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetProductRequest, example.stillcart.store.v1.GetProductResponse> getGetProductMethod;
    if ((getGetProductMethod = StorefrontServiceGrpc.getGetProductMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetProductMethod = StorefrontServiceGrpc.getGetProductMethod) == null) {
          StorefrontServiceGrpc.getGetProductMethod = getGetProductMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetProductRequest, example.stillcart.store.v1.GetProductResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetProduct"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetProductRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetProductResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetProduct"))
              .build();
        }
      }
    }
    return getGetProductMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetCartRequest,
      example.stillcart.store.v1.GetCartResponse> getGetCartMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetCart",
      requestType = example.stillcart.store.v1.GetCartRequest.class,
      responseType = example.stillcart.store.v1.GetCartResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetCartRequest,
      example.stillcart.store.v1.GetCartResponse> getGetCartMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetCartRequest, example.stillcart.store.v1.GetCartResponse> getGetCartMethod;
    if ((getGetCartMethod = StorefrontServiceGrpc.getGetCartMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetCartMethod = StorefrontServiceGrpc.getGetCartMethod) == null) {
          StorefrontServiceGrpc.getGetCartMethod = getGetCartMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetCartRequest, example.stillcart.store.v1.GetCartResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetCart"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetCartRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetCartResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetCart"))
              .build();
        }
      }
    }
    return getGetCartMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.AddCartLineRequest,
      example.stillcart.store.v1.AddCartLineResponse> getAddCartLineMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "AddCartLine",
      requestType = example.stillcart.store.v1.AddCartLineRequest.class,
      responseType = example.stillcart.store.v1.AddCartLineResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.AddCartLineRequest,
      example.stillcart.store.v1.AddCartLineResponse> getAddCartLineMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.AddCartLineRequest, example.stillcart.store.v1.AddCartLineResponse> getAddCartLineMethod;
    if ((getAddCartLineMethod = StorefrontServiceGrpc.getAddCartLineMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getAddCartLineMethod = StorefrontServiceGrpc.getAddCartLineMethod) == null) {
          StorefrontServiceGrpc.getAddCartLineMethod = getAddCartLineMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.AddCartLineRequest, example.stillcart.store.v1.AddCartLineResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "AddCartLine"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.AddCartLineRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.AddCartLineResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("AddCartLine"))
              .build();
        }
      }
    }
    return getAddCartLineMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.UpdateCartLineRequest,
      example.stillcart.store.v1.UpdateCartLineResponse> getUpdateCartLineMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "UpdateCartLine",
      requestType = example.stillcart.store.v1.UpdateCartLineRequest.class,
      responseType = example.stillcart.store.v1.UpdateCartLineResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.UpdateCartLineRequest,
      example.stillcart.store.v1.UpdateCartLineResponse> getUpdateCartLineMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.UpdateCartLineRequest, example.stillcart.store.v1.UpdateCartLineResponse> getUpdateCartLineMethod;
    if ((getUpdateCartLineMethod = StorefrontServiceGrpc.getUpdateCartLineMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getUpdateCartLineMethod = StorefrontServiceGrpc.getUpdateCartLineMethod) == null) {
          StorefrontServiceGrpc.getUpdateCartLineMethod = getUpdateCartLineMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.UpdateCartLineRequest, example.stillcart.store.v1.UpdateCartLineResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "UpdateCartLine"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.UpdateCartLineRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.UpdateCartLineResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("UpdateCartLine"))
              .build();
        }
      }
    }
    return getUpdateCartLineMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.RemoveCartLineRequest,
      example.stillcart.store.v1.RemoveCartLineResponse> getRemoveCartLineMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "RemoveCartLine",
      requestType = example.stillcart.store.v1.RemoveCartLineRequest.class,
      responseType = example.stillcart.store.v1.RemoveCartLineResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.RemoveCartLineRequest,
      example.stillcart.store.v1.RemoveCartLineResponse> getRemoveCartLineMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.RemoveCartLineRequest, example.stillcart.store.v1.RemoveCartLineResponse> getRemoveCartLineMethod;
    if ((getRemoveCartLineMethod = StorefrontServiceGrpc.getRemoveCartLineMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getRemoveCartLineMethod = StorefrontServiceGrpc.getRemoveCartLineMethod) == null) {
          StorefrontServiceGrpc.getRemoveCartLineMethod = getRemoveCartLineMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.RemoveCartLineRequest, example.stillcart.store.v1.RemoveCartLineResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "RemoveCartLine"))
              .setIdempotent(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.RemoveCartLineRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.RemoveCartLineResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("RemoveCartLine"))
              .build();
        }
      }
    }
    return getRemoveCartLineMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetPreferencesRequest,
      example.stillcart.store.v1.GetPreferencesResponse> getGetPreferencesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetPreferences",
      requestType = example.stillcart.store.v1.GetPreferencesRequest.class,
      responseType = example.stillcart.store.v1.GetPreferencesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetPreferencesRequest,
      example.stillcart.store.v1.GetPreferencesResponse> getGetPreferencesMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetPreferencesRequest, example.stillcart.store.v1.GetPreferencesResponse> getGetPreferencesMethod;
    if ((getGetPreferencesMethod = StorefrontServiceGrpc.getGetPreferencesMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetPreferencesMethod = StorefrontServiceGrpc.getGetPreferencesMethod) == null) {
          StorefrontServiceGrpc.getGetPreferencesMethod = getGetPreferencesMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetPreferencesRequest, example.stillcart.store.v1.GetPreferencesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetPreferences"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetPreferencesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetPreferencesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetPreferences"))
              .build();
        }
      }
    }
    return getGetPreferencesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetAccountContextRequest,
      example.stillcart.store.v1.GetAccountContextResponse> getGetAccountContextMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetAccountContext",
      requestType = example.stillcart.store.v1.GetAccountContextRequest.class,
      responseType = example.stillcart.store.v1.GetAccountContextResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetAccountContextRequest,
      example.stillcart.store.v1.GetAccountContextResponse> getGetAccountContextMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetAccountContextRequest, example.stillcart.store.v1.GetAccountContextResponse> getGetAccountContextMethod;
    if ((getGetAccountContextMethod = StorefrontServiceGrpc.getGetAccountContextMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetAccountContextMethod = StorefrontServiceGrpc.getGetAccountContextMethod) == null) {
          StorefrontServiceGrpc.getGetAccountContextMethod = getGetAccountContextMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetAccountContextRequest, example.stillcart.store.v1.GetAccountContextResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetAccountContext"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetAccountContextRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetAccountContextResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetAccountContext"))
              .build();
        }
      }
    }
    return getGetAccountContextMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.ListOrdersRequest,
      example.stillcart.store.v1.ListOrdersResponse> getListOrdersMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListOrders",
      requestType = example.stillcart.store.v1.ListOrdersRequest.class,
      responseType = example.stillcart.store.v1.ListOrdersResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.ListOrdersRequest,
      example.stillcart.store.v1.ListOrdersResponse> getListOrdersMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.ListOrdersRequest, example.stillcart.store.v1.ListOrdersResponse> getListOrdersMethod;
    if ((getListOrdersMethod = StorefrontServiceGrpc.getListOrdersMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getListOrdersMethod = StorefrontServiceGrpc.getListOrdersMethod) == null) {
          StorefrontServiceGrpc.getListOrdersMethod = getListOrdersMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.ListOrdersRequest, example.stillcart.store.v1.ListOrdersResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListOrders"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListOrdersRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.ListOrdersResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("ListOrders"))
              .build();
        }
      }
    }
    return getListOrdersMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetOrderRequest,
      example.stillcart.store.v1.GetOrderResponse> getGetOrderMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetOrder",
      requestType = example.stillcart.store.v1.GetOrderRequest.class,
      responseType = example.stillcart.store.v1.GetOrderResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetOrderRequest,
      example.stillcart.store.v1.GetOrderResponse> getGetOrderMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetOrderRequest, example.stillcart.store.v1.GetOrderResponse> getGetOrderMethod;
    if ((getGetOrderMethod = StorefrontServiceGrpc.getGetOrderMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetOrderMethod = StorefrontServiceGrpc.getGetOrderMethod) == null) {
          StorefrontServiceGrpc.getGetOrderMethod = getGetOrderMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetOrderRequest, example.stillcart.store.v1.GetOrderResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetOrder"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetOrderRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetOrderResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetOrder"))
              .build();
        }
      }
    }
    return getGetOrderMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchPoliciesRequest,
      example.stillcart.store.v1.SearchPoliciesResponse> getSearchPoliciesMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SearchPolicies",
      requestType = example.stillcart.store.v1.SearchPoliciesRequest.class,
      responseType = example.stillcart.store.v1.SearchPoliciesResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchPoliciesRequest,
      example.stillcart.store.v1.SearchPoliciesResponse> getSearchPoliciesMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.SearchPoliciesRequest, example.stillcart.store.v1.SearchPoliciesResponse> getSearchPoliciesMethod;
    if ((getSearchPoliciesMethod = StorefrontServiceGrpc.getSearchPoliciesMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getSearchPoliciesMethod = StorefrontServiceGrpc.getSearchPoliciesMethod) == null) {
          StorefrontServiceGrpc.getSearchPoliciesMethod = getSearchPoliciesMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.SearchPoliciesRequest, example.stillcart.store.v1.SearchPoliciesResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SearchPolicies"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.SearchPoliciesRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.SearchPoliciesResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("SearchPolicies"))
              .build();
        }
      }
    }
    return getSearchPoliciesMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetFulfillmentOptionsRequest,
      example.stillcart.store.v1.GetFulfillmentOptionsResponse> getGetFulfillmentOptionsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetFulfillmentOptions",
      requestType = example.stillcart.store.v1.GetFulfillmentOptionsRequest.class,
      responseType = example.stillcart.store.v1.GetFulfillmentOptionsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetFulfillmentOptionsRequest,
      example.stillcart.store.v1.GetFulfillmentOptionsResponse> getGetFulfillmentOptionsMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetFulfillmentOptionsRequest, example.stillcart.store.v1.GetFulfillmentOptionsResponse> getGetFulfillmentOptionsMethod;
    if ((getGetFulfillmentOptionsMethod = StorefrontServiceGrpc.getGetFulfillmentOptionsMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetFulfillmentOptionsMethod = StorefrontServiceGrpc.getGetFulfillmentOptionsMethod) == null) {
          StorefrontServiceGrpc.getGetFulfillmentOptionsMethod = getGetFulfillmentOptionsMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetFulfillmentOptionsRequest, example.stillcart.store.v1.GetFulfillmentOptionsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetFulfillmentOptions"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetFulfillmentOptionsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetFulfillmentOptionsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetFulfillmentOptions"))
              .build();
        }
      }
    }
    return getGetFulfillmentOptionsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetDisclosureRequest,
      example.stillcart.store.v1.GetDisclosureResponse> getGetDisclosureMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetDisclosure",
      requestType = example.stillcart.store.v1.GetDisclosureRequest.class,
      responseType = example.stillcart.store.v1.GetDisclosureResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetDisclosureRequest,
      example.stillcart.store.v1.GetDisclosureResponse> getGetDisclosureMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetDisclosureRequest, example.stillcart.store.v1.GetDisclosureResponse> getGetDisclosureMethod;
    if ((getGetDisclosureMethod = StorefrontServiceGrpc.getGetDisclosureMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetDisclosureMethod = StorefrontServiceGrpc.getGetDisclosureMethod) == null) {
          StorefrontServiceGrpc.getGetDisclosureMethod = getGetDisclosureMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetDisclosureRequest, example.stillcart.store.v1.GetDisclosureResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetDisclosure"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetDisclosureRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetDisclosureResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetDisclosure"))
              .build();
        }
      }
    }
    return getGetDisclosureMethod;
  }

  private static volatile io.grpc.MethodDescriptor<example.stillcart.store.v1.GetCheckoutHandoffRequest,
      example.stillcart.store.v1.GetCheckoutHandoffResponse> getGetCheckoutHandoffMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetCheckoutHandoff",
      requestType = example.stillcart.store.v1.GetCheckoutHandoffRequest.class,
      responseType = example.stillcart.store.v1.GetCheckoutHandoffResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<example.stillcart.store.v1.GetCheckoutHandoffRequest,
      example.stillcart.store.v1.GetCheckoutHandoffResponse> getGetCheckoutHandoffMethod() {
    io.grpc.MethodDescriptor<example.stillcart.store.v1.GetCheckoutHandoffRequest, example.stillcart.store.v1.GetCheckoutHandoffResponse> getGetCheckoutHandoffMethod;
    if ((getGetCheckoutHandoffMethod = StorefrontServiceGrpc.getGetCheckoutHandoffMethod) == null) {
      synchronized (StorefrontServiceGrpc.class) {
        if ((getGetCheckoutHandoffMethod = StorefrontServiceGrpc.getGetCheckoutHandoffMethod) == null) {
          StorefrontServiceGrpc.getGetCheckoutHandoffMethod = getGetCheckoutHandoffMethod =
              io.grpc.MethodDescriptor.<example.stillcart.store.v1.GetCheckoutHandoffRequest, example.stillcart.store.v1.GetCheckoutHandoffResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetCheckoutHandoff"))
              .setSafe(true)
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetCheckoutHandoffRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  example.stillcart.store.v1.GetCheckoutHandoffResponse.getDefaultInstance()))
              .setSchemaDescriptor(new StorefrontServiceMethodDescriptorSupplier("GetCheckoutHandoff"))
              .build();
        }
      }
    }
    return getGetCheckoutHandoffMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static StorefrontServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceStub>() {
        @java.lang.Override
        public StorefrontServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new StorefrontServiceStub(channel, callOptions);
        }
      };
    return StorefrontServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static StorefrontServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceBlockingV2Stub>() {
        @java.lang.Override
        public StorefrontServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new StorefrontServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return StorefrontServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static StorefrontServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceBlockingStub>() {
        @java.lang.Override
        public StorefrontServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new StorefrontServiceBlockingStub(channel, callOptions);
        }
      };
    return StorefrontServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static StorefrontServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<StorefrontServiceFutureStub>() {
        @java.lang.Override
        public StorefrontServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new StorefrontServiceFutureStub(channel, callOptions);
        }
      };
    return StorefrontServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * What a shop implements so that the shopping agent can serve its shoppers.
   * Implement what the shop has. UNIMPLEMENTED means "not offered here": the model is told so, and
   * the prompt's bytes stay as they are.
   * Refuse with a status and an ErrorInfo as stillcart.common.v1.ErrorReason describes. The message
   * of a refusal is shown to the model as data. A refused write must have changed nothing. After any
   * other failure of a write, Stillcart takes its outcome to be unknown.
   * Every write carries an idempotency key. Remember it per principal for a day at least, and answer
   * a repeat with the cart as it now is, without writing again.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Finds published products. A family is returned once, never as its variants.
     * </pre>
     */
    default void searchProducts(example.stillcart.store.v1.SearchProductsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchProductsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSearchProductsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is
     * none or it is not published.
     * </pre>
     */
    default void getProduct(example.stillcart.store.v1.GetProductRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetProductResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetProductMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns the principal's cart, which is empty if they have none yet.
     * </pre>
     */
    default void getCart(example.stillcart.store.v1.GetCartRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetCartResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetCartMethod(), responseObserver);
    }

    /**
     * <pre>
     * Adds to the product's line, making one if need be. Refuses with OUT_OF_STOCK, NOT_FOUND, or
     * INVALID_REQUEST for a family.
     * </pre>
     */
    default void addCartLine(example.stillcart.store.v1.AddCartLineRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.AddCartLineResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getAddCartLineMethod(), responseObserver);
    }

    /**
     * <pre>
     * Sets a line's quantity. Refuses with OUT_OF_STOCK, or NOT_FOUND if the line is not in this
     * principal's cart.
     * </pre>
     */
    default void updateCartLine(example.stillcart.store.v1.UpdateCartLineRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.UpdateCartLineResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getUpdateCartLineMethod(), responseObserver);
    }

    /**
     * <pre>
     * Removes a line. NOT_FOUND if it is not in this principal's cart.
     * </pre>
     */
    default void removeCartLine(example.stillcart.store.v1.RemoveCartLineRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.RemoveCartLineResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getRemoveCartLineMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns what the shopper has told the shop, such as their sizes. Called on every turn.
     * </pre>
     */
    default void getPreferences(example.stillcart.store.v1.GetPreferencesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetPreferencesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetPreferencesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns what the model should know of the shopper's account. Called on every turn.
     * </pre>
     */
    default void getAccountContext(example.stillcart.store.v1.GetAccountContextRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetAccountContextResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetAccountContextMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns the principal's orders, newest first. SIGN_IN_REQUIRED for a guest.
     * </pre>
     */
    default void listOrders(example.stillcart.store.v1.ListOrdersRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListOrdersResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListOrdersMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns one order. SIGN_IN_REQUIRED for a guest; NOT_FOUND for another person's.
     * </pre>
     */
    default void getOrder(example.stillcart.store.v1.GetOrderRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetOrderResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetOrderMethod(), responseObserver);
    }

    /**
     * <pre>
     * Finds passages of the shop's terms and guides, best first. The query may be a whole question.
     * </pre>
     */
    default void searchPolicies(example.stillcart.store.v1.SearchPoliciesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchPoliciesResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSearchPoliciesMethod(), responseObserver);
    }

    /**
     * <pre>
     * Says how products can reach the shopper.
     * </pre>
     */
    default void getFulfillmentOptions(example.stillcart.store.v1.GetFulfillmentOptionsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetFulfillmentOptionsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetFulfillmentOptionsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns a product's required notices. NOT_FOUND if there is no such product.
     * </pre>
     */
    default void getDisclosure(example.stillcart.store.v1.GetDisclosureRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetDisclosureResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetDisclosureMethod(), responseObserver);
    }

    /**
     * <pre>
     * Returns the cart and a link to the shop's own checkout. It places no order.
     * </pre>
     */
    default void getCheckoutHandoff(example.stillcart.store.v1.GetCheckoutHandoffRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetCheckoutHandoffResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetCheckoutHandoffMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service StorefrontService.
   * <pre>
   * What a shop implements so that the shopping agent can serve its shoppers.
   * Implement what the shop has. UNIMPLEMENTED means "not offered here": the model is told so, and
   * the prompt's bytes stay as they are.
   * Refuse with a status and an ErrorInfo as stillcart.common.v1.ErrorReason describes. The message
   * of a refusal is shown to the model as data. A refused write must have changed nothing. After any
   * other failure of a write, Stillcart takes its outcome to be unknown.
   * Every write carries an idempotency key. Remember it per principal for a day at least, and answer
   * a repeat with the cart as it now is, without writing again.
   * </pre>
   */
  public static abstract class StorefrontServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return StorefrontServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service StorefrontService.
   * <pre>
   * What a shop implements so that the shopping agent can serve its shoppers.
   * Implement what the shop has. UNIMPLEMENTED means "not offered here": the model is told so, and
   * the prompt's bytes stay as they are.
   * Refuse with a status and an ErrorInfo as stillcart.common.v1.ErrorReason describes. The message
   * of a refusal is shown to the model as data. A refused write must have changed nothing. After any
   * other failure of a write, Stillcart takes its outcome to be unknown.
   * Every write carries an idempotency key. Remember it per principal for a day at least, and answer
   * a repeat with the cart as it now is, without writing again.
   * </pre>
   */
  public static final class StorefrontServiceStub
      extends io.grpc.stub.AbstractAsyncStub<StorefrontServiceStub> {
    private StorefrontServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected StorefrontServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new StorefrontServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Finds published products. A family is returned once, never as its variants.
     * </pre>
     */
    public void searchProducts(example.stillcart.store.v1.SearchProductsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchProductsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSearchProductsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is
     * none or it is not published.
     * </pre>
     */
    public void getProduct(example.stillcart.store.v1.GetProductRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetProductResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetProductMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns the principal's cart, which is empty if they have none yet.
     * </pre>
     */
    public void getCart(example.stillcart.store.v1.GetCartRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetCartResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetCartMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Adds to the product's line, making one if need be. Refuses with OUT_OF_STOCK, NOT_FOUND, or
     * INVALID_REQUEST for a family.
     * </pre>
     */
    public void addCartLine(example.stillcart.store.v1.AddCartLineRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.AddCartLineResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getAddCartLineMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Sets a line's quantity. Refuses with OUT_OF_STOCK, or NOT_FOUND if the line is not in this
     * principal's cart.
     * </pre>
     */
    public void updateCartLine(example.stillcart.store.v1.UpdateCartLineRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.UpdateCartLineResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getUpdateCartLineMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Removes a line. NOT_FOUND if it is not in this principal's cart.
     * </pre>
     */
    public void removeCartLine(example.stillcart.store.v1.RemoveCartLineRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.RemoveCartLineResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getRemoveCartLineMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns what the shopper has told the shop, such as their sizes. Called on every turn.
     * </pre>
     */
    public void getPreferences(example.stillcart.store.v1.GetPreferencesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetPreferencesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetPreferencesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns what the model should know of the shopper's account. Called on every turn.
     * </pre>
     */
    public void getAccountContext(example.stillcart.store.v1.GetAccountContextRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetAccountContextResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetAccountContextMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns the principal's orders, newest first. SIGN_IN_REQUIRED for a guest.
     * </pre>
     */
    public void listOrders(example.stillcart.store.v1.ListOrdersRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListOrdersResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListOrdersMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns one order. SIGN_IN_REQUIRED for a guest; NOT_FOUND for another person's.
     * </pre>
     */
    public void getOrder(example.stillcart.store.v1.GetOrderRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetOrderResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetOrderMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Finds passages of the shop's terms and guides, best first. The query may be a whole question.
     * </pre>
     */
    public void searchPolicies(example.stillcart.store.v1.SearchPoliciesRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchPoliciesResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSearchPoliciesMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Says how products can reach the shopper.
     * </pre>
     */
    public void getFulfillmentOptions(example.stillcart.store.v1.GetFulfillmentOptionsRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetFulfillmentOptionsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetFulfillmentOptionsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns a product's required notices. NOT_FOUND if there is no such product.
     * </pre>
     */
    public void getDisclosure(example.stillcart.store.v1.GetDisclosureRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetDisclosureResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetDisclosureMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Returns the cart and a link to the shop's own checkout. It places no order.
     * </pre>
     */
    public void getCheckoutHandoff(example.stillcart.store.v1.GetCheckoutHandoffRequest request,
        io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetCheckoutHandoffResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetCheckoutHandoffMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service StorefrontService.
   * <pre>
   * What a shop implements so that the shopping agent can serve its shoppers.
   * Implement what the shop has. UNIMPLEMENTED means "not offered here": the model is told so, and
   * the prompt's bytes stay as they are.
   * Refuse with a status and an ErrorInfo as stillcart.common.v1.ErrorReason describes. The message
   * of a refusal is shown to the model as data. A refused write must have changed nothing. After any
   * other failure of a write, Stillcart takes its outcome to be unknown.
   * Every write carries an idempotency key. Remember it per principal for a day at least, and answer
   * a repeat with the cart as it now is, without writing again.
   * </pre>
   */
  public static final class StorefrontServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<StorefrontServiceBlockingV2Stub> {
    private StorefrontServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected StorefrontServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new StorefrontServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Finds published products. A family is returned once, never as its variants.
     * </pre>
     */
    public example.stillcart.store.v1.SearchProductsResponse searchProducts(example.stillcart.store.v1.SearchProductsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSearchProductsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is
     * none or it is not published.
     * </pre>
     */
    public example.stillcart.store.v1.GetProductResponse getProduct(example.stillcart.store.v1.GetProductRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetProductMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the principal's cart, which is empty if they have none yet.
     * </pre>
     */
    public example.stillcart.store.v1.GetCartResponse getCart(example.stillcart.store.v1.GetCartRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetCartMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Adds to the product's line, making one if need be. Refuses with OUT_OF_STOCK, NOT_FOUND, or
     * INVALID_REQUEST for a family.
     * </pre>
     */
    public example.stillcart.store.v1.AddCartLineResponse addCartLine(example.stillcart.store.v1.AddCartLineRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getAddCartLineMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Sets a line's quantity. Refuses with OUT_OF_STOCK, or NOT_FOUND if the line is not in this
     * principal's cart.
     * </pre>
     */
    public example.stillcart.store.v1.UpdateCartLineResponse updateCartLine(example.stillcart.store.v1.UpdateCartLineRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getUpdateCartLineMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Removes a line. NOT_FOUND if it is not in this principal's cart.
     * </pre>
     */
    public example.stillcart.store.v1.RemoveCartLineResponse removeCartLine(example.stillcart.store.v1.RemoveCartLineRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getRemoveCartLineMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns what the shopper has told the shop, such as their sizes. Called on every turn.
     * </pre>
     */
    public example.stillcart.store.v1.GetPreferencesResponse getPreferences(example.stillcart.store.v1.GetPreferencesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetPreferencesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns what the model should know of the shopper's account. Called on every turn.
     * </pre>
     */
    public example.stillcart.store.v1.GetAccountContextResponse getAccountContext(example.stillcart.store.v1.GetAccountContextRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetAccountContextMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the principal's orders, newest first. SIGN_IN_REQUIRED for a guest.
     * </pre>
     */
    public example.stillcart.store.v1.ListOrdersResponse listOrders(example.stillcart.store.v1.ListOrdersRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListOrdersMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns one order. SIGN_IN_REQUIRED for a guest; NOT_FOUND for another person's.
     * </pre>
     */
    public example.stillcart.store.v1.GetOrderResponse getOrder(example.stillcart.store.v1.GetOrderRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetOrderMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Finds passages of the shop's terms and guides, best first. The query may be a whole question.
     * </pre>
     */
    public example.stillcart.store.v1.SearchPoliciesResponse searchPolicies(example.stillcart.store.v1.SearchPoliciesRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSearchPoliciesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Says how products can reach the shopper.
     * </pre>
     */
    public example.stillcart.store.v1.GetFulfillmentOptionsResponse getFulfillmentOptions(example.stillcart.store.v1.GetFulfillmentOptionsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetFulfillmentOptionsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns a product's required notices. NOT_FOUND if there is no such product.
     * </pre>
     */
    public example.stillcart.store.v1.GetDisclosureResponse getDisclosure(example.stillcart.store.v1.GetDisclosureRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetDisclosureMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the cart and a link to the shop's own checkout. It places no order.
     * </pre>
     */
    public example.stillcart.store.v1.GetCheckoutHandoffResponse getCheckoutHandoff(example.stillcart.store.v1.GetCheckoutHandoffRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetCheckoutHandoffMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service StorefrontService.
   * <pre>
   * What a shop implements so that the shopping agent can serve its shoppers.
   * Implement what the shop has. UNIMPLEMENTED means "not offered here": the model is told so, and
   * the prompt's bytes stay as they are.
   * Refuse with a status and an ErrorInfo as stillcart.common.v1.ErrorReason describes. The message
   * of a refusal is shown to the model as data. A refused write must have changed nothing. After any
   * other failure of a write, Stillcart takes its outcome to be unknown.
   * Every write carries an idempotency key. Remember it per principal for a day at least, and answer
   * a repeat with the cart as it now is, without writing again.
   * </pre>
   */
  public static final class StorefrontServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<StorefrontServiceBlockingStub> {
    private StorefrontServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected StorefrontServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new StorefrontServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Finds published products. A family is returned once, never as its variants.
     * </pre>
     */
    public example.stillcart.store.v1.SearchProductsResponse searchProducts(example.stillcart.store.v1.SearchProductsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSearchProductsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is
     * none or it is not published.
     * </pre>
     */
    public example.stillcart.store.v1.GetProductResponse getProduct(example.stillcart.store.v1.GetProductRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetProductMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the principal's cart, which is empty if they have none yet.
     * </pre>
     */
    public example.stillcart.store.v1.GetCartResponse getCart(example.stillcart.store.v1.GetCartRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetCartMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Adds to the product's line, making one if need be. Refuses with OUT_OF_STOCK, NOT_FOUND, or
     * INVALID_REQUEST for a family.
     * </pre>
     */
    public example.stillcart.store.v1.AddCartLineResponse addCartLine(example.stillcart.store.v1.AddCartLineRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getAddCartLineMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Sets a line's quantity. Refuses with OUT_OF_STOCK, or NOT_FOUND if the line is not in this
     * principal's cart.
     * </pre>
     */
    public example.stillcart.store.v1.UpdateCartLineResponse updateCartLine(example.stillcart.store.v1.UpdateCartLineRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getUpdateCartLineMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Removes a line. NOT_FOUND if it is not in this principal's cart.
     * </pre>
     */
    public example.stillcart.store.v1.RemoveCartLineResponse removeCartLine(example.stillcart.store.v1.RemoveCartLineRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getRemoveCartLineMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns what the shopper has told the shop, such as their sizes. Called on every turn.
     * </pre>
     */
    public example.stillcart.store.v1.GetPreferencesResponse getPreferences(example.stillcart.store.v1.GetPreferencesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetPreferencesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns what the model should know of the shopper's account. Called on every turn.
     * </pre>
     */
    public example.stillcart.store.v1.GetAccountContextResponse getAccountContext(example.stillcart.store.v1.GetAccountContextRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetAccountContextMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the principal's orders, newest first. SIGN_IN_REQUIRED for a guest.
     * </pre>
     */
    public example.stillcart.store.v1.ListOrdersResponse listOrders(example.stillcart.store.v1.ListOrdersRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListOrdersMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns one order. SIGN_IN_REQUIRED for a guest; NOT_FOUND for another person's.
     * </pre>
     */
    public example.stillcart.store.v1.GetOrderResponse getOrder(example.stillcart.store.v1.GetOrderRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetOrderMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Finds passages of the shop's terms and guides, best first. The query may be a whole question.
     * </pre>
     */
    public example.stillcart.store.v1.SearchPoliciesResponse searchPolicies(example.stillcart.store.v1.SearchPoliciesRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSearchPoliciesMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Says how products can reach the shopper.
     * </pre>
     */
    public example.stillcart.store.v1.GetFulfillmentOptionsResponse getFulfillmentOptions(example.stillcart.store.v1.GetFulfillmentOptionsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetFulfillmentOptionsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns a product's required notices. NOT_FOUND if there is no such product.
     * </pre>
     */
    public example.stillcart.store.v1.GetDisclosureResponse getDisclosure(example.stillcart.store.v1.GetDisclosureRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetDisclosureMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Returns the cart and a link to the shop's own checkout. It places no order.
     * </pre>
     */
    public example.stillcart.store.v1.GetCheckoutHandoffResponse getCheckoutHandoff(example.stillcart.store.v1.GetCheckoutHandoffRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetCheckoutHandoffMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service StorefrontService.
   * <pre>
   * What a shop implements so that the shopping agent can serve its shoppers.
   * Implement what the shop has. UNIMPLEMENTED means "not offered here": the model is told so, and
   * the prompt's bytes stay as they are.
   * Refuse with a status and an ErrorInfo as stillcart.common.v1.ErrorReason describes. The message
   * of a refusal is shown to the model as data. A refused write must have changed nothing. After any
   * other failure of a write, Stillcart takes its outcome to be unknown.
   * Every write carries an idempotency key. Remember it per principal for a day at least, and answer
   * a repeat with the cart as it now is, without writing again.
   * </pre>
   */
  public static final class StorefrontServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<StorefrontServiceFutureStub> {
    private StorefrontServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected StorefrontServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new StorefrontServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Finds published products. A family is returned once, never as its variants.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.SearchProductsResponse> searchProducts(
        example.stillcart.store.v1.SearchProductsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSearchProductsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns a family with its variants, one variant, or a plain product. NOT_FOUND if there is
     * none or it is not published.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetProductResponse> getProduct(
        example.stillcart.store.v1.GetProductRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetProductMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns the principal's cart, which is empty if they have none yet.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetCartResponse> getCart(
        example.stillcart.store.v1.GetCartRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetCartMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Adds to the product's line, making one if need be. Refuses with OUT_OF_STOCK, NOT_FOUND, or
     * INVALID_REQUEST for a family.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.AddCartLineResponse> addCartLine(
        example.stillcart.store.v1.AddCartLineRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getAddCartLineMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Sets a line's quantity. Refuses with OUT_OF_STOCK, or NOT_FOUND if the line is not in this
     * principal's cart.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.UpdateCartLineResponse> updateCartLine(
        example.stillcart.store.v1.UpdateCartLineRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getUpdateCartLineMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Removes a line. NOT_FOUND if it is not in this principal's cart.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.RemoveCartLineResponse> removeCartLine(
        example.stillcart.store.v1.RemoveCartLineRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getRemoveCartLineMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns what the shopper has told the shop, such as their sizes. Called on every turn.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetPreferencesResponse> getPreferences(
        example.stillcart.store.v1.GetPreferencesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetPreferencesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns what the model should know of the shopper's account. Called on every turn.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetAccountContextResponse> getAccountContext(
        example.stillcart.store.v1.GetAccountContextRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetAccountContextMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns the principal's orders, newest first. SIGN_IN_REQUIRED for a guest.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.ListOrdersResponse> listOrders(
        example.stillcart.store.v1.ListOrdersRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListOrdersMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns one order. SIGN_IN_REQUIRED for a guest; NOT_FOUND for another person's.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetOrderResponse> getOrder(
        example.stillcart.store.v1.GetOrderRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetOrderMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Finds passages of the shop's terms and guides, best first. The query may be a whole question.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.SearchPoliciesResponse> searchPolicies(
        example.stillcart.store.v1.SearchPoliciesRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSearchPoliciesMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Says how products can reach the shopper.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetFulfillmentOptionsResponse> getFulfillmentOptions(
        example.stillcart.store.v1.GetFulfillmentOptionsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetFulfillmentOptionsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns a product's required notices. NOT_FOUND if there is no such product.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetDisclosureResponse> getDisclosure(
        example.stillcart.store.v1.GetDisclosureRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetDisclosureMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Returns the cart and a link to the shop's own checkout. It places no order.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<example.stillcart.store.v1.GetCheckoutHandoffResponse> getCheckoutHandoff(
        example.stillcart.store.v1.GetCheckoutHandoffRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetCheckoutHandoffMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_SEARCH_PRODUCTS = 0;
  private static final int METHODID_GET_PRODUCT = 1;
  private static final int METHODID_GET_CART = 2;
  private static final int METHODID_ADD_CART_LINE = 3;
  private static final int METHODID_UPDATE_CART_LINE = 4;
  private static final int METHODID_REMOVE_CART_LINE = 5;
  private static final int METHODID_GET_PREFERENCES = 6;
  private static final int METHODID_GET_ACCOUNT_CONTEXT = 7;
  private static final int METHODID_LIST_ORDERS = 8;
  private static final int METHODID_GET_ORDER = 9;
  private static final int METHODID_SEARCH_POLICIES = 10;
  private static final int METHODID_GET_FULFILLMENT_OPTIONS = 11;
  private static final int METHODID_GET_DISCLOSURE = 12;
  private static final int METHODID_GET_CHECKOUT_HANDOFF = 13;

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
        case METHODID_SEARCH_PRODUCTS:
          serviceImpl.searchProducts((example.stillcart.store.v1.SearchProductsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchProductsResponse>) responseObserver);
          break;
        case METHODID_GET_PRODUCT:
          serviceImpl.getProduct((example.stillcart.store.v1.GetProductRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetProductResponse>) responseObserver);
          break;
        case METHODID_GET_CART:
          serviceImpl.getCart((example.stillcart.store.v1.GetCartRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetCartResponse>) responseObserver);
          break;
        case METHODID_ADD_CART_LINE:
          serviceImpl.addCartLine((example.stillcart.store.v1.AddCartLineRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.AddCartLineResponse>) responseObserver);
          break;
        case METHODID_UPDATE_CART_LINE:
          serviceImpl.updateCartLine((example.stillcart.store.v1.UpdateCartLineRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.UpdateCartLineResponse>) responseObserver);
          break;
        case METHODID_REMOVE_CART_LINE:
          serviceImpl.removeCartLine((example.stillcart.store.v1.RemoveCartLineRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.RemoveCartLineResponse>) responseObserver);
          break;
        case METHODID_GET_PREFERENCES:
          serviceImpl.getPreferences((example.stillcart.store.v1.GetPreferencesRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetPreferencesResponse>) responseObserver);
          break;
        case METHODID_GET_ACCOUNT_CONTEXT:
          serviceImpl.getAccountContext((example.stillcart.store.v1.GetAccountContextRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetAccountContextResponse>) responseObserver);
          break;
        case METHODID_LIST_ORDERS:
          serviceImpl.listOrders((example.stillcart.store.v1.ListOrdersRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.ListOrdersResponse>) responseObserver);
          break;
        case METHODID_GET_ORDER:
          serviceImpl.getOrder((example.stillcart.store.v1.GetOrderRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetOrderResponse>) responseObserver);
          break;
        case METHODID_SEARCH_POLICIES:
          serviceImpl.searchPolicies((example.stillcart.store.v1.SearchPoliciesRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.SearchPoliciesResponse>) responseObserver);
          break;
        case METHODID_GET_FULFILLMENT_OPTIONS:
          serviceImpl.getFulfillmentOptions((example.stillcart.store.v1.GetFulfillmentOptionsRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetFulfillmentOptionsResponse>) responseObserver);
          break;
        case METHODID_GET_DISCLOSURE:
          serviceImpl.getDisclosure((example.stillcart.store.v1.GetDisclosureRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetDisclosureResponse>) responseObserver);
          break;
        case METHODID_GET_CHECKOUT_HANDOFF:
          serviceImpl.getCheckoutHandoff((example.stillcart.store.v1.GetCheckoutHandoffRequest) request,
              (io.grpc.stub.StreamObserver<example.stillcart.store.v1.GetCheckoutHandoffResponse>) responseObserver);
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
          getSearchProductsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.SearchProductsRequest,
              example.stillcart.store.v1.SearchProductsResponse>(
                service, METHODID_SEARCH_PRODUCTS)))
        .addMethod(
          getGetProductMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetProductRequest,
              example.stillcart.store.v1.GetProductResponse>(
                service, METHODID_GET_PRODUCT)))
        .addMethod(
          getGetCartMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetCartRequest,
              example.stillcart.store.v1.GetCartResponse>(
                service, METHODID_GET_CART)))
        .addMethod(
          getAddCartLineMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.AddCartLineRequest,
              example.stillcart.store.v1.AddCartLineResponse>(
                service, METHODID_ADD_CART_LINE)))
        .addMethod(
          getUpdateCartLineMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.UpdateCartLineRequest,
              example.stillcart.store.v1.UpdateCartLineResponse>(
                service, METHODID_UPDATE_CART_LINE)))
        .addMethod(
          getRemoveCartLineMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.RemoveCartLineRequest,
              example.stillcart.store.v1.RemoveCartLineResponse>(
                service, METHODID_REMOVE_CART_LINE)))
        .addMethod(
          getGetPreferencesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetPreferencesRequest,
              example.stillcart.store.v1.GetPreferencesResponse>(
                service, METHODID_GET_PREFERENCES)))
        .addMethod(
          getGetAccountContextMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetAccountContextRequest,
              example.stillcart.store.v1.GetAccountContextResponse>(
                service, METHODID_GET_ACCOUNT_CONTEXT)))
        .addMethod(
          getListOrdersMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.ListOrdersRequest,
              example.stillcart.store.v1.ListOrdersResponse>(
                service, METHODID_LIST_ORDERS)))
        .addMethod(
          getGetOrderMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetOrderRequest,
              example.stillcart.store.v1.GetOrderResponse>(
                service, METHODID_GET_ORDER)))
        .addMethod(
          getSearchPoliciesMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.SearchPoliciesRequest,
              example.stillcart.store.v1.SearchPoliciesResponse>(
                service, METHODID_SEARCH_POLICIES)))
        .addMethod(
          getGetFulfillmentOptionsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetFulfillmentOptionsRequest,
              example.stillcart.store.v1.GetFulfillmentOptionsResponse>(
                service, METHODID_GET_FULFILLMENT_OPTIONS)))
        .addMethod(
          getGetDisclosureMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetDisclosureRequest,
              example.stillcart.store.v1.GetDisclosureResponse>(
                service, METHODID_GET_DISCLOSURE)))
        .addMethod(
          getGetCheckoutHandoffMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              example.stillcart.store.v1.GetCheckoutHandoffRequest,
              example.stillcart.store.v1.GetCheckoutHandoffResponse>(
                service, METHODID_GET_CHECKOUT_HANDOFF)))
        .build();
  }

  private static abstract class StorefrontServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    StorefrontServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return example.stillcart.store.v1.StorefrontProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("StorefrontService");
    }
  }

  private static final class StorefrontServiceFileDescriptorSupplier
      extends StorefrontServiceBaseDescriptorSupplier {
    StorefrontServiceFileDescriptorSupplier() {}
  }

  private static final class StorefrontServiceMethodDescriptorSupplier
      extends StorefrontServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    StorefrontServiceMethodDescriptorSupplier(java.lang.String methodName) {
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
      synchronized (StorefrontServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new StorefrontServiceFileDescriptorSupplier())
              .addMethod(getSearchProductsMethod())
              .addMethod(getGetProductMethod())
              .addMethod(getGetCartMethod())
              .addMethod(getAddCartLineMethod())
              .addMethod(getUpdateCartLineMethod())
              .addMethod(getRemoveCartLineMethod())
              .addMethod(getGetPreferencesMethod())
              .addMethod(getGetAccountContextMethod())
              .addMethod(getListOrdersMethod())
              .addMethod(getGetOrderMethod())
              .addMethod(getSearchPoliciesMethod())
              .addMethod(getGetFulfillmentOptionsMethod())
              .addMethod(getGetDisclosureMethod())
              .addMethod(getGetCheckoutHandoffMethod())
              .build();
        }
      }
    }
    return result;
  }
}
