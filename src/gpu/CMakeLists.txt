coinop_module(gpu USES image LIBRARIES PkgConfig::epoxy)
