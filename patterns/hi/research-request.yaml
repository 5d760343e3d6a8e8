language: hi
about: The user asks for research, or for an answer with sources.

terms:
  # A request is a command, or a stem before सकना.
  do:
    verb: [करना]
    with: [Mood=Imp, VerbForm=Conv]
  search:
    verb: [खोजना, ढूँढना, देखना, जाँचना]
    with: [Mood=Imp, VerbForm=Conv]
  give:
    verb: [देना, बताना, जोड़ना, लिखना, दिखाना, खोजना, ढूँढना]
    with: Mood=Imp
    homographs: keep
  can:
    verb: [सकना]
    with: Aspect=Imp
  source:
    noun: [स्रोत, संदर्भ, सोर्स, उद्धरण, हवाला]

match:
  - name: research
    phrases: |
      (शोध|रिसर्च|अनुसंधान|पड़ताल|छानबीन|गूगल|फ़ैक्ट चेक) (<do>|कर <can>)
      (इंटरनेट|वेब|ऑनलाइन|गूगल) ...6 (<search>|(सर्च|खोज) (<do>|[कर] <can>)|पता लगाओ|पता लगाएँ)
  - name: sourced
    phrases: |
      <source> [(भी|का हवाला)] (<give>|(शामिल|प्रदान) <do>|(दे|बता) <can>|चाहिए|सहित|के साथ|क्या)

unless:
  other-source:
    lines: [sourced]
    preceded_by: ["(ऊर्जा|आय|प्रोटीन|पानी|जल) [(के|का)]"]
    because: Sources of energy are no citations.
  declined:
    in_gap: [मत, न, नहीं]
    because: इंटरनेट पर मत खोजो asks for the opposite.

true_positives: |
  नई बैटरियों पर [[रिसर्च करो]]।
false_positives: |
  दस मिनट का टाइमर लगाओ।
