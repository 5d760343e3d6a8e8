language: en
about: A tool's output shows that an action was carried out.
use: [actions, context]

terms:
  failure:
    phrases: [<fault>, <failed>, unable, cannot, can't, couldn't, invalid, unexpectedly]
  fault: {noun: [error, failure, exception, traceback], with: Number=Sing Case=Nom}
  failed: {verb: [fail, deny, time out], with: Tense=Past}
  # What tools do, beyond what an assistant says that it did.
  operated:
    verb: [affect, click, insert, kill, navigate, type, succeed, write]
    with: Tense=Past

match:
  - <action>
  - <operated>
  - name: status
    phrases: |
      (success|successful|successfully|done|complete|ok <clause-end>)
      (<copula Tense=Pres> now|now playing)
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
