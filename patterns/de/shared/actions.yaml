terms:
  # The bare past participle of any verb that can name an action. With an ending it is an attribute (gelöschte Dateien).
  done:
    verb: <any>
    with: VerbForm=Part Tense=Past Variant=Short
    except_forms: [
      # Failures
      abgelaufen, abgelehnt, abgestürzt, aufgetreten, ausgefallen, beschädigt, fehlgeschlagen, gescheitert,
      misslungen, schiefgegangen, schiefgelaufen, unterbrochen, vergessen, verloren, versucht, verweigert,
      überschritten,
      # Finding, thinking and saying
      angenommen, ausgezeichnet, empfohlen, erhalten, erkannt, erwartet, festgestellt, gedacht, gefragt, gefunden,
      gehört, gemeint, gesagt, geschehen, gesehen, gewünscht, verstanden,
      # Descriptions and history
      angegeben, angesehen, aufgeführt, begrenzt, bekannt, beliebt, benötigt, berühmt, beschränkt, bestimmt,
      betrachtet, bewölkt, bezeichnet, entdeckt, enthalten, entwickelt, erlaubt, erlebt, geboren, geeignet, geführt,
      gegründet, gehabt, genannt, geprägt, gestorben, gewesen, geworden, unterstützt, veraltet, verboten, verwendet,
      zugenommen,
      # Adjectives
      begeistert, beschäftigt, erfreut, gespannt, interessiert, kompliziert, verwirrt, überzeugt,
      # Present tenses that have the shape of a participle
      basiert, bedeutet, beeinflusst, befindet, beginnt, beiträgt, besagt, beschreibt, besteht, betrifft, beträgt,
      bezieht, enthält, entspricht, entsteht, erfordert, erfährt, ergibt, erhält, ermöglicht, erscheint, existiert,
      funktioniert, passiert, reagiert, verbindet,
    ]
