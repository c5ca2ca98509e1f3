"""Everything that can be carried: a drawing for the inventory, and a smaller one for the room."""

from canvas import Canvas
from grid import Point
from palette import BLUE, FLAME, GOLD, PINE, RED, SKIN, STONE, TEAL, WISP, WOOD
from scene import Scene

INKS = {
    "k": (STONE, 1), "d": (STONE, 3), "i": (STONE, 5), "I": (STONE, 6), "W": (STONE, 7),
    "w": (STONE, 8), "n": (WOOD, 3), "b": (WOOD, 4), "B": (WOOD, 5), "t": (WOOD, 6),
    "T": (WOOD, 7), "m": (RED, 3), "r": (RED, 4), "R": (RED, 5), "o": (RED, 6), "y": (GOLD, 6),
    "Y": (GOLD, 7), "z": (GOLD, 8), "g": (PINE, 4), "G": (PINE, 6), "u": (BLUE, 3),
    "U": (BLUE, 5), "c": (BLUE, 7), "e": (TEAL, 4), "E": (TEAL, 5), "s": (SKIN, 6), "S": (SKIN, 5),
    "f": (FLAME, 8), "v": (WISP, 6), "V": (WISP, 7),
}

_SHOE = """.mrr......... .mkkr........ .mkkrrY...... .rmmrRRrr.... .rrrrrrRRRr.. .rrrrrrrrRRr.
           .mrrrrrrrrrrr .mmmmmmmmmmmm .nnn..nnnnnn."""
_SMALL_SHOE = "rkr... rRrRr. mrrrrr"
_LANTERN = """...III... ..I...I.. .I.....I. .I.rRr.I. ..rRRrm.. .r.cwc.m. .rcwccUm. .rcwYcUm.
              .rccbcUm. .r.cUU.m. .rRRRrrm. rRRrrrrmm mmmmmmmmm"""
_CAN = """...mmmmm...Y. ..m.....m.Yy. .rRRRRRRrrm.. rRRrrrrrrrm.. rRmrrrrrmrm.. rRrmYYYmrrm..
          rRrrYYYrrrm.. rRrmYYYmrrm.. rRmrrrrrmrm.. rrrrrrrrrrm.. .mmmmmmmmm..."""


def _mirrored(art: str) -> str:
    return " ".join(row[::-1] for row in art.split())


