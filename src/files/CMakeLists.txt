coinop_module(files USES core
  LIBRARIES PkgConfig::libzip PkgConfig::zlib PkgConfig::libzstd PkgConfig::liblz4 PkgConfig::nettle)
