# Needs Go 1.26 or newer. `generate` and `check` also need buf.
BUF ?= ../../.venv/bin/buf
SCRATCH := scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT

.PHONY: generate check build try-packed
.SILENT:

generate:
	$(BUF) generate

check:
	$(SCRATCH) && $(BUF) generate --output "$$scratch" && diff -ru gen "$$scratch/gen"
	gofmt -d .
	go mod tidy -diff && go -C tools mod tidy -diff
	go vet ./... && go -C tools vet ./...
	go test -vet=off .

build:
	go -C tools build -o ../build/driver ./driver

try-packed:
	$(if $(ADDRESS),,$(error Name a shopping agent: make try-packed ADDRESS=host:port))
	$(SCRATCH) && mkdir "$$scratch/source" "$$scratch/project" \
		&& tar -cf - --exclude=./build . | tar -xf - -C "$$scratch/source" \
		&& packed=$$(go -C tools run ./pack "$$scratch/source" "$$scratch/proxy") \
		&& cp examples/turn/main.go "$$scratch/project" && cd "$$scratch/project" \
		&& touch go.mod && go mod edit -module=shop -go=1.26.0 -require="$$packed" \
		&& GOPROXY="file://$$scratch/proxy,$$(go env GOPROXY)" GONOSUMDB=stillcart.example \
			go run -mod=mod . '$(ADDRESS)'
