find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
if(DOMINOSCOPE_QT3D)
    find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS 3DCore 3DRender)
endif()
if(DOMINOSCOPE_GIF)
    pkg_check_modules(cgif QUIET IMPORTED_TARGET cgif)
endif()

set(below Dominoscope::core Qt6::Gui)
foreach(layer language paint scene tools scenes input output workspace ui cli)
    dominoscope_add_layer(${layer} STATIC)
    target_link_libraries(dominoscope_${layer} PUBLIC ${below})
    set(below dominoscope_${layer})
endforeach()
add_library(dominoscope_app ALIAS ${below})
dominoscope_optimize_lightly(language tools scenes input workspace ui cli)

target_compile_definitions(dominoscope_language PUBLIC DOMINOSCOPE_VERSION="${PROJECT_VERSION}")
target_include_directories(dominoscope_language PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(dominoscope_input PRIVATE ZLIB::ZLIB)
target_link_libraries(dominoscope_ui PUBLIC Qt6::Widgets PRIVATE Qt6::Svg Qt6::PrintSupport)
target_link_libraries(dominoscope_cli PRIVATE CLI11::CLI11)

if(TARGET Qt6::3DRender)
    target_link_libraries(dominoscope_ui PRIVATE Qt6::3DCore Qt6::3DRender)
    dominoscope_leave_out(ui/qt3d/without_qt3d.cpp)
else()
    message(NOTICE "Building without Qt 3D: the painter draws solids.")
    dominoscope_leave_out(ui/qt3d/mesh_entity.cpp ui/qt3d/qt3d_engine.cpp ui/qt3d/qt3d_renderer.cpp)
    target_compile_definitions(dominoscope_ui PUBLIC DOMINOSCOPE_WITHOUT_QT3D)
endif()
if(TARGET PkgConfig::cgif)
    target_link_libraries(dominoscope_output PRIVATE PkgConfig::cgif)
    dominoscope_leave_out(output/figures/without_cgif.cpp)
else()
    message(NOTICE "Building without cgif: animations are written as PNG frames only, not as GIFs.")
    dominoscope_leave_out(output/figures/gif.cpp)
    target_compile_definitions(dominoscope_output INTERFACE DOMINOSCOPE_WITHOUT_CGIF)
endif()

# The layers below ui/ cannot see widgets, so their precompiled headers have none.
set(headers <any> <future> <variant> <tl/expected.hpp>)
dominoscope_precompile(LAYERS language tools scenes input workspace HEADERS <QtGui> ${headers})
dominoscope_precompile(LAYERS paint scene output HEADERS <QtGui> ${headers})
dominoscope_precompile(LAYERS ui HEADERS <QtWidgets> ${headers})
foreach(layer workspace ui)
    set_target_properties(dominoscope_${layer} PROPERTIES AUTOMOC ON)
    add_dependencies(generated_sources dominoscope_${layer}_autogen)
endforeach()

file(GLOB_RECURSE built_in CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/examples/*" "${PROJECT_SOURCE_DIR}/resources/icons/*"
    "${PROJECT_SOURCE_DIR}/resources/lessons/*" "${PROJECT_SOURCE_DIR}/resources/shaders/*"
    "${PROJECT_SOURCE_DIR}/resources/web/[a-z]*" "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(dominoscope_ui built_in BASE "${PROJECT_SOURCE_DIR}" PREFIX / FILES ${built_in})

# Debian has lrelease without the CMake package of Linguist's tools.
find_program(DOMINOSCOPE_LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/languages/*.ts")
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(catalog "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${catalog}" DEPENDS "${translation}" VERBATIM
                       COMMAND "${DOMINOSCOPE_LRELEASE}" -silent -nounfinished "${translation}" -qm "${catalog}")
    qt_add_resources(dominoscope_cli ${name} BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /languages FILES "${catalog}")
endforeach()

add_executable(dominoscope main.cpp)
target_link_libraries(dominoscope PRIVATE dominoscope_app)

include("${PROJECT_SOURCE_DIR}/resources/desktop/install.cmake")
