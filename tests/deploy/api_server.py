"""A Kubernetes API server of the tests' own, on loopback, with no node to run anything."""

import secrets
import subprocess
import time
from contextlib import ExitStack, contextmanager

import yaml

from tests.deploy.programs import find, output, run
from tests.harness.postgres import free_port


class ApiServer:
    def __init__(self, folder):
        self.folder = folder

    def kubectl(self, *arguments, **options):
        config = f"--kubeconfig={self.folder}/kubeconfig"
        return run("kubectl", config, *arguments, env={"HOME": str(self.folder)}, **options)

    def apply(self, objects, *arguments):
        strict = ("--server-side", "--validate=strict", "--warnings-as-errors", "--filename=-")
        return self.kubectl("apply", *strict, *arguments, input=yaml.safe_dump_all(objects))

    def dry_run(self, objects):
        return self.apply(objects, "--dry-run=server")


@contextmanager
def running_api_server(folder):
    port, token = free_port(), secrets.token_hex()
    etcd, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    (folder / "tokens.csv").write_text(f"{token},tests,tests,system:masters\n")
    (folder / "kubeconfig").write_text(_kubeconfig(port, token))
    output(run("openssl", "genrsa", "-out", folder / "accounts.key", "2048"))
    commands = {
        "etcd": [
            "--data-dir=etcd",
            f"--listen-client-urls={etcd}",
            f"--advertise-client-urls={etcd}",
            f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}",
            f"--initial-cluster=default={peer}",
        ],
        "kube-apiserver": [
            f"--etcd-servers={etcd}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            f"--secure-port={port}",
            "--cert-dir=.",
            "--anonymous-auth=false",
            "--token-auth-file=tokens.csv",
            "--authorization-mode=RBAC",
            f"--service-account-issuer=https://127.0.0.1:{port}",
            "--service-account-key-file=accounts.key",
            "--service-account-signing-key-file=accounts.key",
            "--service-cluster-ip-range=10.0.0.0/24",
        ],
    }
    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("w"))
        processes = []
        for program, arguments in commands.items():
            command = [find(program), *arguments]
            process = subprocess.Popen(command, cwd=folder, env={}, stdout=log, stderr=log)
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)
        server, deadline = ApiServer(folder), time.monotonic() + 90
        while server.kubectl("get", "--raw=/readyz").returncode:
            starting = time.monotonic() < deadline and all(p.poll() is None for p in processes)
            assert starting, (folder / "log").read_text()[-4000:]
            time.sleep(0.25)
        yield server


def _kubeconfig(port, token):
    cluster = {"server": f"https://127.0.0.1:{port}", "certificate-authority": "apiserver.crt"}
    return yaml.safe_dump(
        {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "tests", "cluster": cluster}],
            "users": [{"name": "tests", "user": {"token": token}}],
            "contexts": [{"name": "tests", "context": {"cluster": "tests", "user": "tests"}}],
            "current-context": "tests",
        }
    )
