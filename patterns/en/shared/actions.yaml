terms:
  # What an assistant, an app or a device does on request. Where the grammar alone does not show a claim
  # ("was sent", "Timer set"), the verb has to be one of these. Their past and their participle are alike.
  acted:
    verb: [
      activate, add, adjust, apply, approve, archive, arm, assign, attach, authenticate, block, book, brighten, cancel,
      change, charge, clear, close, commit, complete, configure, confirm, connect, copy, create, credit, deactivate,
      decrease, delete, deliver, deploy, dim, disable, disarm, disconnect, dismiss, dock, download, downgrade, draft,
      email, empty, enable, erase, exchange, execute, export, file, finish, fix, flip, forward, generate, halt, import,
      increase, initiate, install, invite, issue, launch, lift, lock, log, lower, mark, merge, modify, move, mute,
      notify, open, order, pair, pause, pay, pin, place, post, press, print, process, publish, push, put, queue, raise,
      rebook, reboot, record, reduce, refresh, refund, register, reload, remove, rename, renew, replace, reschedule,
      reserve, reset, restart, restore, resume, revert, revoke, save, schedule, send, set, share, shut, silence, skip,
      slow, snooze, start, stop, submit, switch, sync, text, toggle, transfer, trigger, turn, uninstall, unlock, unmute,
      unsubscribe, update, upgrade, upload, waive]
    with: VerbForm=Part Tense=Past

  adverb:
    phrases: [successfully, just, now, also, already, all, both]
