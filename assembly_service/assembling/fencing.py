"""A caller's own tool result, in the role's fence."""

from assembly_service.assembling.context import read_context
from assembly_service.bundles.served import ServedBundle
from service_kit.errors import invalid_request
from service_kit.fence import fence
from service_kit.json_bytes import read_value
from stillcart.assembly.v1 import assembly_pb2 as pb


def fence_content(served: ServedBundle, request: pb.FenceRequest) -> pb.FenceResponse:
    settings, truncated = served.settings, False
    limit = settings.max_fenced_chars
    value: object
    match request.WhichOneof("content"):
        case "text":
            value = request.text
        case "json":
            value = read_value(request.json, "json")
        case "context":
            context = read_context(request.context, settings.max_context_chars)
            sections = sorted(context.sections.items())
            value = {name: read_value(json.encode(), name) for name, json in sections}
            whole = (each.name for each in request.context.sections if each.keep_whole)
            limit += sum(len(context.sections[name]) for name in whole)
            truncated = bool(context.truncated)
        case _:
            raise invalid_request("There is nothing to fence. Set text, json or context.")
    fenced = fence(served.bundle.fence, value, limit)
    return pb.FenceResponse(text=fenced.text, truncated=truncated or fenced.truncated)
