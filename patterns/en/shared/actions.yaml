terms:
  # What an assistant, an app or a device does on request. Where grammar alone does not show a claim ("was sent",
  # "Timer paused"), the verb has to be one of these. The past and the participle of each are alike.
  acted:
    verb: [
      activate, add, adjust, apply, approve, archive, arm, assign, attach, authenticate, block, book, brighten, cancel,
      change, charge, clear, close, commit, complete, configure, confirm, connect, copy, create, deactivate, decrease,
      delete, deliver, deploy, dim, disable, disarm, disconnect, dismiss, download, downgrade, draft, email, empty,
      enable, erase, exchange, execute, export, finish, fix, flip, forward, generate, halt, import, increase, initiate,
      install, invite, issue, launch, lift, lock, log, lower, mark, merge, modify, move, mute, notify, open, order, pair,
      pause, pay, pin, place, post, press, print, process, publish, push, queue, raise, rebook, reboot, record, reduce,
      refresh, refund, register, reload, remove, rename, renew, replace, reschedule, reserve, restart, restore, resume,
      revert, revoke, save, schedule, secure, send, share, silence, skip, slow, snooze, start, stop, submit, switch,
      sync, toggle, transfer, trigger, turn, uninstall, unlock, unmute, unsubscribe, update, upgrade, upload, verify,
      waive]
    with: VerbForm=Part Tense=Past
  # These are kept apart because they are imperatives too: "Set a timer".
  acted-or-ordered:
    verb: [set, reset, put, shut]
    with: VerbForm=Part Tense=Past
  action:
    phrases: [<acted>, <acted-or-ordered>]
