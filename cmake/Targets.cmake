# Lets `target` and its dependants include the current folder by its path from the project's root.
# The root itself is on no include path, so a folder that is not a dependency cannot be included.
function(arenascope_expose_folder target)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    set(root "${PROJECT_BINARY_DIR}/include/${target}")
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY "${root}/${parent}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${folder}" SYMBOLIC)
    target_include_directories(${target} PUBLIC "${root}")
endfunction()

# arenascope_library(NAME [UNOPTIMISED] [FOLDERS sub...] [PUBLIC target...] [PRIVATE target...])
# Builds arenascope::NAME from the sources in the current folder and in FOLDERS.
# Each NAME_linux.cpp has a NAME_portable.cpp, which takes its place on other systems.
function(arenascope_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UNOPTIMISED" "" "FOLDERS;PUBLIC;PRIVATE")
    set(patterns *.cpp *.h)
    foreach(folder IN LISTS arg_FOLDERS)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(LINUX)
        list(FILTER sources EXCLUDE REGEX "_portable\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_linux\\.cpp$")
    endif()

    add_library(arenascope_${name} STATIC ${sources})
    add_library(arenascope::${name} ALIAS arenascope_${name})
    target_link_libraries(arenascope_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    arenascope_expose_folder(arenascope_${name})

    set(headers standard)
    if(arg_PUBLIC MATCHES "Qt6::Widgets|arenascope::widgets")
        set(headers qt)
    endif()
    if(arg_UNOPTIMISED)
        set(level UNOPTIMISED)
    endif()
    arenascope_build_quickly(arenascope_${name} ${headers} ${level})
endfunction()

# arenascope_gtest(NAME target...)
# Builds the current folder's sources into one GoogleTest program, and registers its cases.
function(arenascope_gtest name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name}_test ${sources})
    set_target_properties(${name}_test PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
    target_link_libraries(${name}_test PRIVATE arenascope::test_main ${ARGN})
    arenascope_build_quickly(${name}_test gtest UNOPTIMISED) # Optimising assertions triples the build.
    arenascope_expose_folder(${name}_test)
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        NO_PRETTY_VALUES TEST_PREFIX "${name}." PROPERTIES LABELS ${name})
endfunction()

# arenascope_qtest(NAME target...)
# Builds the current folder's sources into one QtTest program. Each SUITE_test.cpp is one test.
function(arenascope_qtest name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name}_test ${sources})
    set_target_properties(${name}_test PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
    target_link_libraries(${name}_test PRIVATE arenascope::qt_test_support ${ARGN})
    arenascope_build_quickly(${name}_test qt UNOPTIMISED)
    arenascope_expose_folder(${name}_test)
    target_include_directories(${name}_test SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z_]+)_test\\.cpp$")
            set(suite ${CMAKE_MATCH_1})
            add_test(NAME ${name}.${suite} COMMAND ${name}_test ${suite})
            set_tests_properties(${name}.${suite} PROPERTIES LABELS ${name})
            add_custom_command(OUTPUT ${suite}_test.moc DEPENDS "${source}"
                COMMAND Qt6::moc "${source}" -o ${suite}_test.moc VERBATIM)
            list(APPEND mocs ${suite}_test.moc)
        endif()
    endforeach()
    # The linter needs these files, and AUTOMOC would make them only after building the libraries.
    add_custom_target(${name}_moc DEPENDS ${mocs})
    add_dependencies(${name}_test ${name}_moc)
    add_dependencies(test_mocs ${name}_moc)
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt, but for those named.
function(arenascope_add_subdirectories)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "EXCEPT")
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder IN_LIST arg_EXCEPT)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()

# Makes arenascope::NAME stand for the libraries of the folders that the current one has added.
function(arenascope_gather_subdirectories name)
    add_library(arenascope_${name} INTERFACE)
    add_library(arenascope::${name} ALIAS arenascope_${name})
    get_directory_property(folders SUBDIRECTORIES)
    foreach(folder IN LISTS folders)
        get_directory_property(libraries DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
        target_link_libraries(arenascope_${name} INTERFACE ${libraries})
    endforeach()
endfunction()
