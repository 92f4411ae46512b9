# Defines ENet::ENet. ENet installs no CMake package.
find_path(ENET_INCLUDE_DIR enet/enet.h)
find_library(ENET_LIBRARY enet)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(ENet REQUIRED_VARS ENET_LIBRARY ENET_INCLUDE_DIR)

if(ENet_FOUND AND NOT TARGET ENet::ENet)
    add_library(ENet::ENet UNKNOWN IMPORTED)
    set_target_properties(ENet::ENet PROPERTIES
        IMPORTED_LOCATION ${ENET_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${ENET_INCLUDE_DIR})
    if(WIN32)
        target_link_libraries(ENet::ENet INTERFACE ws2_32 winmm)
        target_compile_definitions(ENet::ENet INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
    endif()
endif()
