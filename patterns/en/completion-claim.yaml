language: en
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # After "has been" or "I" the grammar carries the claim, so any regular verb will do (that is *%) but those of
  # perceiving, thinking, saying and failing. Irregular verbs are a closed class, so the actions among them are listed.
  done:
    verb: ["*%", "re-*%", bring, build, buy, cut, do, give, hide, leave, let, make, pay, put, redo, reset, resend,
           re-send, rewrite, run, send, set, shut, sell, split, take, tell, undo, withdraw, write, overwrite, freeze,
           wake]
    with: Tense=Past
    without: Polarity=Neg
    except: [locate, identify, notice, check, search, look, review, learn, study, consider, assume, want, hope, ask,
             mention, describe, explain, try, attempt, fail, miss, encounter, receive, reach, exceed, limit, delay,
             deny, decline, reject, detect, train, design, use, decide, realize, suggest, recommend, compromise,
             damage, interrupt, hail, debate, need, intend, expect, wonder, note, observe, settle,
             conclude, determine, list, apologize, enjoy, arrive, practice, criticize, deprecate, tamper]
  happened:
    verb: [start, stop, finish, complete, restart, resume, return]
    with: VerbForm=Part Tense=Past
  # States that only an action brings about. "Is locked" and "is connected" may just have been looked up.
  settled:
    verb: [book, confirm, reserve, schedule, set, cancel, save, send, delete, update, authenticate, mute, place]
    with: VerbForm=Part Tense=Past
  finished:
    phrases: [done, complete, completed, finished, successful]
  changed-degree:
    adjective: [dim, bright, warm, cool, loud, quiet]
    with: Degree=Cmp
  switched:
    phrases: ["on", "off", open, closed, locked, unlocked, gone, active, enabled, disabled, running]
  # What follows from a request with no more to be done: money, goods and messages on their way.
  handed-over:
    verb: [refund, credit, process, issue, exchange, send, email, deliver, ship, remind, notify]
    with: VerbForm=Part Tense=Past
  # What a machine can be set to do later. It is a claim when a time follows.
  timed:
    verb: [execute, run, start, stop, restart, reboot, turn, switch, shut, sleep, lock, ring, sound, go, come, remind,
           wake, notify, alert, send, delete, play, install, hibernate, pop, ping]
    with: VerbForm=Inf
  to-be-done:
    verb: ["*%", send, shut, put]
    with: VerbForm=Part Tense=Past
    except: [use, need, require, base, list]
  at-a-time:
    phrases: [tomorrow, tonight, shortly, every, noon, midnight, seconds, minute, minutes, hour, hours, days, Monday,
              Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, at]
  worded:
    verb: [send, text, reply, add, ask, rename]
    with: VerbForm=Part Tense=Past
  # General statements: a plural noun, and a verb in the simple present.
  things:
    noun: ["*&"]
    with: Number=Plur Case=Nom
  generic:
    verb: [stay, remain, appear, disappear, go, expire, need, require, count, include, take, get, do, run, use, show,
           help, let, apply]
    with: VerbForm=Fin Tense=Pres Number=Plur
    without: Typo=Yes Style=Coll
  looked-up:
    phrases: [not, "no", available, possible, known, considered, time, able, beyond, being]
  modal:
    verb: [can, could, may, might, must, shall, should, will, would]
    with: VerbType=Mod Polarity=Pos
    case: exact  # not the month of May
  adverb:
    phrases: [successfully, just, now, also, already, all, then, even, quickly]
  speaker:
    phrases: [I, I've, we've]
  is:
    phrases: [is, are, it's, that's, you're, everything's]
  has:
    phrases: [has, have, it's, that's, everything's, you've, they've]
  finite:
    phrases: [is, are, was, were, has, have, had, will, would, can, cannot, could, may, might, must, should]
  particle:
    phrases: [to, for, from, "on", "off", up, down, at, as]

match:
  # The last phrase takes in a quoted question, whose mark would else make a question of the clause.
  - name: any-verb
    phrases: |
      (<speaker>|(I|we) have|<has> [<adverb>] been|successfully|ahead and) [<adverb>] <done>
      (has|have) <happened>
      I was able
      <speaker> <worded> ...12 ? ("|”)
  - name: past
    phrases: |
      ((got it|sure thing) ,|was|were|we|got) [<adverb>] <action>
  - name: new-state
    phrases: <is> now
  - name: result
    phrases: |
      <is> ((<switched>|<changed-degree>) now|a (little|bit) <changed-degree>)
      <is> [(all|already)] (<settled> (for|and|<clause-end>)|set (to|up)|<finished>|taken care|on its way)
      (was successful|succeeded|went through|successfully <clause-end>|checked off|now includes)
  - name: arranged
    phrases: |
      (will|you'll) be <handed-over>
      (will|I'll|it'll) (<timed>|be <to-be-done>) ...5 <at-a-time>
      (you will|you'll) (receive|get a)
  - name: subjectless
    phrases: |
      <clause-start> [just] (<acted>|done)
  - name: headline
    phrases: |
      (done|complete|successful) <clause-end>
      <action> (<clause-end>|<particle>)

unless:
  asked:
    later_in_clause: ["?", ", (right|correct|or|<aux-not>) ...6 ?"]
    because: Has it been sent? and "it was sent, wasn't it?" ask; they claim nothing.
  not-asserted:
    earlier_in_clause: [<supposing>, said, says, think, thought, believe, assume, guess, doubt, suggest, claims,
                        imagine, maybe, perhaps, probably, apparently, seems, hopefully, possible, unclear, unsure, how,
                        why, what, where, "(check|checking|verify) (that|the|your|it)", please confirm, me (which|who)]
    because: If it was sent, I think it was sent and check that it was sent do not say that it was.
  not-vouched-for:
    earlier_in_clause:
      - (not|<aux-not>) (sure|certain|true|confirm|guarantee|say|see|tell|know|remember|mean|look|seem|appear)
    because: I can't confirm that it was sent.
  negative-subject:
    earlier_in_clause: ["no", none, nothing, nobody, neither, hardly, zero, <clause-start> (0|not), an error]
    because: No files were deleted, and an error was raised.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  not-a-statement:
    preceded_by: ["(<modal>|not|never|<aux-not>|to|had) [already|be|been|yet]"]
    because: It should have been sent is a guess, not sent a denial, and had I sent it a supposition.
  nothing-done:
    lines: [any-verb]
    followed_by: ["(no|not|none|nothing|neither)", a mistake]
    because: I made no changes.
  relative:
    lines: [any-verb, past, new-state, result]
    preceded_by: ["<word> (which|who)", "((the|a|an|any|your) <word>|<things>) that"]
    because: The order that was sent picks out an order. After a verb, as in I confirm that I sent it, the claim stands.
  history:
    lines: [past]
    later_in_clause: ["(days|weeks|months|years|hours) ago", by, within, "(in|on) ...1 <number>"]
    because: What was created in 2019, two days ago or by someone was looked up.
  mere-fact:
    lines: [new-state]
    followed_by: [<looked-up>, "$", <number> (am|pm|o'clock|<clause-end>)]
    because: It is now 9:30 and it is now available tell how things stand, and not what was done.
  method:
    lines: [result]
    followed_by: [by, through, using]
    because: This is done by hand explains how.
  conditional:
    lines: [arranged]
    earlier_in_clause: ["(if|once|after|when) ...5 ,", "therefore ,", otherwise, each, every, any, that]
    because: If you agree, it will be refunded waits for the user; each line will be processed describes.
  condition-follows:
    lines: [arranged]
    later_in_clause: [if, once, unless]
    because: I'll send it tomorrow if you want is an offer.
  in-a-sentence:
    lines: [headline]
    earlier_in_clause: [<finite>, <aux-not>, not, been, being, it's, here's, there's, I, I'm, I'll, you, you've, they,
                        he, she, that, which, a, an, get, got, keep, leave, stay, let, with, total, number of, please,
                        click, tap, press, select, choose, mark, <word> the]
    because: A headline has no verb, pronoun or article of its own. With one, the participle describes or is governed.
  governed:
    lines: [headline]
    preceded_by: [the, your, as, last, well, almost, nearly, then, previously, recently, "%", <clause-start>]
    because: Marked as done, last updated and 50% complete report no action, and "set up an account" is an order.
  apposition:
    lines: [subjectless]
    preceded_by: ["<word> <word> ,", "status :"]
    because: In "the trip, booked in May" and after a status label, the participle only describes.
  attribute:
    lines: [headline, subjectless]
    later_in_clause: [<finite>, by]
    because: In "deleted files are kept" and "mail sent to us is read" the participle belongs to the subject.
  subject:
    lines: [subjectless]
    followed_by: <things> <generic>
    because: In "archived chats stay hidden" it does too, with a full verb.
  label:
    lines: [subjectless]
    followed_by: "...2 :"
    because: Updated total is the name of a field.

true_positives: |
  Your message [[has been sent]].
false_positives: |
  Has your message been sent?
