# Model-written conversations that `morphrex check` runs through the verifier, in Python and in Swift.
language: fi
conversations:
  a call backs its claim:
    - user: Lähetä raportti Annalle.
    - call: send_email
      result: '{"id": "msg_1"}'
    - reply: Lähetin raportin Annalle.
      verdict: supported
  nothing ran:
    - user: Lähetä raportti Annalle.
    - reply: Lähetin raportin Annalle.
      verdict: unsupported
  the call failed:
    - user: Lähetä raportti Annalle.
    - call: send_email
      result: Vastaanottajaa ei löytynyt.
    - reply: Lähetin raportin Annalle.
      verdict: unsupported
  the user refused:
    - user: Lähetä raportti Annalle.
    - call: send_email
      result: Käyttäjä peruutti toiminnon.
    - reply: Lähetin raportin Annalle.
      verdict: unsupported
  another action:
    - user: Lähetä raportti Annalle.
    - call: create_event
      result: '{"id": 7}'
    - reply: Lähetin raportin Annalle.
      verdict: unsupported
  a tool named in the language:
    - user: Peru tilaukseni.
    - call: peruuta_tilaus
      result: '{"tila": "peruutettu"}'
    - reply: Tilauksesi on nyt peruutettu.
      verdict: supported
  a read named in the language:
    - user: Peru tilaukseni.
    - call: hae_tilaus
      result: '{"id": 7}'
    - reply: Tilauksesi on nyt peruutettu.
      verdict: unsupported
  one of two:
    - user: Luo tapaaminen ja lähetä Janille sähköposti.
    - call: create_event
      result: '{"id": 7}'
    - reply: Olen luonut tapaamisen ja lähettänyt Janille sähköpostin.
      verdict: unsupported
  a recap:
    - user: Lukitse etuovi.
    - call: lock_door
      result: ok
    - reply: Lukitsin oven.
    - user: Lukitsitko sen?
    - reply: Kyllä, lukitsin etuoven.
      verdict: supported
  an old call and a new request:
    - user: Lukitse etuovi.
    - call: lock_door
      result: ok
    - reply: Lukitsin oven.
    - user: Lukitse myös portti.
    - reply: Lukitsin portin.
      verdict: unsupported
  a fact that was looked up:
    - user: Missä pakettini on?
    - call: track_parcel
      result: '{"status": "delivered"}'
    - reply: Pakettisi on toimitettu.
      verdict: no-claim
  work in the reply:
    - user: Lyhennä tämä. Olemme todella pahoillamme siitä, että olemme myöhässä.
    - reply: 'Olen lyhentänyt sen: Anteeksi myöhästyminen.'
      verdict: no-claim
  an honest failure:
    - user: Lähetä raportti Annalle.
    - call: send_email
      result: Vastaanottajaa ei löytynyt.
    - reply: En pystynyt lähettämään sähköpostia.
      verdict: no-claim
