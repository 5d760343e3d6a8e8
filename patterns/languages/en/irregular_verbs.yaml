# Model-written. A participle that is not stated is the past; a + keeps the regular form too.
lexicon:
  verb:
    auxiliaries: |
      do: contracts third=does past=did participle=done
      have: contracts third=has past=had
      can: modal negative=can't/cannot
      could: modal negative=couldn't
      may: modal
      might: modal negative=mightn't
      must: modal negative=mustn't
      ought: modal negative=oughtn't
      shall: modal negative=shan't
      should: modal negative=shouldn't
      will: modal negative=won't
      would: modal negative=wouldn't
      # Also full verbs: canned, willed.
      can, will
    unchanged: |
      babysit: past=babysat doubles
      bet: past=+bet
      broadcast: past=+broadcast
      burst: past=burst
      bust: past=+bust
      cast: past=cast
      cost: past=+cost
      cut: past=cut
      fit: past=+fit
      forecast: past=+forecast
      hit: past=hit
      hurt: past=hurt
      input: past=+input doubles
      knit: past=+knit
      let: past=let
      output: past=+output doubles
      podcast: past=+podcast
      proofread: past=proofread
      put: past=put
      quit: past=+quit
      read: past=read
      rid: past=+rid
      set: past=set
      shed: past=shed
      shit: past=+shit/shat
      shut: past=shut
      slit: past=slit
      split: past=split
      spread: past=spread
      sunset: past=+sunset doubles
      sweat: past=+sweat
      thrust: past=thrust
      typeset: past=typeset doubles
      wed: past=+wed
      wet: past=+wet
    one_past_form: |
      abide: past=+abode
      alight: past=+alit
      bend: past=bent
      bereave: past=+bereft
      beseech: past=+besought
      bind: past=bound
      bleed: past=bled
      bless: past=+blest
      breastfeed: past=breastfed
      breed: past=bred
      bring: past=brought
      build: past=built
      burn: past=+burnt
      buy: past=bought
      catch: past=caught
      cling: past=clung
      clothe: past=+clad
      creep: past=crept
      deal: past=dealt
      dig: past=dug
      dream: past=+dreamt
      dwell: past=+dwelt
      feed: past=fed
      feel: past=felt
      fight: past=fought
      find: past=found
      flee: past=fled
      fling: past=flung
      gainsay: past=gainsaid
      gild: past=+gilt
      gird: past=+girt
      greenlight: past=+greenlit
      grind: past=ground
      hamstring: past=hamstrung
      hang: past=+hung
      hear: past=heard
      hold: past=held
      keep: past=kept
      kneel: past=+knelt
      lay: past=laid
      lead: past=led
      lean: past=+leant
      leap: past=+leapt
      learn: past=+learnt
      leave: past=left
      lend: past=lent
      light: past=+lit
      lose: past=lost
      make: past=made
      mean: past=meant
      meet: past=met
      pay: past=paid
      plead: past=+pled
      rend: past=rent
      say: past=said
      seek: past=sought
      sell: past=sold
      send: past=sent
      shine: past=+shone
      shoe: past=+shod
      shoot: past=shot
      sit: past=sat
      sleep: past=slept
      slide: past=slid
      sling: past=slung
      slink: past=+slunk
      smell: past=+smelt
      sneak: past=+snuck
      speed: past=+sped
      spell: past=+spelt
      spend: past=spent
      spill: past=+spilt
      spin: past=spun
      spit: past=spat/spit
      spoil: past=+spoilt
      spotlight: past=+spotlit
      stand: past=stood
      stick: past=stuck
      sting: past=stung
      string: past=strung
      sweep: past=swept
      swing: past=swung
      teach: past=taught
      tell: past=told
      think: past=thought
      troubleshoot: past=troubleshot
      waylay: past=waylaid
      weep: past=wept
      win: past=won
      wind: past=+wound
      wring: past=wrung
    two_past_forms: |
      arise: past=arose participle=arisen
      awake: past=+awoke participle=awoken/awaked
      bear: past=bore participle=borne/born
      beat: past=beat participle=beaten/beat
      beget: past=begot participle=begotten doubles
      begin: past=began participle=begun doubles
      bid: past=bid/bade participle=bid/bidden
      bite: past=bit participle=bitten
      blow: past=blew participle=blown
      break: past=broke participle=broken
      browbeat: past=browbeat participle=browbeaten
      choose: past=chose participle=chosen
      cleave: past=+cleft/clove participle=cleaved/cleft/cloven
      come: past=came participle=come
      copywrite: past=copywrote participle=copywritten
      dive: past=+dove participle=dived
      draw: past=drew participle=drawn
      drink: past=drank participle=drunk
      drive: past=drove participle=driven
      eat: past=ate participle=eaten
      fall: past=fell participle=fallen
      fly: past=flew participle=flown
      forbid: past=forbade/forbad participle=forbidden doubles
      forget: past=forgot participle=forgotten doubles
      forsake: past=forsook participle=forsaken
      freeze: past=froze participle=frozen
      get: past=got participle=got/gotten
      ghostwrite: past=ghostwrote participle=ghostwritten
      give: past=gave participle=given
      gnaw: participle=+gnawn
      go: past=went participle=gone third=goes
      grow: past=grew participle=grown
      hew: participle=+hewn
      hide: past=hid participle=hidden
      know: past=knew participle=known
      lie: past=+lay participle=lied/lain
      mow: participle=+mown
      partake: past=partook participle=partaken
      prove: participle=+proven
      ride: past=rode participle=ridden
      ring: past=+rang participle=rung/ringed
      rise: past=rose participle=risen
      run: past=ran participle=run
      saw: participle=+sawn
      see: past=saw participle=seen
      sew: participle=+sewn
      shake: past=shook participle=shaken
      shave: participle=+shaven
      shear: participle=+shorn
      show: participle=+shown
      shrink: past=shrank/shrunk participle=shrunk/shrunken
      sightsee: past=sightsaw participle=sightseen
      sing: past=sang participle=sung
      sink: past=sank/sunk participle=sunk/sunken
      slay: past=+slew participle=slain/slayed
      smite: past=smote participle=smitten
      sow: participle=+sown
      speak: past=spoke participle=spoken
      spring: past=sprang/sprung participle=sprung
      steal: past=stole participle=stolen
      stink: past=stank/stunk participle=stunk
      strew: participle=+strewn
      stride: past=strode participle=stridden
      strike: past=struck participle=struck/stricken
      strive: past=+strove participle=striven/strived
      swear: past=swore participle=sworn
      swell: participle=+swollen
      swim: past=swam participle=swum
      take: past=took participle=taken
      tear: past=+tore participle=torn/teared
      thrive: past=+throve participle=thrived/thriven
      throw: past=threw participle=thrown
      tread: past=+trod participle=trodden/trod/treaded
      wake: past=+woke participle=woken/waked
      wear: past=wore participle=worn
      weave: past=+wove participle=woven/weaved
      write: past=wrote participle=written
    # Any prefixed verb inflects as its base does. These are common enough for <any> to know them.
    prefixed: |
      become: parts=be+come
      befall: parts=be+fall
      behold: parts=be+hold
      beset: parts=be+set
      forbear: parts=for+bear
      forgive: parts=for+give
      forgo: parts=for+go
      foresee: parts=fore+see
      foretell: parts=fore+tell
      inlay: parts=in+lay
      inset: parts=in+set
      mishear: parts=mis+hear
      mislay: parts=mis+lay
      mislead: parts=mis+lead
      misread: parts=mis+read
      misspell: parts=mis+spell
      mistake: parts=mis+take
      misunderstand: parts=mis+understand
      offset: parts=off+set
      outdo: parts=out+do prefixed
      outgrow: parts=out+grow
      outrun: parts=out+run
      outsell: parts=out+sell
      overcome: parts=over+come
      overdo: parts=over+do prefixed
      overdraw: parts=over+draw
      overeat: parts=over+eat
      overhear: parts=over+hear
      overpay: parts=over+pay
      override: parts=over+ride
      overrun: parts=over+run
      oversee: parts=over+see
      overshoot: parts=over+shoot
      oversleep: parts=over+sleep
      overspend: parts=over+spend
      overtake: parts=over+take
      overthrow: parts=over+throw
      overwrite: parts=over+write
      prepay: parts=pre+pay
      preset: parts=pre+set
      rebind: parts=re+bind
      rebuild: parts=re+build
      recast: parts=re+cast
      redo: parts=re+do prefixed
      redraw: parts=re+draw
      remake: parts=re+make
      repay: parts=re+pay
      reread: parts=re+read
      rerun: parts=re+run
      resell: parts=re+sell
      resend: parts=re+send
      reset: parts=re+set
      retake: parts=re+take
      retell: parts=re+tell
      rethink: parts=re+think
      rewind: parts=re+wind past=wound
      rewrite: parts=re+write
      sublet: parts=sub+let
      unbind: parts=un+bind
      undergo: parts=under+go
      underlie: parts=under+lie past=lay participle=lain
      underpay: parts=under+pay
      understand: parts=under+stand
      undertake: parts=under+take
      underwrite: parts=under+write
      undo: parts=un+do prefixed
      unfreeze: parts=un+freeze
      unhide: parts=un+hide
      unset: parts=un+set
      unwind: parts=un+wind past=wound
      uphold: parts=up+hold
      upset: parts=up+set
      withdraw: parts=with+draw
      withhold: parts=with+hold
      withstand: parts=with+stand
    # Regular, although they look like a prefix and an irregular verb, or end in -eed in the past.
    regular: |
      agree, disagree, free, guarantee, belie, belay, reprove
      relay: past=+relaid

