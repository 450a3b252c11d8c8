#pragma once

#include "core/model/Project.h"
#include "core/output/explain/Explain.h"

#include <functional>

namespace propscope::checks {

/// The decoded text of a file, or nothing where it cannot be had.
using SourceLoader = std::function<std::string(const SourceFile&)>;

/// Folded, the warnings and notes of one check after the first few become a line with their count.
enum class Repeats : std::uint8_t { Folded, Listed };

/// As a compiler prints them, each with its source line, other places and fix. `problems` are by path and line.
std::string problemsAsText(std::span<const Problem> problems, const SourceLoader& load, Colouring colouring,
                           Repeats repeats);
std::string problemsAsJson(const Project& project, std::span<const Problem> problems);
/// SARIF 2.1.0, with all that GitHub requires of an upload.
std::string problemsAsSarif(const Project& project, std::span<const Problem> problems, const SourceLoader& load);

std::string checkListAsText();
std::string checkListAsJson();
std::string checkListAsSarif();

} // namespace propscope::checks
