"""Asyncio clients that are made before any event loop runs, in a program of their own."""

import asyncio
import sys

from role_services.model.endpoint import ModelEndpoint
from service_kit.config import Config
from workbench.stack import running_stack

PROGRAM = """
import asyncio, sys
from stillcart import AsyncAgentClient, AsyncApprovalClient, AsyncAssemblyClient, guest, operator

agent = AsyncAgentClient(sys.argv[1], token="dummy")
assembly = AsyncAssemblyClient(sys.argv[2])
approvals = AsyncApprovalClient(sys.argv[3])
session = asyncio.run(agent.start_session(guest("g")))

async def visit():
    *_, last = [event async for event in session.run_turn("Hello")]
    changes = [change async for change in approvals.list_changes(operator("o"))]
    print(last.WhichOneof("event"), (await assembly.get_deployment("shopping")).role, changes)

async def visit_and_close():
    async with agent, assembly, approvals:
        await visit()

for main in (visit, visit, visit_and_close, visit_and_close):
    asyncio.run(main())
try:
    asyncio.run(session.transcript())
except Exception as error:
    print(error)
"""


async def test_clients_made_at_import_work_under_one_asyncio_run_after_another(simulator, tmp_path):
    endpoint, pipe = ModelEndpoint(simulator.api_key, simulator.url), asyncio.subprocess.PIPE
    async with running_stack(Config(), state=tmp_path, endpoint=endpoint) as stack:
        command = (sys.executable, "-c", PROGRAM, stack.shopping, stack.assembly, stack.merchant)
        process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
        out, err = await process.communicate()

    assert err.decode() == ""
    assert out.decode().splitlines() == ["turn_complete shopping []"] * 4 + [
        "The client is closed."
    ]
