# Replaces malloc and its kin, to count their calls. It is for our own programs: no library may
# link it, or its users would get it too. It is empty under a sanitizer, which has hooks of its
# own, and with no glibc.
if(ARENASCOPE_SANITIZERS OR NOT LINUX)
    add_library(arenascope_heap_hooks INTERFACE)
else()
    add_library(arenascope_heap_hooks OBJECT heap_hooks_linux.cpp)
    target_link_libraries(arenascope_heap_hooks PUBLIC arenascope::core ${CMAKE_DL_LIBS})
    # Libraries that are loaded later must find them too.
    foreach(hook malloc calloc realloc aligned_alloc memalign posix_memalign valloc pvalloc)
        target_link_options(arenascope_heap_hooks INTERFACE "LINKER:--export-dynamic-symbol=${hook}")
    endforeach()
endif()
add_library(arenascope::heap_hooks ALIAS arenascope_heap_hooks)
