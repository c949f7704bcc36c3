"""Puts a turn together, handing each of its parts what that part needs."""

from role_services.agent.bundles import Bundles
from role_services.agent.context import ContextReader
from role_services.agent.role import Role
from role_services.agent.toolbox import Toolbox
from role_services.model.meter import Meter
from role_services.peers.assembler import Assembler
from role_services.peers.database import Database
from role_services.rounds.repairs import Repairs
from role_services.rounds.replies import Replies
from role_services.tools.calls import ToolEnvironment
from role_services.turns.conversation import TurnConversation
from role_services.turns.journal import Journal
from role_services.turns.loop import Turn
from role_services.turns.refusals import Refusals
from role_services.turns.reminders import Reminders
from role_services.turns.round import Rounds


def make_turn(
    role: Role,
    bundles: Bundles,
    toolbox: Toolbox,
    context: ContextReader,
    assembler: Assembler,
    meter: Meter,
    database: Database,
    journal: Journal,
    env: ToolEnvironment,
) -> Turn:
    """All but the last two arguments are the same for every turn of a replica."""
    conversation = TurnConversation(journal, env, toolbox, context)
    repairs = Repairs(conversation, assembler)
    replies = Replies(conversation, repairs, assembler, meter)
    refusals = Refusals(journal, conversation, repairs, database)
    rounds = Rounds(journal, conversation, replies, refusals, bundles)
    reminders = Reminders(journal, conversation, repairs, role.reminder)
    return Turn(journal, conversation, role.grounding, rounds, reminders, repairs)
