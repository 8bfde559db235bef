coinop_module(app FOLDERS . ../session ../replay ../devtools USES assets platform input
  LIBRARIES CLI11::CLI11 PkgConfig::libzstd)
target_compile_definitions(coinop_app PRIVATE COINOP_VERSION="${PROJECT_VERSION}")
