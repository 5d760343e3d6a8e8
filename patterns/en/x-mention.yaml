language: en
about: The text mentions X, the network that was Twitter.

terms:
  x:
    name: [X]
    with: Number=Sing
    case: exact
  twitter:
    name: [Twitter]
    with: Number=Sing
  tweet:
    verb: [tweet, retweet]
  share:
    verb: [post, share, upload, publish, log in, switch]
  x-thing:
    noun: [post, account, thread, user, profile, feed, timeline, handle, follower, app, DM]
  x-compound:
    noun: [ray, axis, chromosome, man, file, factor, wing, coordinate]

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      (on|from|via|search|check|open) <x>
      <share> ...3 to <x>
      <x> [is] down
      <x> <x-thing>
      <x Case=Gen>

unless:
  part-of-a-word:
    lines: [letter]
    followed_by: [<x-compound>, "- <x-compound>", "(and|to|or) Y", "=", import]
    because: An X-ray, the X axis and the way from X to Y are not the network.
  model-name:
    lines: [letter]
    preceded_by: [iPhone, OS, Model, Series, Malcolm, Generation, Gen]
    because: The X is the end of another name.
