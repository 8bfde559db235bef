coinop_module(replay USES session)
target_compile_definitions(coinop_replay PRIVATE COINOP_VERSION="${PROJECT_VERSION}")
