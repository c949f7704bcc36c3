// Storefront is the smallest store on which the shopping agent can search and fill a cart: a
// template to start from. It keeps everything in memory, and takes the caller's word for the
// principal. Check your changes with `stillcart conformance --store 127.0.0.1:7403 --writes`.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"

	storev1 "stillcart.example/client/gen/stillcart/store/v1"
)

// storefront answers UNIMPLEMENTED, which means "not offered here", to each call that it lacks.
type storefront struct {
	storev1.UnimplementedStorefrontServiceServer
	carts carts
}

func main() {
	address := flag.String("listen", "127.0.0.1:7403", "the address to serve on")
	flag.Parse()
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	server, checks := grpc.NewServer(), health.NewServer()
	storev1.RegisterStorefrontServiceServer(server, &storefront{carts: carts{of: map[owner]*cart{}}})
	checks.SetServingStatus(storev1.StorefrontService_ServiceDesc.ServiceName, grpc_health_v1.HealthCheckResponse_SERVING)
	grpc_health_v1.RegisterHealthServer(server, checks)
	fmt.Println("ready on", listener.Addr())
	log.Fatal(server.Serve(listener))
}
