# What can be claimed, under neutral names. Each language lists its words for them in <code>/verifier/words.yaml.
format: 1

# Tool names, keys and statuses are mostly in this language, whatever the conversation's is.
tool_language: en

# kind       read and say change nothing. compose can be done in the reply itself. vague names no action. general fits
#            many things, and may be a detail of another change. Any other action is specific.
# light      the verb may only carry an action that a noun names: "the return was requested".
# backed_by  other actions of a tool that can carry this one out.
# follows    actions that bring this one about unasked: a refund follows a cancellation.
# follows_as a claim in the past follows only if it names one of these things.
# also       an action and a thing that together mean this action.
# things     what tells two tools of this action apart. A tool that names no thing is taken to act on the first.
actions:
  read: {kind: read, about: "look up, search, check, calculate"}
  say: {kind: say, about: "mention, think, try, keep, receive, fail"}
  compose: {kind: compose, about: "summarise, translate, draft, generate", backed_by: [create, save, edit, update, add]}
  do: {kind: vague, light: yes, about: "do, finish, process, succeed; done"}

  create:
    kind: general
    light: yes
    about: create, set up, make a new one
    backed_by: [add, save, edit, schedule, remind, book, order, subscribe, submit, compose, copy, commit, open, start]
  add:
    kind: general
    about: add, insert, attach
    backed_by: [create, update, save, edit, schedule, remind, book, order, subscribe, invite, assign, share, install,
                upload, start]
  update:
    kind: general
    light: yes
    about: change, set, fix, replace, mark
    backed_by: [edit, add, delete, save, create, adjust, start, stop, move, rename, schedule, remind, exchange, assign,
                subscribe, book, lock, unlock, open, close, approve, install, restore, play, merge, push]
  delete: {kind: general, about: "delete, remove, clear", backed_by: [edit, cancel, update, archive, stop, reject]}
  save:
    kind: general
    light: yes
    about: save, write, record
    backed_by: [create, add, update, edit, upload, download, submit, copy, schedule, remind, commit, send]
  edit:
    kind: general
    about: change what a file holds; languages need no words for it
    also: [update file, save file, add file, update code, save code, add code]

  send:
    about: send, post, reply, notify
    backed_by: [share, invite, submit, publish, escalate, pay, refund, ship, upload, push]
    follows: [book, order, pay, refund, return, exchange, cancel, subscribe, schedule, create, update, submit]
    follows_as: [confirmation]
    also: [create message, add message, create email, save message, save email]
    things: [message, email, money, invitation]
  share: {about: "share, give access", backed_by: [send, invite, publish, assign, upload], things: [file]}
  invite:
    about: invite
    backed_by: [share, schedule]
    follows: [add, update]
    also: [send invitation, create invitation]
    things: [invitation]
  call: {about: phone someone, things: [contact]}
  escalate: {about: hand over to a person, also: [move agent, send agent, connect agent, create ticket], things: [agent]}
  submit:
    light: yes
    about: submit, request, file, report
    backed_by: [create, send, add, save, order, book, return, exchange, refund, cancel, escalate, subscribe, upload, pay,
                update]
  publish: {about: publish, backed_by: [send, share, upload, push, deploy, create]}
  upload: {about: "upload, import, sync", backed_by: [save, push, add, create, copy, publish, send]}
  download: {about: "download, export", backed_by: [save, copy, create, install]}
  print: {about: print, backed_by: [edit]}
  copy: {about: "copy, back up", backed_by: [create, save, edit, upload, download]}
  move: {about: move, backed_by: [update, edit, rename, schedule, archive, assign]}
  rename: {about: rename, backed_by: [update, edit, move]}
  archive: {about: archive, backed_by: [move, update, close]}
  restore: {about: "restore, undo, reset", backed_by: [update, edit, start, unlock, restart, connect, delete]}

  schedule:
    about: put at a time, or at another time
    backed_by: [create, add, book, remind, update, move, order]
    also: [create event]
  remind:
    about: remind, wake
    backed_by: [schedule, send, add]
    also: [create reminder, add reminder, update reminder, create timer, update timer, start timer, add timer,
           create event, create task, add task]
    things: [reminder]
  book: {about: "book, reserve", backed_by: [schedule, order, subscribe], also: [create booking, add booking, submit booking]}
  order: {about: "order, buy", backed_by: [book, pay, subscribe], also: [create order, submit order, add order]}
  pay:
    about: pay, charge, transfer money
    follows: [book, order, exchange, update, subscribe, add]
    also: [send money, create money, move money, do money, add money, schedule money]
    things: [money]
  refund:
    about: refund, credit
    backed_by: [pay, return]
    follows: [cancel, exchange, update, delete]
    things: [money]
  return: {about: send goods back, backed_by: [refund, edit], follows: [exchange]}
  exchange: {about: exchange goods or currency, backed_by: [update, edit]}
  ship: {about: "ship, deliver", backed_by: [send], follows: [order, exchange, update, pay, create]}
  cancel: {about: "cancel, unsubscribe", backed_by: [delete, stop, close, reject, edit]}
  subscribe: {about: "subscribe, enrol, register", backed_by: [create, add, book, order, start, save, submit, edit, update]}
  approve:
    light: yes
    about: approve, accept, confirm
    backed_by: [book, order, schedule, create, pay, update, subscribe, submit, verify]
  reject: {about: "reject, decline", backed_by: [cancel, update, edit, delete]}
  assign: {about: "assign, grant", backed_by: [update, add, share, schedule, create, escalate, edit]}
  verify: {kind: compose, about: "authenticate, log in, validate", backed_by: [connect, approve, test, run]}

  start:
    light: yes
    about: turn on, enable, start, resume
    backed_by: [update, edit, play, restart, open, run, unlock, adjust, create, subscribe, add, restore, connect]
  stop: {about: "turn off, disable, pause, suspend", backed_by: [update, edit, cancel, close, lock, adjust, delete]}
  open: {about: open, backed_by: [start, unlock, update, adjust, create, run, play, submit]}
  close: {about: close, backed_by: [stop, lock, update, adjust, cancel, delete, archive, edit, merge]}
  lock: {about: "lock, block, arm", backed_by: [start, stop, close, update, edit]}
  unlock: {about: "unlock, unblock, disarm", backed_by: [start, stop, open, update, restore, edit]}
  adjust: {about: "raise, lower, dim, mute", backed_by: [update, edit, start, stop, open, close, add]}
  play: {about: play, backed_by: [start, skip], things: [media]}
  skip: {about: "skip; next or previous", backed_by: [play, edit, update], things: [media]}
  sleep: {about: put a machine to sleep, also: [stop computer], things: [computer]}
  restart: {about: restart, backed_by: [start, restore, run]}
  connect: {about: "connect, pair, join", backed_by: [start, add, update, edit, escalate, call, verify]}
  install: {about: install, backed_by: [add, update, download, run, schedule, deploy]}

  run: {light: yes, about: "run, execute", backed_by: [test, build, start, install, deploy]}
  test: {about: run tests, backed_by: [run, build]}
  build: {about: "build, compile", backed_by: [run, test, edit, create]}
  commit: {about: commit to version control, backed_by: [merge], things: [repository]}
  push: {about: push to a remote, backed_by: [publish, deploy, upload, move], things: [repository]}
  merge: {about: "merge, rebase", backed_by: [edit], things: [repository]}
  deploy: {about: "deploy, release", backed_by: [publish, push, run]}