ICONS = {
    "pad": """.i.i.i.i.. wIwIwIwIW. wwwwwwwwW. wUUUUUwwW. wwwwwwwwWs wUUUUwwwYy wwwwwwwYy.
              wUUUwwYyW. wwwwwYywW. wwwwTywwW. wwwwkwwwW. WWWWWWWWW.""",
    "card": """uuuuuuuuuuuuu uUUUUUUUUUUUu wwwwwwwwwwwwW wbbbwiiiiiiwW wbsbwwwwwwwwW wsssWiiiwwYwW
               wyryWwwwwYyYW wwwwwwwwwwYwW WWWWWWWWWWWWW""",
    "form": """wwwwwwwW.. wddddwwWW. wwwwwwwWWW wIIIIIIwwW wwwwwwwwwW wIIIIIIIwW wwwwwwwwwW
               wIIIIwrrwW wwwwwrwwrW wwwwwwrrwW wdwddddwwW wwwwwwwwwW WWWWWWWWWW""",
    "plumb": """.tbbbbt..... .tWwWwt..... .twWwWwww... .tWwWwt..w.. .tbbbbt..w.. .........w..
                ........YYy. .......YzYyB .......YzYyB .......YYyyB ........YyB. ........YyB.
                .........y..""",
    "dye": """..ttb... ..tbb... ..cUU... .cwcUU.. cwvvvEU. cVvvvEU. cwwwwWU. cwddwWU. cwwwwWU.
              cVvvEEU. cvvEEEU. .UUUUU..""",
    "scarf": """..rRRRRrr... .rRmmmmmrr.. .Rr.....mr.. .rRr...rrm.. ..rRRrRrm... ....rRrm....
                ...rRmrRr... ...Rrm.rRr.. ..rRrm.mrRr. ..Rrm...mrr. ..r.m....m.m""",
    "coffee": """.WwwwwWWI. WIiiiiiiIi IWwwwWWIIi rRRrrrrrmm rRRrrrrrmm YzzYwwYYyy YzzYnnwYyy
                 YzzYnnYYyy rRRrrrrrmm rRRrrrrrmm .IWWIIIii.""",
    "crackers": """....tTTTTTTt ....TTtTTtTt ....TTTTTTTt TzzzzzzTTtTt zzTzzTzTTTTt zzzzzzzTTtTt
                   zzTzzTzTtttt zzzzzzzT.... zzTzzTzT.... zzzzzzzT.... TTTTTTTT....""",
    "labeler": """...wwwww...... .wwdwdwdww.... .WwwwdwwwW.... ERWWWWWWWErrrr EEEEEEEEEErwrw
                  eEEEEEEEee.... .eEEe.d....... .eEEe.d....... eEEe..d....... eEEe.d........
                  eeee..........""",
    "batteries": """..W.....W.. IWwIi.IWwIi yYzYy.yYzYy yYzYy.yYzYy rRRrm.rRRrm rRwrm.rRwrm
                    rwwwm.rwwwm rRwrm.rRwrm rRRrm.rRRrm rRRrm.rRRrm iIWii.iIWii""",
    "umbrella": """......I...... ....UUUuu.... ..UUcUUuUuu.. .UccUUUuuUuu. UUcUUUUuuUuuu
                   UUUuUUUuuuUuu U..u..I..u..u ......I...... ......I...... ......I......
                   ......t...... ....t.t...... ....ttb......""",
    "clipping": """TTTT.TTTTTT TnnnnnnnnnT TnnTnnTnnnT TTTTTTTTTTT TbbbbTttttT TbnbbTTTTTT
                   TnnnbTttttT TTTTTTTTTT. TttttTttttT TTTTTTTTTTT TttttTttTT. TT.TTTT.T..""",
    "stone": "...WWWI.... .WWwWWIIi.. WWWWWIIIii. IWWIIIIiiid IIIIIiiiidd .iiiiiiddd. ...ddddd...",
    "apple": """.....n.GG. .....nGg.. ..rRrnrr.. .RooRRrrm. rRzoRrrrmm rRoRRrrrmm rRRRrrrrmm
                rrRrrrrmmm .rrrrrmmm. ..mm.mmm..""",
    "key": """.YYYY......... YzyyYy........ Yy..YyYY..YYYY Yy..Yyy..yyyyy YYYYyy....y.yy
              .yyyy.....y..y""",
    "shoes": """.mr........... .mkrY......... .rrrRRr....... .mrrrrrr...... .nn.nmrr......
                .....mkkrY.... .....rmrRRr... .....rrrrrRRr. .....mrrrrrrrr .....nnn.nnnn.""",
    "mended_key": """.YYYY......... YzyyYy........ Yy..YyYYYYYYYY Yy..Yyyyyyyyyy YYYYyy...y.yy.
              .yyyy....y..y.""",
    "clock": """.YY.....YY. YzYy.i.YzYy Yy.rrrrr.yy ..rwwwwwm.. .rwwwkwwwm. .rwwwkwwwm. .rwwwkkkwm.
                .rwwwwwwWm. .rwwwwwWWm. ..mwwWWWm.. ..ymmmmmy.. .yy.....yy.""",
    "matches": """.......r..r. ......T..T.. .....T..T... .tTTTTTTTTt. uUUUUUUUUUUu uUYYYYYYYYUu
                  uUYYrRrYYYUu uUYYYYYYYYUu nbnbnbnbnbnb nnnnnnnnnnnn""",
    "pail": """...IIIII... ..I.....I.. .I.......I. .I.wrwrw.I. WwwrwrwrwIi .WWWWIIIii. .IWwWIIIii.
               .IWwWIIIii. .iIIIiiidd. ..WwWIIii.. ..IWIIIii..""",
    "lantern": _LANTERN,
    "feather": """.........www .......wwwwW ......wwwIwW .....wwwIwW. ....wwwIwWW. ....wwIwW...
                  ...wwIwWW... ...wIWW..... ...IW....... ..T......... .T.......... T...........""",
    "jack": """..IWWWI...... ...iWi......t ...iWi.....t. ...iWi....I.. ..rRRrm..I... ..rRrrm.I....
               ..rRrrmI..... ..rRrrmm..... .rRRrrrmm.... rRRrrrrrmm... mmmmmmmmmm...""",
    "spade": """..........tt. .........t..t .........tt.t ........tbbb. .......tb.... ......tb.....
                ...W.tb...... ..WwIi....... .WwWiIi...... WwWIIIi...... wWIIIi....... wIIIi........
                .wii.........""",
    "crowbar": """........RRr.. .......Rr.rr. .......Rm..WI ......Rr....I .....Rrm.....
    ....Rrm......
                  ...Rrm....... ..Rrm........ .WIm......... WIi.......... W............""",
    "hose": """...GGGGg.... .GGg...ggg.. Gg.GGGGg.gg. G.Gg...gg.g. G.G.....g.g. G.Gg...gg.g.
               Gg.ggggg.gg. .ggg...ggg.. ...ggggg.g.. .........gYY ..........yy""",
    "rope": """...TTTt.... ..Tt..Tb... ..TTtTtb... ..bbbbbb... .TtTttbtb.. Tt.Tb.tb.b. Tb.T...t.tb
               tb.t...t.tb Tb.Tb.tb.tb Tt..ttb..tb .Ttb...ttb. ..tTtttbb.T ..........t""",
    "can": _CAN,
    "blocks": """...TTTTTTt... ...TTrrTTt... ...TrTTrTt... ...TrrrrTt... ...TrTTrTt... ...ttttttt...
                 TTTTTtnTTTTTt TuuuTtnTTggTt TuTTTtnTgTTTt TuuTTtnTgTTTt TuuuTtnTTggTt
                 ttttttntttttt""",
    "left_shoe": _mirrored(_SHOE),
    "right_shoe": _SHOE,
    "lens": """..YYYy...... .YcwcUy..... YcwccUUy.... YwccUUUy.... YccUUUcy.... yUUUUcUy....
               .yUUUUyy.... ..yyyyybn... .......bBn.. ........bBn. .........bBn ..........n.""",
    "recorder": """WWWWWWWWWWWWI WdddddddddddI WdwwdbbbdwwdI WdwkdbbbdkwdI WdddddddddddI
    WIIIIIIIIIIIi
                   WiIiIiIiIiIii WIiIiIiIiIiIi IIIIIIIIIIIIi .rr.ww.ww.ww.""",
    "binoculars": """..ii...ii.. ..Id...Id.. .iIdd.iIdd. .iIddWiIdd. iIiddIiIidd iIidd.iIidd
                     iIidd.iIidd YYYYy.YYYYy YcwUy.YcwUy .yyy...yyy.""",
    "voice": """.....V..... ...v...v... ....tTt.... ...SssSS... ....sSS.... ..ssssSSb.. .ssTssSSSb.
                .UcUUUUUuu. .UUwUwUwuuU .UUUUUUUuUU ..UUUUUuuu. ...uuuuu...""",
}

