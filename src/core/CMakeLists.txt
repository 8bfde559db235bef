coinop_module(core LIBRARIES PkgConfig::libxxhash nlohmann_json::nlohmann_json)
target_include_directories(coinop_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(coinop_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, so a game would not repeat from one processor to the next.
target_compile_options(coinop_core PUBLIC -ffp-contract=off)
