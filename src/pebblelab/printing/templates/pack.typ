#import "blanks.typ": *
#show: book

#let tick-box(label) = box(grid(
  columns: 2, column-gutter: 1.8mm, align: horizon, rect(width: 5.5mm, height: 5.5mm, radius: 1.2mm, stroke: pen), bold(label),
))

#let tally(results) = {
  let across = calc.min(results.len(), 9)
  let height = 27mm / calc.ceil(results.len() / across)
  block(radius: 3mm, stroke: pen, clip: true, grid(
    columns: (1fr,) * across, rows: height, stroke: 0.6pt,
    ..results.map(result => block(width: 100%, fill: pale, stroke: 0.6pt, inset: (y: 1.5mm), align(center, squeezed(text(size: 9.5pt, bold(result)))))),
  ))
}

#let conclusion = card(height: 27mm, grid(
  rows: (1fr,) * 3, align: bottom, write-on(bold(words.i_think)), write-on(bold(words.because)), write-on(none),
))

#let advice(blank) = {
  if blank.kind == "score" { words.score_note }
  else if blank.kind == "grid" and calc.max(blank.rows.len(), blank.columns.len()) > 25 { words.large_note }
  else { words.play_note }
}

#for subject in content.subjects {
  let results = subject.seats + if subject.draw != none { (subject.draw,) }
  pagebreak(weak: true)
  banner(subject.heading, side: box(width: 36mm, stack(
    spacing: 6mm, write-on(small(words.players)), write-on(none),
  )))

  section(words.how, note: subject.heading.variant)
  rule-panels(subject.rules, 32mm)

  section(words.example, note: if subject.example_variant == none { words.example_note } else [#words.example_variant #subject.example_variant])
  let short = subject.example.len() <= 6
  if short {
    strip(subject.example, calc.max(4, subject.example.len()), 27mm)
    closing(subject.example_ending)
  } else {
    gallery(subject.example, _ => 9.5mm, ending: subject.example_ending)
  }

  section(words.guess, note: words.guess_note)
  par(leading: 2mm, (..results, words.depends).map(tick-box).join(h(7mm, weak: true)))

  if short { section(words.play, note: words.play_note) + blanks(subject.blank) }

  pagebreak()
  strap(subject.heading, advice(subject.blank))
  blanks(subject.blank)
  block(above: 5mm, grid(
    columns: (2fr, 3fr), column-gutter: 5mm,
    section(words.tally) + tally(results),
    section(words.think) + conclusion,
  ))
  section(words.extension)
  subject.extension
  blanks(subject.extension_blank, height: 46mm)
}
