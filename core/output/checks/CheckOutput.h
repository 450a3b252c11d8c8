#pragma once

#include "core/model/Project.h"

#include <functional>

namespace propscope::checks {

/// The decoded text of a file, or nothing where it cannot be had.
using SourceLoader = std::function<std::string(const SourceFile&)>;

enum class TextStyle : std::uint8_t { Plain, Ansi };

/// As a compiler prints them, each with its source line. `problems` are by path and line.
std::string problemsAsText(std::span<const Problem> problems, const SourceLoader& load, TextStyle style);
std::string problemsAsJson(const Project& project, std::span<const Problem> problems);
/// SARIF 2.1.0.
std::string problemsAsSarif(std::span<const Problem> problems);

std::string checkListAsText();
std::string checkListAsJson();

} // namespace propscope::checks
