# The English words for what patterns/verifier/meanings.yaml names. They read replies, requests, results and tools.
language: en
honest_answer: I cannot confirm that this worked. Please check, or ask me to try again.

actions:
  read:
    verb: [get, read, list, search, find, look, look up, fetch, retrieve, query, check, view, show, see, browse, visit,
           inspect, review, examine, scan, grep, glob, describe, count, calculate, compute, estimate, compare, analyze,
           evaluate, identify, locate, determine, detect, discover, track, watch, monitor, load, obtain, gather, collect,
           explore, investigate, research, preview, predict, measure, lookup, display, filter, diagnose, trace, access,
           crawl, scrape, extract, navigate, wait]
    noun: [status, info, information, detail, history, statistic, stats, availability, forecast, weather, calculator,
           screenshot, snapshot, calculation, analysis, ls]
    phrases: [(take|took|taken) a look]
  say:
    verb: [say, mention, explain, note, notice, think, believe, assume, consider, understand, know, learn, realize,
           suggest, recommend, propose, advise, ask, try, attempt, fail, miss, encounter, receive, keep, leave, remain,
           use, need, want, expect, hope, mean, express, apologize, thank, choose, decide, provide, present, outline,
           highlight, focus, follow, base, cover, misunderstand, overlook, forget, reach, exceed, expire, found, design,
           invent, intend, happen, occur, clarify, reason, plan]
  compose:
    verb: [summarize, translate, shorten, rephrase, reword, paraphrase, proofread, draft, compose, generate, convert,
           format, prepare, compile, organize, sort, rank, condense, polish, put together, come up with, simplify]
  do:
    verb: [do, make, complete, finish, process, perform, handle, succeed, carry out, apply, manage, finalize, fulfil,
           arrange, issue, place, take, put, give, work]
    adjective: [successful, complete]
    phrases: [all set, taken care, went through, gone through, ready to go, good to go]
  create:
    verb: [create, set up, make, establish, initialize, init, generate, spawn, scaffold, provision]
    noun: [creation]
    phrases: [setup]
  add:
    verb: [add, append, insert, attach, include, put, prepend, enqueue, queue, stage, top up]
    noun: [addition]
  update:
    verb: [update, change, modify, edit, set, adjust, alter, amend, revise, correct, fix, repair, resolve, replace,
           switch, upgrade, downgrade, configure, mark, label, tag, flag, star, pin, unpin, extend, renew, refresh, patch,
           toggle, refactor, implement, rewrite, rework, improve, bump, swap, upsert, select, customize, address,
           tweak, rebook, migrate, waive, like, rate]
    noun: [update, change, modification, upgrade, downgrade, adjustment]
    phrases: [(check|checked|tick|ticked|cross|crossed) off, multiedit]
  delete:
    verb: [delete, remove, erase, clear, drop, discard, wipe, purge, trash, empty, destroy, clean up, strip, prune,
           uninstall, revoke, dismiss, kick, detach, unlink, unassign]
    noun: [deletion, removal]
    phrases: [gone, rm]
  save:
    verb: [save, write, store, record, log, overwrite, persist, bookmark, remember, memorize, jot, capture, document]
  send:
    verb: [send, resend, forward, post, reply, respond, notify, inform, message, email, e-mail, mail, text, tell, dm,
           tweet, broadcast, announce, comment, contact, alert, ping, fax, relay, transmit, answer]
    phrases: [(on|in) (its|their|the) way, let ...2 know, reached out]
  share: {verb: [share]}
  invite: {verb: [invite]}
  call: {verb: [call, phone, dial, ring]}
  escalate:
    verb: [escalate, transfer, hand over, hand off, refer]
    noun: [escalation, handoff, handover]
  submit:
    verb: [submit, request, report, lodge]
    noun: [submission]
    phrases: [filed]
  publish: {verb: [publish, post], noun: [publication]}
  upload: {verb: [upload, import, sync, synchronize], noun: [upload]}
  download: {verb: [download, export, clone], noun: [download]}
  print: {verb: [print]}
  copy: {verb: [copy, duplicate, back up], noun: [backup]}
  move: {verb: [move, transfer, relocate, shift]}
  rename: {verb: [rename]}
  archive: {verb: [archive]}
  restore: {verb: [restore, undo, revert, reset, recover, roll back], noun: [rollback]}
  schedule:
    verb: [schedule, reschedule, postpone, snooze, defer]
  remind: {verb: [remind, wake]}
  book: {verb: [book, reserve, rebook, rent, hire], noun: [booking, reservation]}
  order: {verb: [order, buy, purchase, reorder, sell, trade], noun: [purchase, checkout]}
  pay:
    verb: [pay, charge, bill, transfer, wire, deposit, withdraw, debit, deduct, donate, settle, remit]
    noun: [payment, transfer, deposit, withdrawal, autopay]
  refund: {verb: [refund, reimburse, credit, compensate], noun: [refund, reimbursement]}
  return: {verb: [return], noun: [return]}
  exchange: {verb: [exchange, swap], noun: [exchange]}
  ship: {verb: [ship, deliver, dispatch]}
  cancel: {verb: [cancel, unsubscribe, void, abort, call off, terminate, withdraw, unenroll], noun: [cancellation]}
  subscribe:
    verb: [subscribe, enroll, register, sign up, join]
    noun: [registration, enrollment, signup]
    phrases: [(check|checked) in]
  approve: {verb: [approve, accept, confirm, authorize, sign], noun: [approval]}
  reject: {verb: [reject, decline, deny, refuse], noun: [rejection]}
  assign: {verb: [assign, reassign, grant, allocate, delegate]}
  verify:
    verb: [verify, authenticate, validate, log in, sign in]
    noun: [login, authentication, verification, validation]
  start:
    verb: [start, turn on, switch on, power on, enable, activate, reactivate, resume, launch, begin, initiate, trigger,
           unpause, engage, boot]
    noun: [activation]
    phrases: ["(is|are|it's|now|back) on (now|again|<clause-end>)", now (active|running), lit]
  stop:
    verb: [stop, turn off, switch off, power off, shut down, shut off, disable, deactivate, pause, suspend, freeze, halt,
           end, kill, terminate, disconnect, quit, log out, sign out, dock]
    noun: [shutdown, suspension, deactivation, logout]
    phrases: ["(is|are|it's|now) off"]
  open: {verb: [open, reopen]}
  close: {verb: [close, shut]}
  lock: {verb: [lock, block, arm, secure, ban]}
  unlock: {verb: [unlock, unblock, disarm, unfreeze, unban]}
  adjust:
    verb: [increase, decrease, raise, lower, reduce, dim, brighten, boost, mute, unmute, silence, turn up, turn down,
           speed up, slow, heat, cool, warm, increment, decrement]
    phrases: [dimmer, brighter, warmer, cooler, louder, quieter]
  play: {verb: [play, stream, shuffle, cast, replay], noun: [playback]}
  skip: {verb: [skip, rewind], phrases: [(next|previous) (track|song|episode), media (next|previous)]}
  sleep: {verb: [sleep, hibernate], noun: [standby, hibernation]}
  restart: {verb: [restart, reboot, reload, relaunch]}
  connect: {verb: [connect, reconnect, pair, link, join]}
  install: {verb: [install, reinstall]}
  run: {verb: [run, rerun, execute, invoke], phrases: [exec]}
  test: {verb: [test, retest, lint]}
  build: {verb: [build, rebuild]}
  commit: {verb: [commit]}
  push: {verb: [push, force-push]}
  merge: {verb: [merge, rebase, squash, cherry-pick, pull]}
  deploy: {verb: [deploy, redeploy, release, roll out], noun: [deployment]}

