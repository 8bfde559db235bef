coinop_module(gpu USES image LIBRARIES epoxy)
