coinop_module(devtools USES replay)
