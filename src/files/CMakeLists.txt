coinop_module(files USES core LIBRARIES PkgConfig::physfs PkgConfig::libzip PkgConfig::zlib PkgConfig::nettle)
