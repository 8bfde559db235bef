"""Platformer's sound effects."""

import json
from pathlib import Path

Tone = dict[str, float | str]

GAIN = 1.25  # sets the effects against the music


def tone(wave: str, hertz: float, end_hertz: float, length: float, volume: float, **more: float) -> Tone:
    return {"wave": wave, "hertz": hertz, "end_hertz": end_hertz, "length": length, "volume": volume, **more}


def run(notes: tuple[int, ...], gap: float, last: float, volume: float = 0.15) -> list[Tone]:
    pitches = [round(440 * 2 ** ((note - 69) / 12), 1) for note in notes]
    return [tone("square", hertz, hertz, last if index == len(notes) - 1 else round(gap * 1.5, 3), volume,
                 start=round(index * gap, 3), duty=0.25, cutoff=5000) for index, hertz in enumerate(pitches)]


EFFECTS = {
    "jump": [tone("square", 260, 640, 0.15, 0.15, duty=0.3, cutoff=2600)],
    "land": [tone("noise", 900, 300, 0.07, 0.16, cutoff=900), tone("sine", 140, 70, 0.07, 0.22)],
    "coin": run((84, 89, 96), 0.04, 0.2, 0.11),
    "bump": [tone("triangle", 190, 90, 0.12, 0.5), tone("noise", 1400, 500, 0.05, 0.15)],
    "smash": [tone("noise", 3000, 300, 0.32, 0.34, fade=2, cutoff=2600), tone("sine", 150, 50, 0.18, 0.4)],
    "stomp": [tone("square", 520, 110, 0.1, 0.2, cutoff=2000), tone("sine", 300, 900, 0.12, 0.3, start=0.06)],
    "spring": [tone("triangle", 170, 760, 0.42, 0.42, vibrato=0.12, vibrato_hertz=24)],
    "thud": [tone("sine", 110, 40, 0.22, 0.55), tone("noise", 700, 150, 0.16, 0.25, cutoff=700)],
    "scrape": [tone("noise", 520, 380, 0.13, 0.16, attack=0.03, cutoff=700)],
    "gate": [tone("saw", 70, 120, 0.36, 0.22, vibrato=0.2, vibrato_hertz=28, cutoff=900), *run((72, 79), 0.06, 0.1)],
    "crumble": [tone("noise", 1200, 160, 0.4, 0.22, vibrato=0.4, vibrato_hertz=20, cutoff=1400)],
    "dash": [tone("noise", 1500, 7000, 0.18, 0.22, attack=0.02, cutoff=4200), tone("triangle", 200, 520, 0.1, 0.2)],
    "feather": [tone("sine", 620, 1500, 0.2, 0.24, vibrato=0.04, vibrato_hertz=30), *run((88, 93), 0.06, 0.16, 0.07)],
    "crack": [tone("noise", 9000, 5000, 0.04, 0.16), tone("sine", 2900, 2500, 0.12, 0.1, start=0.04)],
    "shatter": [tone("noise", 12000, 4000, 0.22, 0.16, fade=2), *run((100, 96, 103), 0.03, 0.12, 0.05)],
    "screech": [tone("saw", 1250, 760, 0.4, 0.16, attack=0.04, vibrato=0.07, vibrato_hertz=34, cutoff=3600)],
    "strike": [tone("noise", 3200, 300, 0.3, 0.26, fade=2), tone("square", 900, 140, 0.4, 0.18, cutoff=2600)],
    "gem": run((81, 88, 85, 93, 88, 97), 0.06, 0.5, 0.12),
    "hurt": [tone("noise", 2400, 400, 0.14, 0.3), *run((77, 73, 70, 65, 61, 53), 0.09, 0.4)],
    "flag": run((72, 77, 81, 84), 0.07, 0.35),
    "power": run((65, 69, 72, 77, 72, 77, 81, 84, 89), 0.055, 0.4),
    "clear": run((72, 77, 81, 84, 81, 84, 89), 0.11, 0.8) + run((65, 69, 72, 77, 72, 77, 81), 0.11, 0.8, 0.1),
}


def save_sound(folder: Path) -> None:
    for name, tones in EFFECTS.items():
        mixed = [one | {"volume": round(GAIN * float(one["volume"]), 3)} for one in tones]
        (folder / f"{name}.sfx").write_text("[\n" + ",\n".join(f"  {json.dumps(one)}" for one in mixed) + "\n]\n")
