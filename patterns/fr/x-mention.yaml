language: fr
about: The text mentions X, the network that was Twitter.

terms:
  x:
    name: [X]
    case: exact
  twitter:
    name: [Twitter]
  tweet:
    verb: [tweeter, retweeter]
    noun: [tweet, retweet]
  x-thing:
    noun: [compte, profil, publication, post, fil, abonné, réseau, plateforme]

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      (sur|via|ouvre|ouvrir|réseau social|<x-thing>) <x>

unless:
  not-the-network:
    lines: [letter]
    followed_by: ["-", "=", <number>, "(et|à|ou) Y", jours, heures, minutes, ans]
    because: X-Men, sur X et Y and sur X jours are not the network.
