arenascope_library(vision FOLDERS decoders labels recipes sources
    PUBLIC arenascope::compile
    PRIVATE arenascope::config nlohmann_json::nlohmann_json utf8::cpp ${CMAKE_DL_LIBS})
target_compile_options(arenascope_vision PRIVATE -fopenmp-simd)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang) # It refuses a header that was compiled without that option.
    set_target_properties(arenascope_vision PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

# Debian's OpenCV has a CMake package only with highgui, which would bring Qt 5 into our process.
find_path(OpenCV_INCLUDE_DIR opencv2/videoio.hpp PATH_SUFFIXES opencv5 opencv4 REQUIRED)
foreach(part core imgproc imgcodecs videoio)
    find_library(OpenCV_${part}_LIBRARY opencv_${part} REQUIRED)
    list(APPEND opencv_libraries "${OpenCV_${part}_LIBRARY}")
endforeach()

pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET
    libcurl>=7.77 libavcodec>=59 libavformat>=59 libavutil libswscale libheif>=1.15
    libjpeg libpng)

# These load some 250 libraries, so they live in a module that is loaded on first use.
file(GLOB codec_sources CONFIGURE_DEPENDS codecs/*.cpp)
if(LINUX)
    list(FILTER codec_sources EXCLUDE REGEX "_portable\\.cpp$")
else()
    list(FILTER codec_sources EXCLUDE REGEX "_linux\\.cpp$")
endif()
add_library(arenascope_codecs MODULE ${codec_sources})
set_target_properties(arenascope_codecs PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/arenascope"
    OUTPUT_NAME codecs
    PREFIX ""
    CXX_VISIBILITY_PRESET hidden)
arenascope_expose_folder(arenascope_codecs)
target_include_directories(arenascope_codecs SYSTEM PRIVATE "${OpenCV_INCLUDE_DIR}")
target_link_libraries(arenascope_codecs PRIVATE
    arenascope::core ${opencv_libraries} PkgConfig::Codecs)
add_dependencies(arenascope_vision arenascope_codecs)
