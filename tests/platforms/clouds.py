"""Each platform's front door, on loopback, with the simulator behind it."""

import base64
import json
import re
import struct
import zlib
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from urllib.parse import quote

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from role_services.model.endpoint import ModelEndpoint

SECRET = "dummy-secret"
VERSION = "2026-10-21"
BEARER = {"AWS_REGION": "eu-west-1", "AWS_BEARER_TOKEN_BEDROCK": SECRET}
KEYS = {
    "AWS_REGION": "eu-west-1",
    "AWS_ACCESS_KEY_ID": "dummy-id",
    "AWS_SECRET_ACCESS_KEY": SECRET,
    "AWS_SESSION_TOKEN": "dummy-session",
}
PROJECT = {"CLOUD_ML_REGION": "europe-west1", "ANTHROPIC_VERTEX_PROJECT_ID": "shop"}


@dataclass(frozen=True)
class Door:
    platform: str
    url_variable: str
    prefix: str
    model: str
    credential: str
    """The variable that holds the secret."""
    settings: dict = field(default_factory=dict)

    @property
    def is_older(self):
        return self.platform.startswith("bedrock") and "-4-5" in self.model

    @property
    def version(self):
        """In the body, and in the header."""
        if self.is_older:
            return ("bedrock-2023-05-31", None) if self.rewrites else (None, "2023-06-01")
        return (VERSION, None) if self.rewrites else (None, VERSION)

    @property
    def rewrites(self):
        return self.platform in ("bedrock", "vertex")

    def path(self, streaming):
        if self.platform == "bedrock":
            verb = "invoke-with-response-stream" if streaming else "invoke"
            return f"/model/{quote(self.model, safe=':')}/{verb}"
        if self.platform == "vertex":
            verb = "streamRawPredict" if streaming else "rawPredict"
            models = "/v1/projects/shop/locations/europe-west1/publishers/anthropic/models"
            return f"{models}/{self.model}:{verb}"
        return f"{self.prefix}/v1/messages"


MODEL = "claude-sonnet-5-5"
_RUNTIME = ("bedrock", "ANTHROPIC_BEDROCK_BASE_URL", "", f"eu.anthropic.{MODEL}-v1:0")
_MANTLE = (
    "bedrock-mantle",
    "ANTHROPIC_BEDROCK_MANTLE_BASE_URL",
    "/anthropic",
    f"anthropic.{MODEL}",
)
_VERTEX = ("vertex", "ANTHROPIC_VERTEX_BASE_URL", "/v1", f"{MODEL}@20260901")
_FOUNDRY = ("foundry", "ANTHROPIC_FOUNDRY_BASE_URL", "/anthropic", MODEL)
DOORS = {
    "claude": Door("claude", "ANTHROPIC_BASE_URL", "", MODEL, "ANTHROPIC_API_KEY"),
    "gateway": Door("claude", "ANTHROPIC_BASE_URL", "/llm/shop", MODEL, "ANTHROPIC_AUTH_TOKEN"),
    "bedrock": Door(*_RUNTIME, "AWS_SECRET_ACCESS_KEY", KEYS),
    "bedrock-token": Door(*_RUNTIME, "AWS_BEARER_TOKEN_BEDROCK", BEARER),
    "mantle": Door(*_MANTLE, "AWS_SECRET_ACCESS_KEY", KEYS),
    "mantle-token": Door(*_MANTLE, "AWS_BEARER_TOKEN_BEDROCK", BEARER),
    "vertex": Door(*_VERTEX, "GOOGLE_APPLICATION_CREDENTIALS", PROJECT),
    "foundry": Door(*_FOUNDRY, "ANTHROPIC_FOUNDRY_API_KEY"),
}
OLDER_DOORS = {
    "bedrock-4.5": replace(DOORS["bedrock"], model="eu.anthropic.claude-haiku-4-5-20251001-v1:0"),
    "mantle-4.5": replace(DOORS["mantle"], model="anthropic.claude-haiku-4-5"),
}
ALL_DOORS = DOORS | OLDER_DOORS


