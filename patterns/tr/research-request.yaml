language: tr
about: The user asks for research, or for sources.
spelling: [ascii]

terms:
  # The noun araştırma is a form of the verb.
  research:
    verb: [araştırmak]
    without: Polarity=Neg Voice=Cau Aspect=Rapid
  give:
    verb: [göstermek, belirtmek, vermek, eklemek, bulmak, sunmak, paylaşmak, listelemek]
    # göster, gösterir misin, göstermelisin, göstererek, göstermeni istiyorum.
    with:
      - Voice=Act VerbForm=Fin,Conv,Inf
      - Voice=Act VerbForm=Vnoun Number=Sing Person[psor]=2 Case=Acc
    without: Polarity=Neg Tense=Past,Fut Aspect=Rapid,Prog Mood=Opt
  source:
    noun: [kaynak, kaynakça, referans, atıf]
    with: Case=Nom,Acc
    without: Person=1,2,3 Person[psor]=1
  with-sources:
    noun: [<source>]
    with: Case=Ins
    without: Person=1,2,3 Person[psor]=1,2
    except: [atıf]
  cite:
    verb: [atıf yapmak, atıfta bulunmak, literatür taramak]
    with: Voice=Act
    without: Polarity=Neg Tense=Past,Fut Aspect=Rapid,Prog

match:
  - <research>
  - name: sources
    phrases: |
      <source> [(da|de)] <give>
      (<with-sources>|kaynakçalı)
      <cite>

unless:
  other-source:
    lines: [sources]
    preceded_by: [açık, insan, enerji, güç, su, gelir, doğal, sistem]
    because: A kaynak is also a resource and a supply.
