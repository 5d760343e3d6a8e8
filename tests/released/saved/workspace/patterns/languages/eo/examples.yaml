examples:
  verb:
    good: |
      sendi: sendis sendos
    bad: |
      sendi: sendiis