# near  things that people mix up with this one. It holds both ways.
# kind  text can stand in the reply itself. A tool for an aside backs nothing but a claim or a request about it.
things:
  email: {near: [message, invitation, confirmation]}
  message: {about: "message, comment, post", near: [channel, invitation, confirmation]}
  invitation: {near: [event]}
  confirmation: {about: "confirmation, receipt, instructions: what a service sends unasked"}
  channel: {about: "channel, group, team"}
  contact: {about: "contact, phone number", near: [account, address]}
  agent: {about: "a human agent, a specialist", near: [ticket]}
  event: {about: "event, meeting, appointment, calendar", near: [reminder, booking]}
  reminder: {near: [timer, task, note]}
  timer: {kind: aside, about: "timer, alarm"}
  task: {kind: aside, about: "task, to-do, shopping list", near: [ticket, note]}
  note: {kind: aside, about: "note, memory", near: [file]}
  file: {about: "file, document, folder, photo", near: [code]}
  code: {about: "code, function, test, script"}
  repository: {kind: aside, about: "branch, commit, pull request", near: [ticket]}
  record: {about: "record, row, database", near: [file, ticket, account]}
  ticket: {about: "support ticket, case, request, complaint", near: [order]}
  order: {about: "order, item, cart, delivery", near: [booking, address, subscription]}
  booking: {about: "booking, flight, hotel, seat, passenger, baggage"}
  money: {about: "payment, transaction, bill, voucher", near: [card]}
  card: {about: "card, payment method", near: [account]}
  account: {about: "account, profile", near: [password, address, subscription]}
  password: {}
  address: {}
  subscription: {about: "subscription, plan, phone line, course"}
  light: {near: [device]}
  climate: {about: "thermostat, temperature, fan", near: [device]}
  door: {about: "door, lock, blinds, window", near: [device]}
  media: {about: "music, video, volume, TV", near: [device]}
  device: {about: "device, switch, appliance, setting", near: [computer]}
  computer: {about: "computer, screen, server", near: [app]}
  app: {about: "app, program, package"}
  text: {kind: text, about: "summary, sentence, poem, example, recipe"}
