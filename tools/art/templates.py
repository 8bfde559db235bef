"""The sprites of the game that `coinop new --cpp` writes."""

from pixels import ROOT, sprite

HERO = """
..oo....oo.. .o##o..o##o. .o##oooo##o. o##########o o#ww####ww#o o#wo####wo#o
o##########o opp##oo##ppo o##########o odd######ddo .oddddddddo. ..oooooooo..
"""
STAR = "....y.... ...yyy... ...ywy... yyyywyyyy .yywwwyy. ..yyyyy.. ..yyyyy.. .yyg.gyy. .gg...gg."

if __name__ == "__main__":
    assets = ROOT / "templates/cpp/assets"
    hero = sprite(HERO, {"#": 0x62E8B8, "d": 0x2FB596, "o": 0x23204A, "w": 0xFFFFFF, "p": 0xFF8FA8})
    hero.save(assets / "hero.png", optimize=True)
    sprite(STAR, {"y": 0xFFD93D, "w": 0xFFF8D0, "g": 0xF0A020}).save(assets / "star.png", optimize=True)
