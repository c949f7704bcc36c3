// Pack publishes the client to a folder that serves as a file GOPROXY, and prints the module and
// its version: pack SOURCE PROXY
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: pack SOURCE PROXY")
	}
	packed, err := pack(os.Args[1], os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(packed)
}

func pack(source, proxy string) (module.Version, error) {
	goMod, err := os.ReadFile(filepath.Join(source, "go.mod"))
	if err != nil {
		return module.Version{}, err
	}
	packed := module.Version{Path: modfile.ModulePath(goMod), Version: "v0.0.0"}

	// The module cache never fetches a version twice, so the version is made from the content.
	digest := sha256.New()
	if err := zip.CreateFromDir(digest, packed, source); err != nil {
		return packed, err
	}
	packed.Version += fmt.Sprintf("-h%x", digest.Sum(nil)[:6])

	var archive bytes.Buffer
	if err := zip.CreateFromDir(&archive, packed, source); err != nil {
		return packed, err
	}
	stem := filepath.Join(proxy, packed.Path, "@v", packed.Version)
	return packed, errors.Join(
		os.MkdirAll(filepath.Dir(stem), 0o755),
		os.WriteFile(stem+".info", fmt.Appendf(nil, `{"Version":%q}`, packed.Version), 0o644),
		os.WriteFile(stem+".mod", goMod, 0o644),
		os.WriteFile(stem+".zip", archive.Bytes(), 0o644),
	)
}
