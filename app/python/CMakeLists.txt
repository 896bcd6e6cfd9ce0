# The Python package, which the target `python` leaves ready to import in build/python.
#
#   library/     lib/libarenascope-python.so: the engine and all else that needs no Python.h
#   extension/   arenascope._engine: one small file, which is all that depends on the interpreter
#   arenascope/  the Python sources
#
# The install component `python` takes the package's folder as its prefix. Install `runtime` there
# too: the library finds bin/, lib/ and share/ from its own path.
#
# For another interpreter, which must have the nanobind of requirements.txt, use the same build
# folder again. Only nanobind and the extension are compiled, and each install adds its own file:
#
#   cmake -B build -U '*Python_*' -U 'NB_*' -DPython_EXECUTABLE=/path/to/python3.9
#   cmake --build build --target python
#   cmake --install build --component python --prefix PACKAGE
#
# From Python 3.12 on, and with CMake 3.26 or later, the extension has the stable ABI.

if(NOT ARENASCOPE_CLI)
    message(FATAL_ERROR "The Python package needs ARENASCOPE_CLI, which runs a sweep's trials")
endif()
if(NOT Python_EXECUTABLE)
    set(Python_EXECUTABLE "${PROJECT_SOURCE_DIR}/build/venv/python/bin/python")
    if(NOT EXISTS "${Python_EXECUTABLE}")
        message(STATUS "No Python package: `./dev test` installs nanobind, or set Python_EXECUTABLE")
        return()
    endif()
endif()
find_package(Python 3.9 REQUIRED GLOBAL COMPONENTS Interpreter Development.Module
    OPTIONAL_COMPONENTS Development.SABIModule)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir COMMAND_ERROR_IS_FATAL ANY
    OUTPUT_VARIABLE nanobind_DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS library/*.cpp library/*.h)
add_library(arenascope_python_library SHARED ${sources})
target_link_libraries(arenascope_python_library PRIVATE arenascope::jobs)
target_compile_definitions(arenascope_python_library PRIVATE ARENASCOPE_VERSION="${PROJECT_VERSION}")
arenascope_expose_folder(arenascope_python_library)
arenascope_build_quickly(arenascope_python_library standard)
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/library/exports.map")
target_link_options(arenascope_python_library PRIVATE "LINKER:--version-script=${exports}")
set_target_properties(arenascope_python_library PROPERTIES
    OUTPUT_NAME arenascope-python LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
    LINK_DEPENDS "${exports}" BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)

set(package "${PROJECT_BINARY_DIR}/python/arenascope")
nanobind_add_module(arenascope_python_extension extension/module.cpp
    STABLE_ABI NB_DOMAIN arenascope NB_SUPPRESS_WARNINGS PROTECT_STACK)
get_target_property(nanobind arenascope_python_extension LINK_LIBRARIES)
list(FILTER nanobind INCLUDE REGEX "^nanobind")
target_compile_options(${nanobind} PRIVATE -w)
set_target_properties(${nanobind} PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # It is not ours to lint.
target_link_libraries(arenascope_python_extension PRIVATE arenascope_python_library)
target_include_directories(arenascope_python_extension PRIVATE
    "${PROJECT_BINARY_DIR}/include/arenascope_core")
set_target_properties(arenascope_python_extension PROPERTIES
    OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY "${package}" BUILD_WITH_INSTALL_RPATH ON)
set_property(TARGET arenascope_python_extension APPEND PROPERTY INSTALL_RPATH "$ORIGIN/lib")

file(GLOB modules CONFIGURE_DEPENDS arenascope/*.py arenascope/*.pyi arenascope/py.typed)
file(MAKE_DIRECTORY "${package}")
foreach(file IN LISTS modules ITEMS "${PROJECT_BINARY_DIR}/lib")
    cmake_path(GET file FILENAME name)
    file(CREATE_LINK "${file}" "${package}/${name}" SYMBOLIC)
endforeach()

add_custom_target(python)
add_dependencies(python arenascope_python_extension arenascope-cli)
if(TARGET arenascope_codecs)
    add_dependencies(python arenascope_codecs)
endif()

# No other prefix should get an __init__.py, so a plain `cmake --install` leaves these out.
install(TARGETS arenascope_python_library DESTINATION lib COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS arenascope_python_extension DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${modules} DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
