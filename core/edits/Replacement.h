#pragma once

#include "core/model/Diagnostic.h"
#include "core/model/Span.h"

#include <functional>
#include <span>

namespace propscope {

/// New text for a span. An empty span inserts.
struct Replacement {
    Span span;
    std::string text;

    auto operator<=>(const Replacement&) const = default;
};

/// Sorts by position, keeping the order of insertions at one place. False if two overlap.
bool putInOrder(std::vector<Replacement>& replacements);

/// Here and below, the replacements are in order and lie within `text`.
std::string spliced(Text text, std::span<const Replacement> replacements);

/// The hunks of a unified diff with three lines of context, in the bytes of `text`, which begins on line `first`.
/// `growth` is the number of lines that earlier hunks of the file added; these hunks' own are added to it.
/// `lineAt` gives the line of an offset, and saves counting the lines of a file once for each of its fixes.
std::string diffHunks(Text text, std::span<const Replacement> replacements, Line first, std::ptrdiff_t& growth,
                      const std::function<Line(std::size_t)>& lineAt = {});

/// The two lines that name a file in a diff. They make `git apply` look for it below the current folder.
std::string diffHeader(Text path, bool isNewFile = false);

} // namespace propscope
