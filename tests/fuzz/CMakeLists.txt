# One libFuzzer program for each *_fuzzer.cpp. The fuzz preset instruments the core to match.
add_custom_target(fuzzers)

# The app's readers, without the rest of it.
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
find_package(ZLIB REQUIRED)
set(app "${PROJECT_SOURCE_DIR}/app")
file(GLOB readers CONFIGURE_DEPENDS "${app}/language/*.cpp" "${app}/input/*.cpp")
add_library(fuzzed_readers STATIC ${readers} "${app}/output/figures/style.cpp" "${app}/paint/theme.cpp")
set_target_properties(fuzzed_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzzed_readers PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzzed_readers PUBLIC Dominoscope::core Qt6::Gui PRIVATE ZLIB::ZLIB)

# A library, so that a fuzzer of raw bytes can bring an entry of its own.
add_library(fuzz_entry STATIC entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzzed_readers)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_entry)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
