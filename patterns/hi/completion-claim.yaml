language: hi
about: The assistant says that something has been done or is arranged.
use: [context]

terms:
  # What an assistant or a program does on request: plain verbs, and the words that make a conjunct verb with करना or होना.
  act:
    verb: [भेजना, हटाना, मिटाना, जोड़ना, सहेजना, बदलना, रोकना, खोलना, चलाना, लगाना, लौटाना, चुकाना]
    homographs: keep
  deed:
    adjective: [सेट, सेव, अपडेट, डिलीट, बुक, रद्द, कैंसल, शेड्यूल, डाउनलोड, अपलोड, इंस्टॉल, कॉपी, शेयर, पोस्ट, सबमिट, रीसेट, लॉक, अनलॉक,
                ब्लॉक, अनब्लॉक, कनेक्ट, ट्रांसफ़र, रिफ़ंड, ऑर्डर, कमिट, मर्ज, चालू, बंद, सक्षम, अक्षम, सक्रिय, निष्क्रिय, जमा, दर्ज, भुगतान,
                आयात, निर्यात, संग्रहीत, सत्यापित, पुष्टि, पूरा, पूर्ण, ठीक]
  # Perceiving, saying and thinking change nothing, and some verbs only tell what befell someone.
  no-act:
    verb: [कहना, बताना, मानना, जानना, समझना, सोचना, देखना, सुनना, पढ़ना, पाना, मिलना, पूछना, सुझाना, सीखना, भूलना, चलना, रहना, आना,
           पहुँचना, छूटना, टूटना, खोना, मरना, मारना, चुनना, होना, जाना]
  done:
    verb: <any>
    with: Aspect=Perf
    except: [<no-act>]
    homographs: keep
  root:
    verb: <any>
    with: VerbForm=Stem
    # These nouns come before देना too: सुझाव दिया गया है.
    except: [<no-act>, ध्यान, ज़ोर, नाम, महत्व, सुझाव, उदाहरण, विवरण, जवाब, उत्तर, योगदान, जन्म, भाग]
    homographs: keep
  came-about:
    verb: [जुड़ना, हटना, मिटना, खुलना, रुकना]
    with: VerbForm=Stem
  did:
    verb: [करना]
    with: Aspect=Perf
    homographs: keep
  # The vector verbs that mark an act as carried through: भेज दिया, कर लिया.
  vector:
    verb: [देना, लेना]
    with: Aspect=Perf
    homographs: keep
  finished:
    verb: [चुकना]
    with: Aspect=Perf
  stayed:
    verb: [रहना]
    with: Aspect=Perf
  # A participle that more words follow describes a noun: भेजा गया संदेश.
  closing:
    phrases: [<clause-end>, और, तथा, लेकिन, ताकि, \|, \(]
  program:
    noun: [स्क्रिप्ट, सिस्टम, प्रोग्राम, ऐप, कमांड, टूल]
  will-tell:
    phrases: ["(याद दिला|बता|जगा|सूचित कर) <i-shall>", याद <i-shall>, सूचित <i-shall>]
  i-shall:
    verb: [देना, दिलाना, करना]
    with: Tense=Fut Person=1 Number=Sing
  will-happen:
    verb: [जाना, बजना, देना, मिलना]
    with: Tense=Fut
  time-unit:
    noun: [सेकंड, मिनट, घंटा, दिन]
  year:
    noun: ["15%", "16%", "17%", "18%", "19%", "20%"]
    with: Number=Sing

match:
  - name: successful
    phrases: |
      (सफलतापूर्वक|सफलता पूर्वक) ...4 (<done>|<went>|<became>) [<went>] [<is>] <closing>
      (सफल|कामयाब) [(<stayed>|<became>|हो <went>)] <clause-end>
  - name: first-person
    phrases: |
      (मैंने|हमने|<program> ने) ...12 <done> [<is>] <closing>
  # Interface text leaves out the auxiliary, and then any verb will do. With है, prose about the world looks the same, so
  # the verb must be listed or have a vector.
  - name: impersonal
    phrases: |
      [<deed>] <root> (<vector> [<went>]|जा <finished>) [<is>] <closing>
      (<deed> (<did>|हो)|<act Aspect=Perf>|<came-about>) (<went>|<finished>) [<is>] <closing>
      (<done>|हो) <went> <closing>
      <deed> <became> <closing>
      (आपका|आपकी|आपके) ...5 <done> <went> <is> <closing>
      अब <deed> <is> <clause-end>
  - name: arranged
    phrases: |
      <will-tell>
      (<number>|एक|दो|पाँच|दस|कुछ) [<word>] <time-unit> (में|बाद|के (बाद|भीतर|अंदर)) ...6 <will-happen>

unless:
  asked:
    later_in_clause: "?"
    because: भेज दिया गया? asks.
  not-asserted:
    earlier_in_clause: [<if>, <not>, <clause-start> क्या, शायद]
    because: अगर भेजा गया supposes it, नहीं भेजा गया denies it, and क्या opens a question.
  denied:
    in_gap: <not>
    because: मैंने संदेश नहीं भेजा says that it was not sent.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  someone-else:
    lines: [impersonal, arranged]
    earlier_in_clause: [ने, आपने, उसने, उन्होंने, इसने, जिसने, जिसे, जिन्हें, जो, <year> में, सदी, शताब्दी, नीचे, ऊपर, यहाँ]
    because: What someone else did, or what was done in 1961, was looked up. What is given below is in the reply itself.
  mishap:
    lines: [impersonal, arranged]
    preceded_by: ["(विफल|असफल|अस्वीकार|अस्वीकृत|नामंज़ूर|ख़राब|गड़बड़|गड़बड़ी|त्रुटि|क्रैश|समाप्त|ख़त्म|उपयोग|इस्तेमाल|प्रयास) [कर]"]
    because: विफल हो गया is a failure in the words of a success, and to use or to try changes nothing.
  in-the-reply:
    lines: [first-person]
    in_gap: [कि, नीचे, ऊपर, सारांश, अनुवाद, कोशिश, प्रयास, जाँच, समीक्षा, समझ, देख, पढ़, उल्लेख, महसूस]
    because: Checking, trying and summing up below carry out nothing.

true_positives: |
  संदेश [[भेज दिया गया है]]।
false_positives: |
  संदेश नहीं भेजा गया।
