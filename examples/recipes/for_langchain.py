from langchain.agents.middleware import AgentState, after_model
from langchain.messages import AIMessage, RemoveMessage
from morphrex_verifier import Verifier


class State(AgentState):
    retried: bool


@after_model(state_schema=State, can_jump_to=["model"])
def verify_reply(state, runtime):  # create_agent(..., middleware=[verify_reply])
    last = state["messages"][-1]
    if last.tool_calls:
        return None
    decision = Verifier().decide(state["messages"], retried=state.get("retried", False))
    if decision.reply is None:
        return {"messages": [RemoveMessage(last.id)], "retried": True, "jump_to": "model"}
    replacement = [] if decision.reply == last.text else [AIMessage(decision.reply, id=last.id)]
    return {"messages": replacement, "retried": False}
