#pragma once

#include "core/basics/result.h"
#include "core/document/subject.h"

#include <optional>

namespace dominoscope {

// The subjects of the contest problems. `problem` must be the name of one.

[[nodiscard]] Subject crazySubject(int n);
[[nodiscard]] Subject randomColoringSubject(int rows, int columns, std::uint64_t seed);

/// The subject for the source name `problem:parameter`.
[[nodiscard]] Result<Subject> namedSubject(std::string_view problem, std::string_view parameter, std::uint64_t seed);
/// The subject that shows a judge input, at a case counted from 1.
[[nodiscard]] Result<Subject> caseSubject(std::string_view problem, const SharedText& input, int caseNumber);
/// The judge input that asks for this subject alone. Empty unless it is a construction.
[[nodiscard]] std::string inputFor(const Subject& subject);
/// A castle as a judge takes it: the blocks that were placed by hand, or else the construction.
[[nodiscard]] std::string judgeOutputOf(const Castle& subject, bool byHand);
/// What a construction lacks to be one, if anything: edits and damaged files can break its rules.
[[nodiscard]] std::optional<Phrase> flawOf(const Subject& subject);

} // namespace dominoscope
