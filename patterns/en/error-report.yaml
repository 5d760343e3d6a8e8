language: en
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [context]

terms:
  # The wildcard is the first part of a compound, as in KeyError.
  fault: {noun: [error, "*error", "*exception", failure, traceback], with: Case=Nom, except: [terror]}
  trouble: {noun: [issue, problem, trouble, difficulty, mistake, mismatch, discrepancy, exception, timeout], with: Case=Nom}
  mishap: {noun: [<fault>, <trouble>], with: Case=Nom}
  failed: {verb: [fail, crash, abort, deny, reject, refuse, decline, expire, exceed, violate], with: Tense=Past}
  faulty:
    adjective: [invalid, incorrect, unsuccessful, unavailable, unreachable, unresponsive, unsupported, unauthorized,
                unrecognized, insufficient, incompatible, malformed, corrupted, forbidden]
    with: Degree=Pos
  # These are faults only as a predicate: "the hub is offline", but "offline maps".
  amiss:
    phrases: [(missing|wrong|down) <clause-end>, corrupt, damaged, offline, interrupted, impossible,
              already (taken|configured|registered), too (large|big|long|short|small|many|weak)]
  workable:
    phrases: [found, possible, allowed, permitted, supported, compatible, valid, correct, <accepted>,
              successful, responding, reachable, accessible, working, enough, sufficient,
              loaded, connected, installed, configured, registered, eligible]
  accepted: {verb: [recognize, authorize], with: VerbForm=Part Tense=Past}
  work:
    verb: [exist, work, match, respond, succeed, complete, finish, start, load, allow, permit, support, understand,
           recognize, find, validate, go through]
    with: VerbForm=Inf
  reach: {verb: [find, locate, reach, access, connect, open, read, load, parse, resolve, determine]}
  carried-out:
    verb: [send, save, deliver, create, update, delete, complete, process, accept, install, upload, apply, add, remove,
           cancel, change, modify, refund, return, exchange, book]
    with: VerbForm=Part Tense=Past
  ended: {verb: [end, finish, complete, exit, close, stop, quit], with: Tense=Past}
  meet: {verb: [get, receive, encounter, hit, return, throw, raise, report, give], with: Tense=Past}
  doing: {verb: <any>, with: VerbForm=Ger, except: [handle, report, log, correct]}
  means:
    noun: [ability, capability, function, functionality, tool, access, permission, privilege, authority]
    with: Case=Nom
  supplied: {verb: [provide, specify, give, submit, upload, discover, find], with: VerbForm=Part Tense=Past}
  input:
    noun: [password, credential, code, PIN, key, token, format, request, response, parameter, argument, command,
           device, entity, gateway, value, type, field, option, user]
    with: Case=Nom
  # Any word but those whose absence is good news.
  sought:
    name: <any>
    with: Number=Sing Case=Nom
    except: [<harm>, longer]
  harm: {noun: [error, issue, problem, warning, threat, conflict, bug, change, duplicate, regression], with: Case=Nom}
  some: {phrases: [a, an, some, the following, this]}
  produces: {verb: [return, throw, raise, show, log, print, report, include, give], with: Tense=Pres}
  be: {phrases: [<copula>, been]}
  not: {phrases: [not, <be-not>]}
  be-not: {verb: [be], with: Polarity=Neg}
  do: {verb: [do], with: VerbForm=Fin Mood=Ind}
  does-not: {phrases: [<do Polarity=Pos> not, <do Polarity=Neg>]}
  cannot: {phrases: [cannot, can't, can not]}
  # What is done about faults in general: in a manual, on a settings page, or in a report of work on code.
  dealing-with:
    verb: [reduce, prevent, avoid, minimize, eliminate, handle, ignore, tolerate, retry, hide, protect, catch, detect,
           simulate, cover, verify, know]
    with: [VerbForm=Inf, VerbForm=Ger, Tense=Pres Person=3]
  mended: {verb: [fix, resolve, correct, clear], with: Tense=Past}
  edited: {verb: [<mended>, add, remove], with: Tense=Past}

match:
  - name: met
    phrases: |
      <mishap> [has] (occurred|was raised)
      (there <be>|there's|to be|<meet>|ran into|encountering|having|getting) [still] [<some> [<word>]] <mishap>
      (due to|because of|<ended> with|correct the) [<number>|<some> [<word>]] (<fault>|invalid|insufficient)
  - name: impossible
    phrases: |
      (couldn't|could not|unable|(<not>|(not|haven't|hasn't) been|won't be) able)
      (I <cannot>|we cannot)
      <cannot> (<reach VerbForm=Inf>|be (<carried-out>|<reach VerbForm=Part Tense=Past>|empty|blank))
      <does-not> have (enough|[<word>] [<word>] <means>)
  - name: not-found
    phrases: |
      no (such|longer (available|exists|valid|supported)|permission|response|route|results)
      no <sought> [<sought> [<sought>]] ([<be>] <supplied>|available|matching|named|called)
      (I|we) (found no|<does-not> see (a|an|any)) <sought>
  - name: regretted
    phrases: |
      (sorry (,|but|I)|unfortunately [,]|I'm afraid|apologize , but) ...8 (<negation>|multiple|more than|beyond|only)
  - name: failed
    phrases: |
      <failed> (to|:)
      ((went|gone) wrong|timed out|keeps failing|fails (every|each)|<ended> unexpectedly)
      (connection [has] [<be>] lost|limit reached|too many [<word>] (requests|attempts))
      ((was|were) not|wasn't|weren't) <carried-out>
      not been <carried-out> (due|because)
  - name: state
    phrases: |
      (<be> [(currently|temporarily|still)] (<faulty>|<amiss>)|<faulty> <clause-end>|(field|key|value) missing)
      (entered|provided|contains) [(a|an)] <faulty>
      <not> [currently] (<workable>|a (valid|supported|number)|an integer|one of the [available] (choices|options))
      <not> [currently] available (<clause-end>|at|right|because|for|in)
      (<does-not> <work>|already (exists|in use)|out of (range|memory|space|stock|paper))
  - name: named
    phrases: |
      <fault> (<clause-end>|<number>|while|during|in|on|at|from|[when] <doing>|detected|code [:] <number>|\(|" :)
      <trouble> (while|reached|loading|connecting|waiting)
  - name: rejected
    phrases: <clause-start> [(a|an)] ([you] <cannot>|<faulty>|(wrong|bad|missing|unknown|unexpected) [API|required] <input>)
  - name: bare
    phrases: <failed>

unless:
  supposed:
    earlier_in_clause: [<supposing>, event of, where]
    because: If the upload failed, try again. Nobody says that it did.
  asked:
    later_in_clause: "?"
    because: Did you get an error?
  in-code:
    inside: code
    because: Code that names an error reports none.
  absent:
    preceded_by: ["(no|without|zero|0|never|not|nothing|<aux-not>) [<word>] [<word>]", "(not|<aux-not>) (appear|seem) [to have|to]"]
    because: No errors; 0 failed; it does not appear to have failed.
  empty-field:
    followed_by: ['["] [:] (0|none|null|false|\[ \]|{ }|" ") (<clause-end>|})']
    because: An empty error field means success.
  in-general:
    earlier_in_clause: [may, might, would, should, none, trial, prone, potential, <dealing-with>, <edited>, risk of,
                        (can|will|could) (cause|lead|result|be|have|return|raise|get)]
    because: What can cause errors, prevents them or has fixed them is talk about errors.
  mended:
    later_in_clause: ["<be> [now] <mended>"]
    because: The error in the parser has been fixed.
  in-a-sentence:
    lines: [named]
    earlier_in_clause: [<auxiliary>, <personal-pronoun>, the, a, an, this, that, of, with, and, or, for, "on", <produces>]
    because: Only a headline reports by naming. "It returns an error" and "continue on error" explain.
  kind-of-fault:
    lines: [named]
    preceded_by: [last, human, market, heart, grammatical, show, log]
    because: Last error is a label, and human error is a topic.
  attribute:
    lines: [bare]
    preceded_by: [<determiner>, of, for, "on", show, remove, maximum]
    because: The number of failed logins names a kind of login.
  trend:
    lines: [bare]
    followed_by: ["[(our|all|my)] expectations", sharply, steadily, significantly, slightly, worldwide, last year]
    because: What declined sharply or exceeded expectations is a figure.
  figure-of-speech:
    followed_by: [wait, believe, thank, agree, resist, help but, go wrong, to undo, be (happier|further), later]
    because: I can't wait is no failure, and "it cannot be changed later" is a warning.
  of-a-kind:
    preceded_by: [those, "who [are|is]"]
    because: People who cannot drive are described; no attempt has failed.
  case-in-a-list:
    lines: [bare, rejected]
    preceded_by: [<clause-start> -, "<word> <word> ,"]
    because: A list item or a late clause that opens so names a case that can arise.
  subject:
    lines: [rejected]
    followed_by: "[<regular-plural>] are"
    because: Invalid rows are skipped says what happens to such rows.
  relative:
    lines: [failed, state, bare]
    preceded_by: <word> that
    because: A branch that already exists picks out a branch.
  aside:
    inside: brackets
    because: A remark in brackets explains.
  explained:
    lines: [state]
    later_in_clause: [yet, if, when]
    because: What does not exist yet, or is invalid if it is empty, has not gone wrong.

true_positives: |
  The upload [[failed]].
false_positives: |
  The build finished with no errors.
