# The shared and the static library.
add_library(shared SHARED $<TARGET_OBJECTS:objects>)
set_target_properties(shared PROPERTIES
  EXPORT_NAME nqcheck VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# One object with its inner names made local, so that they cannot clash with a user's.
add_custom_command(OUTPUT nqcheck.o
  COMMAND ${CMAKE_LINKER} -r -o nqcheck.o $<TARGET_OBJECTS:objects>
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden nqcheck.o
  DEPENDS objects $<TARGET_OBJECTS:objects> COMMAND_EXPAND_LISTS)
add_library(static STATIC nqcheck.o)
set_target_properties(static PROPERTIES EXPORT_NAME nqcheck_static LINKER_LANGUAGE C)

foreach(library shared static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME nqcheck)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
