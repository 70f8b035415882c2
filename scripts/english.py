"""Make the English word lists from SCOWL, as Debian's package `scowl` installs it.

    python scripts/english.py [FOLDER_OF_LISTS] [COPYRIGHT_FILE]

SCOWL grades its words by size, and keeps names, abbreviations and contractions in other files.
"""

import codecs
import re
import sys
from pathlib import Path

OUT = Path(__file__).parent.parent / "src" / "pegwise" / "english"
COMMON_SIZE, RARE_SIZE = 35, 70

# Model-labelled, and in ROT13 so that nobody need read them. Each stands for its inflections too.
SLURS = """
nob nobev ovag puvax puvaxl pbba pbbyvr pbbyl qntb qnexl qnexvr qnexrl qlxr qlxrl qvxrl snt snttbg
snttl sntbg tvzc tbbx tbl tblvz tblvfu tevatb tevatn tlc tvc tlcfl tvcfl tlccre ubzb ubaxl ubaxvr
ubaxrl uhaxl vawha wnc wrj wvtnobb xnssve xnsve xvxr xenhg yrm yrmmvr yrfob yvzrl zvpx zvqtrg
zbatby zhynggb arteb artebvq arterff avttre avttn avttnm avttneq bpgbebba bsnl cncvfg cvpnavaal
cbynpx cbbs cbbsgre cbbsgnu cbhs dhnqebba enturnq erqarpx erqfxva ergneq ergneqrr fnzob furral
fuvxfn fuvxfr fcnm fcnfgvp fcvp fcvx fdhnj genaal genaavr jrgonpx juvgrl juvgl jbt jbc lvq furznyr
ornare tbyyvjbt unyspnfgr xnsve zbatb cnxv cvxrl gneq obuhax urror urro fpujnegmr furtrgm cncbbfr
"""
COARSE = """
shpx shpxre shpxhc shpxurnq fuvg fuvggl fuvgr fuvgurnq fuvgybnq fuvgsnpr ohyyfuvg qvcfuvg ongfuvg
phag gjng juber juberfba juberqbz jubevfu fyhg fyhggl fyhggvfu ovgpu ovgpul nffubyr nefrubyr jnax
jnaxre oybjwbo unaqwbo qvpxurnq wvfz wvmm
"""
# Harmless words that the endings would catch.
KEPT = {"spice", "spiced", "spices", "spicer", "spicing", "spicy", "spike", "spiked", "spikes"}
KEPT |= {"spiking", "spiky", "jape", "japed", "japes", "japing", "tardy", "abode", "hunky"}


def barred():
    stems = codecs.decode(SLURS + COARSE, "rot13").split()
    stems += [stem + stem[-1] for stem in stems] + [re.sub("y$", "i", stem) for stem in stems]
    endings = ("", "s", "es", "d", "ed", "ing", "er", "ers", "est")
    forms = {stem + ending for stem in stems for ending in endings}
    return (forms | {stem[:-1] + "ing" for stem in stems if stem.endswith("e")}) - KEPT


def words(folder, spellings, most):
    found = set()
    for spelling in spellings:
        for path in folder.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= most:
                found |= set(re.findall(r"(?m)^[a-z]{3,8}$", path.read_text("utf-8")))
    return found - barred()


def main(folder="/usr/share/dict/scowl", notice="/usr/share/doc/scowl/copyright"):
    common = words(Path(folder), ["english", "american"], COMMON_SIZE)
    rare = words(Path(folder), ["english", "american", "british"], RARE_SIZE) - common
    OUT.mkdir(exist_ok=True)
    for name, some in (("common", common), ("rare", rare)):
        (OUT / f"{name}.txt").write_text("\n".join(sorted(some)) + "\n", "ascii", newline="\n")
    (OUT / "COPYRIGHT").write_bytes(Path(notice).read_bytes())


if __name__ == "__main__":
    main(*sys.argv[1:])
