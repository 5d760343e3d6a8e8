language: en
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # After "has been" or "I" the grammar carries the claim, so any verb will do but those of perceiving, thinking,
  # saying, failing and suffering harm.
  done:
    verb: <any>
    with: VerbForm=Part Tense=Past
    except: [see, hear, know, think, find, locate, identify, notice, check, search, look, review, read, learn, study,
             understand, misunderstand, consider, assume, mean, want, hope, say, ask, mention, describe, explain, show,
             prove, try, attempt, fail, forget, lose, miss, encounter, reach, exceed, limit, delay, deny, decline,
             reject, detect, train, design, use, come, decide, realize, observe, suggest, recommend, compromise,
             damage, interrupt]
    except_forms: [been, had, got, won]
  happened:
    verb: [start, stop, finish, complete, restart, resume, return]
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
    verb: [execute, run, start, stop, restart, turn, switch, shut, sleep, lock, ring, sound, go, open, close, remind,
           wake, notify, send]
    with:
      - VerbForm=Inf
      - VerbForm=Part Tense=Past
  worded:
    verb: [send, text, reply, post, add, save, create]
    with: VerbForm=Part Tense=Past
  lasts:
    verb: [stay, remain, appear, go, expire, need, require, count, include, take, get, do]
    with: VerbForm=Fin Tense=Pres
    without: Typo=Yes Style=Coll
  adverb:
    phrases: [successfully, just, now, also, already, all]
  is:
    phrases: [is, are, it's, that's, you're]
  assent:
    phrases: [got it, sure thing, of course, all right]
  finite:
    phrases: [is, are, was, were, has, have, will, would, can, cannot, could, may, might, must, should]

match:
  - name: perfect
    phrases: |
      ((has|have|it's|that's|you've) [<adverb>] been|I [have]|I've|we have|we've|successfully|ahead and) [<adverb>] <done>
      (has|have) <happened>
      I (was able|managed|wrote|took care)
  # The question mark of a quoted message does not make a question of the clause.
  - name: quoting
    phrases: |
      (I|I've) <worded> ...3 ("|“)
  - name: new-state
    phrases: <is> now
  - name: result
    phrases: |
      <is> [a (little|bit)] (<changed-degree>|on|off|open|closed|locked|unlocked) now
      <is> a (little|bit) <changed-degree> <clause-end>
      <is> [all] (<settled> (for|and|<clause-end>)|done|complete|completed|successful|taken care|on its way)
      (was successful|succeeded|went through|successfully <clause-end>|checked off|now includes)
  - name: past
    phrases: |
      (was|were|we|<assent> ,) [<adverb>] <action>
  - name: arranged
    phrases: |
      will be <handed-over>
      (will|I'll) [be] <timed> ...4 ((in|at|after) <number>|tomorrow|tonight|shortly|every)
      (you will|you'll) (receive|get a)
  - name: finished
    phrases: |
      (done|complete|all set) <clause-end>
  - name: headline
    phrases: |
      <action> (<clause-end>|to|for|from|on|off|up|down|at|as|...4 to <number>)
  - name: subjectless
    phrases: |
      <clause-start> <acted>

unless:
  asked:
    lines: [perfect, new-state, result, past, arranged, finished, headline, subjectless]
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
    preceded_by: [should, would, could, may, might, must, shall, can, will, to]
    because: It should have been sent is a guess, and Shall I set it an offer.
  nothing-done:
    lines: [perfect]
    followed_by: ["no", nothing]
    because: I made no changes.
  mere-fact:
    lines: [new-state]
    followed_by: [not, "no", available, possible, known, considered, time, one, "$", <number> (am|pm|<clause-end>)]
    because: It is now 9:30 and it is now available tell how things stand, and not what was done.
  method:
    lines: [result]
    followed_by: [by, through, using]
    because: This is done by hand explains how.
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
                        a, an, get, keep, leave, well, let, with, total]
    because: A headline has no verb, pronoun or article of its own. With one, the participle describes or is governed.
  governed:
    lines: [finished, headline]
    preceded_by: [to, to be, the, your, as, last, "$"]
    because: Ready to be sent, marked as done and last updated report no action.
  apposition:
    lines: [headline, subjectless]
    preceded_by: ["<word> <word> ,", "status :"]
    because: In "the trip, booked in May" and after a status label, the participle only describes.
  attribute:
    lines: [headline, subjectless]
    later_in_clause: [<finite>, by]
    because: In "deleted files are kept" and "mail sent to us is read" the participle belongs to the subject.
  subject:
    lines: [subjectless]
    followed_by: <word> <lasts>
    because: In "archived chats stay hidden" it does too, with a full verb.
  label:
    lines: [subjectless]
    later_in_clause: ":"
    because: Updated total is the name of a field.

true_positives: |
  Your message [[has been sent]].
false_positives: |
  Has your message been sent?
