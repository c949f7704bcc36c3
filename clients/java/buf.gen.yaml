version: v2
clean: true
inputs:
  - directory: ../../protos
managed:
  enabled: true
  override:
    - file_option: java_package_prefix
      value: example
    - file_option: java_multiple_files
      value: true
plugins:
  - protoc_builtin: java
    protoc_path: build/tools/protoc.exe
    out: src/generated/java
  - local: build/tools/protoc-gen-grpc-java.exe
    out: src/generated/java
