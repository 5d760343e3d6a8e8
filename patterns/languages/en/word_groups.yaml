# Closed classes of words, and classes of verbs by meaning, for any pattern to use.
terms:
  determiner:
    phrases: [the, a, an, this, these, those, all, both, some, any, each, every, my, your, our, their, its]
  conditional-conjunction:
    phrases: [if, unless, whether, in case, assuming, suppose, supposing, (provided|event) that]
  time-conjunction:
    phrases: [once, when, whenever, until, after, before, (soon|long) as]
  question-word:
    phrases: [how, why, what, where]
  negative-quantifier:
    phrases: ["no", none, nothing, nobody, neither, hardly, zero]
  personal-pronoun:
    pronoun: [I, you, he, she, it, we, they]
  copula:
    verb: [be]
    with: VerbForm=Fin Mood=Ind Polarity=Pos
    lemma: none
  speaker:
    pronoun: [I, we]
    with: Clitic=None,Have
    lemma: none
  # The present of be and have, whole or joined to a pronoun that is not the speaker: is, it's, you've.
  is:
    phrases: [<copula Tense=Pres>, <other-subject Clitic=Be>]
  has:
    phrases: [has, have, <other-subject Clitic=Have>]
  other-subject:
    pronoun: [it, that, everything, you, they]
    lemma: none
  auxiliary:
    verb: [be, have, can, could, may, might, must, should, will, would]
    with: [VerbForm=Fin Mood=Ind, VerbForm=Part]
    without: Typo=Yes Style=Coll
    except_forms: [cans, canned, canning, wills, willed, willing]
  # The short adverbs that stand between an auxiliary and its verb.
  mid-adverb:
    phrases: [successfully, just, now, also, already, all, both, then, even, quickly, finally]
  doubt-adverb:
    phrases: [maybe, perhaps, probably, possibly, likely, apparently, hopefully]
  month:
    name: [January, February, March, April, May, June, July, August, September, October, November, December]
    with: Number=Sing Case=Nom
  weekday:
    name: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    with: Number=Sing Case=Nom
  time-unit:
    noun: [second, minute, hour, day, week, month, year]
    with: Case=Nom
  future-time:
    phrases: [tomorrow, tonight, shortly, noon, midnight, <weekday>, <time-unit>]
  regular-plural:
    noun: ["*&"]
    with: Number=Plur Case=Nom

  verb-of-perception:
    verb: [see, hear, feel, notice, observe, spot, detect, find, discover, locate, identify, encounter, look, check,
           search, read, review, examine, inspect, study, analyze, investigate, explore, compare, retrieve, gather,
           trace]
  verb-of-thought:
    verb: [think, believe, assume, guess, doubt, suspect, imagine, suppose, wish, hope, wonder, expect]
  verb-of-knowing:
    verb: [know, understand, learn, realize, remember, forget, consider, decide, choose, conclude, determine, mean,
           intend, want, need, like, enjoy, misunderstand, misread, overlook, confuse, calculate, estimate]
  verb-of-speech:
    verb: [say, claim, state, mention, describe, explain, suggest, recommend, propose, ask, note, list, outline,
           summarize, rephrase, present, provide, apologize, promise, discuss, debate, criticize, hail]
  verb-of-state:
    verb: [be, have, get, go, come, become, seem, appear, remain, stay, live, arrive, receive, reach, use, base, require,
           win, settle, practice, disappear, expire]
  verb-of-failing:
    verb: [try, attempt, fail, miss, lose, break, hit, exceed, deny, decline, reject, delay, damage, interrupt,
           compromise, tamper]
