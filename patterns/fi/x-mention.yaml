language: fi
about: The text mentions X, the network that was Twitter.

terms:
  x:
    name: [X]
    with: Case=Nom Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
    case: exact
  x-inflected:
    name: [X]
    with: Case=Gen,Par,Ine,Ela,Ill,Ade,Abl,All Number=Sing
    case: exact
  twitter:
    name: [Twitter]
    with: Number=Sing
  tweet:
    noun: [twiitti, tviitti]
    without: Clitic=Ko,Kaan,Han,Pa
  to-tweet:
    verb: [twiitata, tviitata, uudelleentwiitata]
    with: [VerbForm=Fin, InfForm=1, PartForm=Past Case=Nom]
    without: Mood=Pot Clitic=Kin,Kaan,Han,Pa
  x-thing:
    noun: [tili, julkaisu, viesti, postaus, päivitys, profiili, käyttäjä, ketju, palvelu, alusta, sovellus]
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  value:
    noun: [arvo]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  press:
    verb: [painaa, klikata, napsauttaa, napauttaa]
    with: [Mood=Imp Person=2, InfForm=3 Case=Ade]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3

match:
  - <twitter>
  - (<tweet>|<to-tweet>)
  - x.com
  # A bare X is a variable, a cross or a numeral more often than a name, so it needs an ending or a neighbour.
  - name: letter
    phrases: |
      <x-inflected>
      <x> - <x-thing>
      (viestipalvelu|somepalvelu|avaa) <x>

unless:
  a-variable:
    lines: [letter]
    followed_by: [<value>, suhteen, "[ja] Y :", "- akseli"]
    because: X:n arvo and X:stä Y:hyn are algebra.
  close-button:
    lines: [letter]
    preceded_by: <press> [<word>]
    because: Paina X:ää means the button that closes a window.
