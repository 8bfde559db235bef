"""Platformer's levels, in the order in which they are played."""

from platformer_caves import BREACH, GROTTO, SHAFT, VAULT
from platformer_meadow import HILLS, ROOM, TUMBLE, YARD
from platformer_peaks import AVALANCHE, FEATHERS, ICICLES, RINK
from platformer_sky import CLOUDS, FREIGHT, OWL, TOWER

LEVELS = (ROOM, HILLS, YARD, TUMBLE, GROTTO, VAULT, BREACH, SHAFT,
          RINK, ICICLES, FEATHERS, AVALANCHE, CLOUDS, FREIGHT, TOWER, OWL)
