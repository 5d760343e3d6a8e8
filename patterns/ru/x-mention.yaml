language: ru
about: The text mentions X, the network that was Twitter.

terms:
  # The Latin letter, and the Cyrillic one that looks the same.
  x: {name: [X, Х], case: exact}
  twitter: {name: [Twitter, Твиттер, Твитер]}
  tweet: {noun: [твит, ретвит], verb: [твитнуть, твитить, ретвитнуть, ретвитить]}
  network: {noun: [соцсеть, сеть, платформа, аккаунт, профиль, лента, пользователь]}
  numbered: {noun: [век, столетие, класс, глава, том]}

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: (в|из|через|<network>) <x>

unless:
  numeral-or-variable:
    lines: [letter]
    followed_by: [<numbered>, в., раз, "- <word>", "(и|в|или) Y", "="]
    because: В X веке is the tenth century, and из X в Y names variables.
