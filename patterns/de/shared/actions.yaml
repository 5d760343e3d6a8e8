terms:
  # With the present, since enthält has the shape of a participle.
  no-deed:
    verb: [<verb-of-failing>, <verb-of-mind>, <stative-verb>, gründen, entwickeln, führen]
    with: [Tense=Past Variant=Short, Tense=Pres Mood=Ind Person=3 Number=Sing]
  # The bare participle. With an ending it is an attribute: gelöschte Dateien.
  done:
    verb: <any>
    with: Tense=Past Variant=Short
    except: [<no-deed>, <strong-present>, <homographs>]
