// The batches that `pages.typ` typeset, as one document.
#let job = json(bytes(sys.inputs.job))

#set document(title: job.title, date: none)
#set page(paper: job.paper, margin: 0pt)

#for (file, number) in job.pages {
  page(place(image(file, page: number)))
}
