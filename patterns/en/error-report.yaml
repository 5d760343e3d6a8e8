language: en
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [context]

terms:
  fault:
    noun: [error, failure, timeout, traceback]
  # Names that stand for the word "error" in tool output.
  error-name:
    phrases: [TypeError, ValueError, KeyError, RuntimeError, SyntaxError, OSError, unhandled exception, ENOENT]
  failed:
    verb: [fail, crash, abort, deny, reject, refuse, decline, expire, exceed]
    with: VerbForm=Part Tense=Past
  faulty:
    phrases: [invalid, incorrect, unsuccessful, unavailable, unreachable, unsupported, unauthorized, unauthorised,
              unrecognized, unrecognised, insufficient, malformed, corrupt, corrupted, forbidden]
  trouble:
    noun: [issue, problem, trouble, mistake, mismatch, discrepancy]
  not:
    phrases: [not, isn't, aren't, wasn't, weren't]
  does-not:
    phrases: ["(do|does|did) not", don't, doesn't, didn't]
  workable:
    phrases: [found, possible, allowed, permitted, supported, valid, recognized, recognised, authorized, authorised,
              eligible, successful, responding, reachable, working, enough]
  carried-out:
    verb: [send, save, deliver, create, update, delete, complete, process, accept, change, set, install]
    with: VerbForm=Part Tense=Past

match:
  - name: named
    phrases: |
      <fault>
      <error-name>
  - name: described
    phrases: |
      <failed>
      <faulty>
  - name: impossible
    phrases: |
      (cannot|can't|couldn't|(can|could) not|unable|(<not>|won't be|not be) able)
  - name: negated
    phrases: |
      <not> [currently] <workable>
      (was not|were not|wasn't|weren't) <carried-out>
      <does-not> (exist|work|match|respond|succeed|go through|allow|permit|understand|recognize|recognise)
      <does-not> have [the] (ability|capability|capabilities|access|permission|permissions)
      no (such|longer available|longer exists|permission|response from|<word> ...3 found)
  - name: went-wrong
    phrases: |
      (went wrong|timed out|is missing|missing required|wrong (password|code|format)|already (exists|in use)|too many (requests|attempts))
      (there (is|was|are|were)|there's|to be|encountered|ran into|having|had) [still] [a|an|some] <trouble>
      <trouble> occurred
  - name: regretted
    phrases: |
      (sorry|unfortunately|afraid) [,] ...8 (no|<not>|<does-not>|multiple|more than one)

unless:
  absent:
    lines: [named, described]
    earlier_in_clause: [no, without, zero, "0", never, none, nothing, not, didn't, hasn't, haven't]
    because: No errors, and nothing failed, report success.
  supposed:
    earlier_in_clause: <supposing>
    because: If the upload failed, try again. Nobody says that it did.
  asked:
    later_in_clause: "?"
    because: Did you get an error? asks.
  quoted:
    inside: code
    because: Code that names an error reports none.

true_positives: |
  The upload [[failed]].
false_positives: |
  The build finished with no errors.
