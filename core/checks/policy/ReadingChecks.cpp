#include "core/checks/policy/ReadingChecks.h"

#include "core/checks/Check.h"

namespace propscope::checks {
namespace {

constexpr CheckInfo kReaderChecks[] = {
    {"property-in-plain-type", Severity::Warning,
     Phrase("property-in-plain-type", "A UPROPERTY in a plain class or struct")},
    {"macro-in-skipped-block", Severity::Error,
     Phrase("macro-in-skipped-block", "A reflection macro in an #if that UnrealHeaderTool skips")},
    {"several-names", Severity::Error, Phrase("several-names", "Several names in one UPROPERTY")},
};

constexpr Text kRejectedByHeaderTool[] = {"include-after-generated", "incomplete-property", "inheritance-cycle",
                                          "macro-in-skipped-block",  "merge-conflict",      "missing-semicolon",
                                          "several-names",           "unmatched-directive", "unterminated-comment",
                                          "unterminated-if",         "unterminated-macro"};

constexpr Text kReadingDiagnosticIds[] = {"broken-link",
                                          "duplicate-type",
                                          "engine-version-assumed",
                                          "engine-version-unknown",
                                          "export-damaged",
                                          "export-too-deep",
                                          "export-unterminated",
                                          "export-variable-damaged",
                                          "export-without-blueprint",
                                          "file-gone",
                                          "file-too-large",
                                          "ignored-flag-words",
                                          "include-after-generated",
                                          "include-guard",
                                          "incomplete-delegate",
                                          "incomplete-enum",
                                          "incomplete-function",
                                          "incomplete-property",
                                          "incomplete-type",
                                          "inheritance-cycle",
                                          "inheritance-too-deep",
                                          "ini-bad-heading",
                                          "ini-unclosed-brace",
                                          "invalid-json",
                                          "lfs-pointer",
                                          "malformed-specifier",
                                          "members-outside-type",
                                          "merge-conflict",
                                          "missing-brace",
                                          "missing-semicolon",
                                          "nesting-too-deep",
                                          "package-cooked",
                                          "package-damaged",
                                          "package-empty",
                                          "package-too-new",
                                          "package-too-old",
                                          "package-unrecognised",
                                          "parent-not-found",
                                          "partial-report",
                                          "rejected-directive",
                                          "stray-brace",
                                          "symlink-loop",
                                          "too-many-problems",
                                          "too-many-tokens",
                                          "too-many-values",
                                          "type-in-hpp",
                                          "type-in-plain-scope",
                                          "ue4ss-header",
                                          "unclosed-bracket",
                                          "undecodable-name",
                                          "undecodable-text",
                                          "unfinished-dump",
                                          "unfinished-generated-code",
                                          "unfinished-sdk-type",
                                          "unknown-format",
                                          "unmatched-directive",
                                          "unread-specifiers",
                                          "unreadable-file",
                                          "unreadable-folder",
                                          "unreadable-generated-property",
                                          "unreadable-sdk-member",
                                          "unterminated-comment",
                                          "unterminated-if",
                                          "unterminated-macro",
                                          "unterminated-string",
                                          "unterminated-type",
                                          "zeroed-file"};

} // namespace

std::span<const CheckInfo> readerChecks()
{
    return kReaderChecks;
}

std::span<const Text> readingDiagnosticIds()
{
    return kReadingDiagnosticIds;
}

Severity severityOfReading(const Problem& problem)
{
    const Severity doubtful = std::min(problem.severity, Severity::Warning);
    if (!problem.location.file || !isAmong(problem.id, kRejectedByHeaderTool))
        return doubtful;
    // The tool opens only headers that declare a reflected type.
    const FileContents& contents = *problem.location.file->contents;
    const bool isOpened =
        contents.format == Format::Header && std::ranges::any_of(contents.types, [](const TypeDecl& type) {
            return type.markup.line.known() && !type.gaps.has(Gap::Specifiers);
        });
    // In which release it learnt each condition is not known exactly.
    const bool mayBeUnderstood = problem.id == "macro-in-skipped-block" && contents.dependsOnVersion;
    return isOpened && !mayBeUnderstood ? Severity::Error : doubtful;
}

} // namespace propscope::checks
