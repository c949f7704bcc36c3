"""Starts the assembly service."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from assembly_service.bundles.folder import load_bundles, retired_fingerprints, save_bundles
from assembly_service.bundles.served import ServedBundles
from assembly_service.compiling.compiler import compile_roles
from assembly_service.compiling.source_files import read_roles
from assembly_service.description import bundle_warnings
from assembly_service.servicer import AssemblyServicer
from service_kit.access import OPEN, Access
from service_kit.config import Config
from service_kit.serving import Service, serving
from stillcart.assembly.v1.assembly_pb2 import DESCRIPTOR
from stillcart.assembly.v1.assembly_pb2_grpc import add_AssemblyServiceServicer_to_server

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(
    config: Config,
    *,
    listen: str,
    bundle_dir: Path | None = None,
    keep: bool = False,
    access: Access = OPEN,
) -> AsyncIterator[str]:
    """Serves the bundles of `config` and those in `bundle_dir`, and yields the bound address.

    With `keep`, the current bundles and their siblings are saved there too, so that their
    conversations outlive a change of configuration. Raises `StartupError` for a faulty file or a
    port that is taken.
    """
    servicer = AssemblyServicer(load_served_bundles(config, bundle_dir, keep=keep))
    name = DESCRIPTOR.services_by_name["AssemblyService"].full_name
    service = Service(name, partial(add_AssemblyServiceServicer_to_server, servicer))
    async with serving(listen, [service], access=access) as address:
        yield address


def load_served_bundles(
    config: Config, bundle_dir: Path | None = None, *, keep: bool = False
) -> ServedBundles:
    """All the file I/O that the service ever does."""
    current, fallbacks = compile_roles(read_roles(config), config.models)
    for bundle in (*current, *fallbacks):
        for warning in bundle_warnings(bundle):
            log.warning("%s: %s", bundle.label, warning.message)
    if bundle_dir and keep:
        save_bundles(bundle_dir, (*current, *fallbacks))
    older = load_bundles(bundle_dir) if bundle_dir else []
    retired = retired_fingerprints(bundle_dir) if bundle_dir else set()
    return ServedBundles(current, older, config.role_settings(), retired, fallbacks, config.models)
