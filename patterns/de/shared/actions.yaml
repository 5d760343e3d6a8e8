terms:
  # The bare past participle of any verb that can name an action. With an ending it is an attribute (gelöschte Dateien).
  done:
    verb: <any>
    with: VerbForm=Part Tense=Past Variant=Short
    except_forms: [
      # Failures
      abgelaufen, abgelehnt, abgestürzt, aufgetreten, ausgefallen, beschädigt, fehlgeschlagen, gescheitert,
      misslungen, schiefgegangen, schiefgelaufen, unterbrochen, vergessen, verloren, versucht, verweigert,
      überschritten, aufgebraucht, ausgelastet, blockiert, erreicht, gedauert, verklemmt, überhitzt, überlastet,
      # Finding, thinking and saying
      ausgezeichnet, empfohlen, erfahren, erhalten, erkannt, erwartet, festgestellt, gedacht, gefragt, gefunden,
      gehört, gemeint, gesagt, geschehen, gesehen, gewünscht, verstanden, erklärt, geirrt, gelesen, geraten,
      nachgesehen, überlegt, ungelesen,
      # Descriptions and history
      angegeben, angesehen, aufgeführt, begrenzt, bekannt, beliebt, benötigt, berühmt, beschränkt, bestimmt,
      betrachtet, bewölkt, bezeichnet, entdeckt, enthalten, entwickelt, erlaubt, erlebt, geboren, geeignet, geführt,
      gegründet, gehabt, genannt, geprägt, gestorben, gewesen, geworden, unterstützt, veraltet, verboten, verwendet,
      zugenommen, bevorzugt, geschützt, verbreitet,
      # Adjectives
      begeistert, beschäftigt, erfreut, gespannt, interessiert, kompliziert, verwirrt, überzeugt,
      angewiesen, bedroht, betroffen, bewusst, gefährdet,
      # Nouns
      begriffen, gefahren, geist,
      # Present tenses that have the shape of a participle
      basiert, bedeutet, beeinflusst, befindet, beginnt, beiträgt, besagt, beschreibt, besteht, betrifft, beträgt,
      bezieht, enthält, entspricht, entsteht, erfordert, erfährt, ergibt, erkennt, erhält, ermöglicht, erscheint, existiert,
      funktioniert, passiert, reagiert, verbindet, beinhaltet, genießt, geschieht, unterscheidet, verfügt,
      verschwindet, verspricht,
    ]
