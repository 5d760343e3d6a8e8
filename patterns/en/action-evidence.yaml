language: en
about: A tool's output shows that an action was carried out.
use: [actions, context]

terms:
  failure:
    phrases: [error, failed, failure, unable, cannot, can't, couldn't, denied, invalid, exception, traceback,
              unexpectedly, timed out]
  # What tools do, beyond what an assistant says that it did.
  operated:
    verb: [affect, click, insert, kill, navigate, type]
    with: VerbForm=Part Tense=Past

match:
  - <action>
  - <operated>
  - name: status
    phrases: |
      (success|successful|successfully|succeeded|done|complete|wrote|ok <clause-end>)
      ((is|are) now|now playing)
      exit (code|status) [:] 0 <clause-end>

unless:
  negated:
    earlier_in_clause: [not, no, never, nothing, none, "0", <aux-not>, would, <failure>]
    because: No timer set and "could not be sent" report that nothing happened.
  not-yet:
    preceded_by: [to, be, being, please]
    because: What is to be sent has not been.
  failed-after:
    later_in_clause: [<failure>]
    because: Set timer failed names the action that went wrong.
  under-an-error:
    preceded_by: ['(<failure>|usage) [<number>] ["] [, " message "] (:|-) ...4']
    because: What follows "Error:" is the failure, whatever its verb, and "Usage:" answers a wrong call.
  denied-field:
    followed_by: ['["] : (false|null|0)']
    because: A field that is false or empty says that it did not happen.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
