// Sheets on whole pages: one across the page, or several in two columns.
#import "sheet.typ": draw-sheet, faint

#let job = json(bytes(sys.inputs.job))
#let alone = job.alone

#set document(title: job.title, date: none)
#set text(size: if alone { 11pt } else { 9.5pt })
#set columns(gutter: 8mm)
#set page(
  paper: job.paper,
  margin: if alone { (x: 24mm, y: 20mm) } else { (x: 15mm, top: 15mm, bottom: 18mm) },
  columns: if alone { 1 } else { 2 },
  footer: context if job.in_batches or counter(page).final().first() > 1 {
    align(center, text(8pt, faint, str(job.pages_before + here().page())))
  },
)

#for (place, sheet) in job.sheets.enumerate() {
  let body = draw-sheet(sheet)
  // A sheet is kept in one piece unless it is too long for a column, or was just introduced.
  if place > 0 and job.sheets.at(place - 1).introduces {
    block(below: 2.4em, body)
  } else if sheet.is_short { block(below: 2.4em, breakable: false, body) } else {
    block(below: 2.4em, layout(column => block(
      breakable: measure(body, width: column.width).height > column.height,
      body,
    )))
  }
}
#context [#metadata(here().page())<pages>]
