find_library(CMOCKA cmocka REQUIRED)
find_program(BATS bats REQUIRED)
find_package(Threads REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources} $<TARGET_OBJECTS:objects>)
target_include_directories(test_support PUBLIC support ../include ../lib ../lib/reader)
target_link_libraries(test_support PUBLIC ${CMOCKA} Threads::Threads)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_link_options(test_faults PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
target_compile_definitions(test_rules PRIVATE RULES_PATH="${CMAKE_CURRENT_SOURCE_DIR}/unit/rules.tsv")

target_compile_definitions(test_manual PRIVATE MANUAL_PATH="${PROJECT_SOURCE_DIR}/docs/detection.md")
target_link_options(test_manual PRIVATE -Wl,--wrap=rule_for_find,--wrap=rule_for_piece)

# This test counts the steps of its own copy of the library.
if(NOT (NQ_SANITIZE OR CMAKE_CROSSCOMPILING OR CMAKE_C_FLAGS MATCHES coverage))
  add_library(counted OBJECT ${library_sources})
  target_include_directories(counted PUBLIC ../include ../lib ../lib/reader)
  target_compile_options(counted PRIVATE -O1 -fsanitize-coverage=trace-pc)
  add_executable(linear_time unit/linear_time.c)
  target_link_libraries(linear_time PRIVATE counted ${CMOCKA})
  target_include_directories(linear_time PRIVATE support)
  add_test(NAME linear_time COMMAND linear_time)
endif()

add_executable(example ../examples/check.c)
target_link_libraries(example PRIVATE shared)

# The command tests find each program by name in this folder, under an emulator if need be.
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
foreach(program nqcheck example)
  file(GENERATE OUTPUT bin/${program}
    CONTENT "#!/bin/sh\nexec ${emulator} '$<TARGET_FILE:${program}>' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endforeach()

file(GLOB command_tests CONFIGURE_DEPENDS cli/*.bats)
foreach(source ${command_tests})
  get_filename_component(name ${source} NAME_WE)
  # A sanitizer or an emulator needs more address space than the limits allow, and adds symbols.
  if(name MATCHES "limits|packaging" AND (NQ_SANITIZE OR CMAKE_CROSSCOMPILING OR CMAKE_C_FLAGS MATCHES coverage))
    continue()
  endif()
  add_test(NAME cli_${name} COMMAND ${BATS} ${source})
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT
    "NQ_BUILD=${PROJECT_BINARY_DIR};ASAN_OPTIONS=exitcode=99;UBSAN_OPTIONS=exitcode=99")
endforeach()