@dataclass
class Cloud:
    door: Door
    simulator: object
    url: str = ""
    bodies: list = field(default_factory=list)
    secret: str = SECRET
    grants_tokens: bool = True
    answer: web.Response | None = None
    """Given to the next request in place of the simulator's."""

    def endpoint(self, monkeypatch, folder):
        """What an operator's variables give: always a dummy credential and this address."""
        door, credential = self.door, SECRET
        if door.platform == "vertex":
            credential = folder / "service-account.json"
            account = {
                "type": "service_account",
                "client_email": "dummy@shop.invalid",
                "private_key": _private_key(),
                "token_uri": f"{self.url}/token",
            }
            credential.write_text(json.dumps(account))
        variables = door.settings | {
            "STILLCART_PLATFORM": door.platform,
            door.url_variable: self.url + door.prefix,
            door.credential: str(credential),
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return ModelEndpoint.from_environment()

    async def token(self, http):
        if not self.grants_tokens:
            return web.json_response({"error": "invalid_grant"}, status=400)
        return web.json_response({"access_token": SECRET, "expires_in": 3600})

    async def messages(self, http):
        door, body = self.door, await http.read()
        self.bodies.append(body)
        if not self._is_authorised(http, body):
            return web.json_response({"message": "Not allowed."}, status=403)
        request = json.loads(body)
        streaming = request.get("stream", http.path.endswith("-stream"))
        if fault := self._fault(http, request, streaming):
            return web.json_response({"message": fault}, status=400)
        if self.answer is not None:
            answer, self.answer = self.answer, None
            return answer
        request.pop("anthropic_version", None)
        async with aiohttp.request(
            "POST",
            f"{self.simulator.url}/v1/messages",
            json=request | {"model": MODEL, "stream": streaming},
            headers={"x-api-key": self.simulator.api_key, "anthropic-version": VERSION},
        ) as response:
            reply, kind = await response.read(), response.content_type
        if door.platform == "bedrock" and kind == "text/event-stream":
            reply = b"".join(map(frame, re.findall(rb"^data: (.*)$", reply, re.MULTILINE)))
            kind = "application/vnd.amazon.eventstream"
        return web.Response(status=response.status, body=reply, content_type=kind)

    def _fault(self, http, request, streaming):
        door = self.door
        version = request.get("anthropic_version"), http.headers.get("anthropic-version")
        checks = {
            "path": http.raw_path == door.path(streaming),
            "model": request.get("model") == (None if door.rewrites else door.model),
            "version": version == door.version,
            "tools": not door.is_older or b"eager_input_streaming" not in self.bodies[-1],
            "stream": door.platform != "bedrock" or "stream" not in request,
            "diagnostics": door.platform == "claude" or "diagnostics" not in request,
        }
        return ", ".join(f"wrong {name}" for name, passed in checks.items() if not passed)

    def _is_authorised(self, http, body):
        given = http.headers.get("authorization", "")
        if self.door.platform == "foundry":
            return http.headers.get("x-api-key") == self.secret
        if self.door.settings is not KEYS:
            return given == f"Bearer {self.secret}"
        names = re.search(r"SignedHeaders=([^,]+)", given)[1].split(";")
        headers = {name: http.headers[name] for name in names}
        request = AWSRequest("POST", self.url + http.raw_path, headers, body)
        request.context["timestamp"] = headers["x-amz-date"]
        signer = SigV4Auth(Credentials("dummy-id", self.secret), self.door.platform, "eu-west-1")
        text = signer.string_to_sign(request, signer.canonical_request(request))
        signed = given.endswith(f"Signature={signer.signature(text, request)}")
        return signed and headers["x-amz-security-token"] == "dummy-session"


def frame(event):
    """One event in the AWS event stream encoding."""
    headers = b"".join(
        struct.pack("!B", len(name)) + name + struct.pack("!BH", 7, len(value)) + value
        for name, value in ((b":message-type", b"event"), (b":event-type", b"chunk"))
    )
    payload = json.dumps({"bytes": base64.b64encode(event).decode()}).encode()
    prelude = struct.pack("!II", 16 + len(headers) + len(payload), len(headers))
    return _with_checksum(_with_checksum(prelude) + headers + payload)


def _with_checksum(data):
    return data + struct.pack("!I", zlib.crc32(data))


@cache
def _private_key():
    key = rsa.generate_private_key(65537, 2048)
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()


@asynccontextmanager
async def running_cloud(name, simulator):
    cloud, app = Cloud(ALL_DOORS[name], simulator), web.Application()
    app.router.add_post("/token", cloud.token)
    app.router.add_post("/{path:.*}", cloud.messages)
    async with TestServer(app, host="127.0.0.1") as server:
        cloud.url = f"http://127.0.0.1:{server.port}"
        yield cloud
