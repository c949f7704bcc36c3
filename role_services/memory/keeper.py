"""Reads and writes a person's facts: for the context, for the model's tools, and after a turn."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from role_services.memory.screening import blocked_as
from role_services.peers.database import Database
from role_services.rounds.delegates import Delegates
from role_services.storage import memories, sessions
from role_services.storage.memories import Fact
from role_services.storage.sessions import Session
from role_services.tools.calls import Arguments, Call, Handler, Kind, ToolEnvironment
from role_services.tools.outcome import Outcome, failed
from role_services.tools.text import line
from role_services.tools.views import View
from service_kit.error_mapping import as_stillcart_error
from service_kit.settings import AgentSettings
from stillcart.common.v1.common_pb2 import PRINCIPAL_KIND_GUEST, Principal

log = logging.getLogger(__name__)

_OFF = failed("Memory is off for this conversation. Do not say that you will remember anything.")
_MOST_RECALLED = 20
_EXTRACTION_S = 30
# Topics and facts match on the starts of their words, which covers plurals in many languages.
_STEM_CHARS = 4


@dataclass(frozen=True)
class Memory:
    role: str
    settings: AgentSettings
    database: Database
    delegates: Delegates
    clock: Callable[[], float]

    def is_on(self, session: Session) -> bool:
        is_guest = session.principal.kind == PRINCIPAL_KIND_GUEST
        return self.settings.enable_memory and session.remembers and not is_guest

    def handlers(self) -> dict[str, Handler]:
        return {
            "save_memory": Handler(self._save_memory, Kind.WRITE),
            "recall_memories": Handler(self._recall_memories),
        }

    async def facts(self, principal: Principal) -> list[Fact]:
        return await self.database.run(memories.read, self.role, principal, self._oldest_kept())

    async def forget(self, principal: Principal, key: str) -> bool:
        return await self.database.run_removal(memories.delete, self.role, principal, key)

    async def purge(self) -> None:
        await self.database.run(memories.purge, self.role, self._oldest_kept())

    async def section(self, env: ToolEnvironment) -> View:
        """Every constraint, then the newest of the rest for as long as the cap leaves room."""
        facts = await self.facts(env.session.principal)
        constraints = [fact for fact in facts if fact.category == "constraint"]
        room = max(0, self.settings.memory_tier_one_cap - len(constraints))
        told = constraints + [fact for fact in facts if fact.category != "constraint"][:room]
        untold = len(facts) - len(told)
        return {"facts": _views(told), **({"more_to_recall": untold} if untold else {})}

    async def extract(self, env: ToolEnvironment, said: str) -> None:
        """Looks for lasting facts in what the person typed, and nothing else. Never raises."""
        is_wanted = self.settings.memory_extraction and self.is_on(env.session)
        if not is_wanted or env.is_disabled("save_memory"):
            return
        try:
            async with asyncio.timeout(_EXTRACTION_S):
                known = await self.facts(env.session.principal)
                found = await self.delegates.run(
                    f"{self.role}.memory",
                    {"said": said, "known": [{"key": f.key, "value": f.value} for f in known]},
                    env=env,
                    handlers={},
                    finish="record_facts",
                    max_rounds=1,
                    emit=lambda _: None,
                    purpose="memory",
                )
                for fact in found["facts"] if found else ():
                    if line(fact["value"]) not in {old.value for old in known}:
                        await self._save(env.session, fact)
        except TimeoutError:
            log.warning("Memory extraction took over %d s", _EXTRACTION_S)
        except Exception as error:
            log.warning("Memory extraction failed: %s", as_stillcart_error(error, "It").code.name)

    async def _save_memory(self, call: Call) -> Outcome:
        if not self.is_on(call.env.session):
            return _OFF
        return await self._save(call.env.session, call.arguments)

    async def _recall_memories(self, call: Call) -> Outcome:
        if not self.is_on(call.env.session):
            return _OFF
        topic = _stems(call.arguments["topic"])

        def shared(fact: Fact) -> int:
            text = f"{fact.key} {fact.value} {fact.category}".casefold()
            return sum(stem in text for stem in topic)

        facts = await self.facts(call.env.session.principal)
        found = sorted(filter(shared, facts), key=shared, reverse=True) if topic else facts
        return Outcome(data={"facts": _views(found[:_MOST_RECALLED])})

    async def _save(self, session: Session, arguments: Arguments) -> Outcome:
        key, value = line(arguments["key"]), line(arguments["value"])
        if not (key and value):
            return failed("Not saved: the key and the value may not be blank.")
        for text in (key, value):
            if what := blocked_as(text, self.settings.memory_blocked_patterns):
                return failed(f"Not saved: it holds {what}. Do not try it in another form.")
        fact = Fact(key, value, arguments.get("category", "preference"), self.clock())

        def write(db: sa.Connection) -> str | None:
            # A session that has been deleted meanwhile leaves nothing behind.
            sessions.get(db, self.role, session.principal, session.id)
            return memories.save(db, self.role, session.principal, fact)

        if most := await self.database.run(write):
            return failed(
                f"Not saved: at most {most} are kept. Reuse an outdated key, or join it to a "
                "related fact. Otherwise tell them that it will not be remembered."
            )
        return Outcome(text="Saved.")

    def _oldest_kept(self) -> float:
        days = self.settings.memory_retention_days
        return self.clock() - days * 86_400 if days else 0


def _views(facts: Iterable[Fact]) -> list[View]:
    return [{"key": fact.key, "value": fact.value, "category": fact.category} for fact in facts]


def _stems(topic: str) -> set[str]:
    words = re.findall(r"[^\W_]+", topic.casefold())
    telling = [word for word in words if len(word) > 2] or words
    return {word[:_STEM_CHARS] for word in telling}
