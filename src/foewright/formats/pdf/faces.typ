// Each card as a page of its own size, so that long text runs on to the next as on any page.
#import "sheet.typ": draw-sheet, faint

#let job = json(bytes(sys.inputs.job))

#set page(width: 3.5in, height: 5in, margin: (x: 5mm, top: 5mm, bottom: 8mm), footer-descent: 2.4mm)

#for (number, sheet) in job.sheets.enumerate() {
  let (start, end) = (label("start" + str(number)), label("end" + str(number)))
  let footer = context {
    let (first, last) = (locate(start).page(), locate(end).page())
    let place = str(here().page() - first + 1) + " of " + str(last - first + 1)
    if last > first { text(7pt, faint, style: "italic", sheet.short_title + h(1fr) + place) }
  }
  set text(size: sheet.size * 1pt)
  page(footer: footer)[#metadata(none)#start#draw-sheet(sheet)#metadata(none)#end]
}
#context [#metadata(here().page())<pages>]
