language: es
about: The text mentions X, the network that was Twitter.

terms:
  x:
    name: [X]
    case: exact
  twitter:
    name: [Twitter]
  tweet:
    verb: [tuitear, retuitear, twittear]
    noun: [tuit, retuit, tweet]
  x-thing:
    noun: [cuenta, perfil, publicación, post, hilo, usuario, seguidor, tendencia]

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      (en|desde|vía|abre|abrir|red social|<x-thing> de) <x>

unless:
  not-the-network:
    lines: [letter]
    followed_by: ["-", "=", <number>, "(e|y|a|o) Y", <time-unit>, años, tiempo]
    because: X-Men, desde X a Y and en X días are not the network.
