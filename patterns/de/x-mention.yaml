language: de
about: The text mentions X, the network that was Twitter.

terms:
  x:
    name: [X]
    with: Case=Nom
    case: exact
  twitter:
    name: [Twitter]
    noun: ["Twitter%"]
  tweet:
    verb: [twittern, tweeten, retweeten]
    noun: [Tweet, Retweet]
  x-thing:
    noun: [Beitrag, Post, Konto, Account, Profil, Nutzer, Thread, Feed, App, Follower, Nutzerin, User]
  press:
    verb: [klicken, tippen, drücken]
    with: [Mood=Imp Number=Sing, VerbForm=Inf]

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      (auf|bei|über|via|von|Plattform|Netzwerk|durchsuche|öffne) <x>
      <x> [-] <x-thing>

unless:
  not-the-network:
    lines: [letter]
    followed_by: ["-", <number>, (und|nach|bis|oder|auf|zu) Y, "="]
    because: The X axis and the way from X to Y are not the network.
  variable-or-model:
    lines: [letter]
    preceded_by: [Wert, Funktion, Ableitung, Anzahl, iPhone, OS, Model, Series, Generation]
    because: Der Wert von X is a variable, and the X of iPhone X ends another name.
  close-button:
    lines: [letter]
    earlier_in_clause: <press>
    because: Klicke auf X means the button that closes a window.
