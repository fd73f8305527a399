cmake_minimum_required(VERSION 3.16)
project(game C CXX)

find_package(Sinew 0.1 REQUIRED)
sinew_pack(arm OUTPUT arm SOURCES arm.bvh)

add_executable(playback playback.cc)
target_link_libraries(playback PRIVATE Sinew::runtime)

add_executable(play play.c)
target_link_libraries(play PRIVATE Sinew::c)

add_executable(my_packer my_packer.cc)
target_link_libraries(my_packer PRIVATE Sinew::packer)
