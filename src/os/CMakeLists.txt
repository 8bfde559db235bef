# Each header here is portable. The folder named after a system holds that system's implementation of them.
coinop_module(os FOLDERS posix)
target_include_directories(coinop_os PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(coinop_os PUBLIC cxx_std_20)
