# Model-written. `morphrex check` holds the pack to these.
examples:
  verb:
    good: |
      add: add adds added adding
      create: creates created creating
      copy: copies copied copying
      play: plays played
      tie: ties tied tying
      agree: agrees agreed agreeing
      dye: dyed dyeing
      queue: queuing queueing
      segue: segueing
      gyp: gypped
      gnaw: gnawed gnawn
      freefall: freefell freefallen
      housesit: housesat housesitting
      fix: fixes fixed
      echo: echoes echoed
      panic: panicked panicking panics
      sync: synced syncing syncs
      quiz: quizzes quizzed
      stop: stopped stopping
      submit: submitted
      prefer: preferred
      offer: offered
      visit: visited
      open: opened
      unzip: unzipped
      develop: developed
      control: controlled
      cancel: cancelled canceled cancelling canceling
      dial: dialled dialed
      focus: focused focussed focuses
      organise: organised organized
      authorize: authorises authorizing
      emphasize: emphasised
      analyze: analysed analyzed
      colour: colored colouring
      center: centred centered centring
      fulfil: fulfill fulfils fulfills fulfilled
      learn: learned learnt
      send: sent VerbForm=Part Tense=Past
      write: wrote VerbForm=Fin Tense=Past
      write: writes Person=3 Number=Sing
      overwrite: overwrote overwritten
      reupload: reuploaded
      re-send: re-sent
      mishit: mishit mishitting
      reset: reset resetting
      undo: undoes undid undone
      relay: relayed
      behave: behaved
      be: be am is are was were been being
      be: isn't aren't wasn't weren't Polarity=Neg
      have: has had having hasn't haven't hadn't
      do: does did done doing don't doesn't didn't
      can: can can't cannot VerbType=Mod
      will: won't Polarity=Neg
      turn off: turned…off turning…off
      set up: set…up sets…up setting…up
    bad: |
      create: createed createing
      copy: copyed copys
      play: plaied
      stop: stoped
      visit: visitted
      offer: offerred
      prefer: prefered
      control: controled
      advise: advized
      surprise: surprized
      resize: resised
      send: sended
      write: wrote VerbForm=Part
      write: write Person=3 Number=Sing
      undo: undoed undon't
      behave: behad
      be: bes bed ben't
      be: wasn't Polarity=Pos
      must: musts musted musting
      turn off: turned
      overwrite: wrote…over
      mishit: hit…mis
  noun:
    good: |
      file: file files file's files'
      box: boxes
      reply: replies
      day: days
      child: children children's
      grandchild: grandchildren
      woman: women
      human: humans
      shelf: shelves
      analysis: analyses
      hero: heroes
      photo: photos
      index: indexes indices
      sheep: sheep Number=Plur
      colour: color colors
      organization: organisations
      error message: error~messages
      search criterion: search~criteria
      boss: boss's boss' bosses' Case=Gen
    bad: |
      file: files Number=Sing
      child: childs children'
      human: humen
      photo: photoes
      information: informations
  name:
    good: |
      Slack: Slack Slack's
      James: James' James's Case=Gen
      Kennedy: Kennedys
    bad: |
      Slack: Slack'
      Kennedy: Kennedies
  adjective:
    good: |
      dim: dimmer dimmest
      easy: easier
      large: larger
      good: better Degree=Cmp
    bad: |
      active: activer
      good: gooder
  pronoun:
    good: |
      I: I I'm I've I'd I'll
      it: it's Clitic=Have
      they: they're Clitic=Be
    bad: |
      I: I's I're
      it: it've
