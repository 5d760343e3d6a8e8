language: fi
about: The user asks for research, or for an answer with sources.
spelling: [ascii]
use: [context]

terms:
  # The forms of a request: tutki, tutkisitko, voitko tutkia.
  research:
    verb: [tutkia, siteerata, lähteistää, googlata, googlettaa]
    with: [Mood=Imp Person=2, Mood=Cnd Person=2, Tense=Pres Person=2 Clitic=Ko, InfForm=1]
    without: Clitic=Kin,Kaan,Han Person[psor]=1,2,3
    except: [<homographs>]
  inquiry:
    noun: [lähdeviite, lähdeluettelo, lähdemerkintä, kirjallisuuskatsaus, taustatutkimus, taustaselvitys, faktantarkistus,
           tutkimustieto, tutkimusnäyttö]
    with: Case=Nom,Gen,Par,Ade
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  sources:
    noun: [lähde, viite, tutkimus]
    with: Case=Nom,Gen,Par
    without: Clitic=Ko,Kaan,Han,Pa Person[psor]=1,3 Number[psor]=Plur
  give:
    verb: [antaa, mainita, kertoa, näyttää, listata, merkitä, etsiä, hakea, löytää, linkittää, tehdä]
    with: [Mood=Imp Person=2, Mood=Cnd Person=2, Tense=Pres Person=2 Clitic=Ko, InfForm=1]
    without: Clitic=Kin,Kaan,Han,Pa Person[psor]=1,2,3
  take:
    verb: [ottaa]
    with: [Mood=Imp Person=2, Mood=Cnd Person=2, Tense=Pres Person=2 Clitic=Ko, InfForm=1]
    without: Clitic=Kin,Kaan,Han,Pa Person[psor]=1,2,3
  want:
    verb: [tarvita, haluta]
    with: [Mood=Ind Tense=Pres Person=1, Mood=Cnd Person=1]
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  reference:
    noun: [lähde, viite]
    with: Case=Gen,Com Number=Plur
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2
  search:
    verb: [etsiä, hakea, katsoa, tarkistaa, selvittää]
    with: [Mood=Imp Person=2, Mood=Cnd Person=2, Tense=Pres Person=2 Clitic=Ko, InfForm=1]
    without: Clitic=Kin,Kaan,Han,Pa Person[psor]=1,2,3

match:
  - <research>
  - <inquiry>
  - <take> selvää
  - name: sourced
    phrases: |
      (<give>|<want>|onko) ...3 <sources>
      (<reference Case=Com>|<reference Case=Gen> (kanssa|kera)|viittaa lähteisiin)
  - name: online
    phrases: |
      <search> ...3 (netistä|internetistä|verkosta)

unless:
  declined:
    earlier_in_clause: [<denying>, ilman]
    because: Älä tutki and ilman lähdeviitteitä ask for the opposite.
  declined-after:
    followed_by: ei (tarvita|tarvitse)
    because: So does Lähdeviitteitä ei tarvita.
  someone-else:
    preceded_by: [poliisi, hän, joka]
    because: In Poliisi tutki asiaa the same form is a past tense.
