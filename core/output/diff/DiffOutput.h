#pragma once

#include "core/diff/Diff.h"

namespace propscope {

/// The lines to show under a change: all its questions, and where else it shows.
std::vector<Message> changeDetails(const Change& change);

/// Fit for a pull request.
std::string changesAsMarkdown(const std::vector<Change>& changes);
std::string changesAsText(const std::vector<Change>& changes);
std::string changesAsJson(const std::vector<Change>& changes, EngineVersion before, EngineVersion after);

} // namespace propscope
