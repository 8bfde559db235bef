coinop_module(devtools USES replay LIBRARIES PkgConfig::pugixml)
