#pragma once

#include "core/teaching/lesson.h"

namespace dominoscope::testing {

inline constexpr std::array kShippedLessons{"1-coloring",
                                            "2-forcing",
                                            "3-hall",
                                            "4-painting",
                                            "5-castle",
                                            "6-counting",
                                            "7-flips",
                                            "8-arctic-circle",
                                            "9-trominoes",
                                            "10-invent-a-coloring",
                                            "11-as-many-as-fit",
                                            "12-all-sizes",
                                            "13-lozenges-and-cubes",
                                            "14-packing-a-box"};

/// Throws the reader's message if the file is refused.
[[nodiscard]] Lesson shippedLesson(const std::string& name);

/// Every text that a page can show.
[[nodiscard]] std::vector<std::string> textsOf(const LessonPage& page);

} // namespace dominoscope::testing
