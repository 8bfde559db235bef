coinop_module(assets USES files audio draw)
