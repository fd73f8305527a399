# The same as the BUILD file, from the release archive.
cmake_minimum_required(VERSION 3.16)
project(hit_spheres CXX)
find_package(Sinew 0.1 REQUIRED)

add_executable(sinew packer.cc)
target_compile_definitions(sinew PRIVATE WITH_STUDIO)
target_link_libraries(sinew PRIVATE Sinew::studio)

sinew_pack(pack TOOL sinew OUTPUT packed SOURCES project)

add_executable(game game.cc)
add_dependencies(game pack)
target_include_directories(game PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/packed")
target_link_libraries(game PRIVATE Sinew::runtime)
