"""Cards that a deployment declares. The ids in them are checked and filled in like any card's."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

import msgspec

from role_services.peers.assembler import Bundle
from role_services.tools.calls import Call, Handler, Kind
from role_services.tools.cards import CardSubjects, nothing_to_show, shown
from role_services.tools.outcome import Outcome
from service_kit.fence import clean_text
from stillcart.agent.v1.cards_pb2 import Ui

IsIdField = Callable[[str], bool]


def extension_handlers(bundle: Bundle, subjects: CardSubjects[Any]) -> dict[str, Handler]:
    """They come from the bundle alone, so a replica needs no configuration to serve them."""
    return {
        tool.name: Handler(partial(_present, tool.component, subjects), Kind.CARD)
        for tool in bundle.deployment.tools
        if tool.component
    }


async def _present(component: str, subjects: CardSubjects[Any], call: Call) -> Outcome:
    def is_id_field(name: str) -> bool:
        return f"_{name}".removesuffix("s").endswith(f"_{subjects.id_field}")

    records, dropped = await subjects.records(call.env, _ids(call.arguments, is_id_field))
    if dropped and not records:
        return nothing_to_show(dropped)
    ui = Ui(component=component)
    ui.extension.data_json = msgspec.json.encode(_cleaned(call.arguments, is_id_field, records))
    getattr(ui.extension, subjects.card_field).extend(records.values())
    return shown(ui, dropped)


def _ids(value: object, is_id_field: IsIdField, inside: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _ids(item, is_id_field, is_id_field(name))
    elif isinstance(value, list):
        for item in value:
            yield from _ids(item, is_id_field, inside)
    elif inside and value is not None:
        yield str(value)


def _cleaned(
    value: object, is_id_field: IsIdField, known: Collection[str], inside: bool = False
) -> object:
    """A list loses its unknown ids and its objects that name one. Elsewhere the field goes."""

    def is_unknown(item: object, is_id: bool) -> bool:
        return is_id and not isinstance(item, dict | list | None) and str(item) not in known

    def is_about_unknown(item: object) -> bool:
        fields = item.items() if isinstance(item, dict) else ()
        return any(is_unknown(field, is_id_field(name)) for name, field in fields)

    if isinstance(value, dict):
        return {
            clean_text(name): _cleaned(item, is_id_field, known, is_id_field(name))
            for name, item in value.items()
            if not is_unknown(item, is_id_field(name))
        }
    if isinstance(value, list):
        kept = (item for item in value if not (is_unknown(item, inside) or is_about_unknown(item)))
        return [_cleaned(item, is_id_field, known, inside) for item in kept]
    return clean_text(value) if isinstance(value, str) else value