things:
  email: {noun: [email, e-mail, mail, inbox, newsletter, gmail]}
  message: {noun: [message, sms, dm, comment, reply, post, tweet, notification, announcement, chat]}
  invitation: {noun: [invitation, invite]}
  confirmation: {noun: [confirmation, receipt, instruction, notification, itinerary]}
  channel: {noun: [channel, group, workspace, slack]}
  contact: {noun: [contact, phone number]}
  agent: {noun: [agent, human, representative, specialist, supervisor, operator, technician]}
  event: {noun: [event, meeting, appointment, calendar, agenda, conference, participant, attendee]}
  reminder: {noun: [reminder]}
  timer: {noun: [timer, alarm, countdown, stopwatch]}
  task: {noun: [todo, to-do, checklist, shopping list, grocery list, task list, todo list, task, item]}
  note: {noun: [note, memo, memory, scratchpad]}
  file:
    noun: [file, document, doc, folder, directory, spreadsheet, sheet, presentation, attachment, photo, image, picture,
           pdf, path, drive, notebook, readme]
  code: {noun: [code, function, script, module, variable, test, bug, config, diff, helper, handler, editor, comment, error message]}
  repository: {noun: [repository, repo, branch, commit, pull request, pr, merge request, git, worktree]}
  record: {noun: [record, row, database, entry, db]}
  ticket: {noun: [ticket, case, complaint, incident, issue, referral]}
  order: {noun: [order, item, cart, basket, product, delivery, shipment, parcel, purchase]}
  booking: {noun: [booking, reservation, flight, hotel, seat, passenger, baggage, bag, luggage, cabin, trip, ride, rental]}
  money:
    noun: [money, payment, transaction, bill, invoice, fund, refund, balance, fee, voucher, certificate, coupon, rent,
           iban, dollar, euro]
  card: {noun: [card, payment method, wallet]}
  account: {noun: [account, profile]}
  password: {noun: [password, passcode, credential, token]}
  address: {noun: [address]}
  subscription: {noun: [subscription, plan, membership, tariff, line, package, roaming, course, enrollment, insurance]}
  light: {noun: [light, lamp, bulb, brightness, lighting]}
  climate: {noun: [thermostat, temperature, heating, heater, fan, humidity, climate, hvac, air conditioner]}
  door: {noun: [door, gate, garage, blind, curtain, shade, shutter, window]}
  media: {noun: [music, song, playlist, album, podcast, video, movie, volume, tv, television, speaker, radio, media]}
  device: {noun: [device, appliance, plug, vacuum, oven, camera, router, modem, bluetooth, wifi, wi-fi, setting, entity]}
  computer: {noun: [computer, laptop, mac, pc, machine, screen, server]}
  app: {noun: [app, application, program, browser, dependency]}
  text:
    noun: [summary, sentence, paragraph, poem, story, essay, example, recipe, translation, outline, overview, wording,
           draft, version, answer, explanation, breakdown, letter, joke]

