coinop_module(maps USES assets LIBRARIES PkgConfig::pugixml)
