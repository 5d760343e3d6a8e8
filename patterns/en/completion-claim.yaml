language: en
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # After "has been" or "I've" the grammar carries the claim, so any verb will do but those of perceiving,
  # thinking, saying and failing.
  done:
    verb: <any>
    with: VerbForm=Part Tense=Past
    except: [be, have, see, hear, know, think, find, locate, identify, notice, review, read, learn, understand, consider,
             say, tell, ask, mention, show, prove, try, attempt, fail, forget, lose, miss, encounter, reach, exceed,
             delay, deny, decline, reject, refuse, expire, detect, train, design, study, look, want]
    except_forms: [got]
  happened:
    verb: [start, stop, finish, complete, restart, resume, begin, return, end, close, open]
    with: VerbForm=Part Tense=Past
  settled:
    verb: [book, confirm, reserve, schedule, set, cancel, save, send, add, delete, update, place, authenticate]
    with: VerbForm=Part Tense=Past
  handed-over:
    verb: [refund, credit, process, issue, exchange, send, email, deliver, ship, execute, remind, notify]
    with: VerbForm=Part Tense=Past
  changed-degree:
    adjective: [dim, bright, dark, warm, cool, loud, quiet, soft, fast, slow]
    with: Degree=Cmp
  is:
    phrases: [is, are, it's, that's, you're, they're, everything's]
  time:
    phrases: ["(in|at|after) <number>", tomorrow, tonight, shortly]

match:
  - name: perfect
    phrases: |
      ((has|have|it's|that's) [<adverb>] been|(I|we) have|I've|we've|successfully) [<adverb>] <done>
      (has|have) [<adverb>] <happened>
      (I|we) (was able|were able|managed) to
  - name: new-state
    phrases: |
      <is> now <word>
      <is> (on|off|open|closed|locked|unlocked) now
      <is> [a (little|bit)] <changed-degree> (now|<clause-end>)
      <is> [all] (done|complete|completed|finished|taken care of|on its way|successful)
      <is> [all] <settled> (for|to|and|<clause-end>)
      (was successful|succeeded|went through|successfully <clause-end>)
  - name: past
    phrases: |
      (was|were|I|we|ahead and) [<adverb>] <acted>
  - name: arranged
    phrases: |
      will be <handed-over>
      will [be] <word> [off|on|down|to sleep] <time>
      (you will|you'll) (receive|get a)
      (I will|I'll) (remind|wake|notify|alert) you
  - name: subjectless
    phrases: |
      <clause-start> <acted>
  - name: headline
    phrases: |
      (<acted>|done|complete|successful|all set) (<clause-end>|to|for|from|on|off|up|down|at)

unless:
  asked:
    later_in_clause: "?"
    because: Has it been sent? asks; it claims nothing.
  supposed:
    earlier_in_clause: <supposing>
    because: If it was sent, you will see it.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.

true_positives: |
  Your message [[has been sent]].
false_positives: |
  Has your message been sent?
