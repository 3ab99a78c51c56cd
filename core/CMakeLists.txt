find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)

add_library(dominoscope_core STATIC)
add_library(Dominoscope::core ALIAS dominoscope_core)
target_compile_features(dominoscope_core PUBLIC cxx_std_20)
set(linked fmt::fmt PkgConfig::GMP Iconv::Iconv)
target_link_libraries(dominoscope_core PUBLIC tl::expected Threads::Threads PRIVATE ${linked})

# Users link one archive, which holds all the layers.
foreach(layer basics board trace text tiling heights counting sampling pieces sizes problems formats document questions teaching)
    dominoscope_add_layer(${layer} OBJECT)
    target_link_libraries(dominoscope_${layer} PRIVATE tl::expected nlohmann_json::nlohmann_json ${linked})
    # GCC notes that it passed aligned vectors differently before version 4.6.
    target_compile_options(dominoscope_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
    target_sources(dominoscope_core PRIVATE $<TARGET_OBJECTS:dominoscope_${layer}>)
endforeach()

set(light sizes document questions teaching)
set(headers <algorithm> <chrono> <functional> <map> <numeric> <set> <stop_token> <thread> <variant> <fmt/format.h>
    <nlohmann/json.hpp> <tl/expected.hpp>)
dominoscope_optimize_lightly(${light})
dominoscope_precompile(LAYERS ${light} HEADERS ${headers})
dominoscope_precompile(LAYERS basics board trace text tiling heights counting sampling pieces problems formats
                       HEADERS ${headers})

include(pieces/solvers.cmake)
target_link_libraries(dominoscope_pieces PRIVATE Dominoscope::solvers)
target_link_libraries(dominoscope_core PRIVATE Dominoscope::solvers)

include(library.cmake)
