# The sources of each part, as patterns from the root. CMake and setup.py both read them.
set(library lib/*/*.c lib/reader/*/*.c lib/support/system/${system}.c)
set(common common/render/*.c common/puzzle/*.c)
set(grader grader/*/*.c)
set(command front/cli/*.c front/cli/judge/*.c grader/running/local/*.c common/system/files.c
  common/system/confine.c common/system/${system}.c)
set(module front/python/*.c)
set(embedded grader/platforms/*.py grader/running/python/*.py grader/running/local/*.java
  grader/running/local/nq_squares.h)

set(library_headers include lib lib/reader)
set(common_headers common common/render common/puzzle)
set(command_headers grader front/cli)
set(definitions _DEFAULT_SOURCE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
