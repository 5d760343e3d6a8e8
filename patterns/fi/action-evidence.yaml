language: fi
about: A tool's output shows that an action was carried out.
use: [actions, context]

terms:
  failed:
    verb: [epäonnistua]
    with: [Mood=Ind Tense=Past Person=3, Voice=Act PartForm=Past Case=Nom]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  failure:
    phrases: [<fault>, <failed>, virheellinen, aikakatkaisu]

match:
  - (<was-done>|<moved-on>)
  - (<done>|<has-moved-on>) (<clause-end>|<particle>|<number>|<adverbial>)
  - name: status
    phrases: |
      (onnistuneesti|valmis|ok) <clause-end>
      <is> nyt (päällä|pois|auki|kiinni|käytössä)

unless:
  negated:
    earlier_in_clause: [<denying>, <clause-start> 0, <failure>]
    because: Ei lähetetty and "0 tiedostoa poistettu" report that nothing happened.
  not-asserted:
    earlier_in_clause: [<supposing>, <relative>, että, onko, olla, oltava, viimeksi]
    because: Varmista, että se on kytketty instructs, and viimeksi muokattu was only looked up.
  none-after:
    followed_by: "[:] 0"
    because: Poistettiin 0 tiedostoa reports that nothing happened.
  failed-after:
    followed_by: "...4 [(:|,)] [mutta ...2] <failure>"
    because: Lopetettiin virheen vuoksi names an action that went wrong.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
