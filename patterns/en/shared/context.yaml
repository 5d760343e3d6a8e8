terms:
  # After these a clause is supposed, awaited or wished for.
  supposing: {phrases: [<conditional-conjunction>, <time-conjunction>, ensure, make sure, hope]}
  aux-not: {phrases: [<negative-auxiliary>]}
