from agents import GuardrailFunctionOutput, RunHooks, output_guardrail
from morphrex_verifier import Verifier


class KeepHistory(RunHooks):  # Runner.run(agent, request, hooks=KeepHistory(), context={})
    """A guardrail is given only the reply, so this keeps the calls for it."""

    async def on_llm_start(self, context, agent, system_prompt, input_items):
        context.context["history"] = list(input_items)

    async def on_llm_end(self, context, agent, response):
        context.context["history"] += response.to_input_items()


@output_guardrail
def verify_reply(context, agent, reply):  # Agent(..., output_guardrails=[verify_reply])
    """The tripwire's `output_info` is a Decision: show its `reply`, or else run again on its `retry`."""
    decision = Verifier().decide(context.context["history"], retried=context.context.get("retried", False))
    context.context["retried"] = decision.reply is None
    return GuardrailFunctionOutput(decision, tripwire_triggered=decision.reply != reply)