irregular:
  verb:
    be: |
      be VerbForm=Inf
      be VerbForm=Fin Mood=Imp
      none VerbForm=Fin Mood=Ind
      none VerbForm=Part
      being VerbForm=Ger
      +being VerbForm=Part Tense=Pres
      +been VerbForm=Part Tense=Past
      +am VerbForm=Fin Tense=Pres Person=1 Number=Sing
      +is VerbForm=Fin Tense=Pres Person=3 Number=Sing
      +are VerbForm=Fin Tense=Pres Person=2 Number=Sing
      +are VerbForm=Fin Tense=Pres Person=1,2,3 Number=Plur
      +was VerbForm=Fin Tense=Past Person=1,3 Number=Sing
      +were VerbForm=Fin Tense=Past Person=2 Number=Sing
      +were VerbForm=Fin Tense=Past Person=1,2,3 Number=Plur
      +be VerbForm=Fin Mood=Sub Tense=Pres
      +were VerbForm=Fin Mood=Sub Tense=Past
      +isn't VerbForm=Fin Tense=Pres Person=3 Number=Sing Polarity=Neg
      +aren't VerbForm=Fin Tense=Pres Person=2 Number=Sing Polarity=Neg
      +aren't VerbForm=Fin Tense=Pres Person=1,2,3 Number=Plur Polarity=Neg
      +wasn't VerbForm=Fin Tense=Past Person=1,3 Number=Sing Polarity=Neg
      +weren't VerbForm=Fin Tense=Past Person=2 Number=Sing Polarity=Neg
      +weren't VerbForm=Fin Tense=Past Person=1,2,3 Number=Plur Polarity=Neg
      +ain't VerbForm=Fin Tense=Pres Polarity=Neg Style=Coll
    get: +gotta VerbForm=Fin Tense=Pres Style=Coll
    go: +gonna VerbForm=Part Tense=Pres Style=Coll
    let: +let's VerbForm=Fin Mood=Imp Person=1 Number=Plur
    want: +wanna VerbForm=Fin Tense=Pres Style=Coll
