# Two WebAssembly modules: one checks boards, and one grades.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
project(nqcheck_web LANGUAGES C)

set(root ${PROJECT_SOURCE_DIR}/../../..)
include_directories(${root}/include ${root}/lib ${root}/lib/reader
  ${root}/common/render ${root}/grader ${root}/common/puzzle)
add_compile_definitions(_DEFAULT_SOURCE _XOPEN_SOURCE=700)
add_compile_options(-std=c11 -Os -Wall -Wextra -Wconversion -Wshadow -Werror)
# With the stack first, an overflow traps, and does not run into the data.
add_link_options(-mexec-model=reactor
  -Wl,--strip-all,--stack-first,-z,stack-size=1048576,--export=malloc,--export=free,--export-dynamic)

file(GLOB shared CONFIGURE_DEPENDS ${root}/lib/*/*.c ${root}/lib/reader/*/*.c ${root}/lib/support/system/wasm.c
  ${root}/common/render/*.c ${root}/grader/*/*.c ${root}/common/puzzle/confirm.c)
add_library(shared OBJECT ${shared})
add_executable(check.wasm check.c repeats.c view.c $<TARGET_OBJECTS:shared>)
add_executable(grade.wasm grade.c result.c $<TARGET_OBJECTS:shared>)
