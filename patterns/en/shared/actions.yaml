terms:
  # What assistants and apps do. Where grammar alone shows no claim, the verb is one of these.
  acted:
    verb: [
      accept, activate, add, adjust, apply, approve, archive, arm, assign, attach, authenticate, back, block, book,
      boost, brighten, cancel, change, charge, clean, clear, close, commit, complete, compress, configure, confirm,
      connect, convert, copy, create, deactivate, decrease, delete, deliver, deploy, dim, disable, disarm, disconnect,
      dismiss, downgrade, download, draft, edit, email, empty, enable, end, engage, erase, exchange, execute, export,
      extend, finish, fix, flag, flip, flush, forward, generate, halt, implement, import, increase, increment, initiate,
      install, invite, issue, join, launch, lift, link, lock, log, lower, make, mark, merge, migrate, modify, move, mute,
      notify, open, order, pair, pause, pay, pin, place, post, postpone, power, press, print, process, publish, purchase,
      push, queue, raise, rebase, rebook, reboot, rebuild, record, reduce, refactor, refresh, refund, regenerate,
      register, reload, remove, rename, renew, reopen, replace, reschedule, resend, reserve, resize, resolve, restart,
      restore, resume, revert, revoke, save, schedule, secure, send, share, shuffle, sign, silence, skip, slow, snooze,
      start, stop, store, submit, switch, sync, terminate, text, toggle, transfer, translate, trigger, trim, turn,
      unblock, uninstall, unlock, unmute, unpin, unpublish, unsubscribe, update, upgrade, upload, verify, waive, wipe,
      write]
    with: VerbForm=Part Tense=Past
  # These are imperatives too: "Set a timer".
  acted-or-ordered: {verb: [set, reset, put, shut], with: VerbForm=Part Tense=Past}
  action: {phrases: [<acted>, <acted-or-ordered>]}
