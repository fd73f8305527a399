# Sinew::runtime  the runtime, for C++20
# Sinew::c        the same library, for C
# Sinew::packer   the packer's library, for tools
# Sinew::studio   the same, and the command `studio`
# Sinew::sinew    the tool
# sinew_pack(TARGET OUTPUT folder SOURCES file... [TOOL target] [ARGS flag...])

if(TARGET Sinew::runtime)
  return()
endif()
get_filename_component(_sinew "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(Sinew::c STATIC IMPORTED)
set_target_properties(Sinew::c PROPERTIES
  IMPORTED_LOCATION "${_sinew}/lib/libsinew.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_sinew}/include"
  INTERFACE_LINK_LIBRARIES stdc++)

add_library(Sinew::runtime INTERFACE IMPORTED)
set_target_properties(Sinew::runtime PROPERTIES
  INTERFACE_COMPILE_FEATURES cxx_std_20
  INTERFACE_LINK_LIBRARIES Sinew::c)

add_library(Sinew::packer STATIC IMPORTED)
set_target_properties(Sinew::packer PROPERTIES
  IMPORTED_LOCATION "${_sinew}/lib/libsinew_packer.a"
  INTERFACE_LINK_LIBRARIES "Sinew::runtime;-pthread")

add_library(Sinew::studio STATIC IMPORTED)
set_target_properties(Sinew::studio PROPERTIES
  IMPORTED_LOCATION "${_sinew}/lib/libsinew_studio.a"
  INTERFACE_LINK_LIBRARIES Sinew::packer)

add_executable(Sinew::sinew IMPORTED)
set_target_properties(Sinew::sinew PROPERTIES IMPORTED_LOCATION "${_sinew}/bin/sinew")
unset(_sinew)

# Packs on every build, which the tool's cache makes quick. SOURCES may be a project's folder.
function(sinew_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 pack "" "OUTPUT;TOOL" "SOURCES;ARGS")
  if(NOT pack_OUTPUT OR NOT pack_SOURCES OR pack_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: sinew_pack(TARGET OUTPUT folder SOURCES file... [TOOL target] [ARGS flag...])")
  endif()
  if(NOT pack_TOOL)
    set(pack_TOOL Sinew::sinew)
  endif()
  get_filename_component(output "${pack_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  add_custom_target(${target} ALL
    COMMAND ${pack_TOOL} pack ${pack_SOURCES} -o "${output}" ${pack_ARGS}
    BYPRODUCTS "${output}/sinew_assets.h"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
endfunction()
