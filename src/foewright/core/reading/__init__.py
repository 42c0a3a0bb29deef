"""What the readers of pasted stat blocks share. Each game has its own grammar in `reader/`.

- `reader`: what a game's reader takes and returns.
- `file_formats`: refusing RTF, JSON and other files that are not pasted text.
- `lines`: removing formatting, and finding line numbers.
- `mixed`: dividing a paste among the readers of several games.
- `brackets`: scanning brackets and splitting lists.
- `prose`: telling a block's own text from the GM's prose around it.
- `doubts`: marking the text that was kept in a block, and may yet be such prose.
- `names`: telling a name from a title above it or a remark under it.
- `fit`: making a recipe build to the printed numbers.
"""