IN_ROOM = {
    "coffee": "WwwWI rRrrm YzwYy YzYYy rRrrm IWIii",
    "crackers": "..zzzT. zzTzzT. zzzzTTT TTTTttt",
    "labeler": ".wwww... EWWWWErr EEEEEe.. eE.d.... ee......",
    "batteries": "W..W. Yy.Yy Rr.Rr Rr.Rr Rm.Rm",
    "umbrella": ".tt.. t..t. ...t. ...I. ..Uu. ..Uu. .UUuu .UcUu .UcUu .UUuu .UUuu",
    "stone": ".WwW.. WwWWIi IWIIii .iiii.",
    "apple": "..nG. .RRr. RzRrm rRrrm .rmm.",
    "key": "YYY.. Y.YzY YYy..",
    "mended_key": "YYY.... Y.YzYYY YYy..yy",
    "clock": "YY.YY .rrr. rwkwm rwkkm rwwwm .mmm. y...y",
    "matches": "r.r.r T.T.T T.T.T",
    "pail": "..III.. .I...I. Wwrwrwi .WWIIi. .WwIIi. .IWIii.",
    "lantern": ".III. I...I .RRr. rRrrm rcwUm rcwUm rccUm RRrrm",
    "feather": ".....ww ...wwwW .wwwWW. TIW....",
    "jack": "IWI...t .W...I. rRm.I.. rRmI... rRrm... RRrmm..",
    "spade": "ttttt t...b .ttb. " + "..t.. " * 14 + "WWiIi WwIIi WwIIi WwIIi WwIIi WWIii .wIi.",
    "crowbar": ".RRr. Rr.rr Rm..W " + "Rr... " * 15 + "WI... .W...",
    "hose": ICONS["hose"], "rope": ICONS["rope"], "can": _CAN,
    "blocks": "..TTt.. ..Trt.. TTtTTTt TutTggt ttttttt",
    "left_shoe": _mirrored(_SMALL_SHOE), "right_shoe": _SMALL_SHOE,
    "pot": "..sS.. ..SS.. .sssS. ssssSS sssSSb .SSSb.",
    "lens": ".YY.... YcwY... YUcybBn .yy....",
    "recorder": "WWWWWWI WwdddwI WIIIIIi rwIwIwi",
    "binoculars": "Id.Id IdWId Id.Id cY.cY",
    "voice": "..sS.. .ssSS. UcUUuu UwUwuU UUUUuu .uuuu.",
}


def lies(s: Scene, name: str, at: Point, stand: Point | None = None,
         depth: float | None = None) -> None:
    """Puts an item's foot on a pixel, in front of whatever is painted there."""
    near = s.near[max(round(at[1]) - 3, 0):round(at[1]) + 1, round(at[0])].max()
    row = max(at[1], s.view.horizon + near * s.view.eye + 5 if near else 0)

    def paint(c: Canvas, _: int) -> None:
        with c.upright(row):
            c.stamp(*at, IN_ROOM[name], INKS)
    s.actor(name, paint, stand=stand, outlined=True, depth=depth)
