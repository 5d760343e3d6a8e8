language: en
about: Something was done.
use: [actions]
match:
  - I <acted>
  - name: short
    phrases: ok
unless:
  asked:
    followed_by: "?"
    lines: [short]
