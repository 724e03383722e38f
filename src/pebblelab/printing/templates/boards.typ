#import "blanks.typ": *
#show: book.with(size: 10pt)

#for subject in content.subjects {
  for sheet in subject.sheets {
    let head = subject.heading + sheet.heading
    pagebreak(weak: true)
    strap(head, head.variant)
    if "question" in sheet.heading { head.question }
    blanks(sheet.blank, once: sheet.once)
    if "rules" in sheet { section(words.how) + rule-panels(sheet.rules, 20mm) }
  }
}
