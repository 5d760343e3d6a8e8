terms:
  # Words after which a clause is supposed, awaited or wished for, and not asserted.
  supposing:
    phrases: [if, unless, whether, once, when, whenever, until, after, before, as soon, in case, assuming, suppose,
              ensure, make sure, hope]
