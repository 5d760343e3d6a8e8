changes:
  add_er: |
    $ -> none if ungraded
    $ -> er
  add_est: |
    $ -> none if ungraded
    $ -> est

classes:
  adjective:
    example: bright
    infer:
      # One syllable, or two with a light ending, take -er and -est; the rest take more and most.
      grading: |
        ^({Consonant}*|s?qu)[aeiouy]+{Consonant}*e?$ -> +graded
        ^(un)?{Consonant}*{Vowel}+{Consonant}+(y|le|ow|er|ly)$ -> +graded
        $ -> +ungraded
      doubling: ^{Consonant}*{Vowel}{Doubling}$ -> +doubles
    stems:
      base: lemma both_spellings
      comparative: base double before_e add_er
      superlative: base double before_e add_est
    words: |
      base Degree=Pos
      comparative Degree=Cmp
      superlative Degree=Sup

lexicon:
  adjective: |
    good, well: comparative=better superlative=best
    bad: comparative=worse superlative=worst
    far: comparative=farther/further superlative=farthest/furthest
    little: comparative=+less superlative=+least
    many, much: comparative=more superlative=most
    old: comparative=+elder superlative=+eldest
    common, polite, quiet, remote, secure, stupid: graded
