# These headers are the library's promise to its users. All others may change in any release.
set(public_headers
    basics/job basics/limits basics/phrase basics/result
    board/board board/diamond board/grid board/lozenge_hexagon board/painting board/shapes
    counting/count counting/modular_count counting/probabilities counting/tiling_list
    formats/board_text
    heights/flips heights/heights
    pieces/analysis pieces/coaching pieces/count pieces/faults pieces/golomb pieces/judging pieces/removal
    pieces/optima/bounds/bound pieces/optima/bounds/checkers pieces/optima/bounds/goal pieces/optima/optimum
    pieces/optima/words/report pieces/optima/words/telling
    pieces/proofs/case_tree pieces/proofs/checkers pieces/proofs/coloring pieces/proofs/weight_proof
    pieces/recurrence/recurrence pieces/search/budget
    pieces/tray/catalog pieces/tray/placement pieces/tray/shape pieces/tray/tray pieces/tray/tray_text
    problems/castle/castle problems/coloring/coloring problems/crazy/crazy problems/fault
    sampling/compass sampling/sampler
    sizes/all_sizes sizes/large_board sizes/rules/checker sizes/rules/family sizes/rules/rule sizes/rules/theorem
    sizes/words/statement
    tiling/analysis tiling/cycle tiling/forcing tiling/freedom tiling/matching tiling/obstruction
    trace/stages)

# Users include copies under dominoscope/, since a folder named core/ would clash with their own.
set(include_root "${CMAKE_CURRENT_BINARY_DIR}/include")
foreach(header IN LISTS public_headers)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header}.h)
    file(READ ${header}.h text)
    string(REPLACE "#include \"core/" "#include \"dominoscope/" text "${text}")
    file(CONFIGURE OUTPUT "${include_root}/dominoscope/${header}.h" CONTENT "@text@" @ONLY)
endforeach()
target_include_directories(dominoscope_core INTERFACE
    "$<BUILD_INTERFACE:${include_root}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Dominoscope")
set_target_properties(dominoscope_core PROPERTIES EXPORT_NAME core)
write_basic_package_version_file(DominoscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS dominoscope_core EXPORT DominoscopeTargets COMPONENT library)
install(EXPORT DominoscopeTargets NAMESPACE Dominoscope:: DESTINATION ${package_folder} COMPONENT library)
install(FILES DominoscopeConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/DominoscopeConfigVersion.cmake" pieces/solvers.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(DIRECTORY "${include_root}/" TYPE INCLUDE COMPONENT library)
