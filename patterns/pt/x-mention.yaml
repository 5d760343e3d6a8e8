language: pt
about: The text mentions X, the network that was Twitter.

terms:
  x:
    name: [X]
    case: exact
  twitter:
    name: [Twitter]
  tweet:
    verb: [tuitar, retuitar, twittar, retweetar]
    noun: [tuíte, tweet, retweet]
    without: Clitic=Yes
  x-thing:
    noun: [conta, perfil, publicação, post, postagem, usuário, utilizador, seguidor]

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      (no|pelo|via|(abra|abre|abrir) o|rede social|<x-thing> do) <x>

unless:
  not-the-network:
    lines: [letter]
    followed_by: ["-", "=", <number>, "(e|ou) [no] Y", da janela, para fechar]
    because: X-Men and Clique no X para fechar are not the network.
