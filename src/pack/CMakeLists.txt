coinop_module(pack USES love_program app LIBRARIES zip)

# The licences of what is compiled into every game. A packed folder gets those of its libraries from the system.
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_BINARY_DIR}/licences/Coinop.txt COPYONLY)
foreach(package ttf-bitstream-vera libcli11-dev nlohmann-json3-dev libutfcpp-dev)
  set(notice /usr/share/doc/${package}/copyright)
  if(EXISTS ${notice})
    configure_file(${notice} ${PROJECT_BINARY_DIR}/licences/${package}.txt COPYONLY)
  endif()
endforeach()
