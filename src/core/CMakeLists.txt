coinop_module(core USES os LIBRARIES PkgConfig::libxxhash nlohmann_json::nlohmann_json)
# A fused multiply-add rounds differently, so a game would not repeat from one processor to the next.
target_compile_options(coinop_core PUBLIC -ffp-contract=off)
