coinop_module(input USES core)
