"""A mode in which every transaction commits, loses the answer, and so is run again."""

import ast
import sys
from pathlib import Path

import role_services
from role_services.peers import database

ROOT = Path(role_services.__file__).parent
PLUMBING = {"attempts.py", "database.py", "engines.py", "schema.py"}


def functions_of_a_connection():
    """Each function of the role services that takes a connection: its file, line and name."""
    return {
        (str(path), min(each.lineno for each in (node, *node.decorator_list)), node.name)
        for path in ROOT.rglob("*.py")
        if path.name not in PLUMBING and "migrations" not in path.parts
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.FunctionDef)
        and any(ast.unparse(a.annotation or a) == "sa.Connection" for a in node.args.args)
    }


def watch_transactions(monkeypatch, *, twice):
    """Returns a set that gains the functions of each transaction that has committed.

    With `twice`, only once that transaction has also been run again. Use it with `no_backoff`.
    """
    transact, lost, committed = database._Workers.transact, {}, set()

    async def losing(workers, work, within_s):
        if work.__name__ != "bound":  # The start-up and the probe are never run again.
            return await transact(workers, work, within_s)
        is_repeat, called = work in lost, lost.pop(work, set())
        result = await transact(workers, lambda db: noting_calls(called, work, db), within_s)
        if twice and not is_repeat:
            lost[work] = called
            raise database.Outage("the answer to the commit was lost")
        committed.update(called)
        return result

    monkeypatch.setattr(database._Workers, "transact", losing)
    return committed


def noting_calls(called, work, db):
    def note(frame, *_):
        code = frame.f_code
        called.add((code.co_filename, code.co_firstlineno, code.co_name))

    before = sys.gettrace()
    sys.settrace(note)
    try:
        return work(db)
    finally:
        sys.settrace(before)
