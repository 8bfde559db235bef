coinop_module(session USES assets platform input)
