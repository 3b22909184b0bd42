# What Windows adds to the command, and the Python module for the Python in NQ_PYTHON.
enable_language(RC)
target_sources(nqcheck PRIVATE packaging/windows.rc)
target_link_libraries(nqcheck PRIVATE shlwapi -static -s -Wl,--stack,8388608)

if(NQ_PYTHON)
  file(GLOB module_sources CONFIGURE_DEPENDS ${module} ${common})
  add_library(_native MODULE ${module_sources})
  set_target_properties(_native PROPERTIES PREFIX "" SUFFIX .pyd)
  target_compile_definitions(_native PRIVATE Py_LIMITED_API=0x03090000 MS_WIN64)
  target_include_directories(_native PRIVATE ${common_headers})
  target_include_directories(_native SYSTEM PRIVATE ${NQ_PYTHON}/include)
  target_link_libraries(_native PRIVATE objects ${NQ_PYTHON}/libs/python3.lib -static -s)
endif()
