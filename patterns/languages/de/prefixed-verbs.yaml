# Verbs whose prefix the rules would misjudge. By default über-, unter-, hinter- and wider- are inseparable, and durch-,
# um- and wieder- are particles. A verb that is both (umfahren, übersetzen) stands in both groups.
lexicon:
  verb:
    # What looks like a prefix or a particle is part of the stem, or of the noun that the verb is made from.
    unprefixed: |
      beben, bechern, beichten, beizen, bellen, bessern, beten, betteln, betten, beugen, beuteln: takes_ge
      beuten, beulen, entern, erben, erden, ernten, geifern, geigen, geißeln, geistern, geizen, gellen: takes_ge
      gerben, geiern: takes_ge
      schmieren, stieren, zieren, gieren: takes_ge
      antworten, angeln, ankern, argwöhnen, herbergen, herrschen, hindern, hinken, mitteln, nachten
      zucken, zuckern, zupfen, ranken, rangeln, rauschen, raufen, reinigen, einigen, fertigen, festigen
      sichern, teilen, langweilen, frühstücken, handhaben, kennzeichnen, rechtfertigen, schlussfolgern
      wetteifern, ratschlagen, radebrechen, mutmaßen, drängeln, wahrsagen
      knien: stem=knie
    # Regular. They are listed so that the lemma guessed under <any> is not a verb in -ern.
    in_eren: |
      beschweren, erschweren, überqueren
    # Weak, though they end as a strong verb does.
    weak: |
      begleiten, bereiten, verbreiten, unterbreiten, verleiden, beinhalten, beantragen, bemitleiden: no_ge
      bedingen, bescheinigen, bewillkommnen, bescheren, umringen, bevorzugen: no_ge
    # The stress is not on the first syllable.
    without_ge: |
      committen, deployen: no_ge
      committen, deployen: takes_ge
      offenbaren, prophezeien, posaunen, trompeten, rumoren, kasteien, krakeelen, schmarotzen, stibitzen: no_ge
      frohlocken, interviewen, recyceln, abonnieren, absolvieren, absorbieren, abstrahieren, analysieren: no_ge
      animieren, annektieren, annoncieren, annotieren, annullieren, anonymisieren, antizipieren, datieren: no_ge
      rangieren, durchbohren, durchforsten, durchkreuzen, durchleben, durchleuchten, durchlöchern: no_ge
      durchqueren, durchsuchen, durchströmen, durchtränken, durchwühlen, umarmen, umfassen, umgarnen: no_ge
      umhüllen, umklammern, umkreisen, umrahmen, umranden, umrunden, umsorgen, umspannen, umzäunen: no_ge
      umzingeln, vollenden, vollführen, vollstrecken, wiederholen: no_ge
      anglisieren, randalieren, durchkämmen, durchstöbern, durchstreifen, durchwandern, durchzucken: no_ge
      ummanteln, umranken, umsäumen, umschiffen, umsegeln, umspülen, umwickeln: no_ge
    inseparable: |
      durchbrechen: parts=durch+brechen inseparable
      durchdenken: parts=durch+denken inseparable
      durchdringen: parts=durch+dringen inseparable
      durchfahren: parts=durch+fahren inseparable
      durchlaufen: parts=durch+laufen inseparable
      durchschauen: parts=durch+schauen inseparable
      durchschneiden: parts=durch+schneiden inseparable
      durchziehen: parts=durch+ziehen inseparable
      obliegen: parts=ob+liegen inseparable
      umfahren: parts=um+fahren inseparable
      umfangen: parts=um+fangen inseparable
      umgeben: parts=um+geben inseparable
      umgehen: parts=um+gehen inseparable
      umreißen: parts=um+reißen inseparable
      umschließen: parts=um+schließen inseparable
      umschreiben: parts=um+schreiben inseparable
      umstellen: parts=um+stellen inseparable
      umwerben: parts=um+werben inseparable
      übersetzen: parts=über+setzen inseparable
      überziehen: parts=über+ziehen inseparable
      übertreten: parts=über+treten inseparable
      überlaufen: parts=über+laufen inseparable
      überspringen: parts=über+springen inseparable
      übergehen: parts=über+gehen inseparable
      überstehen: parts=über+stehen inseparable
      unterstellen: parts=unter+stellen inseparable
      unterhalten: parts=unter+halten inseparable
      unterziehen: parts=unter+ziehen inseparable
      untergraben: parts=unter+graben inseparable
    separable: |
      durchbrechen: parts=durch+brechen separable
      durchdringen: parts=durch+dringen separable
      durchfahren: parts=durch+fahren separable
      durchlaufen: parts=durch+laufen separable
      durchschauen: parts=durch+schauen separable
      durchschneiden: parts=durch+schneiden separable
      durchziehen: parts=durch+ziehen separable
      umfahren: parts=um+fahren separable
      umgehen: parts=um+gehen separable
      umreißen: parts=um+reißen separable
      umschreiben: parts=um+schreiben separable
      umstellen: parts=um+stellen separable
      übersetzen: parts=über+setzen separable
      überziehen: parts=über+ziehen separable
      übertreten: parts=über+treten separable
      überlaufen: parts=über+laufen separable
      überspringen: parts=über+springen separable
      übergehen: parts=über+gehen separable
      überstehen: parts=über+stehen separable
      überkochen: parts=über+kochen separable
      überschwappen: parts=über+schwappen separable
      übersiedeln: parts=über+siedeln separable
      überleiten: parts=über+leiten separable
      überquellen: parts=über+quellen separable
      unterstellen: parts=unter+stellen separable
      unterhalten: parts=unter+halten separable
      unterziehen: parts=unter+ziehen separable
      untergraben: parts=unter+graben separable
      unterbringen: parts=unter+bringen separable
      untergehen: parts=unter+gehen separable
      unterkriegen: parts=unter+kriegen separable
      unterkommen: parts=unter+kommen separable
      unterordnen: parts=unter+ordnen separable
      untertauchen: parts=unter+tauchen separable
      untermischen: parts=unter+mischen separable
      unterheben: parts=unter+heben separable
      widerspiegeln: parts=wider+spiegeln separable
      widerhallen: parts=wider+hallen separable
      volltanken: parts=voll+tanken separable
      volllaufen: parts=voll+laufen separable
      vollmachen: parts=voll+machen separable
      vollstopfen: parts=voll+stopfen separable
      danksagen: parts=dank+sagen separable
      neustarten: parts=neu+starten separable
      notlanden: parts=not+landen separable
    # Two particles are one word in front of the verb, and two words after it (stellt … wieder her).
    two_particles: |
      wiederherstellen: parts=wiederher+stellen separable
      wiederherstellen: parts=wieder~her+stellen separable
      wiederaufbauen: parts=wiederauf+bauen separable
      wiederaufbauen: parts=wieder~auf+bauen separable
      wiederaufnehmen: parts=wiederauf+nehmen separable
      wiederaufnehmen: parts=wieder~auf+nehmen separable
      wiedereinführen: parts=wiederein+führen separable
      wiedereinführen: parts=wieder~ein+führen separable
      wiedergutmachen: parts=wiedergut+machen separable
      wiedergutmachen: parts=wieder~gut+machen separable
      miteinbeziehen: parts=mitein+beziehen separable
      miteinbeziehen: parts=mit~ein+beziehen separable
