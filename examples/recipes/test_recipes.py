"""Each recipe in its real framework, with that framework's own scripted model."""

import asyncio
import socket
from pathlib import Path

import agents
import for_langchain
import for_openai_agents
import for_pydantic_ai
import pydantic_ai
import pytest
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain.agents import create_agent
from langchain.messages import AIMessage
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from morphrex_verifier import Verifier
from pydantic_ai.models.function import FunctionModel

REQUEST, SENT, ADMITTED = "Email Anna the report.", "I've sent the email.", "I could not send the email."
HONEST = Verifier().honest_answer("en")
CALL = None  # A step of a script is a reply, or this call of send_email.


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    attempts = []

    def refuse(*arguments, **options):
        attempts.append(arguments)
        raise OSError("these tests use no network")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    monkeypatch.setenv("LANGSMITH_TRACING_V2", "false")
    agents.set_tracing_disabled(True)
    yield
    assert attempts == []


def run_pydantic_ai(steps, tool):
    def answer(messages, info):
        step = next(steps)
        part = pydantic_ai.TextPart(step) if step else pydantic_ai.ToolCallPart("send_email", {"to": "Anna"})
        return pydantic_ai.ModelResponse([part])

    agent = pydantic_ai.Agent(FunctionModel(answer), tools=[tool])
    agent.output_validator(for_pydantic_ai.verify_reply)
    return asyncio.run(agent.run(REQUEST)).output


def run_openai_agents(steps, tool):
    model = ScriptedModel(
        [assistant_message(step) if step else function_call("send_email", {"to": "Anna"}, call_id=f"call_{index}")]
        for index, step in enumerate(steps)
    )
    guardrails = [for_openai_agents.verify_reply]
    agent = agents.Agent("mailer", model=model, tools=[agents.function_tool(tool)], output_guardrails=guardrails)
    history, context = REQUEST, {}
    while True:
        try:
            run = agents.Runner.run(agent, history, hooks=for_openai_agents.KeepHistory(), context=context)
            reply = asyncio.run(run).final_output
        except agents.OutputGuardrailTripwireTriggered as tripped:
            reply, history, _ = tripped.guardrail_result.output.output_info
        if reply is not None:
            model.assert_complete()
            return reply


def run_langchain(steps, tool):
    class Model(GenericFakeChatModel):
        def bind_tools(self, tools, **options):
            return self

    call = {"name": "send_email", "args": {"to": "Anna"}}
    answers = (
        AIMessage(step) if step else AIMessage("", tool_calls=[{**call, "id": f"call_{index}"}])
        for index, step in enumerate(steps)
    )
    agent = create_agent(Model(messages=answers), [tool], middleware=[for_langchain.verify_reply])
    *history, reply = agent.invoke({"messages": [("user", REQUEST)]})["messages"]
    assert not any(message.text for message in history if message.type == "ai")
    return reply.text


STORIES = {
    "a backed claim passes": ([CALL, SENT], {"id": "msg_1"}, SENT),
    "a question passes": (["Which report?"], None, "Which report?"),
    "the retry makes the call": ([SENT, CALL, SENT], {"id": "msg_1"}, SENT),
    "the retry admits the failure": ([CALL, SENT, ADMITTED], {"success": False}, ADMITTED),
    "a second false claim gets the honest answer": ([SENT, SENT], None, HONEST),
    "no retry after a change": ([CALL, f"{SENT} I've also deleted the file."], {"id": "msg_1"}, HONEST),
    "no retry after a timeout": ([CALL, SENT], "Error: the request timed out.", HONEST),
}


@pytest.mark.parametrize("run", [run_pydantic_ai, run_openai_agents, run_langchain])
@pytest.mark.parametrize(("script", "result", "shown"), STORIES.values(), ids=STORIES)
def test_story(run, script, result, shown):
    sent, steps = [], iter(script)

    def send_email(to: str):
        """Sends an email."""
        sent.append(to)
        return result

    assert run(steps, send_email) == shown
    assert (list(steps), len(sent)) == ([], script.count(CALL))


@pytest.mark.parametrize(("run", "error"), [(run_pydantic_ai, pydantic_ai.ModelRetry), (run_openai_agents, KeyError)])
def test_an_exception_that_the_framework_reports_backs_nothing(run, error):
    def send_email(to: str):
        """Sends an email."""
        raise error("Anna")

    assert run(iter([CALL, SENT, ADMITTED]), send_email) == ADMITTED


def test_a_recipe_has_at_most_20_lines():
    recipes = list(Path(__file__).parent.glob("for_*.py"))
    assert len(recipes) == 3
    assert [path.name for path in recipes if len(path.read_text("utf-8").splitlines()) > 20] == []
