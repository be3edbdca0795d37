"""Other programs' files, written from the formats' descriptions alone, for the readers' tests."""

from itertools import groupby


def xy(name, size):
    """From 0 at the top left."""
    return ord(name[0]) - ord("a"), size - int(name[1:])


def psq(moves, size=15, league="Standard", times=True):
    points = (xy(move, size) for move in moves)
    rows = [f"{x + 1},{y + 1}" + (",125" if times else "") for x, y in points]
    trailer = ["ONE.zip", "TWO.zip", "-1", f"1,{league}"] if league else []
    return "\r\n".join([f"Piskvorky {size}x{size}, 11:11, 0", *rows, *trailer, ""])


def rec(moves):
    return "one 1.2\na1\n" + "".join("{},{},31\n".format(*xy(move, 20)) for move in moves)


def sav(moves, size=15):
    rows = ("-1 -1" if move == "pass" else "{1} {0}".format(*xy(move, size)) for move in moves)
    return "\n".join([str(size), str(size), str(len(moves)), *rows, ""])


def playok(moves, size=15):
    turns = [*moves[:3], "white", "--", *moves[3:]] if len(moves) > 3 else moves
    pairs = (f"{n // 2 + 1}. {' '.join(turns[n : n + 2])}" for n in range(0, len(turns), 2))
    headers = f'[Event "?"]\n[Black "a1"]\n[Result "1-0"]\n[GameType "61,{size}"]\n\n'
    return headers + "\n".join(pairs) + " 1-0\n\n" + headers + "1. a1 0-1\n"


def rif(moves, rule='name="Yamaguchi" category="1"'):
    return f"""<?xml version="1.0" encoding="windows-1252"?>
<database><players><player id="1" name="Björn &amp; co"/></players>
<games><game id="1" rule="9"><move/></game>
<game id="2" rule="7"><info>h1</info><move>{" ".join(moves)}</move></game>
<game id="3" rule="9"><move>a1</move></game></games>
<rules><rule id="9" name="Free"/><rule id="7" {rule}><info>Text</info></rule></rules></database>"""


def bdt(moves):
    digits = ("00" if m == "pass" else f"{xy(m, 15)[0] + 1:X}{int(m[1:]):X}" for m in moves)
    return f"Cup, 1999=[north,south,=,{''.join(digits)},J9,R,a word]\r\n,=[a,b,+,11,,,]\r\n"


def pos(moves):
    points = (0xF0 if m == "pass" else xy(m, 15)[1] * 15 + xy(m, 15)[0] for m in moves)
    return bytes([len(moves), *points])


def lib(lines, has_root=False, comment=b"", board_text=b""):
    """Lines that begin alike must be neighbours."""

    def text(words):
        return words + b"\0" * (2 - len(words) % 2) if words else b""

    def nodes(lines):
        branches = [
            (m, [line[1:] for line in alike]) for m, alike in groupby(lines, lambda x: x[0])
        ]
        data = b""
        for number, (move, rests) in enumerate(branches, 1):
            below = nodes([rest for rest in rests if rest])
            point = 0 if move == "pass" else xy(move, 15)[1] * 16 + xy(move, 15)[0] + 1
            flags = 0x80 * (number < len(branches)) + 0x40 * (not below)
            flags += 0x08 * bool(comment) + 0x01 * bool(board_text)
            data += bytes([point, flags]) + (b"\0\1" if board_text else b"")
            data += text(comment) + text(board_text) + below
        return data

    return b"\xffRenLib\xff\3\4" + b"\xff" * 10 + (b"\0\0" if has_root else b"") + nodes(lines)


def sgf(moves, size=15, root=""):
    values = ("" if m == "pass" else "".join(chr(97 + v) for v in xy(m, size)) for m in moves)
    nodes = "".join(f";{'BW'[n % 2]}[{value}]" for n, value in enumerate(values))
    return f"(;GM[4]SZ[{size}]{root}{nodes})"


SENTENCES = {
    "cp1252": "Schwarz muß den Dreier blocken, größter Fehler",
    "cp1251": "Лучший ход, белые должны закрыть тройку.",
    "shift_jis": "ここで黒が四三を作って勝ちになります。",
    "big5": "黑棋先擋活三，白棋優勢。",
    "euc_kr": "흑이 먼저 삼을 막아야 한다.",
    "gbk": "这一手是妙手，黑方必胜",
}


def commented(words, root=""):
    return f"(;GM[4]FF[4]SZ[15]{root};B[hh];W[ig]C[{words}];B[jf])"
