terms:
  # Words after which a clause is supposed, awaited or wished for, and not asserted.
  supposing:
    phrases: [if, unless, whether, once, when, whenever, until, after, before, (soon|long) as, in case, assuming,
              suppose, supposing, (provided|event) that, ensure, make sure, hope]
  # Negated auxiliaries, as they are written with an apostrophe.
  aux-not:
    verb: [be, do, have, can, could, will, would, should]
    with: Polarity=Neg
    without: Typo=Yes Style=Coll
