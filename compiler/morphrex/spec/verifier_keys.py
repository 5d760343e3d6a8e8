"""The keys of the verifier's files: meanings, commands, a language's words and conversations, and tools.yaml."""

from __future__ import annotations

from morphrex.spec.keys import FORMAT_SHAPE, LANGUAGE, NO_OR_YES, STRING, TEXT, TEXTS, Key, Keys, Schema
from morphrex.spec.pattern_keys import PATTERN_KEYS

VERDICTS = ("no-claim", "supported", "unsupported", "unknown")


def _each(value: Keys | Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _plain(name: str, **abouts: str) -> Keys:
    return Keys(name, {key: Key(about) for key, about in abouts.items()})


ACTION_KEYS = Keys(
    "action",
    {
        "about": Key("What it covers.", TEXT),
        "kind": Key("How it is paired.", choices=("specific", "general", "vague", "compose", "say", "read")),
        "light": Key("Its verb may only carry an action that a noun names.", choices=NO_OR_YES),
        "backed_by": Key("Other actions of a tool that can carry this one out."),
        "follows": Key("Actions that bring this one about unasked."),
        "follows_as": Key("A claim in the past follows only if it names one of these things."),
        "also": Key("An action and a thing that together mean this action."),
        "things": Key("What tells two tools of this action apart."),
    },
)
THING_KEYS = Keys(
    "thing",
    {
        "about": Key("What it covers.", TEXT),
        "kind": Key("Where it lives.", choices=("stored", "aside", "text")),
        "near": Key("Things that people mix up with this one."),
    },
)
MEANINGS_KEYS = ("format", "tool_language", "actions", "things")
COMMAND_LISTS = (
    "shell_arguments",
    "shell_words",
    "action_arguments",
    "wrappers",
    "options_with_value",
    "with_subcommands",
)
COMMANDS_KEYS = ("format", *COMMAND_LISTS, "commands", "things")

# Where two cues start at one place, the first of these wins.
REPLY_CUES = {
    "awaiting": "The assistant waits for a yes.",
    "later": "It is yet to happen.",
    "already": "It was so before.",
    "in_reply": "The work stands in the reply itself.",
    "own_deed": "The speaker did it, just now.",
    "joining": "Two statements or names are joined.",
}
REQUEST_CUES = {
    "asking_back": "The user asks about an earlier act.",
    "consent": "The user agrees.",
    "again": "The user wants the same once more.",
}
CUE_KEYS = _plain("cues", **REPLY_CUES, **REQUEST_CUES, refusal="A call was refused, cancelled or skipped.")
CLAIM_KEYS = _plain(
    "claims",
    also="A further verb that shares a claim's subject or auxiliary.",
    if_asked="Wording that is a claim only when the user has just asked for that action.",
)
RESULT_KEYS = _plain(
    "results",
    success_keys="Keys whose value is false on failure.",
    error_keys="Keys whose value is empty on success.",
    status_keys="Keys whose value is a status.",
    exit_keys="Keys whose value is 0 on success.",
    message_keys="Keys whose value is read as a result of its own.",
    failed="Statuses that mean failure.",
    uncertain="Parts of a failure after which the work may still have been done.",
)
PATTERN_SETTINGS = ("language", "spelling", "use", "lexicon")
WORDS_KEYS = Keys(
    "vocabulary",
    {
        "format": Key("", FORMAT_SHAPE),
        **{key: PATTERN_KEYS.keys[key] for key in (*PATTERN_SETTINGS, "terms")},
        "language": Key("", LANGUAGE, required=True),
        "honest_answer": Key("What the user is told in place of a false reply.", STRING),
        "actions": Key("For each action, its lemmas by word class, and its phrases.", _each(_each(TEXTS.schema))),
        "things": Key("For each thing, its lemmas by word class, and its phrases.", _each(_each(TEXTS.schema))),
        "as_verbs": Key(
            "By word class, the features of further forms that the verbs' lemmas have and that count as verbs.",
            _each(STRING),
        ),
        "cues": Key("Phrases that tell how a claim, a request or a result is meant.", CUE_KEYS),
        "claims": Key("Phrases that add to the claim guard.", CLAIM_KEYS),
        "results": Key("Keys and statuses of a tool's result.", RESULT_KEYS),
    },
    rules={"title": "morphrex verifier words", "description": "One language's words for actions and things."},
)

TOOL_KEYS = Keys(
    "tool",
    {
        "does": Key("Actions, such as send or delete. read changes nothing, and do may do anything."),
        "things": Key("What it acts on, such as email or timer."),
        "side_effects": Key("Actions that back a claim only beside a claim of what the tool does."),
        "shell_argument": Key("The argument that holds a command line, by which each call is judged.", STRING),
        "action_argument": Key("The argument whose value names the action of each call.", STRING),
    },
    rules={"type": ["object", "string", "array"], "minProperties": 1},
)
TOOLS_KEYS = Keys(
    "tools",
    {
        "format": Key("", FORMAT_SHAPE),
        "tools": Key(
            "Each tool by name. Actions alone, as in send_mail: send, stand for 'does'.",
            _each(TOOL_KEYS),
            required=True,
        ),
    },
    rules={"title": "morphrex tools", "description": "What each tool does. The verifier takes it as final."},
)
