set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Designated initialisers leave out the fields whose defaults will do.
add_compile_options(-Wall -Wextra $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
                    -Wno-missing-field-initializers)
if(ARENASCOPE_WERROR)
    add_compile_options(-Werror)
endif()

# Bound lazily, a library's function would be looked up in the middle of the first run.
if(LINUX)
    add_link_options(LINKER:-z,now)
endif()

if(APPLE)
    add_compile_definitions(st_mtim=st_mtimespec)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these falsely inside std::string, std::optional and std::vector.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds
                        -Wno-stringop-overflow -Wno-stringop-overread)
endif()

if(ARENASCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${ARENASCOPE_SANITIZERS} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${ARENASCOPE_SANITIZERS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    if(LINUX)
        # Relocations for the checks' records are a third of a program, and slow down each start.
        add_link_options($<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-no-pie>
                         LINKER:--compress-debug-sections=zlib)
    endif()
endif()
