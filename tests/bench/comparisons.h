#pragma once

#include <filesystem>

namespace dominoscope::testing {

void compareMatching();
void compareScaling();
void compareCounting();
void compareModularCounting();
void compareShortcuts();
void compareSampling();
void compareLozenges();
void comparePieces();
void compareRecurrences();
void compareOptima();
void compareSizes();
/// Runs the built program, on files that it writes into `folder`.
void compareCommands(const std::filesystem::path& program, const std::filesystem::path& folder);
void comparePieceCommands(const std::filesystem::path& program, const std::filesystem::path& folder);

} // namespace dominoscope::testing
