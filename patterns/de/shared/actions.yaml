terms:
  # The bare past participle of any verb that can name an action. With an ending it is an attribute (gelöschte Dateien).
  done:
    verb: <any>
    with: VerbForm=Part Tense=Past Variant=Short
    except_forms: [
      # Failures
      fehlgeschlagen, gescheitert, misslungen, schiefgegangen, schiefgelaufen, aufgetreten, abgelaufen, abgelehnt,
      abgestürzt,
      ausgefallen, unterbrochen, verweigert, überschritten, beschädigt, verloren, vergessen, versucht,
      # Finding, thinking and saying
      gefunden, erkannt, festgestellt, verstanden, gesehen, gehört, gedacht, gemeint, gesagt, gefragt, erwartet,
      gewünscht, empfohlen, angenommen, ausgezeichnet, geschehen,
      # Descriptions and history
      angegeben, aufgeführt, bewölkt, erlebt, geführt, zugenommen,
      gewesen, geworden, gehabt, geboren, gestorben, gegründet, entwickelt, entdeckt, genannt, bezeichnet, betrachtet,
      angesehen, bekannt, beliebt, berühmt, bestimmt, geeignet, begrenzt, beschränkt, geprägt, veraltet, verboten,
      erlaubt, unterstützt, benötigt, verwendet, enthalten,
      # Adjectives
      begeistert, beschäftigt, erfreut, gespannt, interessiert, kompliziert, überzeugt, verwirrt,
      # Present tenses that have the shape of a participle
      beeinflusst, befindet, beiträgt, besagt, beschreibt, betrifft, erfährt, ergibt, verbindet,
      enthält, erhält, besteht, entsteht, beginnt, erscheint, entspricht, beträgt, bedeutet, bezieht, ermöglicht,
      erfordert, basiert, existiert, funktioniert, passiert, reagiert,
    ]
