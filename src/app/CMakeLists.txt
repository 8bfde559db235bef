coinop_module(app USES devtools LIBRARIES CLI11::CLI11)
target_compile_definitions(coinop_app PRIVATE COINOP_VERSION="${PROJECT_VERSION}")
