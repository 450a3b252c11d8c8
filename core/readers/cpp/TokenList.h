#pragma once

#include "core/base/EnumSet.h"
#include "core/readers/cpp/TokenBuffer.h"

#include <optional>

namespace propscope::cpp {

/// Which `#if` branches are read: those that UnrealHeaderTool reads, or all that some build could compile.
enum class Reading : std::uint8_t { AsHeaderTool, AllBranches };

enum class Guard : std::uint8_t {
    /// These two are UnrealHeaderTool's view, in which they cover the `#else` branch too.
    EditorOnlyData,
    WithEditor,
    /// The compiler leaves the code out of a game build.
    EditorBuild,
};
using Guards = EnumSet<Guard, std::uint8_t>;

/// Holds from `begin` up to the next region.
struct Region {
    const char* begin = nullptr;
    Guards guards;
};

/// A block comment or a run of line comments, with its marks.
struct Comment {
    Text text;
    /// The index of the token that follows.
    std::size_t token = 0;
};

struct Suppression {
    /// What follows "propscope:".
    Text request;
    /// Of the comment if code precedes it there. Otherwise unknown, and the token that follows counts.
    Line line;
    std::size_t token = 0;
};

/// One file as tokens. The views point into its text.
struct TokenList {
    static constexpr std::size_t kPadding = 8;

    Text text;
    TokenBuffer tokens;
    /// The indices of the tokens that are isSought.
    std::vector<std::size_t> sought;
    std::vector<Region> regions;
    std::vector<Comment> comments;
    std::vector<Suppression> suppressions;
    std::vector<Diagnostic> diagnostics;
    /// The file is past a limit, and the tokens must not be used.
    std::optional<Diagnostic> refusal;
    /// More braces open than close, or the reverse.
    bool lacksClosingBrace = false;
    bool hasSpareClosingBrace = false;
    /// Code that a compiler may see was left out.
    bool hidesCode = false;
    /// A reflection macro or a dynamic delegate stands in some branch, read or not.
    bool hasReflection = false;
    bool dependsOnVersion = false;

    const Token* first() const { return tokens.data() + kPadding; }
    Guards guardsAt(const Token& token) const;
    /// Keeps the memory for the next file, unless it is unusually much.
    void clear();
};

Diagnostic nestingRefusal(Line line);

inline constexpr std::size_t kMostDiagnostics = 1000;

/// Past kMostDiagnostics, one warning stands for all the rest.
void addDiagnostic(std::vector<Diagnostic>& diagnostics, Severity severity, Line line, Message message);

} // namespace propscope::cpp
