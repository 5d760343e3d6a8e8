// Arguments: guard, language or `-`, texts. Prints the seconds to the first answer and for each later text.

import Foundation

func now() -> Double {
  var time = timespec()
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
  return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
}

let (name, language) = (CommandLine.arguments[1], CommandLine.arguments[2] == "-" ? nil : CommandLine.arguments[2])
let texts = try JSONDecoder().decode([String].self, from: Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[3])))
var start = now()
let subject = Guards.named(name)!
_ = try subject.find(in: texts[0], language: language)
let first = now() - start
var rounds = 0
start = now()
repeat {
  for text in texts { _ = try subject.find(in: text, language: language) }
  rounds += 1
} while now() - start < 0.1
print(first, (now() - start) / Double(texts.count * rounds))
