# What `cmake --install` copies, in the components runtime and cuda. engine/api adds the library and
# the component development. Each binary finds the rest from its own path, so the folders are fixed.
set(installer "${PROJECT_SOURCE_DIR}/installer")
set(doc share/doc/arenascope)

foreach(program arenascope arenascope-cli)
    if(TARGET ${program})
        install(TARGETS ${program} DESTINATION bin COMPONENT runtime)
        list(APPEND programs "$<TARGET_FILE:${program}>")
    endif()
endforeach()
if(TARGET arenascope_codecs)
    install(TARGETS arenascope_codecs DESTINATION lib/arenascope COMPONENT runtime)
endif()
if(TARGET arenascope_cuda_module)
    # ldconfig reads lib/, and expects every library there to have a name.
    target_link_options(arenascope_cuda_module PRIVATE LINKER:-soname,libarenascope-cuda.so)
    install(TARGETS arenascope_cuda_module DESTINATION lib COMPONENT cuda)
    set(cuda_release "${CUDAToolkit_VERSION_MAJOR}-${CUDAToolkit_VERSION_MINOR}")
    cmake_path(GET CUDNN_LIBRARY PARENT_PATH cudnn_folder)
endif()

# The icons and the theme are compiled into the window.
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/" DESTINATION share/arenascope COMPONENT runtime
    PATTERN icons EXCLUDE PATTERN themes EXCLUDE)
install(FILES "${installer}/copyright" DESTINATION ${doc} COMPONENT runtime)

# These libraries' code is compiled into ours, so their notices go with it.
foreach(package libcli11-dev libexpected-dev libflatbuffers-dev libfmt-dev libhwy-dev
                libprotozero-dev libutfcpp-dev nlohmann-json3-dev)
    string(REGEX REPLACE "^(lib)?(.+)-dev$" "\\2" name ${package})
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc}/licences
        RENAME ${name}.txt COMPONENT runtime OPTIONAL)
endforeach()

# What get_onnxruntime.sh fetched is for this machine. Its makers have stripped it already.
if(NOT CMAKE_CROSSCOMPILING)
    set(fetched "${PROJECT_SOURCE_DIR}/build")
    install(FILES "${fetched}/lib/arenascope/libonnxruntime.so" DESTINATION lib/arenascope
        COMPONENT runtime OPTIONAL)
    install(FILES "${fetched}/onnxruntime/LICENSE" DESTINATION ${doc}/licences
        RENAME onnxruntime.txt COMPONENT runtime OPTIONAL)
    install(FILES "${fetched}/onnxruntime/ThirdPartyNotices.txt" DESTINATION ${doc}/licences
        RENAME onnxruntime-third-party.txt COMPONENT runtime OPTIONAL)
endif()

if(programs)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION ${doc} COMPONENT runtime)
    install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md"
        DESTINATION ${doc} COMPONENT runtime)
endif()

if(TARGET arenascope)
    install(FILES "${installer}/arenascope.desktop" DESTINATION share/applications COMPONENT runtime)
    install(FILES "${installer}/arenascope.xml" DESTINATION share/mime/packages COMPONENT runtime)
    install(FILES "${installer}/invalid.arenascope.Arenascope.metainfo.xml" DESTINATION share/metainfo
        COMPONENT runtime)
    install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/arenascope.svg"
        DESTINATION share/icons/hicolor/scalable/apps COMPONENT runtime)
endif()

find_program(PYTHON_EXECUTABLE python3)
if(programs AND PYTHON_EXECUTABLE AND NOT CMAKE_CROSSCOMPILING)
    set(generated "${PROJECT_BINARY_DIR}/from-help")
    install(CODE "
        file(REMOVE_RECURSE [[${generated}]])
        set(programs [[${programs}]])
        execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY [[${PROJECT_SOURCE_DIR}]]
            COMMAND [[${PYTHON_EXECUTABLE}]] -B -m installer.from_help ${PROJECT_VERSION}
                    [[${generated}]] \${programs})"
        COMPONENT runtime)
    install(DIRECTORY "${generated}/" DESTINATION share COMPONENT runtime)
endif()

# The programs with the modules that they load, and those with the library: no tests.
add_custom_target(programs)
add_custom_target(installed_files)
foreach(target arenascope arenascope-cli arenascope_api arenascope_codecs arenascope_cuda_module)
    if(TARGET ${target})
        add_dependencies(installed_files ${target})
        if(NOT target STREQUAL arenascope_api)
            add_dependencies(programs ${target})
        endif()
        # To leave room for an edit at install, CMake would end the built file's search path with an
        # empty entry, which makes the loader take libraries from the current folder.
        if(NOT CMAKE_CROSSCOMPILING)
            set_target_properties(${target} PROPERTIES
                BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
        endif()
    endif()
endforeach()

# installer/package.sh reads this.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/package-facts.sh" @ONLY CONTENT [[
version='@PROJECT_VERSION@'
cuda_release='@cuda_release@'
cuda_folders=('@CUDAToolkit_LIBRARY_DIR@' '@cudnn_folder@')
]])
