#pragma once

#include "tests/app/driver/window_driver.h"

namespace dominoscope::testing {

/// A command line, the status that it must end with, and a part of what it must print.
struct Call {
    const char* words;
    int status;
    QByteArray printed;
};

/// A row of the running test for each call.
void addCalls(const std::vector<Call>& calls);
/// Runs the current row's call in `folder`. A failure's message and a note must be on standard error.
void checkCall(const Folder& folder);

} // namespace dominoscope::testing