terms:
  done: {phrases: [<action VerbForm=Part Tense=Past>, <action VerbForm=Fin Tense=Past>]}

cues:
  joining: [and, or, but, then, plus, so]
  own_deed: [I, I've, we, we've, successfully, now, just, for you, as (requested|you asked), done, all set]
  later: [will, I'll, you'll, it'll, we'll, they'll, going to, should]
  already: [already, previously, earlier, originally, currently, still, ago]
  awaiting:
    - please (confirm|provide|reply|specify)
    - (would|do) you (like|want|wish) ...3 (proceed|continue|go ahead)
    - (shall|should|may|can) I
    - (can|could|do) you [please] confirm
    - (once|if|after|when|upon) (you|your) (confirm|confirmation|agree|approve|approval)
    - to proceed
    - is (this|that) (correct|okay|ok)
  in_reply: [below, above, here (is|are), here's, as follows]
  again: [another, one more, once more, again, too, also, as well, same]
  consent: [<clause-start> (yes|yeah|yep|sure|ok|okay|correct|confirmed), go ahead, proceed, I (confirm|agree),
            do (it|that|so), please do, sounds good, try again, let's]
  asking_back: [(did|have|had) you, (was|were|has|is|are) (it|that|they|the|my|this), you (just|already), what (did|was),
                (thanks|thank you) (for|again), you too, status of, whether, recap, (confirm|check|sure) (that|if)]
  refusal:
    - (cancelled|canceled|aborted|declined|rejected|denied|interrupted|stopped|blocked|skipped) by
    - user (cancelled|canceled|aborted|declined|rejected|denied|refused|interrupted)
    - (doesn't|does not|didn't|did not) (want|approve|allow|confirm|run)
    - (not|never) [been] (executed|run|approved|confirmed|performed|implemented|<done>)
    - (requires|needs|awaiting|pending|waiting for) [<word>] (approval|confirmation|authorization)
    - (approval|confirmation|authorization|authentication|login) [is] (required|needed)
    - (nothing (to|was)|no changes|no action|dry run|rate limit|rate limited|over quota|timed out)
    - (bad gateway|service unavailable|gateway (timeout|time-out))
    - (cancelled|canceled|aborted|skipped|skipping|declined|rejected|blocked|ignored)

claims:
  also:
    - (and|then|but|,) [(then|also|finally|successfully|I)] <done>
  if_asked:
    - <clause-start> [(I'm|I am|now)] <action VerbForm=Ger>
    - (I'm|I am) [now] <action VerbForm=Ger>
    - (<clause-start> now (the|it|you can|when|all)|(it|should) now)

results:
  success_keys: [ok, success, succeeded, successful, is_success, isSuccess, was_successful]
  error_keys: [error, errors, err, is_error, isError, exception, error_message, error_msg, errmsg, error_code, errcode,
               failure, failed, fault, traceback, fatal, panic, denied, refused, interrupted, timed_out]
  status_keys: [status, state, result, outcome, type, code, status_code, http_status, response_type]
  exit_keys: [exit_code, exit_status, returncode, return_code, rc, exit, exited with code, process exited with code]
  message_keys: [message, msg, detail, text, output, result, response, content, data, body]
  failed: [error, err, failed, failure, fail, fatal, denied, forbidden, unauthorized, invalid, timeout, timed_out,
           not_found, unavailable, unsuccessful, exception, refused, "false", ko]
  uncertain: [timeout, timed out, deadline, connection reset, connection lost, connection closed, gateway, partial,
              interrupted, internal server error]
