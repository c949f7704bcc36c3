// A module of its own, which keeps these programs out of the client's.
module stillcart.example/client/tools

go 1.26.0

require (
	golang.org/x/mod v0.41.0
	google.golang.org/protobuf v1.36.12
	stillcart.example/client v0.0.0
)

require (
	golang.org/x/net v0.60.0 // indirect
	golang.org/x/sys v0.48.0 // indirect
	golang.org/x/text v0.42.0 // indirect
	google.golang.org/genproto/googleapis/rpc v0.0.0-20260817212433-ac3dfec99bb1 // indirect
	google.golang.org/grpc v1.85.0 // indirect
)

replace stillcart.example/client => ../
