language: en
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [context]

terms:
  # *error takes in the names of exceptions, such as KeyError.
  fault:
    noun: [error, "*error", failure, traceback]
    with: Case=Nom
    except: [terror]
  failed:
    verb: [fail, crash, abort, deny, reject, refuse, decline, expire, exceed]
    with: VerbForm=Part Tense=Past
  faulty:
    adjective: [invalid, incorrect, unsuccessful, unavailable, unreachable, unsupported, unauthorized, unauthorised,
                unrecognized, unrecognised, insufficient, malformed, corrupted, forbidden]
  trouble:
    noun: [issue, problem, trouble, mistake, mismatch, discrepancy]
    with: Case=Nom
  not:
    phrases: [not, isn't, aren't, wasn't, weren't]
  does-not:
    phrases: ["(do|does|did) not", don't, doesn't, didn't]
  workable:
    phrases: [found, possible, allowed, permitted, supported, valid, correct, recognized, recognised, authorized,
              authorised, successful, responding, reachable, working, enough, sufficient, loaded]
  work:
    verb: [exist, work, match, respond, succeed, complete, allow, permit, support, understand, recognize, find]
    with: VerbForm=Inf
  carried-out:
    verb: [send, save, deliver, create, update, delete, complete, process, accept, install]
    with: VerbForm=Part Tense=Past
  # Any word but those whose absence is good news.
  sought:
    name: <any>
    with: Number=Sing Case=Nom
    except_forms: [error, errors, issue, issues, problem, problems, warnings, threats, conflicts]

match:
  - name: named
    phrases: <fault>
  - name: described
    phrases: |
      <failed>
      <faulty>
  - name: impossible
    phrases: |
      (cannot|can't|couldn't|(can|could) not|unable|(<not>|won't be) able)
  - name: negated
    phrases: |
      <not> [currently] (<workable>|a valid|available <clause-end>)
      (was not|were not|wasn't|weren't) <carried-out>
      <does-not> (<work>|go through|have [the|a] (ability|capability|function|functionality|access|permission|enough))
      no (such|longer (available|exists|valid)|permission|response|<sought> [<sought>] [was|were] found)
  - name: went-wrong
    phrases: |
      (went wrong|timed out|(is|are) missing|already (exists|in use)|too many (requests|attempts)|connection lost)
      (wrong|missing|unknown) (password|code|format|required|command|device|entity)
      timeout (while|connecting|reached|occurred)
      (there (is|was|are|were)|there's|to be|encountered|encountering|ran into|having) [still] [a|an|some] <trouble>
      <trouble> occurred
  - name: regretted
    phrases: |
      (sorry (,|but|I)|unfortunately [,]) ...8 (no|<not>|<does-not>|multiple|more than one)

unless:
  supposed:
    earlier_in_clause: <supposing>
    because: If the upload failed, try again. Nobody says that it did.
  asked:
    later_in_clause: "?"
    because: Did you get an error? asks.
  in-code:
    inside: code
    because: Code that names an error reports none.
  absent:
    lines: [named, described]
    preceded_by: ["(no|without|zero|0|never|not|nothing|<aux-not>) ...2"]
    because: No errors, 0 failed and "didn't hit any errors" report success.
  in-general:
    lines: [named, described]
    earlier_in_clause: [can, may, might, will, would, none, risk of, trial, reduce, reduces, prevent,
                        prevents, avoid, minimize, minimise, handle, handles, ignore, prone]
    because: What can cause errors, or prevents them, is a topic and not an event.
  compound:
    lines: [named]
    followed_by: [count, rate, rates, handling, correction, log, logs, messages, reporting, "- (free|prone)",
                  '["] : (0|none|null|false)']
    because: An error rate is a measure, and an empty error field means success.
  figure-of-speech:
    lines: [impossible]
    followed_by: [wait, believe, thank, agree, go wrong, "be (undone|happier|overstated)"]
    because: I can't wait is no failure, and "this cannot be undone" is a warning.

true_positives: |
  The upload [[failed]].
false_positives: |
  The build finished with no errors.
