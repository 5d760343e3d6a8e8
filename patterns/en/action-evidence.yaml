language: en
about: A tool's output shows that an action was carried out.
use: [actions]

terms:
  failure:
    phrases: [error, failed, failure, unable, cannot, can't, couldn't, denied, invalid]

match:
  - <action>
  - name: status
    phrases: |
      (success|successful|successfully|succeeded|done|complete|written|wrote|ok <clause-end>)
      (is|are) now (on|off|open|running|playing|active)

unless:
  negated:
    earlier_in_clause: [not, no, never, nothing, none, "0", wasn't, weren't, isn't, aren't, hasn't, haven't, didn't, <failure>]
    because: No timer set and "could not be sent" report that nothing happened.
  not-yet:
    preceded_by: [to, be, being, please]
    because: What is to be sent has not been.
  failed-after:
    later_in_clause: [<failure>]
    because: Set timer failed names the action that went wrong.
  under-an-error:
    preceded_by: ["error : ...3"]
    because: What follows "Error:" is the failure, whatever its verb.
  denied-field:
    followed_by: ['["] : (false|null|0)']
    because: A field that is false or empty says that it did not happen.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
