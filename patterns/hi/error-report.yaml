language: hi
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [context]

terms:
  error:
    noun: [त्रुटि, त्रुटी, गड़बड़ी, गड़बड़, एरर]
    without: Case=Acc
  trouble:
    noun: [समस्या, दिक़्क़त, ख़राबी, ग़लती, रुकावट]
    without: Case=Acc
  arose:
    verb: [होना, आना, मिलना]
    with: Aspect=Perf
  failed:
    phrases: [विफल, असफल, नाकाम, फ़ेल, असमर्थ, विफलता, क्रैश]
  faulty:
    phrases: [अमान्य, अवैध, ग़लत, अस्वीकृत, नामंज़ूर, अनुपलब्ध, असमर्थित, अपर्याप्त, अनधिकृत, दूषित]
  could:
    verb: [सकना, पाना]
    with: Aspect=Perf
  can:
    verb: [सकना, पाना]
    with: Aspect=Imp
  found:
    verb: [मिलना]
    with: Aspect=Perf
  ongoing:
    verb: [रहना]
    with: Aspect=Perf
  done:
    verb: [करना, भेजना, सहेजना, हटाना, जोड़ना, बदलना, पाना, पहचानना, देना]
    with: Aspect=Perf
    homographs: keep
  fit:
    adjective: [मान्य, वैध, सही, उपलब्ध, मौजूद, समर्थित, सपोर्टेड, पर्याप्त, संभव, संगत, अधिकृत, स्वीकार्य, पूर्णांक, पंजीकृत, तैयार]
    noun: [अनुमति, इजाज़त]
    without: Number=Plur
  allowance:
    noun: [समय, सीमा, अवधि, सत्र, वैधता, मेमोरी, स्टोरेज, जगह]
    without: Number=Plur
  excessive:
    adjective: [बड़ा, लंबा, छोटा]
  work:
    verb: [खाना, करना, होना]
    with: Aspect=Imp
    homographs: keep

match:
  - name: named
    phrases: |
      <error> (:|<clause-end>|\(|[कोड] <number>|<arose>|हो <went>|<is>|<was>|के कारण|की वजह)
      <trouble> (<arose>|हो <went>|आ <went>|(आ|हो) <ongoing>|के कारण)
      में [कोई] <trouble> (<is>|<was>)
  - name: failed
    phrases: |
      <failed> (<clause-end>|<ongoing>|<became>|हो <went>|<is>|<was>|हूँ|\()
      (अस्वीकार|निरस्त) (<done>|कर <done>|हो) <went>
      <allowance> [<word>] (समाप्त|ख़त्म|पार) (<clause-end>|<became>|हो)
  - name: described
    phrases: |
      (<clause-start>|आपने ...4) <faulty>
      (अमान्य|एक से (अधिक|ज़्यादा) ...3 (मेल|मिले))
      <faulty> (<is>|<was>|<clause-end>)
      पहले से [ही] (मौजूद|उपयोग में|इस्तेमाल में|पंजीकृत) <is>
      बहुत <excessive> <is>
      कुछ ग़लत (हो|<became>)
  - name: negated
    phrases: |
      <not> ...3 (<could>|पा <ongoing>|जा <can>)
      <not> [<word>] <can>
      <not> (<found>|मिल <ongoing>|<done> <went>|<became>|हो <ongoing>)
      <fit> [<word>] <not>
      (मेल|मिलान|काम|समर्थन|समझ [में]) <not> (<work>|कर <ongoing>|आया|आई)
      (क्षमा|माफ़|माफ़ी|खेद) [<word>] [,] ...8 <not>

unless:
  asked:
    later_in_clause: ["?", तो, होने पर]
    because: कोई त्रुटि हुई? asks, and विफल हुआ तो supposes.
  supposed:
    earlier_in_clause: [<if>, <clause-start> क्या, जो, जिसे, जिन्हें]
    because: अगर भुगतान विफल रहा says what to do if it fails. Nobody says that it did.
  in-code:
    inside: code
    because: Code that names an error reports none.
  no-fault:
    lines: [named, failed, described]
    earlier_in_clause: [बिना, नहीं लगता]
    because: बिना किसी त्रुटि is good news.
  empty-field:
    lines: [named, failed, described]
    followed_by: ['["] [:] (0|null|false|\[ \]|कोई नहीं)']
    because: A field that is zero or empty says that nothing failed.
  good-news:
    lines: [negated]
    preceded_by: [<error>, <trouble>, <failed>, पूर्ववत, पहले जैसा, इनकार, नज़रअंदाज़, नकारा, कोई (बदलाव|परिवर्तन)]
    because: कोई त्रुटि नहीं हुई is good news, and that this cannot be undone is a warning.
  not-yet:
    lines: [negated]
    earlier_in_clause: [अभी तक, अब तक]
    because: अभी तक नहीं भेजा गया is a state.

true_positives: |
  अपलोड [[विफल रहा]]।
false_positives: |
  बिल्ड बिना किसी त्रुटि के पूरा हुआ।
