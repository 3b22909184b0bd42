cmake_minimum_required(VERSION 3.20)

file(STRINGS include/nqcheck.h version REGEX "define NQ_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(nqcheck VERSION ${version} DESCRIPTION "N-Queens solution checker" LANGUAGES C)

option(NQ_TESTS "Build the tests; needs cmocka and bats" OFF)
option(NQ_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
option(NQ_WERROR "Treat warnings as errors" OFF)
set(NQ_SANITIZE "" CACHE STRING "What to pass to -fsanitize")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_DEFAULT_SOURCE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${NQ_WERROR}>:-Werror>)
# GCC would clear each token with "rep stos", whose start-up is a third of the lexer's time.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign
                      -mmemcpy-strategy=vector_loop:512:noalign,libcall:-1:noalign)
endif()
if(NQ_SANITIZE)
  add_compile_definitions(WIDEST_WINDOW=2304)
  add_compile_options(-O1 -g -fsanitize=${NQ_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${NQ_SANITIZE})
endif()
if(NQ_SANITIZE MATCHES fuzzer)
  # Tracing each comparison takes half the time, and the dictionary already has the words.
  add_compile_options(-fno-sanitize-coverage=trace-cmp)
endif()
include(GNUInstallDirs)

set(system posix)
if(WIN32)
  set(system windows)
  # MinGW's printf() is C's, but its checks take Microsoft's for the default. And GCC does not
  # align the stack there for the vectors that it spills.
  add_compile_options(-D__printf__=gnu_printf -Wa,-muse-unaligned-vector-move)
endif()

file(GLOB library_sources CONFIGURE_DEPENDS lib/*/*.c lib/reader/*/*.c lib/support/system/${system}.c)
add_library(objects OBJECT ${library_sources})
target_include_directories(objects PUBLIC include lib lib/reader)

if(CMAKE_C_FLAGS MATCHES coverage)
  # Each inlined copy would count apart, with branches that its constant arguments rule out.
  file(GLOB core_sources lib/core/*.c)
  set_source_files_properties(${core_sources} PROPERTIES COMPILE_DEFINITIONS always_inline=unused)
endif()

file(GLOB command_sources CONFIGURE_DEPENDS front/cli/*.c front/cli/judge/*.c grader/*/*.c
  grader/running/local/*.c common/render/*.c common/puzzle/*.c common/system/files.c
  common/system/${system}.c common/system/confine.c)
file(GLOB_RECURSE harness CONFIGURE_DEPENDS grader/*.py grader/*.java grader/nq_squares.h)
include(cmake/embed.cmake)
embed_files(embedded.c ${harness})
add_library(command OBJECT ${command_sources} ${PROJECT_BINARY_DIR}/embedded.c)
target_include_directories(command PRIVATE include front/cli common/render common/puzzle common grader)
add_executable(nqcheck)
target_link_libraries(nqcheck PRIVATE command objects)

if(WIN32)
  include(cmake/windows.cmake)
  return()
endif()

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
target_link_libraries(nqcheck PRIVATE Threads::Threads)
add_executable(nqcheck-static EXCLUDE_FROM_ALL)
target_link_libraries(nqcheck-static PRIVATE command objects Threads::Threads -static -s)
include(cmake/libraries.cmake)
if(NOT CMAKE_CROSSCOMPILING)
  include(cmake/install.cmake)
endif()
if(NQ_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(NQ_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
