coinop_module(app USES replay LIBRARIES cli11)
target_compile_definitions(coinop_app PRIVATE COINOP_VERSION="${PROJECT_VERSION}")
