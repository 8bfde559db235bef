# Each header here is portable. The folder named after a system holds that system's implementation of them.
if(WIN32)
  coinop_module(os FOLDERS windows)
  target_link_libraries(coinop_os PRIVATE shell32 ole32 uuid)
  # Every call of these functions, from any library, goes to windows/c_library.cpp or windows/thread_exit.cpp.
  foreach(function fopen rename remove tmpfile mbrtowc strftime __imp__gmtime64 __cxa_thread_atexit)
    target_link_options(coinop_os INTERFACE LINKER:--wrap=${function} LINKER:--undefined=__wrap_${function})
  endforeach()
else()
  coinop_module(os FOLDERS posix)
endif()
target_include_directories(coinop_os PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(coinop_os PUBLIC cxx_std_20)
