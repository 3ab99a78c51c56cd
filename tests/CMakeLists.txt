find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(test_support STATIC)
dominoscope_add_sources(test_support support)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC Dominoscope::core Qt6::Test rapidcheck)
target_compile_definitions(test_support PUBLIC DOMINOSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for all of a folder's tests, and one CTest entry for each *_test.cpp. Further arguments launch it.
function(dominoscope_add_tests folder)
    add_executable(${folder}_tests)
    dominoscope_add_sources(${folder}_tests ${folder})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE test_support)
    add_dependencies(generated_sources ${folder}_tests_autogen)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${ARGN} $<TARGET_FILE:${folder}_tests> ${name})
        set_tests_properties(${folder}/${name} PROPERTIES LABELS ${folder} TIMEOUT 600)
    endforeach()
endfunction()

dominoscope_add_tests(core)
target_link_libraries(core_tests PRIVATE PkgConfig::GMP)

get_property(layers GLOBAL PROPERTY DOMINOSCOPE_LAYERS)
add_test(NAME layers/order COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${layers}"
         -P "${CMAKE_CURRENT_SOURCE_DIR}/layers/order.cmake")
add_test(NAME layers/faults COMMAND ${CMAKE_COMMAND} "-DROOT=${CMAKE_CURRENT_BINARY_DIR}/layers"
         -P "${CMAKE_CURRENT_SOURCE_DIR}/layers/faults.cmake")

foreach(way installed fetched)
    add_test(NAME library/${way} COMMAND ${CMAKE_COMMAND} -DWAY=${way} "-DSOURCE=${PROJECT_SOURCE_DIR}"
             "-DBUILD=${PROJECT_BINARY_DIR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DPREFIXES=${CMAKE_PREFIX_PATH}"
             -P "${CMAKE_CURRENT_SOURCE_DIR}/library/use.cmake")
endforeach()

if(DOMINOSCOPE_APP)
    # The window's tests bring their own display, so they never use the desktop and are never skipped.
    find_program(XVFB_RUN xvfb-run REQUIRED)
    dominoscope_add_tests(app ${XVFB_RUN} -a -s "-screen 0 1440x900x24"
                          env QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=1 LIBGL_ALWAYS_SOFTWARE=1)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
    target_link_libraries(app_tests PRIVATE dominoscope_app Qt6::Network)
    target_compile_definitions(app_tests PRIVATE DOMINOSCOPE_PROGRAM="$<TARGET_FILE:dominoscope>")
    add_dependencies(app_tests dominoscope)
    target_compile_options(app_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
    target_precompile_headers(app_tests PRIVATE <QtWidgets> <QTest> <any> <future> <variant>)
endif()

if(DOMINOSCOPE_BENCH)
    include(bench/bench.cmake)
endif()
