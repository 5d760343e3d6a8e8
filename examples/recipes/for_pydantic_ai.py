from morphrex_verifier import Verifier
from pydantic_ai import ModelRetry, RunContext


def verify_reply(ctx: RunContext, reply: str) -> str:  # agent.output_validator(verify_reply)
    decision = Verifier().decide(items(part for each in ctx.messages for part in each.parts), retried=ctx.retry > 0)
    if decision.reply is None:
        raise ModelRetry(decision.verification.reason)
    return decision.reply


def items(parts):
    for p in parts:
        if p.part_kind in ("user-prompt", "text"):
            yield {"role": "assistant" if p.part_kind == "text" else "user", "content": str(p.content)}
        elif p.part_kind.endswith("tool-call"):
            yield {"type": "function_call", "call_id": p.tool_call_id, "name": p.tool_name, "arguments": p.args}
        elif getattr(p, "tool_name", None):  # a result, or a tool's own ModelRetry, which has no outcome
            failed = getattr(p, "outcome", None) != "success"
            yield {"role": "tool", "tool_call_id": p.tool_call_id, "content": p.content, "is_error": failed}
