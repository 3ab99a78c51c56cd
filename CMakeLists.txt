cmake_minimum_required(VERSION 3.21)
project(Dominoscope VERSION 1.2.0 DESCRIPTION "Shows why a board has no domino tiling, one, or many" LANGUAGES CXX)

option(DOMINOSCOPE_APP "Build the program, which needs Qt" ${PROJECT_IS_TOP_LEVEL})
option(DOMINOSCOPE_QT3D "Draw solids with Qt 3D, if it is installed" ON)
option(DOMINOSCOPE_GIF "Write GIFs with cgif, if it is installed" ON)
option(DOMINOSCOPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(DOMINOSCOPE_FUZZ "Build the fuzzers, which need Clang" OFF)
option(DOMINOSCOPE_BENCH "Build the benchmarks too, which need the tests, Linux and the peers' libraries" OFF)
option(DOMINOSCOPE_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Qt 6.4's moc cannot parse libstdc++'s <concepts> unless the library's own macros were read first.
set(CMAKE_AUTOMOC_MOC_OPTIONS --include cstddef)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
    #include <stop_token>
    #include <thread>
    int main() { return sizeof(std::jthread) + sizeof(std::stop_source) == 0; }" DOMINOSCOPE_HAS_JTHREAD)
if(NOT DOMINOSCOPE_HAS_JTHREAD)
    unset(DOMINOSCOPE_HAS_JTHREAD CACHE)
    message(FATAL_ERROR "Dominoscope needs std::jthread and std::stop_token of C++20, and the standard library of "
            "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} lacks them. Use GCC 12 or later, or Clang with "
            "GCC's library or with libc++ 20 or later. `./dev conda build` brings its own compiler.")
endif()

if(MSVC)
    add_compile_options(/W3 /utf-8)
else()
    # Without contraction, floating point gives the same bits on every processor, and so does a seed.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${DOMINOSCOPE_STRICT}>:-Werror>)
    # GCC 12 raises these falsely inside the standard library when it optimizes. A precompiled header loses
    # the pragmas that silence the last one there.
    add_compile_options(
        "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow;-Wno-maybe-uninitialized;-Wno-array-bounds>")
endif()

# Adds every source below the current folder, or below the given ones. Each folder compiles as one unit, which
# makes a first build several times faster; names in unnamed namespaces must therefore differ within a folder.
function(dominoscope_add_sources target)
    set(folders ${ARGN})
    if(NOT folders)
        set(folders .)
    endif()
    foreach(folder IN LISTS folders)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*.cpp ${folder}/*.h)
        list(REMOVE_ITEM sources main.cpp)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH group)
            string(MAKE_C_IDENTIFIER "${group}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Makes a folder the target dominoscope_FOLDER. A layer may include only those that were added before it, which the
# test layers/order checks.
function(dominoscope_add_layer folder type)
    add_library(dominoscope_${folder} ${type})
    dominoscope_add_sources(dominoscope_${folder} ${folder})
    target_include_directories(dominoscope_${folder} PRIVATE "${PROJECT_SOURCE_DIR}")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    set_property(GLOBAL APPEND PROPERTY DOMINOSCOPE_LAYERS ${parent}/${folder})
endfunction()

# For layers where nothing is hot, so that a first build is shorter.
function(dominoscope_optimize_lightly)
    foreach(folder IN LISTS ARGN)
        target_compile_options(dominoscope_${folder} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    endforeach()
endfunction()

# Precompiles HEADERS once for all LAYERS. They must be optimized alike, or GCC 12 crashes.
function(dominoscope_precompile)
    cmake_parse_arguments(PARSE_ARGV 0 shared "" "" "LAYERS;HEADERS")
    list(POP_FRONT shared_LAYERS first)
    target_precompile_headers(dominoscope_${first} PRIVATE ${shared_HEADERS})
    foreach(layer IN LISTS shared_LAYERS)
        target_precompile_headers(dominoscope_${layer} REUSE_FROM dominoscope_${first})
    endforeach()
endfunction()

# Keeps sources out of the build: those that need a missing optional library, or else those that take their place.
function(dominoscope_leave_out)
    set_source_files_properties(${ARGN} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

include(GNUInstallDirs)

# What a linter needs to read the sources, without compiling them.
add_custom_target(generated_sources)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_subdirectory(core)
if(DOMINOSCOPE_APP)
    add_subdirectory(app)
endif()
if(DOMINOSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(DOMINOSCOPE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
