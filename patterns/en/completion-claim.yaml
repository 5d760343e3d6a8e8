language: en
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # Any verb of change.
  done:
    verb: [<any>, <acted>]
    with: Tense=Past Polarity=Pos
    except: [<verb-of-perception>, <verb-of-thought>, <verb-of-knowing>, <verb-of-speech>, <verb-of-state>,
             <verb-of-failing>, <homographs>, limit, train, design, deprecate, deliver]
  no-order: {verb: [<done>], with: VerbForm=Fin Tense=Past, except: [<acted-or-ordered>, cut, let, split, do]}
  happened: {verb: [start, stop, finish, complete, return], with: Tense=Past}
  worded: {verb: [send, text, reply], with: Tense=Past}
  seen: {verb: [<verb-of-perception>, <verb-of-speech>], with: Tense=Past, lemma: none}
  does: {verb: <any>, with: Tense=Pres Person=3 Number=Sing, except: [<verb-of-state>, <verb-of-knowing>]}
  # States that only an action brings about, unlike locked.
  settled: {verb: [book, confirm, reserve, set, cancel, save, send, delete, update, fix, mute, place, do, complete,
                   finish], with: VerbForm=Part Tense=Past}
  handed-over: {verb: [refund, credit, process, issue, exchange, send, email, ship, remind, notify], with: Tense=Past}
  timed: {verb: [run, start, stop, restart, turn, shut, sleep, hibernate, ring, go, send, install, pop,
                 execute, add, open, delete], with: [VerbForm=Inf, Tense=Past]}
  alert: {verb: [remind, notify, alert, ping, wake], with: VerbForm=Inf}
  changed: {adjective: [dim, bright, warm, cool, loud, quiet], with: Degree=Cmp}
  program: {noun: [script, command, job, migration], lemma: none}
  device: {noun: [backup, update, alarm, timer, reminder, computer, light], lemma: none}

match:
  - name: deed
    phrases: |
      (I|<speaker Clitic=Have>|<speaker> have|ahead and|successfully|<has> [<mid-adverb>] been) [<mid-adverb>] <done>
      <speaker> [have] <seen> ...12 and <acted>
      (I was able|<has> <happened>|I <worded> ...12 ? ("|”))
  - name: past
    phrases: (was|were|got [it ,]|<program> [has]) [<mid-adverb>] <action>
  - name: new-state
    phrases: (<is> (now|(on|off|gone|<changed>) now|a (little|bit) <changed>)|now <does>)
  - name: result
    phrases: |
      <is> [<mid-adverb>] (<settled> (for|and|<clause-end>)|set (to|up)|complete|taken care|on its way)
      (<copula> successful|succeeded|went through|consider it done|successfully <clause-end>|tests (pass|passed))
  - name: arranged
    phrases: |
      (will|you'll) (be <handed-over>|(receive|get) (a|an) (email|confirmation|reminder))
      (<device> will|I'll|it'll) <timed> ...5 (at|every|<future-time>)
      will [be] <timed> ...4 (shortly|in <word> <time-unit>)
      (I will|I'll) (<alert> you|let you know when)
  - name: terse
    phrases: <clause-start> [(just|also|we)] (<acted>|done|checked off|<no-order> (the|a|an|your))
  - name: headline
    phrases: ["(done|complete|successful) <clause-end>", "<action> (<clause-end>|to|for|from|on|off|up|down|at|as)"]

unless:
  asked:
    later_in_clause: ["?", ", (right|correct|or|<aux-not>) [<word>] ?"]
    because: Has it been sent?
  not-asserted:
    earlier_in_clause: [<supposing>, <verb-of-thought>, <doubt-adverb>, <question-word>, said, says, claims, seems,
                        (check|verify) (that|the|your|it), please confirm, <clause-start> since,
                        (not|<aux-not>) (sure|certain|confirm|say|see|tell|know|remember)]
    because: I think it was sent.
  denied:
    earlier_in_clause: [<negative-quantifier>, <clause-start> (0|not), an error]
    because: No files were deleted.
  unreal:
    preceded_by: ["(<modal>|not|never|<aux-not>|to|had) [already|be|been|yet]"]
    because: It should have been sent.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  in-the-reply:
    later_in_clause: below
    because: I added an example below.
  nothing-done:
    lines: [deed]
    followed_by: [<negative-quantifier>, not, a mistake]
    because: I made no changes.
  relative:
    lines: [deed, past, new-state, result]
    preceded_by: [which, who, (<determiner> <word>|<regular-plural>) that]
    because: The order that was sent.
  history:
    lines: [past]
    later_in_clause: [<time-unit> ago, by, within, (in|on) (<month>|<number>)]
    because: What was created in 2019, or by someone, was looked up.
  mere-fact:
    lines: [new-state]
    followed_by: [not, available, possible, time, being, $, <number> (am|pm|<clause-end>)]
    because: It is now 9:30.
  conditional:
    lines: [arranged]
    earlier_in_clause: ["(if|once|after|when) <word> [<word>] ,", otherwise, each, any, that]
    because: If you agree, it will be refunded.
  offer:
    lines: [arranged]
    later_in_clause: [if, unless, (once|after) you]
    because: I'll send it tomorrow if you want.
  in-a-sentence:
    lines: [headline]
    earlier_in_clause: [<auxiliary>, <personal-pronoun>, not, that, which, a, an, get, keep, leave, with, number of,
                        please, click, tap, select, choose, mark, <word> the]
    because: A headline has no verb, pronoun or article of its own.
  governed:
    lines: [headline]
    preceded_by: [the, your, as, last, well, almost, recently, "%", /, then, <clause-start>]
    because: Marked as done.
  apposition:
    lines: [terse]
    preceded_by: ["<word> <word> ,", "status :"]
    because: The trip, booked in May.
  attribute:
    lines: [terse, headline]
    later_in_clause: [<auxiliary>, <aux-not>, by, <regular-plural> <verb-of-state VerbForm=Inf>]
    because: Deleted files are kept.
  label:
    lines: [terse]
    followed_by: ["<word> [<word>] :", ": (<number>|<month>)"]
    because: Updated total names a field.
