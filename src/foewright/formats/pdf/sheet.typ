// Draws a sheet, as `job.py` describes it. Text arrives as strings and is never evaluated.

#let faint = luma(120)
#let hairline = 0.4pt + luma(175)

// A run is a string, or a pair of a style and a string.
#let rich(runs) = for run in runs {
  if type(run) == str { run } else if run.at(0) == "bold" { text(weight: "bold", run.at(1)) } else {
    text(style: "italic", run.at(1))
  }
}

#let sides = (l: left, c: center, r: right)

#let draw-table(part, accent) = block(spacing: 0.75em, text(part.scale * 1em, grid(
  columns: part.widths.map(width => width * 1fr),
  align: part.align.clusters().map(letter => sides.at(letter)),
  inset: (x: 0.3em, y: 0.3em),
  stroke: (bottom: hairline),
  ..if part.headers.len() > 0 {
    (grid.header(..part.headers.map(cell => text(0.9em, accent, weight: "bold", rich(cell)))),)
  },
  ..part.cells.map(rich),
)))

#let draw-chart(part, accent) = block(spacing: 0.75em, grid(
  columns: (auto, auto, 1fr),
  align: (right, right, horizon),
  column-gutter: 0.6em,
  row-gutter: 0.35em,
  ..for (label, figure, share) in part.bars {
    (label, figure, rect(width: share * 100%, height: 0.45em, fill: accent.lighten(45%)))
  },
))

// Five boxes are drawn as one shape, so Typst has a fifth as many things to lay out.
#let boxes(count, accent) = box(baseline: 0.1em, curve(
  stroke: 0.4pt + accent,
  ..for place in range(count) {
    let (x, side) = (place * 0.85em, 0.85em)
    (
      curve.move((x, 0em)),
      curve.line((x + side, 0em)),
      curve.line((x + side, side)),
      curve.line((x, side)),
      curve.close(mode: "straight"),
    )
  },
))

#let draw-boxes(part, accent) = block(spacing: 0.75em, par(leading: 0.3em, {
  rich(part.text)
  h(0.5em)
  if part.groups.len() == 0 { box(width: 1fr, height: 1.4em, stroke: (bottom: hairline)) }
  part.groups.map(count => boxes(count, accent)).join(" ")
}))

#let draw-part(part, accent) = {
  if part.kind == "line" { par(hanging-indent: 0.9em, rich(part.text)) }
  if part.kind == "pair" { par(box(width: 50%, rich(part.text)) + rich(part.beside)) }
  if part.kind == "prose" { block(spacing: 0.68em, rich(part.text)) }
  if part.kind == "table" { draw-table(part, accent) }
  if part.kind == "chart" { draw-chart(part, accent) }
  if part.kind == "boxes" { draw-boxes(part, accent) }
}

#let ruled(stroke, above, gap, body) = block(
  width: 100%,
  above: above,
  below: 0.55em,
  inset: (bottom: gap),
  stroke: (bottom: stroke),
  sticky: true,
  body,
)

#let draw-sheet(sheet) = {
  let accent = rgb(sheet.accent)
  set par(leading: 0.48em, spacing: 0.52em, linebreaks: "simple")
  ruled(1.3pt + accent, 0em, 0.45em, text(fill: accent, weight: "bold", {
    text(1.5em, sheet.title)
    h(0.8em)
    h(1fr)
    box(text(1.15em, sheet.badge))
  }))
  for section in sheet.sections {
    if section.title != "" {
      let title = text(0.8em, accent, weight: "bold", tracking: 0.08em, upper(section.title))
      ruled(0.45pt + accent, 0.95em, 0.25em, title)
    }
    for part in section.parts { draw-part(part, accent) }
  }
}
