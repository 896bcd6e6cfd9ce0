set(THREADS_PREFER_PTHREAD_FLAG ON) # Qt sets it later, which would change the flags of the next build.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(hwy REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Nettle REQUIRED IMPORTED_TARGET nettle)

pkg_check_modules(OpenBLAS IMPORTED_TARGET openblas)
if(NOT OpenBLAS_FOUND) # Fedora has no openblas.pc, and calls the pthread build openblasp.
    find_path(OPENBLAS_INCLUDE_DIR openblas_config.h PATH_SUFFIXES openblas REQUIRED)
    find_library(OPENBLAS_LIBRARY NAMES openblasp openblas REQUIRED)
    add_library(PkgConfig::OpenBLAS INTERFACE IMPORTED)
    target_include_directories(PkgConfig::OpenBLAS INTERFACE "${OPENBLAS_INCLUDE_DIR}")
    target_link_libraries(PkgConfig::OpenBLAS INTERFACE "${OPENBLAS_LIBRARY}")
endif()

find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
add_library(protozero::protozero INTERFACE IMPORTED)
target_include_directories(protozero::protozero INTERFACE "${PROTOZERO_INCLUDE_DIR}")

# Only its headers, which then need nothing of its library.
find_program(FLATC_EXECUTABLE flatc REQUIRED)
find_path(FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)
add_library(flatbuffers::headers INTERFACE IMPORTED)
target_include_directories(flatbuffers::headers INTERFACE "${FLATBUFFERS_INCLUDE_DIR}")
target_compile_definitions(flatbuffers::headers INTERFACE FLATBUFFERS_LOCALE_INDEPENDENT=0)

# libzip brings OpenSSL with it, so it is loaded on first use, and not linked. minizip is lighter,
# but Debian 12's misreads the sizes in a ZIP64 archive.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)

# conda-forge's utfcpp has no CMake package.
find_path(UTFCPP_INCLUDE_DIR utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(utf8::cpp INTERFACE IMPORTED)
target_include_directories(utf8::cpp INTERFACE "${UTFCPP_INCLUDE_DIR}")

if(ARENASCOPE_GUI)
    foreach(part ARENASCOPE_VISION ARENASCOPE_HUB)
        if(NOT ${part})
            message(FATAL_ERROR "The window needs ${part}; set ARENASCOPE_GUI=OFF as well")
        endif()
    endforeach()
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Test LinguistTools)
    # Qt 6.4's moc cannot parse libstdc++'s <concepts>, so it is told that it already has.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
endif()
