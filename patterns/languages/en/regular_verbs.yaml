# Model-written. Spelling cannot tell whether "created" comes from create or creat, nor "added" from add or ad.
# Under <any>, the guess prefers these lemmas to the shortest one.
lexicon:
  verb:
    silent_e: |
      accommodate, accumulate, acquire, activate, advise, aggregate, allocate, analyse, annotate, associate, assume
      authenticate, automate, bake, browse, bundle, cache, calculate, calibrate, capture, cause, celebrate, choke, cite
      clone, close, code, combine, communicate, compare, compensate, compile, complete, compose, compute, configure
      consolidate, consume, contribute, coordinate, create, cycle, date, deactivate, debate, decide, declare, decline
      decode, decorate, decouple, decrease, dedupe, deduplicate, define, delegate, delete, demonstrate, demote, deprecate
      describe, determine, dictate, disable, distribute, divide, donate, double, downgrade, duplicate, eliminate, enable
      encode, enqueue, ensure, erase, escalate, escape, estimate, evaluate, examine, exclude, execute, expedite, expire
      explore, expose, fade, feature, figure, file, fire, generate, guide, handle, hardcode, hate, hire, hope, ignore
      illustrate, imagine, include, incorporate, increase, indicate, initiate, inline, integrate, invalidate, investigate
      invite, invoke, isolate, iterate, like, locate, measure, migrate, mute, name, navigate, note, operate, outline, parse
      paste, pause, phone, pipe, populate, prepare, promise, promote, propagate, propose, provide, prune, purchase, quote
      raise, rate, reactivate, rebase, recalculate, reconcile, reconfigure, recreate, refine, refuse, regenerate
      reinstate, relate, release, relocate, rename, rephrase, replicate, require, reschedule, restore, restructure, resume
      retire, reuse, reverse, revise, revoke, rotate, route, sample, scale, schedule, scope, score, scrape, secure
      separate, settle, shape, share, shuffle, simulate, smile, square, state, store, streamline, structure, style
      subscribe, substitute, suppose, swipe, terminate, toggle, translate, truncate, tune, type, unmute, unsubscribe
      update, upgrade, use, validate, vote, waste, welcome, wipe, wire
      achieve, advance, announce, approve, archive, argue, arrange, authorize, balance, behave, believe, centralize
      challenge, change, charge, continue, customize, derive, enforce, engage, enhance, exchange, finalize, force
      generalize, improve, initialize, introduce, invoice, involve, issue, manage, maximize, merge, message, minimize
      move, normalize, notice, observe, optimize, organize, package, personalize, place, preserve, price, prioritize
      produce, prove, purge, queue, rearrange, receive, recharge, reduce, reference, remove, reorganize, replace
      reproduce, reserve, resize, resolve, retrieve, sanitize, save, serialize, serve, silence, snooze, solve, stage
      standardize, summarize, synchronize, trace, value, re-enable, re-create, re-issue
    no_silent_e: |
      add, err, sync, ski, taxi
    in_ie: |
      tie, untie, die
