// The pages of `faces.typ`, four to a sheet of paper, with lines to cut along.
#let job = json(bytes(sys.inputs.job))

#set document(title: job.title, date: none)
#set page(paper: job.paper, margin: 0pt)

#for faces in job.pages.chunks(4) {
  page(place(center + horizon, grid(
    columns: (3.5in, 3.5in),
    rows: (5in, 5in),
    ..faces.map(((file, number)) => grid.cell(
      stroke: (thickness: 0.3pt, paint: luma(150), dash: "dashed"),
      image(file, page: number),
    )),
  )))
}
