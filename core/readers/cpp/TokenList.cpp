#include "core/readers/cpp/TokenList.h"

#include "core/readers/ReadContext.h"

namespace propscope::cpp {

Guards TokenList::guardsAt(const Token& token) const
{
    const auto after = std::ranges::upper_bound(regions, token.begin(), {}, &Region::begin);
    return after == regions.begin() ? Guards() : std::prev(after)->guards;
}

void TokenList::clear()
{
    constexpr std::size_t mostTokensKept = std::size_t{1} << 18;
    if (tokens.capacity() > mostTokensKept) {
        *this = {};
        return;
    }
    tokens.truncate(0);
    sought.clear();
    regions.clear();
    comments.clear();
    suppressions.clear();
    diagnostics.clear();
    refusal.reset();
    lacksClosingBrace = hasSpareClosingBrace = hidesCode = hasReflection = dependsOnVersion = false;
}

void addDiagnostic(std::vector<Diagnostic>& diagnostics, Severity severity, Line line, Message message)
{
    if (diagnostics.size() < kMostDiagnostics) {
        diagnostics.emplace_back(severity, line, std::move(message));
    } else if (diagnostics.size() == kMostDiagnostics) {
        diagnostics.emplace_back(
            Severity::Warning, line,
            Message(Phrase("too-many-problems", "This file has more than %1 problems. The rest are not listed."),
                    kMostDiagnostics));
    }
}

Diagnostic nestingRefusal(Line line)
{
    return {Severity::Error, line,
            Message(Phrase("nesting-too-deep",
                           "The file was not read: brackets, types or #if blocks are nested more than %1 deep."),
                    kDeepestNesting)};
}

} // namespace propscope::cpp
