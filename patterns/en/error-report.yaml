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
    verb: [fail, crash, abort, deny, reject, refuse, decline, expire, exceed, violate]
    with: VerbForm=Part Tense=Past
  faulty:
    adjective: [invalid, incorrect, unsuccessful, unavailable, unreachable, unresponsive, unsupported, unauthorized,
                unrecognized, insufficient, incompatible, malformed, corrupted, forbidden]
    with: Degree=Pos
  # These are faults only as a predicate: "the hub is offline", but "offline maps".
  amiss:
    phrases: [missing, wrong, corrupt, damaged, offline, down <clause-end>, interrupted, impossible,
              "already (taken|configured|registered)",
              "too (large|big|long|short|small|many|weak)"]
  trouble:
    noun: [issue, problem, trouble, difficulty, mistake, mismatch, discrepancy, exception, timeout]
    with: Case=Nom
  be:
    phrases: [is, are, was, were, been]
  not:
    phrases: [not, isn't, aren't, wasn't, weren't]
  does-not:
    phrases: ["(do|does|did) not", don't, doesn't, didn't]
  workable:
    phrases: [found, possible, allowed, permitted, supported, compatible, valid, correct, recognized, recognised,
              authorized, authorised, successful, responding, reachable, accessible, working, enough, sufficient,
              loaded, connected, installed, configured, registered, eligible]
  work:
    verb: [exist, work, match, respond, succeed, complete, finish, start, load, allow, permit, support, understand,
           recognize, find, validate]
    with: VerbForm=Inf
  carried-out:
    verb: [send, save, deliver, create, update, delete, complete, process, accept, install, upload, apply]
    with: VerbForm=Part Tense=Past
  means:
    noun: [ability, capability, function, functionality, tool, access, permission, privilege, authority]
    with: Case=Nom
  supplied:
    phrases: [provided, specified, given, submitted, uploaded, discovered]
  input:
    phrases: [password, credentials, code, PIN, key, token, format, request, response, parameter, required, command,
              device, entity, gateway, value, type, field, option, user]
  # Any word but those whose absence is good news.
  sought:
    name: <any>
    with: Number=Sing Case=Nom
    except_forms: [error, errors, issue, issues, problem, problems, warnings, threats, conflicts, longer]
  regret:
    phrases: ["sorry (,|but|I)", "unfortunately [,]", I'm afraid, "apologize , but"]
  # What is done about faults in general, in a manual or on a settings page.
  dealing-with:
    verb: [reduce, prevent, avoid, minimize, eliminate, handle, ignore, tolerate, retry, hide, protect]
    with: [VerbForm=Inf, VerbForm=Ger, Tense=Pres Person=3]

match:
  - name: named
    phrases: <fault>
  - name: described
    phrases: |
      <failed>
      <faulty>
  - name: impossible
    phrases: |
      (cannot|can't|couldn't|(can|could) not|unable|(<not>|(not|haven't|hasn't) been|won't be) able)
  - name: negated
    phrases: |
      <not> [currently] (<workable>|a (valid|supported|number)|an integer|one of the [available] (choices|options))
      <not> [currently] available (<clause-end>|at|right|because|for|in)
      ((was|were) not|wasn't|weren't) <carried-out>
      <does-not> (<work>|go through|have (enough|...2 <means>))
      no (such|longer (available|exists|valid|supported)|permission|response|route|results)
      no <sought> [<sought>] [<sought>] [<be>] (found|<supplied>)
      (I|we) (found no|(don't|do not) see (a|an|any)) <sought>
      there <be> no <sought> [<sought>] (available|matching)
  - name: went-wrong
    phrases: |
      ((went|gone) wrong|timed out|already (exists|in use)|too many [<word>] (requests|attempts))
      (<be> <amiss>|connection [has] [<be>] lost|out of (range|memory|space|stock|paper)|limit reached)
      (keeps failing|fails (every|each)|(closed|stopped|quit|exited|ended) unexpectedly|(field|key|value) missing)
      (wrong|bad|missing|unknown|unexpected) [API] <input>
      timeout (while|connecting|reached|waiting)
      (there <be>|there's|to be|encountered|encountering|ran into|having) [still] [(a|an|some) [<word>]] <trouble>
      <trouble> (occurred|was raised|loading|connecting)
  - name: regretted
    phrases: |
      <regret> ...8 (no|<not>|<does-not>|multiple|more than one|beyond my)

unless:
  supposed:
    earlier_in_clause: [<supposing>, event of, where]
    because: If the upload failed, try again. Nobody says that it did.
  asked:
    later_in_clause: "?"
    because: Did you get an error? asks.
  in-code:
    inside: code
    because: Code that names an error reports none.
  absent:
    lines: [named, described, went-wrong]
    preceded_by: ["(no|without|zero|0|never|not|nothing|<aux-not>) ...2"]
    because: No errors, 0 failed and "didn't hit any errors" report success.
  in-general:
    lines: [named, described]
    earlier_in_clause: [may, might, would, none, trial, prone, susceptible, potential, <dealing-with>,
                        "(can|will) (cause|lead|result|be|have|return|raise)", risk of]
    because: What can cause errors, or prevents them, is a topic and not an event.
  kind-of-fault:
    lines: [named, described]
    preceded_by: ["on", last, human, market, heart, squared, absolute, standard, grammatical, show, remove, log,
                  maximum, "(number|margin|fear|point) of", "(fixed|resolved|corrected) (the|that|this)"]
    because: Continue on error and last error are settings and labels, human error is a topic, and I fixed the error is good news.
  compound:
    lines: [named]
    followed_by: [count, rate, rates, handling, correction, log, logs, messages, reporting, state, status, sensor,
                  code <clause-end>, "- (free|prone)", '["] : (0|none|null|false)']
    because: An error rate is a measure, and an empty error field means success.
  mended:
    lines: [named]
    followed_by: ["(has been|have been|was|were|is) (fixed|resolved|corrected|cleared)"]
    because: The error has been fixed is good news.
  trend:
    lines: [described]
    followed_by: ["[(our|all|my)] expectations", sharply, steadily, significantly, slightly, worldwide, last year]
    because: What declined sharply or exceeded expectations is a figure, and no request.
  figure-of-speech:
    lines: [impossible]
    followed_by: [wait, believe, thank, agree, resist, help but, go wrong, to undo,
                  "be (undone|reversed|happier|further|ignored|overstated|understated|changed (later|afterwards))"]
    because: I can't wait is no failure, and "this cannot be undone" is a warning.
  of-a-kind:
    lines: [impossible]
    preceded_by: [those, "who [are|is]"]
    because: People who cannot drive are described; no attempt has failed.

true_positives: |
  The upload [[failed]].
false_positives: |
  The build finished with no errors.
