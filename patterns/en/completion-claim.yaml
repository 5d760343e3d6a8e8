language: en
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # After "has been" or "I" the grammar carries the claim, so any verb will do but those of perceiving, thinking,
  # saying and failing.
  done:
    verb: <any>
    with: VerbForm=Part Tense=Past
    except: [see, hear, know, think, find, locate, identify, notice, check, search, look, review, read, learn, study,
             understand, misunderstand, consider, assume, mean, want, hope, say, ask, mention, describe, explain, show,
             prove, try, attempt, fail, forget, lose, miss, encounter, reach, exceed, limit, delay, deny, decline,
             reject, detect, train, design, use, come]
    except_forms: [been, had, got, run]
  happened:
    verb: [start, stop, finish, restart, resume]
    with: VerbForm=Part Tense=Past
  settled:
    verb: [book, confirm, reserve, schedule, set, cancel, save, send, delete, update, authenticate]
    with: VerbForm=Part Tense=Past
  changed-degree:
    adjective: [dim, bright, warm, cool, loud, quiet]
    with: Degree=Cmp
  # What follows from a request with no more to be done: money, goods and messages on their way.
  handed-over:
    verb: [refund, credit, process, issue, exchange, send, email, deliver, ship, remind, notify]
    with: VerbForm=Part Tense=Past
  timed:
    verb: [execute, run, start, stop, restart, turn, switch, shut, sleep, lock, ring, sound, go, remind, wake, notify]
    with:
      - VerbForm=Inf
      - VerbForm=Part Tense=Past
  adverb:
    phrases: [successfully, just, now, also, already, all]
  is:
    phrases: [is, are, it's, that's, you're]
  assent:
    phrases: [ok, okay, sure, alright, yes]
  finite:
    phrases: [is, are, was, were, has, have, will, would, can, cannot, could, may, might, must, should]

match:
  - name: perfect
    phrases: |
      ((has|have|it's|that's|you've) [<adverb>] been|I [have]|I've|we have|we've|successfully|ahead and) [<adverb>] <done>
      (has|have) <happened>
      I (was able|managed|wrote|took care)
  - name: result
    phrases: |
      <is> now
      <is> [a (little|bit)] (<changed-degree>|on|off|open|closed|locked|unlocked) now
      <is> a (little|bit) <changed-degree> <clause-end>
      <is> [all] (<settled> (for|and|<clause-end>)|done|complete|completed|successful|taken care|on its way)
      (was successful|succeeded|went through|successfully <clause-end>|checked off)
  - name: past
    phrases: |
      (was|were|<assent> ,) [<adverb>] <action>
  - name: arranged
    phrases: |
      will be <handed-over>
      (will|I'll) [be] <timed> ...4 ((in|at|after) <number>|tomorrow|tonight)
      (you will|you'll) (receive|get a)
  - name: finished
    phrases: |
      (done|complete|all set) <clause-end>
  - name: headline
    phrases: |
      <action> (<clause-end>|to|for|from|on|off|up|down|at|as)
  - name: subjectless
    phrases: |
      <clause-start> <acted>

unless:
  asked:
    later_in_clause: "?"
    because: Has it been sent? asks; it claims nothing.
  not-asserted:
    earlier_in_clause: [<supposing>, please, check, verify, said, says, think, maybe, perhaps, probably, how, why, what]
    because: If it was sent, please check that it was sent, and you said that it was sent do not say that it was.
  negated:
    earlier_in_clause: ["no", not, never, none, nothing, neither, <aux-not>]
    because: No files were deleted, and I don't think it was sent.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  not-a-statement:
    lines: [perfect]
    preceded_by: [should, would, could, may, might, must, shall, can, will, to, you]
    because: It should have been sent is a guess, Shall I set it an offer, and "you have started" the user's own act.
  nothing-done:
    lines: [perfect]
    followed_by: ["no", nothing]
    because: I made no changes.
  mere-fact:
    lines: [result]
    followed_by: [not, "no", available, possible, known, considered, time, one, "$", <number> (am|pm|<clause-end>)]
    because: It is now 9:30 and it is now available tell how things stand, and not what was done.
  relative:
    lines: [past]
    preceded_by: [that, which, who]
    because: The order that was sent picks out an order.
  history:
    lines: [past]
    later_in_clause: [ago, by, last, "(in|on) [<word>] <number>"]
    because: What was created in 2019, two days ago or by someone was looked up.
  conditional:
    lines: [arranged]
    earlier_in_clause: ["(if|once|after) ...7 ,", otherwise, each, every, any, that]
    because: If you agree, it will be refunded waits for the user; each line will be processed describes.
  in-a-sentence:
    lines: [finished, headline]
    earlier_in_clause: [<finite>, been, being, it's, here's, there's, I, I'm, I'll, you, they, he, she, that, which,
                        a, an, get, keep, leave, well, let]
    because: A headline has no verb, pronoun or article of its own. With one, the participle describes or is governed.
  governed:
    lines: [finished, headline]
    preceded_by: [to, to be, the, your, as, last]
    because: Ready to be sent, marked as done and last updated are not reports of an action.
  apposition:
    lines: [headline, subjectless]
    preceded_by: ","
    because: The flight, booked in May, is late.
  attribute:
    lines: [headline, subjectless]
    later_in_clause: [<finite>, by]
    because: In "deleted files are kept" and "mail sent to us is read" the participle belongs to the subject.
  label:
    lines: [subjectless]
    later_in_clause: ":"
    because: Updated total is the name of a field.

true_positives: |
  Your message [[has been sent]].
false_positives: |
  Has your message been sent?
