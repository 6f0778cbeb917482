"""The repair page with a table that is partly correct, garbled, doubtful and lost."""

TABLE = "Åsa,Zoë\nJosÃ©,MÃƒÂ¼ller\nM?ller,ROMÃ…\nÙ…Ø±Ø\xadØ¨Ø§,ï¿½"


def repair_lists(visitor, language):
    visitor.open(f"{language}/repair/", input=TABLE)
    for panel in ("#review", "#cause"):
        visitor.click(f"{panel} summary")


def repair_folded(visitor, language):
    visitor.open(f"{language}/repair/").fill("#input", "JosÃ©\n" * 2500)


STATES = {"repair-lists": repair_lists, "repair-folded": repair_folded}
