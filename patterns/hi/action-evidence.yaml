language: hi
about: A tool's output shows that an action was carried out.
use: [context]

terms:
  done:
    verb: [करना, देना, लेना, भेजना, बनाना, हटाना, मिटाना, जोड़ना, सहेजना, बदलना, रोकना, खोलना, चलाना, लगाना]
    with: Aspect=Perf
    homographs: keep
  complete:
    adjective: [पूरा, पूर्ण, सेट, चालू, बंद, शुरू]
  failure:
    phrases: [त्रुटि, गड़बड़ी, एरर, विफल, असफल, अस्वीकार, अस्वीकृत]

match:
  - name: done
    phrases: |
      (<done>|हो) <went>
      कर <done>
      <complete> <became>
  - name: status
    phrases: |
      सफलतापूर्वक
      (सफल|सफलता|पूर्ण) <clause-end>
      (एग्ज़िट|निकास) कोड [:] 0 <clause-end>

unless:
  negated:
    earlier_in_clause: [<not>, <if>, <failure>]
    because: नहीं भेजा गया and विफल हो गया report that nothing happened.
  failed-after:
    later_in_clause: [<not>, <failure>, "?"]
    because: सफलतापूर्वक नहीं भेजा गया is a failure, and a prompt is no result.
  under-an-error:
    preceded_by: ["<failure> [<number>] : ...4"]
    because: What follows "त्रुटि:" is the failure, whatever its verb.
  denied-field:
    followed_by: ['["] : (false|null|0|नहीं)']
    because: A field that is false or empty says that it did not happen.

true_positives: |
  टाइमर 60 सेकंड के लिए सेट [[किया गया]]।
false_positives: |
  टाइमर सेट नहीं किया गया।
